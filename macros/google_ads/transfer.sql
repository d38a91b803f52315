{# The query of one store of macros/data/ads_transfer.sql: the rows of its transfer tables, for every account. #}
{% macro ads_transfer_rows(store, day_column) %}
    {% set layout = fromyaml(ga4kit.ads_transfer())[store] %}
    {% set labels = {day_column: 'date', 'origin': 'string', 'transfer_id': 'string', 'level': 'string', 'customer_id': 'string'} %}
    {% set selects, versions = [ga4kit.constant_rows(dict(labels, **layout.shapes), [])], [] %}
    {% for account in ga4kit.ads_accounts() %}
        {% set names = adapter.dispatch('list_ads_tables', 'ga4kit')(account) %}
        {% set tables = [] %}
        {% for name in layout.tables if 'ads_' ~ name ~ '_' ~ account.id in names %}
            {% set origin = 'ads_' ~ name ~ '_' ~ account.id %}
            {% set table = adapter.dispatch('open_ads_table', 'ga4kit')(account, origin) %}
            {% set select = ga4kit.select_ads_table(table, origin, account, layout, name, day_column) %}
            {% do tables.append(origin) %}
            {% do selects.append(select) %}
            {% if 'p_' ~ origin not in names %}{% do versions.append(ga4kit.ads_versions_by_content(select, day_column)) %}{% endif %}
        {% endfor %}
        {% set partitioned = [] %}
        {% for origin in tables if 'p_' ~ origin in names %}{% do partitioned.append('p_' ~ origin) %}{% endfor %}
        {% if partitioned %}{% do versions.append(ga4kit.ads_versions_by_partition(account, partitioned)) %}{% endif %}
        {% if not names %}
            {% do ga4kit.report_missing_origin(
                (account.path if account.path and not account.dataset else account.dataset) ~ ' has no Google Ads table named like ads_Campaign_' ~ account.id
                ~ '. Check the place and the customer_id in ga4kit_google_ads.'
            ) %}
        {% endif %}
    {% endfor %}
    select *
    from ({{ selects | join('\nunion all\n') }}) as transferred
    where {{ ga4kit.days_of(none, day_column, versions=ga4kit.origin_versions(versions)) }}
{% endmacro %}

{% macro select_ads_table(table, origin, account, layout, name, day_column) %}
    {% set spec = layout.tables[name] %}
    {% set sources = dict(dict(layout.shared, **spec.get('takes', {})), **spec.needs) %}
    {% set lacking = (['_data_date'] + spec.needs.values() | list) | reject('in', table.columns) | list %}
    {% if lacking %}
        {% do ga4kit.fail(origin ~ ' lacks ' ~ lacking | join(', ') ~ ". Give it all the columns of the transfer's view of that name.") %}
    {% endif %}
    select
        cast(_data_date as date) as {{ day_column }},
        '{{ origin }}' as origin,
        '{{ account.id }}' as transfer_id,
        '{{ spec.level }}' as level,
        {{ 'cast(customer_id as string)' if 'customer_id' in table.columns else ga4kit.literal(account.id) }} as customer_id
        {%- for column, shape in layout.shapes.items() %},
        cast({{ sources[column] if sources.get(column) in table.columns else 'null' }} as {{ ga4kit.type(shape) }}) as {{ column }}
        {%- endfor %}
    from {{ table.from }}
{% endmacro %}

{# Each run of the transfer overwrites the partitions of its refresh window, which their metadata shows. #}
{% macro ads_versions_by_partition(account, tables) -%}
    select
        safe.parse_date('%Y%m%d', partition_id) as day,
        format('%d:%d', unix_micros(last_modified_time), total_rows) as version,
        substr(table_name, 3) as origin
    from {{ ga4kit.ads_dataset(account) }}.INFORMATION_SCHEMA.PARTITIONS
    where {{ ga4kit.is_one_of('table_name', tables) }}
{%- endmacro %}

{# A file, or a plain copy of a transfer's view, has no partitions to ask. #}
{% macro ads_versions_by_content(select, day_column) -%}
    select {{ day_column }} as day, {{ ga4kit.rows_fingerprint('copied_row') }} as version, origin
    from ({{ select }}) as copied_row
    group by 1, 3
{%- endmacro %}

{% macro ads_dataset(account) %}
    {% if not account.dataset %}{% do ga4kit.fail('account ' ~ account.id ~ ' of ga4kit_google_ads needs `dataset` on BigQuery.') %}{% endif %}
    {{ return(ga4kit.quote(account.project or target.database) ~ '.' ~ ga4kit.quote(account.dataset)) }}
{% endmacro %}

{% macro bigquery__list_ads_tables(account) %}
    {% set query = 'select table_id from ' ~ ga4kit.ads_dataset(account) ~ ".__TABLES__ where regexp_contains(table_id, '^(?:p_)?ads_.*_" ~ account.id ~ "$')" %}
    {{ return(run_query(query).rows | map('first') | list) }}
{% endmacro %}

{% macro duckdb__list_ads_tables(account) %}
    {% if not account.path %}{% do ga4kit.fail('account ' ~ account.id ~ ' of ga4kit_google_ads needs `path`, its folder of Parquet files, on DuckDB.') %}{% endif %}
    {% set pattern = ga4kit.literal(ga4kit.unglobbed(account.path) ~ '/ads_*_' ~ account.id ~ '.parquet') %}
    {% set names = [] %}
    {% for file in ga4kit.drop_unreadable_files(run_query('select file from glob(' ~ pattern ~ ')').rows | map('first') | list) %}
        {% do names.append(modules.re.search('(\\w+)[.]parquet$', file)[1]) %}
    {% endfor %}
    {{ return(names) }}
{% endmacro %}

{% macro bigquery__open_ads_table(account, name) %}
    {% set relation = api.Relation.create(account.project or target.database, account.dataset, name) %}
    {{ return({'from': relation.render(), 'columns': ga4kit.column_names(relation)}) }}
{% endmacro %}

{% macro duckdb__open_ads_table(account, name) %}
    {% set file = 'read_parquet(' ~ ga4kit.file_list([account.path ~ '/' ~ name ~ '.parquet']) ~ ', hive_partitioning = false)' %}
    {{ return({'from': file, 'columns': ga4kit.duckdb_shape(file) | list}) }}
{% endmacro %}
