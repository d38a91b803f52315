{# Fails on each day, among those that are still unchecked, with a row for which `condition` is false or NULL. #}
{% test holds(model, day_column, condition) %}
    {% call ga4kit.if_built(model) %}
    select {{ day_column }}, count(*) as failing_rows
    from {{ model }} as tested
    where {{ ga4kit.built_days(model, day_column) }} and not coalesce(({{ condition }}), false)
    group by 1
    {% endcall %}
{% endtest %}
