{{ ga4kit.view() }}
{% do ga4kit.require_duckdb() %}

with
    events as (select * from {{ ref("ga4kit", "ga4_sample_events") }}),

    items as (
        select
            event_number,
            list(
                struct_pack(item_id, item_name, item_category, item_list_name, quantity, price_in_usd) order by item_id
            ) as items
        from {{ ref("ga4kit", "ga4_sample_items") }}
        group by event_number
    ),

    -- As in GA4, the slot follows the value.
    params as (
        select
            event_number,
            list(
                struct_pack(
                    key,
                    value := struct_pack(
                        string_value := if(regexp_full_match(text, '[0-9]+'), null, text),
                        int_value := if(regexp_full_match(text, '[0-9]+'), try_cast(text as int64), null)
                    )
                )
                order by key
            ) as event_params
        from
            (
                unpivot (
                    select
                        event_number,
                        cast(
                            columns(
                                [
                                    'ga_session_id',
                                    'page_location',
                                    'page_referrer',
                                    'firebase_screen',
                                    'engagement_time_msec',
                                    'currency'
                                ]
                            ) as string
                        )
                    from events
                )
                on columns(* exclude event_number)
                into name key value text
            )
        group by event_number
    )

select
    strftime(event_time, '%Y%m%d') as event_date,
    epoch_us(event_time) as event_timestamp,
    event_name,
    params.event_params,
    user_id,
    user_pseudo_id,
    struct_pack(analytics_storage) as privacy_info,
    struct_pack(category := device_category) as device,
    struct_pack(country) as geo,
    platform,
    struct_pack(
        transaction_id,
        purchase_revenue := if(event_name = 'purchase', value, null),
        purchase_revenue_in_usd := if(event_name = 'purchase', value_in_usd, null),
        refund_value := if(event_name = 'refund', value, null),
        refund_value_in_usd := if(event_name = 'refund', value_in_usd, null)
    ) as ecommerce,
    items.items
from events
left join params using (event_number)
left join items using (event_number)
