{# Generated files call macros and assume columns that may change from one minor version to the next. #}
{% macro require_generated_by(version) %}
    {# dbt has no function for a package's version; the `ref` resolver carries the project's dependencies. #}
    {% set project = builtins.ref.config %}
    {% set installed = project.dependencies.ga4kit.version | string if project is defined and project.dependencies else version %}
    {% if installed.split('.')[:2] != version.split('.')[:2] %}
        {% do ga4kit.fail(
            'the generated files of this project are from ga4kit ' ~ version ~ ', but the dbt package is ' ~ installed
            ~ '. Install the same version of both, then run: ga4kit generate'
        ) %}
    {% endif %}
{% endmacro %}
