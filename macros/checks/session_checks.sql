{# The settings of a built-in check: var `ga4kit_checks` over its defaults. It also configures the calling test, which is
   why this is a var: nothing in ga4kit.yml can feed the `config()` of a package's node. #}
{% macro session_check(name, enabled=true) %}
    {% set defaults = ga4kit.default_settings().session_checks %}
    {% set given = ga4kit.mapping_var('ga4kit_checks', defaults | list).get(name) %}
    {% set given = {} if given is none else given if given is mapping else {'severity': given} %}
    {% set what = 'ga4kit_checks.' ~ name %}
    {% do ga4kit.require_known(given, defaults[name] | list, 'key of ' ~ what) %}
    {% set check = dict(defaults[name], **given) %}

    {# YAML reads a bare `off` as false. #}
    {% set severity = 'off' if check.severity is false else check.severity %}
    {% do ga4kit.require_known([severity], ['warn', 'error', 'off'], 'severity of ' ~ what) %}
    {% for key in ['max_failures', 'min_rows', 'max_age_days', 'within_days'] if key in given %}
        {% if not modules.re.fullmatch('[0-9]{1,9}' if key in ('max_failures', 'min_rows') else '[0-9]{1,5}', given[key] | string) %}
            {% do ga4kit.fail(what ~ '.' ~ key ~ ' is "' ~ given[key] ~ '". It must be a whole number.') %}
        {% endif %}
        {% do check.update({key: given[key] | int}) %}
    {% endfor %}
    {% if check.preceded_by is string %}{% do check.update(preceded_by=[check.preceded_by]) %}{% endif %}

    {% set limit = '> ' ~ check.get('max_failures', 0) %}
    {% set is_on = enabled and severity != 'off' and check.valid_if is not none %}
    {% do config(enabled=is_on, severity='error' if severity == 'error' else 'warn', warn_if=limit, error_if=limit) %}
    {{ return(check) }}
{% endmacro %}

{# Each property's days that have sessions, from metadata alone. #}
{% macro days_with_sessions(sessions, min_rows=1) -%}
    select property_id, event_date
    from ({{ ga4kit.exported_days() }}) as loaded
    where
        row_count >= {{ min_rows }}
        and event_date in (select day from {{ ga4kit.progress_of(sessions) }} where row_count > 0)
{%- endmacro %}
