{{ ga4kit.view() }}
{% set days = ref("ga4kit", "ga4_parameter_days") %}
{% set window_days = 28 %}

with
    lately as (select * from {{ days }} where {{ ga4kit.since_last_days(days, "event_date", window_days) }}),

    recent as (
        select *
        from lately
        where event_date > (select {{ ga4kit.add_days("max(event_date)", -window_days) }} from lately)
    ),

    configured as ({{ ga4kit.configured_parameters() }}),

    -- Numbered, so that a day with no export does not count as a day without the parameter.
    complete_days as (
        select property_id, event_date, row_number() over (partition by property_id order by event_date desc) - 1 as age
        from ({{ ga4kit.complete_days("recent") }}) as days
    ),

    seen as (
        select
            property_id,
            event_name,
            scope,
            parameter,
            {% for values in ["string", "int", "float", "non_float", "non_int", "non_bool"] %}
                sum({{ values }}_values) as {{ values }}_values,
            {% endfor %}
            count(age) as days_seen,
            max(age) - min(age) + 1 as days_spanned,
            min(coalesce(age, 0)) as days_missing,
            min(event_count) as fewest_events
        from recent
        left join complete_days using (property_id, event_date)
        group by 1, 2, 3, 4
    ),

    events as (select property_id, event_name, min(days_missing) as days_missing from seen group by 1, 2),

    -- Stopped: going by how regularly it came, so long a silence has a chance under 1 in 500.
    -- Or it came on every day, in numbers that do not fall to none by chance.
    stopped as (
        select
            property_id,
            event_name,
            seen.scope,
            seen.parameter,
            if(seen.days_missing = events.days_missing, 'event_stopped', 'stopped') as problem
        from seen
        inner join events using (property_id, event_name)
        where
            seen.days_missing > 0
            and seen.days_seen >= 3
            and (
                pow(1 - seen.days_seen / (seen.days_spanned + 1), seen.days_missing) < 0.002
                or (seen.days_seen = seen.days_spanned and seen.fewest_events >= 50)
            )
    ),

    -- GA4 files 10 as an int and 10.5 as a float, so only text beside numbers is a mix.
    -- Google's own tags send some numbers as text, and a search term or a title may well be a number.
    mixed as (
        select property_id, event_name, scope, parameter, 'mixed_types' as problem
        from seen
        where
            string_values > 0
            and int_values + float_values > 0
            and (
                not {{ ga4kit.is_standard_parameter("scope", "parameter") }}
                or (non_float_values > 0 and {{ ga4kit.is_standard_number("scope", "parameter") }})
            )
    ),

    declared as (
        select seen.*, configured.configured_type, configured.event_name as configured_event
        from seen
        inner join configured on seen.scope = configured.scope and seen.parameter = configured.parameter
        where coalesce(configured.event_name, seen.event_name) = seen.event_name
    ),

    mistyped as (
        select property_id, event_name, scope, parameter, 'wrong_type' as problem
        from declared
        where
            (configured_type = 'float' and non_float_values > 0)
            or (configured_type = 'int' and non_int_values > 0)
            or (configured_type = 'bool' and non_bool_values > 0)
        union distinct
        select property_id, event_name, scope, parameter, 'wrong_type'
        from seen
        where non_float_values > 0 and {{ ga4kit.is_standard_number("scope", "parameter") }}
    ),

    -- One config serves all properties, so what any of them sends is not absent.
    absent as (
        select
            properties.property_id, configured.event_name, configured.scope, configured.parameter, 'absent' as problem
        from configured
        cross join (select distinct property_id from recent) as properties
        left join
            declared
            on configured.scope = declared.scope
            and configured.parameter = declared.parameter
            and coalesce(configured.event_name, '') = coalesce(declared.configured_event, '')
        where configured.is_listed and declared.parameter is null
    ),

    problems as (
        select *
        from stopped
        union all
        select *
        from mixed
        union all
        select *
        from mistyped
        union all
        select *
        from absent
    )

select property_id, coalesce(event_name, '(any)') as event_name, scope, parameter, problem
from problems
where scope != 'column' and not {{ ga4kit.is_one_of("parameter", ga4kit.setting("parameters").ignore) }}
