{% macro get_store_node() %}{{ return(graph.nodes['model.ga4kit.ga4_stored_events']) }}{% endmacro %}
{% macro store_relation() %}{{ return(ga4kit.relation_of(ga4kit.get_store_node())) }}{% endmacro %}

{% macro built_store() %}
    {% set store = ga4kit.store_relation() %}
    {% if ga4kit.existing(store) is none or ga4kit.existing(ga4kit.progress_of(store)) is none %}
        {% do ga4kit.fail(store ~ ' has not been built. Run `dbt build` first.') %}
    {% endif %}
    {% do ga4kit.read_store_header(store) %}
    {{ return(store) }}
{% endmacro %}

{# The one property that the user named, or all that are configured or stored. #}
{% macro chosen_properties(store, property_id) %}
    {% set stored = run_query('select distinct property_id from ' ~ ga4kit.progress_of(store) ~ ' where ' ~ ga4kit.any_day('day')).rows | map('first') | list %}
    {% set known = (ga4kit.properties() | map(attribute='id') | list + stored) | unique(case_sensitive=true) | list %}
    {% if property_id is none %}{{ return(known) }}{% endif %}
    {% do ga4kit.require_known([property_id | string], known, 'property') %}
    {{ return([property_id | string]) }}
{% endmacro %}

{% macro parse_day_range(first_day, last_day) %}
    {% set first, last = ga4kit.parse_date(first_day | default(none), 'first_day'), ga4kit.parse_date(last_day | default(none), 'last_day') %}
    {% if not first or not last or first > last %}{% do ga4kit.fail('`first_day` (' ~ first ~ ') must be set, and not after `last_day` (' ~ last ~ ').') %}{% endif %}
    {{ return([first, last]) }}
{% endmacro %}

{% macro request_for_days(action, first_day, last_day, property_id, dry_run) %}
    {% set first, last = ga4kit.parse_day_range(first_day, last_day) %}
    {% set store = ga4kit.built_store() %}
    {% set properties = ga4kit.chosen_properties(store, property_id) %}
    {% set query %}
        select count(*), coalesce(sum(row_count), 0) from ({{ ga4kit.latest_loads(store) }}) as latest
        where export_kind is not null and {{ ga4kit.is_one_of('property_id', properties) }}
            and day between {{ ga4kit.date_literal(first) }} and {{ ga4kit.date_literal(last) }}
    {% endset %}
    {% set days, rows = run_query(query).rows[0] %}
    {% set requests = [] %}
    {% for each in properties %}{% do requests.append([action, each, first, last, none]) %}{% endfor %}
    {% do ga4kit.request(store, requests, action ~ ' ' ~ rows | int ~ ' rows on ' ~ days | int ~ ' days of property ' ~ properties | join(', '), dry_run) %}
{% endmacro %}

{% macro request(store, requests, summary, dry_run) %}
    {% if ga4kit.as_flag(dry_run, 'dry_run') %}
        {{ return(log('Dry run: this would ' ~ summary ~ '. Add `dry_run: false` to do it.', info=true)) }}
    {% endif %}
    {% do ga4kit.ensure_table(ga4kit.erasures_of(store), ga4kit.constant_rows(ga4kit.erasure_shapes(), [])) %}
    {% do ga4kit.run_ddl(ga4kit.insert_requests(store, requests)) %}
    {% do ga4kit.erase_from_user_export(store) %}
    {% do log('The next `dbt build` will ' ~ summary ~ ', in every table. Run it now to finish.', info=true) %}
{% endmacro %}
