{# The header and the days to replace, from one query. Days are counted, in a second, only if the total is off.
   The header gains `inputs` if the columns of some input may have changed since the last write. #}
{% macro plan_days(relation, day_column, logic) %}
    {% set rows = run_query(ga4kit.days_to_replace(relation, day_column, true)).rows | list %}
    {% set header = ga4kit.parse_header(relation, rows | selectattr('fingerprint') | list) %}
    {% if not header.is_whole %}{% set rows = run_query(ga4kit.days_to_replace(relation, day_column, false)).rows %}{% endif %}
    {% set work = [] %}
    {# `--empty` swaps every input for an empty one, so it may create a table but must not touch one. #}
    {% for row in rows if row.reason and not flags.EMPTY %}
        {% if row.day == modules.datetime.date.min %}
            {% do header.update(inputs=row.version | int) %}
        {% else %}
            {% set reason = 'rules changed' if row.reason == 'inputs changed' and logic != header.setup.logic else row.reason %}
            {% do work.append({'day': row.day, 'inputs': row.version, 'reason': reason}) %}
        {% endif %}
    {% endfor %}
    {{ return([header, work]) }}
{% endmacro %}

{# Newest first, then the header. `version` is NULL for a day that should no longer exist. #}
{% macro days_to_replace(relation, day_column, is_whole) %}
    {% set version = 'coalesce(wanted.version, recorded.inputs, 0)' if ga4kit.meta('origin_column') else 'wanted.version' %}
    {% set expiry = config.get('partition_expiration_days') %}
    with
        wanted as (
            select day, version from ({{ ga4kit.wanted_versions(compiled_code) }}) as wanted_days
            {% if expiry %}where day = {{ ga4kit.no_day() }} or day > {{ ga4kit.date_literal(run_started_at.date() - modules.datetime.timedelta(expiry | int)) }}{% endif %}
        ),
        recorded as (select day, inputs, row_count from {{ ga4kit.progress_of(relation) }}),
        counted as (
            {% if is_whole or ga4kit.existing(relation) is none %}select day, {{ 'row_count' if is_whole else '0 as row_count' }} from recorded
            {% else %}select {{ day_column }} as day, count(*) as row_count from {{ relation }} where {{ ga4kit.any_day(day_column) }} group by 1
            {% endif %}
        ),
        judged as (
            select
                day,
                {{ version }} as version,
                case
                    when {{ version }} is null then 'gone'
                    when recorded.inputs is null then 'new'
                    when recorded.row_count != coalesce(counted.row_count, 0) then 'rows missing'
                    when recorded.inputs != {{ version }} then 'inputs changed'
                    when {{ should_full_refresh() }} then 'full refresh'
                    when {{ ga4kit.is_reprocessed('day') }} then 'reprocess'
                end as reason
            from wanted
            full join recorded using (day)
            full join counted using (day)
        )
    select day, reason, version, cast(null as string) as fingerprint, cast(null as bool) as is_whole, cast(null as int64) as last_written
    from judged where reason is not null
    union all
    select {{ ga4kit.no_day() }}, null, header.* from ({{ ga4kit.header_query(relation, 'select sum(row_count) from recorded') }}) as header
    order by day desc
{% endmacro %}
