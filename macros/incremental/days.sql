{# Runs of consecutive days, as [first, last], after widening each day by the window. #}
{% macro day_ranges(days, before=0, after=0) %}
    {% set ranges = [] %}
    {% for day in days | unique | sort %}
        {# The ordinals of 0001-01-02 and 9999-12-31: Python and BigQuery have no other dates but `no_day()`. #}
        {% set first, last = day.fromordinal([day.toordinal() - before, 2] | max), day.fromordinal([day.toordinal() + after, 3652059] | min) %}
        {% do ranges.append([ranges.pop()[0] if ranges and (first - ranges[-1][1]).days <= 1 else first, last]) %}
    {% endfor %}
    {{ return(ranges) }}
{% endmacro %}

{# A filter of date literals, which BigQuery prunes by. Even "none" and "all" name the column, as
   `require_partition_filter` demands. #}
{% macro in_days(column, days, before=0, after=0) %}
    {% if not days %}{{ return(column ~ ' = ' ~ ga4kit.no_day()) }}{% endif %}
    {% set terms = [] %}
    {% for first, last in ga4kit.day_ranges(days, 100000 if before is none else before, 100000 if after is none else after) %}
        {% do terms.append(column ~ ' between ' ~ ga4kit.date_literal(first) ~ ' and ' ~ ga4kit.date_literal(last)) %}
    {% endfor %}
    {{ return('(' ~ terms | join(' or ') ~ ')') }}
{% endmacro %}

{% macro no_day() %}date '0001-01-01'{% endmacro %}
{% macro any_day(column) %}{{ column }} > {{ ga4kit.no_day() }}{% endmacro %}

{% macro is_reprocessed(column) %}
    {% set first, last = ga4kit.date_var('ga4kit_reprocess_start'), ga4kit.date_var('ga4kit_reprocess_end') %}
    {% if last and (not first or first > last) %}
        {% do ga4kit.fail('var ga4kit_reprocess_end needs a ga4kit_reprocess_start on or before it.') %}
    {% endif %}
    {{ return(column ~ ' between ' ~ ga4kit.date_literal(first) ~ ' and ' ~ ga4kit.date_literal(last or '9999-12-31') if first else 'false') }}
{% endmacro %}

{# Work is a list of rows, each with a `day` and a `reason`. #}
{% macro log_plan(work, waiting=0) %}
    {% set parts = [] %}
    {% for reason, rows in work | groupby('reason') %}
        {% set spans = [] %}
        {% for first, last in ga4kit.day_ranges(rows | map(attribute='day') | list) %}
            {% do spans.append(first ~ ('' if first == last else '..' ~ last)) %}
        {% endfor %}
        {% do parts.append(reason ~ ' ' ~ spans[-6:] | join(', ') ~ (' and ' ~ (spans | length - 6) ~ ' earlier ranges' if spans | length > 6 else '')) %}
    {% endfor %}
    {% if waiting %}{% do parts.append(waiting ~ ' days wait for a later run') %}{% endif %}
    {% do log(model.name ~ ': ' ~ (parts | join('; ') or 'up to date'), info=true) %}
{% endmacro %}
