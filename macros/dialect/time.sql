{# Timestamps are UTC. DuckDB keeps them with no zone, so no session setting can move them. #}
{% macro from_micros(micros) %}{{ return(adapter.dispatch('from_micros', 'ga4kit')(micros)) }}{% endmacro %}
{% macro bigquery__from_micros(micros) %}timestamp_micros({{ micros }}){% endmacro %}
{% macro duckdb__from_micros(micros) %}make_timestamp({{ micros }}){% endmacro %}

{% macro to_micros(timestamp) %}{{ return(adapter.dispatch('to_micros', 'ga4kit')(timestamp)) }}{% endmacro %}
{% macro bigquery__to_micros(timestamp) %}unix_micros({{ timestamp }}){% endmacro %}
{% macro duckdb__to_micros(timestamp) %}epoch_us({{ timestamp }}){% endmacro %}

{% macro local_time(timestamp, zone) %}{{ return(adapter.dispatch('local_time', 'ga4kit')(timestamp, zone)) }}{% endmacro %}
{% macro bigquery__local_time(timestamp, zone) %}datetime({{ timestamp }}, {{ zone }}){% endmacro %}
{% macro duckdb__local_time(timestamp, zone) %}timezone({{ zone }}, timezone('UTC', {{ timestamp }})){% endmacro %}

{# Days since 1970, for differences and for RANGE windows. #}
{% macro day_number(date) %}{{ return(adapter.dispatch('day_number', 'ga4kit')(date)) }}{% endmacro %}
{% macro bigquery__day_number(date) %}unix_date({{ date }}){% endmacro %}
{% macro duckdb__day_number(date) %}({{ date }} - date '1970-01-01'){% endmacro %}

{% macro add_days(date, days) %}{{ return(adapter.dispatch('add_days', 'ga4kit')(date, days)) }}{% endmacro %}
{% macro bigquery__add_days(date, days) %}date_add({{ date }}, interval {{ days }} day){% endmacro %}
{% macro duckdb__add_days(date, days) %}({{ date }} + cast({{ days }} as integer)){% endmacro %}

{% macro date_literal(day) %}date '{{ day }}'{% endmacro %}
{% macro run_started() %}timestamp '{{ run_started_at.strftime("%Y-%m-%d %H:%M:%S.%f") }}'{% endmacro %}
{% macro micros_in(days=0, hours=0) %}{{ return((days * 24 + hours) * 3600 * 1000000) }}{% endmacro %}
