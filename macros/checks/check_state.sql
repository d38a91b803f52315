{# `ga4_stored_events__checks` has a row per test. A day counts as checked if it was last written no later than the
   test's `passed_through`, in microseconds, and the test's `definition_hash` is unchanged. #}
{% macro make_checks_table(store) %}{{ return(ga4kit.beside(store, 'checks')) }}{% endmacro %}
{% macro get_check_columns() %}{{ return({'test_id': 'string', 'definition_hash': 'string', 'passed_through': 'int'}) }}{% endmacro %}

{# The calling test's entry for this run. A new or edited test starts with all days if it is an error, and with the days
   of this run (`passed_through` is none) if it is a warning. #}
{% macro start_check() %}
    {% set checks = ga4kit.run_memory('checks') %}
    {% if model.unique_id not in checks %}
        {% set stored, definition_hash = ga4kit.read_check_states().get(model.unique_id), ga4kit.hash_check_definition() %}
        {% set initial = 0 if model.config.severity | lower == 'error' else none %}
        {% do checks.update({model.unique_id: {
            'definition_hash': definition_hash,
            'passed_through': stored.passed_through | int if stored and stored.definition_hash == definition_hash else initial,
            'scopes': {},
        }}) %}
    {% endif %}
    {{ return(checks[model.unique_id]) }}
{% endmacro %}

{# A generic test's arguments are in its id. A view's rows change with its SQL and with the filters, and no day is written then. #}
{% macro hash_check_definition() %}
    {% set parts = [model.config.severity | lower, model.checksum.checksum] %}
    {% for key in ['warn_if', 'error_if', 'where'] %}{% do parts.append(model.config.get(key)) %}{% endfor %}
    {% if not model.test_metadata %}{% do parts.append(ga4kit.get_var('ga4kit_checks', none)) %}{% endif %}
    {% for view in ga4kit.get_models() if view.materialized == 'ga4kit_view' and view.unique_id in model.depends_on.nodes %}
        {% do parts.extend([view.checksum, ga4kit.setting('filters'), ga4kit.setting('event_id'), ga4kit.from_start_date('day')]) %}
    {% endfor %}
    {{ return(local_md5(tojson(parts, sort_keys=true))) }}
{% endmacro %}

{% macro read_check_states() %}
    {% set cache = ga4kit.run_memory('check_states') %}
    {% if not cache %}
        {% set table = ga4kit.existing(ga4kit.make_checks_table(ga4kit.store_relation())) %}
        {% do ga4kit.cache_check_states(run_query('select * from ' ~ table).rows if table else []) %}
    {% endif %}
    {{ return(cache.states) }}
{% endmacro %}

{% macro cache_check_states(rows) %}
    {% do ga4kit.run_memory('check_states').update(states=dict(zip(rows | map(attribute='test_id'), rows))) %}
{% endmacro %}

{# A test that passed or warned is through with all that has been written. One that failed goes back to before the first
   of its days. If the run is killed before this, the days stay unchecked. #}
{% macro record_check_results(results) %}
    {% set checks, rows = ga4kit.run_memory('checks'), [] %}
    {% for result in results if result.node.unique_id in checks %}
        {% set check = checks[result.node.unique_id] %}
        {% set times = check.scopes.values() | selectattr('days', 'ne', []) | map(attribute='first_written') | list %}
        {% if times %}
            {% set before_failure = [times | min - 1, check.passed_through] | reject('none') | min %}
            {% set passed_through = ga4kit.get_run_micros() if result.status in ('pass', 'warn') else before_failure %}
            {% do rows.append([ga4kit.literal(result.node.unique_id), ga4kit.literal(check.definition_hash), passed_through]) %}
        {% endif %}
    {% endfor %}
    {% if rows and ga4kit.existing(ga4kit.store_relation()) %}
        {% set table, columns = ga4kit.make_checks_table(ga4kit.store_relation()), ga4kit.get_check_columns() %}
        {% do ga4kit.ensure_table(table, ga4kit.constant_rows(columns, [])) %}
        {% set statement %}
            merge into {{ table }} as stored
            using ({{ ga4kit.constant_rows(columns, rows) }}) as latest
            on stored.test_id = latest.test_id
            when matched then update set definition_hash = latest.definition_hash, passed_through = latest.passed_through
            when not matched then insert ({{ columns | join(', ') }}) values (latest.{{ columns | join(', latest.') }})
        {% endset %}
        {% do ga4kit.run_ddl(statement) %}
    {% endif %}
{% endmacro %}
