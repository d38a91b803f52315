{# True for a row that the configured filters let through. A hostname filter spares events that have no hostname
   because they come from an app. #}
{% macro passes_filters() %}
    {% set filters = ga4kit.setting('filters') %}
    {% set conditions = [] %}
    {% for key, column in [('events', 'event_name'), ('streams', 'stream_id'), ('hostnames', "rtrim(page_hostname, '.')")] %}
        {% for verb in ['include', 'exclude'] if filters[verb ~ '_' ~ key] %}
            {% set values = filters[verb ~ '_' ~ key] %}
            {% set is_listed = 'coalesce(' ~ ga4kit.is_one_of(column, values | map('lower') if key == 'hostnames' else values) ~ ', false)' %}
            {% set passes = is_listed if verb == 'include' else 'not ' ~ is_listed %}
            {% do conditions.append("(coalesce(platform, 'WEB') != 'WEB' or " ~ passes ~ ')' if key == 'hostnames' else passes) %}
        {% endfor %}
    {% endfor %}
    {% if filters.where %}{% do conditions.append('coalesce((' ~ filters.where ~ '\n), false)') %}{% endif %}
    {% if filters.exclude_where %}{% do conditions.append('not coalesce((' ~ filters.exclude_where ~ '\n), false)') %}{% endif %}
    {{ return(conditions | join(' and ') or 'true') }}
{% endmacro %}

{% macro from_start_date(column) %}
    {% set start = ga4kit.date_var('ga4kit_start_date') %}
    {{ return(column ~ ' >= ' ~ ga4kit.date_literal(start) if start else 'true') }}
{% endmacro %}
