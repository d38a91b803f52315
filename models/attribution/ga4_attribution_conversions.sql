{{ ga4kit.daily_table("conversion_date", skip_unchanged=true) }}
{% set transactions = ref("ga4kit", "ga4_transactions") %}
{% set events = ref("ga4kit", "ga4_attribution_conversion_events") %}
{% set settings = ga4kit.setting("attribution") %}
{% set orders = ga4kit.attribution_conversions(of_events=false) %}
{% set definitions = [] %}
{% for conversion in settings.conversions %}
    {% do definitions.append([loop.index, ga4kit.literal(conversion.name), conversion.closing is not false]) %}
{% endfor %}

with
    definitions as (
        {{ ga4kit.constant_rows({"conversion_number": "int", "conversion_name": "string", "is_closing": "bool"}, definitions) }}
    ),

    candidates as (
        select *
        from {{ events }}
        where {{ ga4kit.days_of(events, "event_date") }}
        {% if orders %}
            union all
            select
                property_id,
                transaction_date,
                event_id,
                purchased_at,
                user_id,
                user_pseudo_id,
                session_id,
                transaction_id,
                {{ orders[0].number }},
                {{ "net_revenue_usd" if settings.revenue == "net" else "revenue_usd" }}
            from {{ transactions }}
            where {{ ga4kit.days_of(transactions, "transaction_date") }}
        {% endif %}
    ),

    -- An event is one conversion: the first that it matches.
    conversions as (
        select * from candidates qualify row_number() over (partition by event_id order by conversion_number) = 1
    ),

    users as (
        {{ ga4kit.users_of_events("conversions", "user_id" if settings.identity == "device" else settings.identity) }}
    )

select
    conversions.property_id,
    conversions.event_date as conversion_date,
    conversions.event_id as conversion_id,
    definitions.conversion_name,
    definitions.is_closing,
    conversions.event_at as converted_at,
    conversions.transaction_id,
    cast({{ "null" if settings.identity == "device" else "users.stitched_id" }} as string) as user_id,
    conversions.user_pseudo_id,
    conversions.session_id,
    coalesce({{ ga4kit.null_out_of_range("conversions.revenue_usd", "usd") }}, 0) as revenue_usd
from conversions
inner join definitions on conversions.conversion_number = definitions.conversion_number
inner join users on conversions.event_id = users.event_id
