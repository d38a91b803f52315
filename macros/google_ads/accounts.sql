{# The transfers of var `ga4kit_google_ads`, checked. Each has `id`, its customer id as in its tables' names. #}
{% macro ads_accounts() %}
    {% if not execute %}{{ return([]) }}{% endif %}
    {% set declared = ga4kit.get_var('ga4kit_google_ads', none) %}
    {% if not declared or declared is string or declared is mapping or declared is not sequence or declared | reject('mapping') | list %}
        {% do ga4kit.fail(
            'var ga4kit_google_ads must list where each Google Ads transfer is. In dbt_project.yml, write\n  vars:\n    ga4kit_google_ads:\n'
            ~ '      - {customer_id: "1234567890", project: my-gcp, dataset: google_ads}   # on DuckDB: {customer_id: "1234567890", path: exports/google_ads}'
        ) %}
    {% endif %}
    {% set properties = ga4kit.properties() | map(attribute='id') | list %}
    {% set checked = [] %}
    {% for account in declared %}
        {% do ga4kit.require_known(account, ['customer_id', 'project', 'dataset', 'path', 'property_id'], 'key of ga4kit_google_ads') %}
        {% set id = (account.customer_id or '') | string | replace('-', '') %}
        {% set property_id = (account.property_id or properties[0]) | string %}
        {% do ga4kit.require_known([property_id], properties, 'property_id in ga4kit_google_ads') %}
        {% if not modules.re.fullmatch('[0-9]+', id) %}
            {% do ga4kit.fail('entry ' ~ loop.index ~ ' of ga4kit_google_ads needs a customer_id of digits, such as "123-456-7890".') %}
        {% elif id in checked | map(attribute='id') %}
            {% do ga4kit.fail('ga4kit_google_ads lists the customer_id "' ~ id ~ '" twice. List each transfer once.') %}
        {% endif %}
        {% do checked.append(dict(account, id=id, property_id=property_id)) %}
    {% endfor %}
    {{ return(checked) }}
{% endmacro %}

{# An account that leaves the var keeps its stored rows, out of sight. #}
{% macro is_listed_transfer() %}{{ return(ga4kit.is_one_of('transfer_id', ga4kit.ads_accounts() | map(attribute='id'))) }}{% endmacro %}

{# The property to which an account's cost belongs. #}
{% macro transfer_property() -%}
    case transfer_id
        {%- for account in ga4kit.ads_accounts() %} when '{{ account.id }}' then {{ ga4kit.literal(account.property_id) }}{% endfor %} end
{%- endmacro %}
