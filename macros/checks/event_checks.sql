{# The checks of generated event models. Each looks only at the days that are still unchecked. #}

{% test event_validity(model) %}
    select property_id, event_date, event_id, broken_rules
    from {{ model }} as tested
    where {{ ga4kit.built_days(ga4kit.days_holder(model), 'event_date') }}
{% endtest %}

{% test event_uniqueness(model, columns) %}
    {% set names = ga4kit.quote_each(columns) %}
    select {{ names | join(', ') }}, count(*) as _rows
    from {{ model }} as tested
    where {{ ga4kit.built_days(ga4kit.days_holder(model), 'event_date') }} and {{ names | join(' is not null and ') }} is not null
    group by {{ names | join(', ') }}
    having count(*) > 1
{% endtest %}

{# A day that the export itself lacks is for the sessions' check to report, once. Today's stream may be far from whole. #}
{% test event_completeness(model, min_rows, include_intraday) %}
    {% set days = ga4kit.built_days(ga4kit.days_holder(model), 'event_date') %}
    with
        exported as (
            select distinct event_date
            from ({{ ga4kit.exported_days() }}) as loaded
            where {{ days }} and (export_kind != 'intraday'{% if include_intraday %} or event_date < {{ ga4kit.days_ago(1) }}{% endif %})
        ),
        counted as (select event_date, count(*) as row_count from {{ model }} as tested where {{ days }} group by 1)
    select event_date, coalesce(counted.row_count, 0) as row_count
    from exported
    left join counted using (event_date)
    where coalesce(counted.row_count, 0) < {{ min_rows }}
{% endtest %}

{# A run that built nothing reads nothing here. The sessions' check then tells of a late export. #}
{% test event_timeliness(model, max_age_days) %}
    {% set has_built = not execute or ga4kit.list_built_days(ga4kit.days_holder(model)) != [] %}
    select {{ ga4kit.days_ago(max_age_days) }} as no_rows_since
    from (
        select count(*) as row_count
        from {{ model }} as tested
        where {{ 'event_date >= ' ~ ga4kit.days_ago(max_age_days) if has_built else ga4kit.in_days('event_date', []) }}
    ) as recent
    where row_count = 0 and {{ has_built }}
{% endtest %}

{% test event_consistency(model, preceded_by) %}
    {{ ga4kit.not_preceded(model, 'true', preceded_by, ga4kit.days_holder(model)) }}
{% endtest %}

{# The relation whose progress tells the days that a run built. A plain view has none, and changes with the events. #}
{% macro days_holder(model) %}
    {{ return(model if not execute or ga4kit.existing(ga4kit.progress_of(model)) else ga4kit.upstream_input('events')) }}
{% endmacro %}

{# The rows of `relation` that pass `filter` and have none of the events `names` before them in their session.
   Events of one batch share a timestamp, so an equal one counts as before. #}
{% macro not_preceded(relation, filter, names, days_holder) %}
    with
        later as (
            select property_id, event_date, event_id, event_at, session_id
            from {{ relation }} as tested
            where {{ ga4kit.built_days(days_holder, 'event_date') }} and {{ filter }} and session_id is not null
        ),
        earlier as (
            select session_id, min(event_at) as first_at
            from {{ ga4kit.upstream_input('events') }} as events
            where {{ ga4kit.built_days(days_holder, 'event_date', before=1) }} and {{ ga4kit.is_one_of('event_name', names) }}
            group by 1
        )
    select later.*
    from later
    left join earlier on later.session_id = earlier.session_id
    where not coalesce(earlier.first_at <= later.event_at, false)
{% endmacro %}

{# Each property's loaded days that have rows, from the shard ledger. #}
{% macro exported_days() -%}
    select property_id, day as event_date, export_kind, row_count
    from ({{ ga4kit.latest_loads(ga4kit.upstream('ga4_stored_events')) if execute }}) as latest
    where row_count > 0 and {{ ga4kit.from_start_date('day') }}
{%- endmacro %}

{% macro days_ago(days) %}{{ return(ga4kit.date_literal(run_started_at.date() - modules.datetime.timedelta(days))) }}{% endmacro %}
