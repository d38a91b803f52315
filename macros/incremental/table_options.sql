{% macro apply_options(relation) %}
    {% set script %}
        {{ ga4kit.set_options(relation) }}
        {% for table in ga4kit.make_state_tables(relation, model.unique_id) if ga4kit.render_encryption_option() and ga4kit.existing(table) %}
        alter table {{ table }} set options ({{ ga4kit.render_encryption_option() }});
        {% endfor %}
    {% endset %}
    {% if script | trim %}{% do ga4kit.run_ddl(script) %}{% endif %}
{% endmacro %}

{% macro set_options(relation) %}{{ return(adapter.dispatch('set_options', 'ga4kit')(relation)) }}{% endmacro %}
{% macro duckdb__set_options(relation) %}{{ return('') }}{% endmacro %}
{% macro bigquery__set_options(relation) %}
    {% set options = {'require_partition_filter': 'false', 'partition_expiration_days': 'null'} if config.get('partition_by') else {} %}
    {% do options.update(adapter.get_table_options(config, model, false)) %}
    {% do options.update(ga4kit.meta('bigquery_options') or {}) %}
    {{ return('alter table ' ~ relation ~ ' set options (' ~ options.items() | map('join', ' = ') | join(', ') ~ ');' if options else '') }}
{% endmacro %}

{# A BigQuery table that is created, copied or restored inherits its dataset's default expirations. This clears those
   that are not in `configured`. It takes a job only for a table that has one. #}
{% macro clear_expiration(relation, configured=[]) %}{% do adapter.dispatch('clear_expiration', 'ga4kit')(relation, configured) %}{% endmacro %}
{% macro duckdb__clear_expiration(relation, configured) %}{% endmacro %}
{% macro bigquery__clear_expiration(relation, configured) %}
    {% set table = adapter.get_bq_table(relation) %}
    {% set options = [
        'expiration_timestamp' if table.expires, 'partition_expiration_days' if table.time_partitioning and table.time_partitioning.expiration_ms,
    ] | select | reject('in', configured) | list if table else [] %}
    {% if options %}{% do ga4kit.run_ddl('alter table ' ~ relation ~ ' set options (' ~ options | join(' = null, ') ~ ' = null)') %}{% endif %}
{% endmacro %}

{# For the current model's table and its state. #}
{% macro clear_inherited_expirations(relation) %}
    {% do ga4kit.clear_expiration(relation, ga4kit.list_configured_expirations()) %}
    {% for table in ga4kit.make_state_tables(relation, model.unique_id) if adapter.type() == 'bigquery' and ga4kit.existing(table) %}
        {% do ga4kit.clear_expiration(table) %}
    {% endfor %}
{% endmacro %}

{% macro list_configured_expirations() %}
    {% set options = {'expiration_timestamp': config.get('hours_to_expiration'), 'partition_expiration_days': config.get('partition_expiration_days')} %}
    {% set configured = [] %}
    {% for name, value in options.items() if (ga4kit.meta('bigquery_options') or {}).get(name, value or 'null') | string | lower != 'null' %}
        {% do configured.append(name) %}
    {% endfor %}
    {{ return(configured) }}
{% endmacro %}

{# State tables take the key of their model, or of the event store where an operation or a hook creates them. #}
{% macro render_encryption_option() %}
    {% if adapter.type() != 'bigquery' %}{{ return('') }}{% endif %}
    {% set node = model if model.resource_type == 'model' else ga4kit.get_store_node() %}
    {{ return('kms_key_name = ' ~ ga4kit.literal(node.config.kms_key_name) if node.config.get('kms_key_name') else '') }}
{% endmacro %}

{# The core's days depend on one another, and a retained table may be the only copy of its days. #}
{% macro validate_no_expiration() %}
    {% for option in ga4kit.list_configured_expirations() if 'ga4kit_core' in model.tags or (option == 'expiration_timestamp' and ga4kit.is_retained(model)) %}
        {% set name = 'hours_to_expiration' if option == 'expiration_timestamp' and config.get('hours_to_expiration') else option %}
        {% do ga4kit.fail(name ~ ' is set on ' ~ model.name ~ ', which would lose history. Remove it; to delete old days, run the operation ga4kit_forget_days.') %}
    {% endfor %}
{% endmacro %}
