{# A query of each day's value of each series of the cases that read one of `tables`. #}
{% macro anomaly_metrics(tables) %}
    {% set shapes = {'property_id': 'string', 'metric_date': 'date', 'case_name': 'string', 'series_name': 'string', 'series': 'string', 'value': 'float'} %}
    {# The empty first part gives the columns their types, and the table its days, even when no case is left. #}
    with
        measured as (
            select * from ({{ ga4kit.constant_rows(shapes, []) }}) as no_rows
            where {{ ga4kit.days_of(ref('ga4kit', 'ga4_reconciliation'), 'metric_date') }}
            {% for case in ga4kit.anomaly_cases() if case.table in tables %}
            union all
            {{ ga4kit.measure_case(case, tables[case.table]) }}
            {% endfor %}
        ),
        -- A series may be named by a URL or a search term.
        masked as (select property_id, metric_date, case_name, {{ ga4kit.mask_text('series', 'series_name') }} as series, value from measured)
    select property_id, metric_date, case_name, series, coalesce({{ ga4kit.exact_sum('value') }}, 0) as value
    from masked
    group by 1, 2, 3, 4
{% endmacro %}

{% macro measure_case(case, table) %}
    {% set day = ga4kit.field({'kind': 'column', 'name': case.date or table.date}) %}
    {% set parts = [] %}
    {% for name in case.series %}
        {% set text = 'cast(' ~ ga4kit.field({'kind': 'column', 'name': name}) ~ ' as string)' %}
        {% do parts.append('coalesce(' ~ ga4kit.mask_by_context(text, name, table.user_ids) ~ ", '(not set)')") %}
    {% endfor %}
    {% set aggregate, _, column = case.metric.rstrip(')').partition('(') %}
    {% set value = ga4kit.field({'kind': 'column', 'name': column}) if column else '*' %}
    select
        {{ ga4kit.literal(case.property) if case.property else 'cast(property_id as string)' }},
        {{ day }},
        {{ ga4kit.literal(case.name) }},
        {{ ga4kit.literal(case.series[0] if case.series | length == 1 else none) }},
        {{ parts | join(" || ' / ' || ") or "'(all)'" }},
        {{ ga4kit.exact_sum(value) if aggregate == 'sum' else ga4kit.to_float('count(' ~ ('distinct ' if aggregate == 'count_distinct') ~ value ~ ')') }}
    from {{ table.relation }}
    where {{ ga4kit.days_of(table.relation, day) }} and ({{ case.where or 'true' }}
    )
    group by 1, 2, 3, 4, 5
{% endmacro %}
