{% macro has_ad_spend() %}{{ return(ga4kit.module_enabled('google_ads') or ga4kit.get_var('ga4kit_ad_spend', none) is not none) }}{% endmacro %}

{# The rows of the user's model or seed that var `ga4kit_ad_spend` names, as the columns of ga4_ad_spend. #}
{% macro own_ad_spend() %}
    {% set name = ga4kit.get_var('ga4kit_ad_spend', none) %}
    {% if name is not string %}{% do ga4kit.fail('var ga4kit_ad_spend must be the name of one of your models or seeds.') %}{% endif %}
    {% set relation = ref(project_name, name) %}
    {% set columns = ga4kit.column_names(relation) if execute else [] %}
    {% set lacking = ['spend_date', 'source', 'medium', 'campaign', 'currency', 'cost'] | reject('in', columns) | list %}
    {% if columns and lacking %}
        {% do ga4kit.fail('your model ' ~ name ~ ', which var ga4kit_ad_spend names, lacks ' ~ lacking | join(', ') ~ '. Select those columns in it.') %}
    {% endif %}
    {% set first_property = ga4kit.literal(ga4kit.properties() | map(attribute='id') | first | default(none)) %}
    select
        coalesce(cast({{ 'property_id' if 'property_id' in columns else 'null' }} as string), {{ first_property }}) as property_id,
        cast(spend_date as date) as spend_date,
        {% for column in ['source', 'medium'] %}lower(coalesce(cast({{ column }} as string), '(not set)')) as {{ column }},{% endfor %}
        coalesce(cast(campaign as string), '(not set)') as campaign,
        cast(null as string) as ads_campaign_id,
        upper(cast(currency as string)) as currency,
        {{ ga4kit.null_out_of_range(ga4kit.to_float('cost'), 'local_amount') }} as cost
        {%- for column in ['clicks', 'impressions'] %},
        cast({{ ga4kit.null_out_of_range(ga4kit.to_float(column), 'summand') if column in columns else 'null' }} as int64) as {{ column }}
        {%- endfor %}
    from {{ relation }}
{% endmacro %}

{# Fails on each currency whose spend could not be converted. Its rate belongs in `google_ads.usd_rates`.
   It reads all campaign days, so it rests in a run that changed no credit. #}
{% test has_usd_rates(model) %}
    {% set credits = ref('ga4kit', 'ga4_attribution_credits') %}
    {% if execute and ga4kit.list_built_days(credits) == [] %}
        {{ ga4kit.constant_rows({'currency': 'string'}, []) }}
    {% else %}
        select currency, count(*) as unconverted_rows from {{ model }} where cost_usd is null group by currency
    {% endif %}
{% endtest %}
