{{ ga4kit.view() }}
{% set days = ref("ga4kit", "ga4_parameter_days") %}
{% set grain = "property_id, event_name, scope, parameter" %}

with
    days as (select * from {{ days }} where {{ ga4kit.any_day("event_date") }} and scope != 'column'),

    configured as ({{ ga4kit.configured_parameters() }}),

    problems as (
        select {{ grain }}, string_agg(problem, ',' order by problem) as problems
        from {{ ref("ga4kit", "ga4_parameter_problems") }}
        group by {{ grain }}
    ),

    seen as (
        select
            {{ grain }},
            {{ ga4kit.types_seen() }} as types_seen,
            min(event_date) as first_seen,
            max(event_date) as last_seen,
            count(*) as days_seen,
            {{ ga4kit.int_sum("event_count") }} as event_count
        from days
        group by {{ grain }}
    ),

    frequent as (
        select {{ grain }}, kept_sample.value, sum(kept_sample.occurrences) as occurrences
        from ({{ ga4kit.select_elements(grain, "samples", "kept_sample", "days") }}) as daily_samples
        group by 1, 2, 3, 4, 5
    ),

    sampled as (
        select {{ grain }}, {{ ga4kit.most_frequent("value") }} as sample_values from frequent group by {{ grain }}
    ),

    -- A parameter that is configured and never came has only its problem.
    known as (select * from seen full join problems using ({{ grain }})),

    typed as (
        select known.*, coalesce(for_event.configured_type, for_all.configured_type) as configured_type
        from known
        left join
            configured as for_event
            on known.scope = for_event.scope
            and known.parameter = for_event.parameter
            and known.event_name = for_event.event_name
        left join
            configured as for_all
            on known.scope = for_all.scope
            and known.parameter = for_all.parameter
            and for_all.event_name is null
    )

select
    {{ grain }},
    case
        when configured_type is not null
        then 'configured'
        when {{ ga4kit.is_standard_parameter("scope", "parameter") }}
        then 'standard'
        else 'undeclared'
    end as status,
    configured_type is not null as is_configured,
    configured_type,
    types_seen,
    first_seen,
    last_seen,
    coalesce(days_seen, 0) as days_seen,
    coalesce(event_count, 0) as event_count,
    coalesce(sample_values, []) as sample_values,
    problems
from typed
left join sampled using ({{ grain }})
