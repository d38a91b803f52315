{{ ga4kit.daily_table("conversion_date", cluster_by=["model"]) }}
{% set journeys = ga4kit.input("journeys") %}
{% set weights = ref("ga4kit", "ga4_attribution_markov_weights") %}
{% set models = ga4kit.attribution_models() %}
{% set model_rows = [] %}
{% for rule in models %}
    {% do model_rows.append([ga4kit.literal(rule.name), rule.include_direct, rule.type != "participation"]) %}
{% endfor %}

with
    journeys as (select * from {{ journeys }} where {{ ga4kit.days_of(journeys, "conversion_date") }}),

    weights as (select * from {{ weights }} where {{ ga4kit.days_of(weights, "weight_date") }}),

    models as (
        {{ ga4kit.constant_rows({"model": "string", "includes_direct": "bool", "is_additive": "bool"}, model_rows) }}
    ),

    touches as (
        select
            journeys.property_id,
            journeys.conversion_date,
            journeys.conversion_id,
            journeys.conversion_name,
            journeys.is_closing,
            journeys.transaction_id,
            journeys.user_id,
            journeys.revenue_usd,
            coalesce(touch_offset + 1, 0) as path_position,
            touch,
            coalesce(touch.source = '(direct)', true) as is_direct
        from journeys {{ ga4kit.join_elements("journeys.touches", "touch", keep_empty=true) }}
    ),

    eligible as (
        select touches.*, models.*
        from touches
        cross join models
        qualify
            includes_direct
            or not is_direct
            or {{ ga4kit.count_if("not is_direct") }} over (partition by conversion_id, model) = 0
    ),

    measured as (
        select
            eligible.*,
            weights.removal_effect,
            row_number() over (journey order by eligible.path_position) as eligible_number,
            count(*) over journey as eligible_touches,
            count(*) over (
                partition by eligible.conversion_id, eligible.model, eligible.touch.channel
            ) as touches_of_channel,
            {% set micros = ga4kit.to_micros("eligible.touch.touched_at") %}
            coalesce(max({{ micros }}) over journey - {{ micros }}, 0) as micros_before_latest
        from eligible
        left join
            weights
            on eligible.property_id = weights.property_id
            and eligible.conversion_date = weights.weight_date
            and eligible.model = weights.model
            and eligible.touch.channel = weights.channel
        window journey as (partition by eligible.conversion_id, eligible.model)
    ),

    -- As integers, claims add up to the same in any order.
    {% set claim %}
        case {% for rule in models %} when model = {{ ga4kit.literal(rule.name) }} then {{ ga4kit.touch_claim(rule) }} {% endfor %} end
    {% endset %}
    claimed as (
        select *, cast({{ ga4kit.whole_units(ga4kit.to_float(claim), 10**12) }} as int64) as claim from measured
    ),

    -- Where no touch has a claim, all share alike.
    settled as (select *, if(max(claim) over (partition by conversion_id, model) = 0, 1, claim) as stake from claimed),

    shared as (
        select
            *,
            sum(stake) over (journey order by path_position rows unbounded preceding) as stakes_so_far,
            sum(stake) over journey as stakes
        from settled
        where stake > 0
        window journey as (partition by conversion_id, model)
    )

select
    property_id,
    conversion_date,
    conversion_id,
    conversion_name,
    is_closing,
    transaction_id,
    user_id,
    model,
    is_additive,
    cast(path_position as int64) as path_position,
    coalesce(touch.touch_date, conversion_date) as touch_date,
    {% for label in ga4kit.touch_labels() %}
        {% if label in ("source", "medium", "campaign", "channel") %}
            coalesce(touch.{{ label }}, {{ ga4kit.no_touchpoint() }})
        {% else %} touch.{{ label }}
        {% endif %} as {{ label }},
    {% endfor %}
    if(is_additive, stake / stakes, 1) as credit,
    -- Differences of a rounded running total add up to the whole, with nothing left over.
    if(
        is_additive,
        (
            {{ ga4kit.whole_units("revenue_usd * (stakes_so_far / stakes)", 10**6) }}
            - {{ ga4kit.whole_units("revenue_usd * ((stakes_so_far - stake) / stakes)", 10**6) }}
        )
        / 1000000,
        revenue_usd
    ) as revenue_usd
from shared
