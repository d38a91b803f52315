{# Fails on each conversion, of the days that are still unchecked, whose credit under a model is not 1 or whose revenue is a
   cent off. Orders are checked against ga4_transactions itself, unless the user's model or config may alter them. #}
{% test credits_add_up(model) %}
    {% call ga4kit.if_built(model) %}
    {% set journeys, transactions = ga4kit.input('journeys'), ref('ga4kit', 'ga4_transactions') %}
    {% set days = ga4kit.built_days(model, 'ga4kit_day') %}
    {% set orders_come_first = ga4kit.attribution_conversions(of_events=false) | selectattr('number', 'equalto', 1) | list %}
    {% set names = [] %}
    {% for rule in ga4kit.attribution_models() if rule.type != 'participation' %}{% do names.append([ga4kit.literal(rule.name)]) %}{% endfor %}
    with
        models as ({{ ga4kit.constant_rows({'model': 'string'}, names) }}),

        conversions as (
            select conversion_id, revenue_usd from {{ journeys }} where {{ days.replace('ga4kit_day', 'conversion_date') }}
            {% if orders_come_first and not ga4kit.custom_model('journeys') %}
                union distinct
                select event_id, {{ 'net_revenue_usd' if ga4kit.setting('attribution').revenue == 'net' else 'revenue_usd' }}
                from {{ transactions }}
                where {{ days.replace('ga4kit_day', 'transaction_date') }}
            {% endif %}
        ),

        credited as (
            select conversion_id, model, sum(credit) as credit, sum(revenue_usd) as credited_usd
            from {{ model }}
            where {{ days.replace('ga4kit_day', 'conversion_date') }} and is_additive
            group by conversion_id, model
        )

    select *
    from (select conversions.*, models.model from conversions cross join models) as expected
    full join credited using (conversion_id, model)
    where abs(coalesce(credit, 0) - 1) > 0.000001 or abs(coalesce(credited_usd, 0) - coalesce(revenue_usd, 0)) >= 0.005
    {% endcall %}
{% endtest %}
