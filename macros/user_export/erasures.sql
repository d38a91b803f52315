{# False for the rows of the user export that an operation has removed. #}
{% macro is_not_erased(store) %}
    {% set erasures = ga4kit.existing(ga4kit.erasures_of(store)) if execute else none %}
    {% if erasures is none %}{{ return('true') }}{% endif %}
    not {{ ga4kit.is_erased_user(erasures) }}
    {% for row in run_query('select distinct property_id, first_day, last_day from ' ~ erasures ~ " where action = 'forget' order by 1, 2, 3").rows %}
    and not (property_id = {{ ga4kit.literal(row.property_id) }} and export_date between {{ ga4kit.date_literal(row.first_day) }} and {{ ga4kit.date_literal(row.last_day) }})
    {% endfor %}
    and {{ ga4kit.all_rows_of(erasures) }}
{% endmacro %}

{# No build replaces the days of expired shards, so a new request deletes from them itself. #}
{% macro erase_from_user_export(store) %}
    {% for table in ga4kit.list_user_export_tables() %}
        {% do ga4kit.run_ddl('delete from ' ~ table ~ ' where ' ~ ga4kit.any_day('export_date') ~ ' and not (' ~ ga4kit.is_not_erased(store) ~ ')') %}
    {% endfor %}
{% endmacro %}

{# The stored user export, whether or not its module is switched on. #}
{% macro list_user_export_tables() %}
    {% set unique_id, tables = 'model.ga4kit.ga4_export_user_days', [] %}
    {% set relations = ga4kit.list_relations_in(ga4kit.list_own_schemas()) %}
    {% for key, table in relations.items() if table.is_table and key ~ '__progress' in relations %}
        {% set marker = ga4kit.get_relation_key(ga4kit.make_owner_marker(table, unique_id)) %}
        {% if table.identifier == 'ga4_export_user_days' or marker in relations %}{% do tables.append(table) %}{% endif %}
    {% endfor %}
    {{ return(tables) }}
{% endmacro %}
