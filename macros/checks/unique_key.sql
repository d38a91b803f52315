{# Fails on each key that repeats or has a NULL part, in the days that are still unchecked. `nullable` parts may be NULL. #}
{% test unique_key(model, day_column, columns, nullable=[]) %}
    {% call ga4kit.if_built(model) %}
    {% set names, required = [], [] %}
    {% for column in columns %}
        {% do names.append(ga4kit.quote(column)) %}
        {% if column not in nullable %}{% do required.append(ga4kit.quote(column)) %}{% endif %}
    {% endfor %}
    select {{ names | join(', ') }}, count(*) as ga4kit_rows
    from {{ model }} as tested
    where {{ ga4kit.built_days(model, day_column) }}
    group by {{ range(1, names | length + 1) | join(', ') }}
    having count(*) > 1{% for name in required %} or {{ name }} is null{% endfor %}
    {% endcall %}
{% endtest %}
