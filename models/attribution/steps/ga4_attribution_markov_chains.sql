{{ ga4kit.step() }}
{% set paths = ref("ga4kit", "ga4_attribution_stored_paths") %}
{% set models = ga4kit.attribution_models("markov") %}
{% set longest = models | map(attribute="window_days") | max | default(1) %}
{% set windows = [] %}
{% for rule in models %} {% do windows.append([ga4kit.literal(rule.name), rule.window_days]) %} {% endfor %}

with
    windows as ({{ ga4kit.constant_rows({"model": "string", "window_days": "int"}, windows) }}),

    chains as (
        select distinct
            days.property_id,
            days.path_date as weight_date,
            windows.model,
            {{ ga4kit.add_days("days.path_date", "1 - windows.window_days") }} as first_date
        from {{ paths }} as days
        cross join windows
        where {{ ga4kit.days_of(paths, "path_date") }}
    ),

    transitions as (
        select property_id, path_date, from_date, from_channel, to_channel, transitions
        from {{ paths }}
        where {{ ga4kit.days_of(paths, "path_date", before=longest - 1) }} and conversion_id is null
    )

-- A path that began before the window starts anew inside it.
select
    chains.property_id,
    chains.weight_date,
    chains.model,
    if(transitions.from_date >= chains.first_date, transitions.from_channel, null) as from_channel,
    transitions.to_channel,
    {{ ga4kit.int_sum("transitions.transitions") }} as transitions
from chains
inner join
    transitions
    on chains.property_id = transitions.property_id
    and transitions.path_date between chains.first_date and chains.weight_date
group by 1, 2, 3, 4, 5
