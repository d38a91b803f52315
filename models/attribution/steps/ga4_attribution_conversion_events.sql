{{ ga4kit.daily_table("event_date", skip_unchanged=true) }}
{% set events = ga4kit.input("events") %}
{% set conversions = ga4kit.attribution_conversions(of_events=true) %}

with
    events as (
        select
            *,
            case
                {% for conversion in conversions %}
                    when {{ ga4kit.is_conversion_event(conversion) }} then {{ conversion.number }}
                {% endfor %}
                when false
                then 0
            end as _conversion_number
        from {{ events }}
        where {{ ga4kit.days_of(events, "event_date") if conversions else ga4kit.no_days_of("event_date") }}
    )

select
    property_id,
    event_date,
    event_id,
    event_at,
    nullif(user_id, '') as user_id,
    user_pseudo_id,
    session_id,
    transaction_id,
    cast(_conversion_number as int64) as conversion_number,
    case
        {% for conversion in conversions if conversion.value_usd %}
            when _conversion_number = {{ conversion.number }}
            then {{ ga4kit.field(dict(conversion.value_usd, type="float")) }}
        {% endfor %}
        when true
        then event_value_in_usd
    end as revenue_usd
from events
where _conversion_number is not null
