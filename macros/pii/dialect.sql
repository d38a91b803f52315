{# Every match of a pattern that has no capturing group. #}
{% macro extract_all(text, pattern) %}regexp_extract_all({{ text }}, {{ ga4kit.literal(pattern) }}){% endmacro %}

{# The sum of `term` for `place` from 1 to `places`. #}
{% macro sum_over_places(places, term) %}{{ return(adapter.dispatch('sum_over_places', 'ga4kit')(places, term)) }}{% endmacro %}
{% macro bigquery__sum_over_places(places, term) %}(select sum({{ term }}) from unnest(generate_array(1, {{ places }})) as place){% endmacro %}
{% macro duckdb__sum_over_places(places, term) %}list_sum(list_transform(generate_series(1, {{ places }}), lambda place: {{ term }})){% endmacro %}

{# The element of `array` at `position`, which starts at 1. #}
{% macro get_array_element(array, position) %}{{ return(adapter.dispatch('get_array_element', 'ga4kit')(array, position)) }}{% endmacro %}
{% macro bigquery__get_array_element(array, position) %}{{ array }}[safe_ordinal({{ position }})]{% endmacro %}
{% macro duckdb__get_array_element(array, position) %}{{ array }}[{{ position }}]{% endmacro %}
