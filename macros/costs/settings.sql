{# Var `ga4kit_costs`, checked, over its defaults. #}
{% macro cost_settings() %}
    {% set defaults = fromyaml(ga4kit.cost_defaults()) %}
    {% set settings = dict(defaults, **ga4kit.mapping_var('ga4kit_costs', defaults | list)) %}
    {% if settings.prices is not mapping %}{% do ga4kit.fail('ga4kit_costs.prices must be a mapping, such as {tib: 6.25}.') %}{% endif %}
    {% do ga4kit.require_known(settings.prices, defaults.prices | list, 'key of ga4kit_costs.prices') %}
    {% for name, price in settings.prices.items() if not modules.re.fullmatch('[0-9]+(\\.[0-9]+)?(e-[0-9]+)?', price | string) %}
        {% do ga4kit.fail('ga4kit_costs.prices.' ~ name ~ ' is "' ~ price ~ '". It must be a number of 0 or more, such as 6.25.') %}
    {% endfor %}
    {{ return(dict(
        settings,
        prices=dict(defaults.prices, **settings.prices),
        start_date=ga4kit.parse_date(settings.start_date or defaults.start_date, 'ga4kit_costs.start_date'),
        storage=ga4kit.as_flag(settings.storage, 'ga4kit_costs.storage'),
    )) }}
{% endmacro %}

{% macro price(name) %}{{ return(ga4kit.to_float(ga4kit.cost_settings().prices[name])) }}{% endmacro %}

{% macro storage_kinds() %}{{ return(['active_logical', 'long_term_logical', 'active_physical', 'long_term_physical']) }}{% endmacro %}

{# What stands for an INFORMATION_SCHEMA view: the view of each project, or on DuckDB a Parquet copy of it. #}
{% macro information_schema_views(name) %}
    {{ return(adapter.dispatch('information_schema_views', 'ga4kit')(name, ga4kit.cost_settings()) if execute else []) }}
{% endmacro %}

{% macro bigquery__information_schema_views(name, settings) %}
    {% set region = (settings.region or target.location or '') | string | lower %}
    {% if not region %}{% do ga4kit.fail('ga4kit_costs needs the `region` of your datasets, such as {region: eu}.') %}{% endif %}
    {% set projects = settings.projects or [target.execution_project or target.database, target.database] %}
    {% set views = [] %}
    {% for project in ([projects] if projects is string else projects) | unique %}
        {% do views.append(ga4kit.quote(project) ~ '.' ~ ga4kit.quote('region-' ~ region.removeprefix('region-')) ~ '.INFORMATION_SCHEMA.' ~ name) %}
    {% endfor %}
    {{ return(views) }}
{% endmacro %}

{% macro duckdb__information_schema_views(name, settings) %}
    {% if not settings.path %}
        {% do ga4kit.fail(
            'on DuckDB, ga4kit_costs needs a `path`: a folder with Parquet copies of the views. '
            ~ 'Or switch the module off for this target: ga4kit_modules: {costs: false}.'
        ) %}
    {% endif %}
    {{ return(['read_parquet(' ~ ga4kit.file_list([settings.path ~ '/' ~ name | lower ~ '.parquet']) ~ ', hive_partitioning = false)']) }}
{% endmacro %}

{% macro job_label(key) %}{{ return(adapter.dispatch('job_label', 'ga4kit')(ga4kit.literal(key))) }}{% endmacro %}
{% macro bigquery__job_label(key) %}(select max(label.value) from unnest(labels) as label where label.key = {{ key }}){% endmacro %}
{% macro duckdb__job_label(key) %}list_filter(labels, lambda label: label.key = {{ key }})[1].value{% endmacro %}
