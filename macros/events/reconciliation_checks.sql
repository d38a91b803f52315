{# The pre-hook of ga4_events. Its errors come from all days of `reconciliation`, so a retry fails until the setting is
   fixed. It runs one query, and none if no setting needs a check. #}
{% macro check_reconciliation(reconciliation) %}
    {% if not execute or flags.EMPTY or ga4kit.existing(reconciliation) is none %}{{ return('') }}{% endif %}
    {% set checks_filters = ga4kit.passes_filters() != 'true' and ga4kit.setting('filters').max_hidden_share < 1 %}
    {% set unusual_names = ga4kit.get_unusual_event_names() %}
    {% if checks_filters or unusual_names %}
        {% set query %}
            select
                property_id,
                sum(filtered_rows) as hidden_count,
                sum(filtered_rows + kept_rows) as event_count
                {%- for entry in unusual_names.values() if entry.column in ga4kit.column_names(reconciliation) %},
                sum({{ entry.column }}) as {{ entry.column }}
                {%- endfor %}
            from {{ reconciliation }}
            where
                {{ ga4kit.any_day('event_date') }}
                and {{ ga4kit.is_one_of('property_id', ga4kit.properties() | map(attribute='id')) }}
            group by property_id
            order by property_id
        {% endset %}
        {% set totals = run_query(query).rows | list %}
        {% do ga4kit.check_event_names(totals, unusual_names) %}
        {% if checks_filters %}{% do ga4kit.check_hidden_share(totals) %}{% endif %}
    {% endif %}
    {{ return('') }}
{% endmacro %}

{% macro check_event_names(totals, unusual_names) %}
    {% for name, entry in unusual_names.items() if totals and entry.column in totals[0].keys() and not totals | sum(attribute=entry.column) %}
        {% do ga4kit.fail(
            '`' ~ entry.setting ~ '` has the event name ' ~ tojson(name) ~ ', which contains whitespace or a comma and matches no stored event. '
            ~ 'Write one name per list entry, as in `event_name` (such as page_view), or remove it. '
            ~ 'Then run `ga4kit generate` and `dbt build`.'
        ) %}
    {% endfor %}
{% endmacro %}

{% macro check_hidden_share(totals) %}
    {% set filters = ga4kit.setting('filters') %}
    {% set keys = [] %}
    {% for key, value in filters.items() if value and key != 'max_hidden_share' %}{% do keys.append('`filters.' ~ key ~ '`') %}{% endfor %}
    {% for row in totals if row.event_count and row.hidden_count | int / row.event_count | int > filters.max_hidden_share %}
        {% set hidden_count, event_count = row.hidden_count | int, row.event_count | int %}
        {% set message = 'the filters hide ' ~ '%g' | format(10000 * hidden_count // event_count / 100) ~ '% of the events of property '
            ~ row.property_id ~ ' (' ~ hidden_count ~ ' of ' ~ event_count ~ '). Check ' ~ keys | join(', ') ~ ' in ga4kit.yml. '
            ~ ('`where` also hides a row on which it is NULL; `exclude_where` keeps it. ' if filters.where else '')
            ~ 'If this share is intended, raise `filters.max_hidden_share` (' ~ filters.max_hidden_share ~ '; 1 allows any share). '
            ~ 'Then run `ga4kit generate` and `dbt build`.' %}
        {% do ga4kit.fail(message) %}
    {% endfor %}
{% endmacro %}
