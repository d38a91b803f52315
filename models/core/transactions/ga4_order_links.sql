{{ ga4kit.daily_table("event_date", skip_unchanged=true, partitioned=false) }}
{% set order_events = ref("ga4kit", "ga4_order_events") %}
{% set dedupe_days = ga4kit.setting("transactions").dedupe_days %}

with
    order_events as (
        select property_id, event_date, place, transaction_id, is_refund, {{ ga4kit.to_micros("event_at") }} as micros
        from {{ order_events }}
        where {{ ga4kit.days_of(order_events, "event_date", before=none, after=none) }} and transaction_id is not null
    ),

    sequenced as (
        select
            *,
            row_number() over same_id as occurrence_number,
            micros - lag(micros) over same_id as micros_since_last,
            max(if(is_refund, 1, 0)) over (partition by property_id, transaction_id) = 1 as has_refund
        from order_events
        window
            same_id as (
                partition by property_id, transaction_id, is_refund order by micros nulls last, event_date, place
            )
    ),

    purchases as (
        select
            property_id,
            event_date,
            place,
            {% if dedupe_days is none %} occurrence_number > 1
            {% else %} coalesce(micros_since_last <= {{ ga4kit.micros_in(days=dedupe_days) }}, false)
            {% endif %} as is_repeat,
            has_refund
        from sequenced
        where not is_refund
    )

select *
from purchases
where is_repeat or has_refund
