{# The newest known state of each entity of one level. One that has left the snapshots stays. #}
{% macro latest_ads_entities(level) -%}
    select *
    from {{ ref('ga4kit', 'ga4_ads_entity_changes') }}
    where {{ ga4kit.any_day('snapshot_date') }} and level = '{{ level }}'
    qualify row_number() over (partition by entity_key order by snapshot_date desc) = 1
{%- endmacro %}

{# One level's daily metrics by `dimensions`, with the account's currency. Conversions by action come as rows of their
   own with no cost, and rows are added up, not joined, so nothing can multiply cost. #}
{% macro ads_performance(level, dimensions) %}
    {% set is_total = "level = '" ~ level ~ "'" %}
    {% set actions = ga4kit.setting('google_ads').conversion_actions %}
    select
        stats_date as report_date,
        property_id,
        {{ ga4kit.property_name() }} as property_name,
        customer_id,
        currency,
        {{ dimensions | join(', ') }},
        {% for metric in ['impressions', 'clicks', 'interactions'] %}{{ ga4kit.int_sum(ga4kit.null_out_of_range(metric, 'summand')) }} as {{ metric }},{% endfor %}
        {{ ga4kit.int_sum(ga4kit.null_out_of_range('cost_micros', 'cost_micros')) }} / 1000000 as cost,
        {% for metric in ['conversions', 'conversion_value'] %}
            {{ ga4kit.exact_sum('if(' ~ is_total ~ ', coalesce(' ~ metric ~ ', 0), 0)') }} as {{ metric }},
            {% for action in actions %}
                {{ ga4kit.exact_sum('if(conversion_action = ' ~ ga4kit.literal(action.name) ~ ', coalesce(' ~ metric ~ ', 0), 0)') }}
                as {{ ga4kit.quote(action.column ~ '_' ~ metric) }},
            {% endfor %}
        {% endfor %}
        {{ ga4kit.exact_sum('coalesce(view_through_conversions, 0)') }} as view_through_conversions
    from {{ ref('ga4kit', 'ga4_ads_stats') }}
    where {{ is_total }} or level = '{{ level }}_action' and {{ ga4kit.is_one_of('conversion_action', actions | map(attribute='name')) }}
    group by stats_date, property_id, customer_id, currency, {{ dimensions | join(', ') }}
{% endmacro %}
