{# A daily table with an `origin_column` is a lasting copy of outside tables, such as those of a data transfer. Its
   `versions` query has a third column, `origin`, and lists each day that each origin still has. Only those rows are
   ever replaced, so a day that expires at its origin stays here. #}
{% macro replaced_rows(sql, day_column, days) %}
    {% set column = 'stored.' ~ day_column %}
    {% if not ga4kit.meta('origin_column') %}{{ return(ga4kit.in_days(column, days)) }}{% endif %}
    {% set versions = (ga4kit.declared_inputs(sql) | selectattr('versions') | first).versions %}
    {% set listed = run_query('select distinct origin, day from (' ~ versions ~ ') as listed where ' ~ ga4kit.in_days('day', days)) %}
    {% set terms = [] %}
    {% for origin, rows in listed.rows | groupby('origin', case_sensitive=true) %}
        {% set its_days = ga4kit.in_days(column, rows | map(attribute='day') | list) %}
        {% do terms.append('stored.' ~ ga4kit.meta('origin_column') ~ ' = ' ~ ga4kit.literal(origin) ~ ' and ' ~ its_days) %}
    {% endfor %}
    {{ return(ga4kit.in_days(column, days) ~ ' and (' ~ (terms | join(' or ') or 'false') ~ ')') }}
{% endmacro %}

{# The `versions` of such a table, from any number of queries of (day, version, origin). #}
{% macro origin_versions(queries) -%}
    select day, origin || ':' || version as version, origin
    from ({{ ([ga4kit.constant_rows({'day': 'date', 'version': 'string', 'origin': 'string'}, [])] + queries) | join('\nunion all\n') }}) as origins
{%- endmacro %}

{# With nothing copied yet, an origin that is not there is a mistake. Later it may have expired, and its rows stay. #}
{% macro report_missing_origin(message) %}
    {% if ga4kit.existing(this) is none %}{% do ga4kit.fail(message) %}{% endif %}
    {% do exceptions.warn('ga4kit: ' ~ message ~ ' What ' ~ this.identifier ~ ' holds of it stays.') %}
{% endmacro %}
