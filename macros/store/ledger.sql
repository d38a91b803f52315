{# The progress table of ga4_stored_events is the shard ledger: a row for every load of a property's day. #}
{% macro ledger_shapes() %}
    {{ return({
        'property_id': 'string', 'load_number': 'int', 'reason': 'string', 'export_kind': 'string', 'location': 'string',
        'shard_rows': 'int', 'created_at': 'timestamp', 'modified_at': 'timestamp', 'logic': 'string', 'erasure_number': 'int',
        'erased_rows': 'int',
    }) }}
{% endmacro %}

{# Before the first build, an empty one. #}
{% macro ledger_of(store) %}
    {% set ledger = ga4kit.progress_of(store) %}
    {% if not execute or ga4kit.existing(ledger) %}{{ return(ledger) }}{% endif %}
    {{ return('(' ~ ga4kit.constant_rows(ga4kit.progress_shapes(ga4kit.ledger_shapes()), []) ~ ')') }}
{% endmacro %}

{% macro latest_loads(store) -%}
    select * from {{ ga4kit.ledger_of(store) }} as ledger
    where {{ ga4kit.any_day('day') }}
    qualify row_number() over (partition by property_id, day order by load_number desc) = 1
{%- endmacro %}

{% macro select_store_header(store) %}{{ ga4kit.header_query(store, 'select sum(row_count) from (' ~ ga4kit.latest_loads(store) ~ ') as latest') }}{% endmacro %}
{% macro read_store_header(store) %}{{ return(ga4kit.parse_header(store, run_query(ga4kit.select_store_header(store)).rows)) }}{% endmacro %}

{# A ledger of version 0.1.0 lacks the column. #}
{% macro add_erased_rows_to_ledger(store) %}
    {% set ledger = ga4kit.progress_of(store) %}
    {% if 'erased_rows' not in ga4kit.column_types(ledger) %}{% do ga4kit.run_ddl('alter table ' ~ ledger ~ ' add column erased_rows int64') %}{% endif %}
    {% if ga4kit.existing(store) and ga4kit.existing(ga4kit.erasures_of(store)) %}
        {% set statement %}
            update {{ ledger }} as ledger set erased_rows = counted.row_count
            from (
                select property_id, event_date, count(*) as row_count from {{ store }}
                where {{ ga4kit.any_day('event_date') }} and is_erased group by 1, 2
            ) as counted
            where ledger.property_id = counted.property_id and ledger.day = counted.event_date and ledger.erased_rows is null
        {% endset %}
        {% do ga4kit.run_ddl(statement) %}
    {% endif %}
{% endmacro %}

{# Stripping and redaction reach a day only through its shard. So a day that was derived from its stored rows is
   recorded with this logic, and is read again if its shard returns. #}
{% macro mark_as_derived(logic) %}{{ return(logic ~ '/derived') }}{% endmacro %}

{% macro record_loads(store, loads, header, version) %}
    {% set shapes = dict({'day': 'date', 'fingerprint': 'string'}, **ga4kit.ledger_shapes()) %}
    {% do shapes.pop('erased_rows') %}
    {% set planned = [[ga4kit.no_day()] + ['null'] * (shapes | length - 1)] %}
    {% for load in loads %}
        {% set values = [] %}
        {% for name, shape in shapes.items() %}
            {% set value = load[name] if name != 'logic' else header.setup.logic if load.source else ga4kit.mark_as_derived(header.setup.logic) %}
            {% do values.append(
                'null' if value is none else ga4kit.date_literal(value) if shape == 'date' else ga4kit.literal(value) if shape == 'string'
                else ga4kit.from_micros(value | int) if shape == 'timestamp' else value | int
            ) %}
        {% endfor %}
        {% do planned.append(values) %}
    {% endfor %}
    merge into {{ ga4kit.progress_of(store) }} as recorded
    using (
        select planned.*, coalesce(counted.row_count, 0) as row_count, counted.erased_rows
        from ({{ ga4kit.constant_rows(shapes, planned) }}) as planned
        left join (
            select property_id, event_date, count(*) as row_count, {{ ga4kit.count_if('is_erased') if ga4kit.existing(ga4kit.erasures_of(store)) else 0 }} as erased_rows
            from {{ store }} as stored where {{ ga4kit.in_loads('stored', loads) }} group by 1, 2
        ) as counted on planned.property_id = counted.property_id and planned.day = counted.event_date
    ) as written
    on recorded.day = written.day and recorded.day = {{ ga4kit.no_day() }}
    {{ ga4kit.when_header(header, version) }}
    when not matched then
        insert ({{ shapes | join(', ') }}, row_count, erased_rows, version, written_at)
        values (written.{{ shapes | join(', written.') }}, written.row_count, written.erased_rows, {{ version }}, {{ ga4kit.run_started() }})
{% endmacro %}
