{# A table of which each run replaces the days whose inputs changed.
   `skip_unchanged` reads the written days back, so that children rebuild only when the rows really differ.
   A small table whose every day is rewritten at once is better off without partitions: BigQuery limits their changes.
   `origin_column` makes it a lasting copy of outside tables; see origins.sql. #}
{% macro daily_table(day_column, cluster_by=none, skip_unchanged=false, partitioned=true, enabled=true, origin_column=none) %}
    {% do config(
        materialized='ga4kit_daily',
        enabled=enabled and ga4kit.own_module_enabled(),
        partition_by={'field': day_column, 'data_type': 'date'} if partitioned else none,
        cluster_by=cluster_by,
        meta={'day_column': day_column, 'skip_unchanged': skip_unchanged, 'origin_column': origin_column},
    ) %}
    {% if origin_column %}{% do ga4kit.validate_materialization('ga4kit_daily') %}{% endif %}
{% endmacro %}

{# A view. If its SQL uses `days_of`, daily tables can be built on it. #}
{% macro view(enabled=true) %}{% do config(materialized='ga4kit_view', enabled=enabled and ga4kit.own_module_enabled()) %}{% endmacro %}

{# SQL that is inlined, markers included, into the models that read it. #}
{% macro step(enabled=true) %}{% do config(materialized='ephemeral', enabled=enabled and ga4kit.own_module_enabled()) %}{% endmacro %}

{% macro own_module_enabled() %}{{ return(model.package_name != 'ga4kit' or ga4kit.module_enabled(model.fqn[1])) }}{% endmacro %}
