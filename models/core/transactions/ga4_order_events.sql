{{ ga4kit.daily_table("event_date", skip_unchanged=true) }}
{% set events = ga4kit.input("events") %}

with
    events as (
        select *, {{ ga4kit.is_refund() }} as is_refund, {{ ga4kit.get_sent_order_value() }} as sent_value
        from {{ events }}
        where {{ ga4kit.days_of(events, "event_date") }} and ({{ ga4kit.is_purchase() }} or {{ ga4kit.is_refund() }})
    ),

    valued as (
        select
            *,
            coalesce(
                {{ ga4kit.null_out_of_range("if(is_refund, ecommerce.refund_value, ecommerce.purchase_revenue)", "local_amount") }},
                {{ ga4kit.null_out_of_range("sent_value", "local_amount") }}
            ) as local_amount,
            coalesce(
                {{ ga4kit.null_out_of_range("if(is_refund, ecommerce.refund_value_in_usd, ecommerce.purchase_revenue_in_usd)", "usd") }},
                {{ ga4kit.null_out_of_range("event_value_in_usd", "usd") }}
            ) as usd_amount
        from events
    )

select
    property_id,
    event_date,
    -- With the date, this names the event in an eighth of the bytes. Later models read it for all history.
    row_number() over (partition by event_date order by {{ ga4kit.event_order() }}) as place,
    event_id,
    event_at,
    event_name,
    is_refund,
    transaction_id,
    user_pseudo_id,
    nullif(user_id, '') as user_id,
    session_id,
    upper(nullif(currency, '')) as currency,
    coalesce(local_amount, if(upper(currency) = 'USD', usd_amount, null)) as amount,
    coalesce(
        usd_amount, if(upper(currency) = 'USD', {{ ga4kit.null_out_of_range("local_amount", "usd") }}, null)
    ) as amount_usd,
    {{ ga4kit.null_out_of_range("ecommerce.tax_value", "local_amount") }} as tax,
    {{ ga4kit.null_out_of_range("ecommerce.tax_value_in_usd", "usd") }} as tax_usd,
    {{ ga4kit.null_out_of_range("ecommerce.shipping_value", "local_amount") }} as shipping,
    {{ ga4kit.null_out_of_range("ecommerce.shipping_value_in_usd", "usd") }} as shipping_usd,
    -- A model of the user's may have changed `items` and not the copy.
    {{ "items" if ga4kit.custom_model("events") else "order_items" }} as items
from valued
