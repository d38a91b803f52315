{# The default cases that are on, then the user's. A user's case that has a default's name changes that default. #}
{% macro anomaly_cases() %}
    {% set settings = ga4kit.setting('anomalies') %}
    {% set cases = fromyaml(ga4kit.default_anomaly_cases()) %}
    {% do ga4kit.require_known(settings.disable, cases | list, 'case in anomalies.disable') %}
    {% for case in settings.cases %}{% do cases.update({case.name: dict(cases.get(case.name, {}), **case)}) %}{% endfor %}
    {% set shared = {'metric': 'count', 'series': [], 'sensitivity': settings.sensitivity, 'max_series': settings.max_series} %}
    {% set chosen = [] %}
    {% for name, case in cases.items() if name not in settings.disable %}
        {% do chosen.append(dict(shared, **dict(case, name=name))) %}
    {% endfor %}
    {{ return(chosen) }}
{% endmacro %}

{# The tables that any case may name, each with its day column and its two user id columns. #}
{% macro core_anomaly_tables() %}
    {% set sessions = ga4kit.unstitched_sessions() %}
    {% set both_ids, device_id = ['user_id', 'user_pseudo_id'], ['cast(null as string)', 'user_pseudo_id'] %}
    {{ return({
        'ga4_events': {'relation': ga4kit.input('events'), 'date': 'event_date', 'user_ids': both_ids},
        'ga4_sessions': {'relation': sessions, 'date': 'session_date', 'user_ids': ga4kit.get_session_user_id_columns(sessions)},
        'ga4_transactions': {'relation': ref('ga4kit', 'ga4_transactions'), 'date': 'transaction_date', 'user_ids': both_ids},
        'ga4_transaction_items': {'relation': ref('ga4kit', 'ga4_transaction_items'), 'date': 'transaction_date', 'user_ids': device_id},
        'ga4_refunds': {'relation': ref('ga4kit', 'ga4_refunds'), 'date': 'refund_date', 'user_ids': device_id},
    }) }}
{% endmacro %}

{# dbt must know what a model reads before settings are known, so further tables are named by a var. #}
{% macro listed_anomaly_models() %}
    {% set names = ga4kit.get_var('ga4kit_anomaly_models', none) or [] %}
    {% if names is string or names is mapping or names is not sequence or names | reject('string') | list %}
        {% do ga4kit.fail('var ga4kit_anomaly_models must be a list of model names, such as [my_orders, ga4kit.ga4_report_pages].') %}
    {% endif %}
    {{ return(names) }}
{% endmacro %}

{% macro listed_anomaly_tables() %}
    {% set tables = {} %}
    {% for name in ga4kit.listed_anomaly_models() if name.split('.')[-1] not in ga4kit.core_anomaly_tables() %}
        {% set package, model_name = ([project_name] + name.split('.'))[-2:] %}
        {% set relation = ref(package, model_name) %}
        {% do tables.update({model_name: {'relation': relation, 'user_ids': ga4kit.get_user_id_columns(relation)}}) %}
    {% endfor %}
    {{ return(tables) }}
{% endmacro %}

{% macro check_anomaly_tables(core_tables) %}
    {% set tables = dict(core_tables) %}
    {% for name in ga4kit.listed_anomaly_models() %}{% do tables.setdefault(name.split('.')[-1], {}) %}{% endfor %}
    {% for case in ga4kit.anomaly_cases() if execute %}
        {% if case.table not in tables %}
            {% do ga4kit.fail(
                'the anomaly case ' ~ case.name ~ ' reads ' ~ case.table ~ '. In dbt_project.yml, add it to the var ga4kit_anomaly_models: ['
                ~ case.table ~ '], or as ga4kit.' ~ case.table ~ ' if it is a model of the package.'
            ) %}
        {% elif not (case.date or tables[case.table].date) %}
            {% do ga4kit.fail('the anomaly case ' ~ case.name ~ ' needs the key `date`: the day column of ' ~ case.table ~ '.') %}
        {% endif %}
    {% endfor %}
{% endmacro %}

{# A `case` expression that gives each case its `values[key]`, or the key itself. #}
{% macro for_each_case(key, values=none) -%}
    case case_name{% for case in ga4kit.anomaly_cases() %} when {{ ga4kit.literal(case.name) }} then {{ values[case[key]] if values else case[key] }}{% endfor %} when '' then 0 end
{%- endmacro %}

{# A key event is watched however rare it is. #}
{% macro is_key_event_series() %}
    {% set names = ga4kit.anomaly_cases() | selectattr('series', 'equalto', ['event_name']) | map(attribute='name') | list %}
    {{ return('(' ~ ga4kit.is_one_of('case_name', names) ~ ' and ' ~ ga4kit.is_one_of('series', ga4kit.setting('key_events')) ~ ')') }}
{% endmacro %}
