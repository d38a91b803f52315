{% macro check_vars() %}
    {% set known = [
        'ga4kit_properties', 'ga4kit_start_date', 'ga4kit_modules', 'ga4kit_lineage', 'ga4kit_sample',
        'ga4kit_reprocess_start', 'ga4kit_reprocess_end', 'ga4kit_max_days_per_run', 'ga4kit_batch_days',
        'ga4kit_test_all_days', 'ga4kit_checks', 'ga4kit_store_id', 'ga4kit_recreate_tables',
        'ga4kit_google_ads', 'ga4kit_ad_spend',
        'ga4kit_costs', 'ga4kit_anomaly_models',
    ] %}
    {% do ga4kit.module_enabled('users') %}
    {# dbt has no function that lists vars; the `ref` resolver carries the project's. #}
    {% set project = builtins.ref.config %}
    {% if project is defined %}
        {% set declared, own_name = project.vars.to_dict(), '(?i)ga4?[-_]?kit' %}
        {% if 'ga4kit' in project.cli_vars %}
            {% do ga4kit.fail('dbt ignores the key `ga4kit` in --vars. Give each var by its full name, such as ga4kit_start_date.') %}
        {% endif %}
        {% set scoped = declared.get('ga4kit') or {} %}
        {% if scoped is not mapping %}{% do ga4kit.fail('var ga4kit must be a mapping of vars, such as ga4kit_start_date.') %}{% endif %}
        {% for name in scoped if 'ga4kit_' ~ name in known %}
            {% do ga4kit.fail('var ' ~ name ~ ' under `vars: ga4kit:` in dbt_project.yml has no effect. Rename it to ga4kit_' ~ name ~ '.') %}
        {% endfor %}
        {% do ga4kit.require_known(scoped, known, 'var') %}
        {% for name in declared | list + project.cli_vars | list if name != 'ga4kit' and modules.re.match(own_name, name) %}
            {% do ga4kit.require_known([name], known, 'var') %}
        {% endfor %}
        {% for name in declared.get(project_name) or {} if project_name != 'ga4kit' and modules.re.match(own_name, name) %}
            {% do ga4kit.fail('the package cannot read var ' ~ name ~ ' under `vars: ' ~ project_name ~ ':` in dbt_project.yml. Move it directly under `vars:`.') %}
        {% endfor %}
    {% endif %}
{% endmacro %}

{# dbt shows a var under `vars: ga4kit:` to the package's nodes only. Event models, hooks and commands need it too. #}
{% macro get_var(name, default) %}
    {% set project = builtins.ref.config if builtins.ref is defined else none %}
    {% set scoped = project.vars.to_dict().get('ga4kit') if project else none %}
    {{ return(var(name, scoped.get(name, default) if scoped is mapping else default)) }}
{% endmacro %}

{% macro mapping_var(name, keys) %}
    {% set value = ga4kit.get_var(name, none) or {} %}
    {% if value is not mapping %}{% do ga4kit.fail('var ' ~ name ~ ' must be a mapping with keys from: ' ~ keys | join(', ') ~ '.') %}{% endif %}
    {% do ga4kit.require_known(value, keys, 'key of ' ~ name) %}
    {{ return(value) }}
{% endmacro %}

{% macro date_var(name) %}{{ return(ga4kit.parse_date(ga4kit.get_var(name, none), 'var ' ~ name)) }}{% endmacro %}

{% macro parse_date(value, what) %}
    {% if value is none %}{{ return(none) }}{% endif %}
    {% set parts = modules.re.fullmatch('((?!0000)[0-9]{4})-?(0[1-9]|1[0-2])-?(0[1-9]|[12][0-9]|3[01])', value | string) %}
    {% set day = parts and modules.datetime.date(parts[1] | int, parts[2] | int, 1) + modules.datetime.timedelta(parts[3] | int - 1) %}
    {% if not day or day.month != parts[2] | int %}
        {% do ga4kit.fail(what ~ ' is "' ~ value ~ '", which is no date. Write it like 2024-01-31.') %}
    {% endif %}
    {{ return(day) }}
{% endmacro %}

{% macro count_var(name, default=none) %}
    {% set value = ga4kit.get_var(name, default) %}
    {% if value is not none and not modules.re.fullmatch('[1-9][0-9]*', value | string) %}
        {% do ga4kit.fail('var ' ~ name ~ ' is "' ~ value ~ '". It must be a whole number of 1 or more.') %}
    {% endif %}
    {{ return(none if value is none else value | int) }}
{% endmacro %}

{% macro as_flag(value, what) %}
    {% if value | string | lower not in ('true', 'false') %}{% do ga4kit.fail(what ~ ' is "' ~ value ~ '". It must be true or false.') %}{% endif %}
    {{ return(value | string | lower == 'true') }}
{% endmacro %}

{% macro flag_var(name) %}{{ return(ga4kit.as_flag(ga4kit.get_var(name, false), 'var ' ~ name)) }}{% endmacro %}

{# A module is a folder of models. One that needs a further source is on once that source is named. #}
{% macro module_enabled(name) %}
    {% if name == 'core' %}{{ return(true) }}{% endif %}
    {% if name == 'sample' %}{{ return(ga4kit.flag_var('ga4kit_sample')) }}{% endif %}
    {% set defaults = {
        'users': true, 'attribution': true, 'user_export': false, 'google_ads': ga4kit.get_var('ga4kit_google_ads', none) is not none,
        'reports': true, 'item_funnel': true,
        'parameters': true, 'pii': true, 'anomalies': true, 'costs': ga4kit.get_var('ga4kit_costs', none) is not none,
    } %}
    {% set chosen = ga4kit.mapping_var('ga4kit_modules', defaults | list) %}
    {{ return(ga4kit.as_flag(chosen.get(name, defaults[name]), 'ga4kit_modules.' ~ name)) }}
{% endmacro %}
