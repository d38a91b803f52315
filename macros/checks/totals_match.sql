{# Fails on each property and day, among those that are still unchecked, whose totals differ from those of `other`.
   `totals` maps an aggregate over the model to the aggregate over `other` that it must equal. #}
{% test totals_match(model, day_column, other, other_day_column, totals, filter='true', other_filter='true', tolerance=0.005) %}
    {% call ga4kit.if_built(model) %}
    {% set days = ga4kit.built_days(model, 'ga4kit_day') %}
    with
    {% for side, relation, column, aggregates, condition in [
        ('ours', model, day_column, totals.keys(), filter), ('theirs', other, other_day_column, totals.values(), other_filter)
    ] %}
        {{ side }} as (
            select property_id, {{ column }} as day{% for aggregate in aggregates %}, {{ aggregate }} as {{ side }}_{{ loop.index }}{% endfor %}
            from {{ relation }} as totalled
            where {{ days.replace('ga4kit_day', column) }} and ({{ condition }})
            group by 1, 2
        ){{ ',' if not loop.last }}
    {% endfor %}
    select *
    from ours
    full join theirs using (property_id, day)
    where {% for _ in totals %}abs(coalesce(ours_{{ loop.index }}, 0) - coalesce(theirs_{{ loop.index }}, 0)) > {{ tolerance }}{{ ' or ' if not loop.last }}{% endfor %}
    {% endcall %}
{% endtest %}
