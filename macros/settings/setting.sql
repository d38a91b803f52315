{# One top-level key of ga4kit.yml, over its defaults. It may feed SQL text but never `config()` or `ref()`:
   partial parsing would not notice a change. #}
{% macro setting(name) %}
    {% set default = ga4kit.default_settings()[name] %}
    {% set chosen = ga4kit.get_config().get(name) %}
    {% if chosen is none %}{{ return(default) }}{% endif %}
    {{ return(dict(default, **chosen) if default is mapping else chosen) }}
{% endmacro %}

{% macro get_config() %}{{ return(adapter.dispatch('ga4kit_config', 'ga4kit')()) }}{% endmacro %}

{# Parsed once a run, since models ask for a setting hundreds of times. Callers must not change it. #}
{% macro default_settings() %}
    {% set parsed = ga4kit.run_memory('defaults') %}
    {% if not parsed %}{% do parsed.update(fromyaml(ga4kit.defaults())) %}{% endif %}
    {{ return(parsed) }}
{% endmacro %}

{# `ga4kit generate` writes a macro of this name into the user's project, where dispatch finds it first. #}
{% macro default__ga4kit_config() %}{{ return(dict(fromyaml(ga4kit.sample_config()) if ga4kit.module_enabled('sample') else {}, is_absent=true)) }}{% endmacro %}

{% macro fail(message) %}{% do exceptions.raise_compiler_error('ga4kit: ' ~ message) %}{% endmacro %}

{% macro require_known(names, known, what) %}
    {% for name in names if name not in known %}
        {% do ga4kit.fail('unknown ' ~ what ~ ' "' ~ name ~ '". Use one of: ' ~ known | join(', ') ~ '.') %}
    {% endfor %}
{% endmacro %}
