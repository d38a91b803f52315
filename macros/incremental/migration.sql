{# Gives an existing table the columns of `empty_query`, and the configured layout. Columns change in place, so that the
   table keeps its grants, policy tags and row access policies. Returns {is_invalidated, columns}. #}
{% macro migrate_table(relation, actual, empty_query, is_relaid, lasting_columns, invalidation) %}
    {% if is_relaid %}{% do adapter.dispatch('validate_table_swap', 'ga4kit')(relation) %}{% endif %}
    {% set next = ga4kit.beside(relation, 'next_' ~ invocation_id[:8]) %}
    {% do ga4kit.run_ddl(ga4kit.create_empty(next, empty_query)) %}
    {% set expected = ga4kit.column_types(next) %}
    {% set kept = [] %}
    {% for name, type in actual.items() if expected.get(name) == type %}{% do kept.append(name) %}{% endfor %}
    {% set dropped, added = actual | reject('in', kept) | list, expected | reject('in', kept) | list %}
    {% set endangered = dropped | select('in', lasting_columns) | list %}
    {% if endangered or not is_relaid %}{% do ga4kit.run_ddl('drop table ' ~ next) %}{% endif %}
    {% if endangered %}
        {% do ga4kit.fail('changing ' ~ relation ~ ' would lose its stored ' ~ endangered | join(', ') ~ '. Nothing was changed.') %}
    {% endif %}
    {% if not (is_relaid or dropped or added) %}{{ return({}) }}{% endif %}

    {# A new column is NULL on every day, whichever SQL the progress table says that the day was built with. #}
    {% if added and invalidation %}{% do ga4kit.run_ddl(invalidation) %}{% endif %}
    {% set policy_tags = ga4kit.get_policy_tags(relation) %}
    {% if is_relaid %}
        {% do ga4kit.swap_table(relation, next, kept, policy_tags) %}
    {% else %}
        {% set drops, additions = [], [] %}
        {% for name in dropped %}{% do drops.append('drop column ' ~ ga4kit.quote(name)) %}{% endfor %}
        {% for name in added %}{% do additions.append('add column ' ~ ga4kit.quote(name) ~ ' ' ~ expected[name]) %}{% endfor %}
        {% do ga4kit.run_ddl(adapter.dispatch('alter_table', 'ga4kit')(relation, [drops, additions] | select | list)) %}
        {% if dropped and added %}{% do ga4kit.set_policy_tags(relation, policy_tags) %}{% endif %}
    {% endif %}
    {{ return({'is_invalidated': added | length > 0, 'columns': ga4kit.column_types(relation)}) }}
{% endmacro %}

{# BigQuery allows few alterations of a table in ten seconds; DuckDB allows one action a statement. #}
{% macro bigquery__alter_table(relation, action_groups) %}
    {% for actions in action_groups %}alter table {{ relation }} {{ actions | join(', ') }};{% endfor %}
{% endmacro %}
{% macro duckdb__alter_table(relation, action_groups) %}
    {% for action in action_groups | sum(start=[]) %}alter table {{ relation }} {{ action }};{% endfor %}
{% endmacro %}

{# SQL can neither copy nor list a table's row access policies, so only the user can say that a swap loses none. #}
{% macro bigquery__validate_table_swap(relation) %}
    {% set allowed = ga4kit.get_var('ga4kit_recreate_tables', none) or [] %}
    {% if model.name not in ([allowed] if allowed is string else allowed) %}
        {% do ga4kit.fail(
            '`partition_by` or `cluster_by` of ' ~ model.name ~ ' changed, so its rows must move to a new table. That keeps policy tags, but removes '
            ~ 'row access policies and the grants that are not in dbt\'s `grants`. Undo the change, or run once with '
            ~ "--vars '{ga4kit_recreate_tables: [" ~ model.name ~ "]}' and then set those again. No row was changed."
        ) %}
    {% endif %}
{% endmacro %}
{% macro duckdb__validate_table_swap(relation) %}{% endmacro %}

{# At every moment one complete copy exists under the table's name or as `<name>__previous`. #}
{% macro swap_table(relation, next, columns, policy_tags) %}
    {% set names, previous = ga4kit.quote_each(columns) | join(', '), ga4kit.beside(relation, 'previous') %}
    {% do ga4kit.clear_expiration(next, ga4kit.list_configured_expirations()) %}
    {% do ga4kit.set_policy_tags(next, policy_tags) %}
    {% set script %}
        {{ ga4kit.set_options(next) }}
        insert into {{ next }} ({{ names }})
        select {{ names }} from {{ relation }} where {{ ga4kit.any_day(ga4kit.meta('day_column')) }};
        alter table {{ relation }} rename to {{ ga4kit.quote(previous.identifier) }};
        alter table {{ next }} rename to {{ ga4kit.quote(relation.identifier) }};
        drop table {{ previous }};
    {% endset %}
    {% do ga4kit.run_ddl(script) %}
{% endmacro %}
