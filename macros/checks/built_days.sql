{# A filter on the days of `relation` that the calling test has not passed yet, so that a test costs what changed and
   not what history does. `dbt test` by itself also takes the days of the last run that wrote any; var
   `ga4kit_test_all_days` takes all. `before` and `after` widen the filter, for a column of another relation that those
   days are compared with. #}
{% macro built_days(relation, column, before=0, after=0) %}
    {% if not execute %}{{ return('true') }}{% endif %}
    {% set days = ga4kit.list_built_days(relation) %}
    {{ return(ga4kit.any_day(column) if days is none else ga4kit.in_days(column, days, before, after)) }}
{% endmacro %}

{# Wraps a test's query. With no day to check it names no table, so it costs nothing, and it passes where `--select`
   took the test for one of its other models and left this one out. #}
{% macro if_built(relation) %}
    {{ caller() if not execute or ga4kit.list_built_days(relation) != [] else 'select 1 as nothing_to_check from (select 1) as one where false' }}
{% endmacro %}

{# None stands for all days. #}
{% macro list_built_days(relation) %}
    {% if flags.EMPTY or ga4kit.existing(relation) is none %}{{ return([]) }}{% endif %}
    {% set progress = ga4kit.progress_of(relation) %}
    {% if ga4kit.existing(progress) is none %}{{ return(none) }}{% endif %}
    {% set scopes = ga4kit.start_check().scopes %}
    {% if progress.render() not in scopes %}{% do scopes.update({progress.render(): ga4kit.find_unchecked_days(progress)}) %}{% endif %}
    {{ return(scopes[progress.render()].days) }}
{% endmacro %}

{# Returns {days, first_written}: the days, and the earliest time, in microseconds, at which one of them was written. #}
{% macro find_unchecked_days(progress) %}
    {% set passed_through, written = ga4kit.start_check().passed_through, ga4kit.get_written_days().get(progress.render()) %}
    {% if passed_through == 0 or ga4kit.flag_var('ga4kit_test_all_days') %}{{ return({'days': none, 'first_written': 1}) }}{% endif %}

    {% set has_no_backlog = passed_through is none or (written and written.last_written is not none and written.last_written <= passed_through) %}
    {% if flags.WHICH == 'build' and has_no_backlog %}
        {{ return({'days': written.days if written else [], 'first_written': ga4kit.get_run_micros()}) }}
    {% endif %}
    {% set query %}
        select day, {{ ga4kit.to_micros('min(written_at)') }} from {{ progress }}
        where {{ 'false' if passed_through is none else 'written_at > ' ~ ga4kit.from_micros(passed_through) }}
            or written_at = {{ ga4kit.run_started() if flags.WHICH == 'build' else '(select max(written_at) from ' ~ progress ~ ')' }}
        group by day
    {% endset %}
    {% set rows = run_query(query).rows %}
    {{ return({'days': rows | map('first') | list, 'first_written': rows | map('last') | map('int') | min}) }}
{% endmacro %}

{# By progress table: the `days` that this run wrote, and the time of the last write before it, none if that is
   unknown. It saves each test a job. #}
{% macro get_written_days() %}{{ return(ga4kit.run_memory('written_days')) }}{% endmacro %}

{% macro note_written_days(relation, days, last_written) %}
    {% do ga4kit.get_written_days().update({ga4kit.progress_of(relation).render(): {'days': days, 'last_written': last_written}}) %}
{% endmacro %}

{% macro note_days_of_view(relation, inputs) %}
    {% set days, times = [], [0] %}
    {% for input in inputs if input.progress %}
        {% set written = ga4kit.get_written_days().get(input.progress, {'days': [], 'last_written': none}) %}
        {% do days.extend(written.days) %}
        {% do times.append(written.last_written) %}
    {% endfor %}
    {% do ga4kit.note_written_days(relation, days | unique | list, none if none in times else times | max) %}
{% endmacro %}
