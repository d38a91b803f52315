{# What the user has asked to remove stands in `ga4_stored_events__erasures`. Actions:
   user     rows with a user_id or user_pseudo_id of this hash are blanked whenever they are loaded
   device   an erased user_id was seen on this device: its rows with no user_id are blanked too
   rewrite  these days hold such rows, and are loaded again
   scrub    these days get today's stripping and redaction, even if their shards have expired
   forget   these days are deleted and stay unread
   accept   these days are loaded once from shards that look incomplete
   rename   `id_hash` holds an earlier id of the property, with which older hashes were made #}
{% macro erasures_of(store) %}{{ return(ga4kit.beside(store, 'erasures')) }}{% endmacro %}

{% macro erasure_shapes() %}
    {{ return({'erasure_number': 'int', 'action': 'string', 'property_id': 'string', 'first_day': 'date', 'last_day': 'date', 'id_hash': 'string'}) }}
{% endmacro %}

{% macro erasures_by_day(store, days) %}
    {% set erasures = ga4kit.existing(ga4kit.erasures_of(store)) %}
    select
        days.property_id,
        days.day,
        {{ ga4kit.any_true("erasures.action = 'forget'") }} as is_forgotten,
        max(erasures.erasure_number) as erasure_number,
        max(if(erasures.action = 'scrub', erasures.erasure_number, null)) as scrub_number,
        max(if(erasures.action = 'accept', erasures.erasure_number, null)) as accept_number
    from {{ days }} as days
    inner join {{ erasures or '(' ~ ga4kit.constant_rows(ga4kit.erasure_shapes(), []) ~ ')' }} as erasures
        on erasures.property_id = days.property_id
    where days.day between erasures.first_day and erasures.last_day
    group by 1, 2
{% endmacro %}

{# Each request is [action, property id, first day, last day, id hash]. #}
{% macro insert_requests(store, requests) %}
    {% set shapes, rows = ga4kit.erasure_shapes(), [] %}
    {% for action, property_id, first, last, id_hash in requests %}
        {% do rows.append([
            ga4kit.get_run_micros(), ga4kit.literal(action), ga4kit.literal(property_id),
            ga4kit.date_literal(first) if first else 'null', ga4kit.date_literal(last) if last else 'null', ga4kit.literal(id_hash),
        ]) %}
    {% endfor %}
    insert into {{ ga4kit.erasures_of(store) }} ({{ shapes | join(', ') }}) {{ ga4kit.constant_rows(shapes, rows) }};
{% endmacro %}

{# Properties may give one id to different people. #}
{% macro id_hash(column, value, property_id='property_id') %}{{ return(ga4kit.sha256(property_id ~ " || ':" ~ column ~ ":' || " ~ value)) }}{% endmacro %}

{# A condition on `property_id`, `user_id` and `user_pseudo_id`. On a shared device, another user's events stay. #}
{% macro is_erased_user(erasures) -%}
    (
        {{ ga4kit.is_listed_id(erasures, 'user_id', ['user']) }}
        or {{ ga4kit.is_listed_id(erasures, 'user_pseudo_id', ['user']) }}
        or (coalesce(user_id, '') = '' and {{ ga4kit.is_listed_id(erasures, 'user_pseudo_id', ['device']) }})
    )
{%- endmacro %}

{# {actions, earlier_ids}, read once a run. #}
{% macro summarize_erasures(erasures) %}
    {% set cache = ga4kit.run_memory('erasures') %}
    {% if not cache %}
        {% set rows = run_query("select distinct action, if(action = 'rename', id_hash, null) from " ~ erasures ~ ' order by 1, 2').rows %}
        {% do cache.update(actions=rows | map('first') | list, earlier_ids=rows | map('last') | select | list) %}
    {% endif %}
    {{ return(cache) }}
{% endmacro %}

{% macro is_listed_id(erasures, column, actions) %}
    {% set listed = '(select listed.property_id || listed.id_hash from ' ~ erasures ~ ' as listed where ' ~ ga4kit.is_one_of('listed.action', actions) ~ ')' %}
    {% set terms = ['property_id || ' ~ ga4kit.id_hash(column, column) ~ ' in ' ~ listed] %}
    {% for id in ga4kit.summarize_erasures(erasures).earlier_ids %}
        {% do terms.append('property_id || ' ~ ga4kit.id_hash(column, column, ga4kit.literal(id)) ~ ' in ' ~ listed) %}
    {% endfor %}
    {{ return('coalesce(' ~ terms | join(' or ') ~ ', false)') }}
{% endmacro %}

{# An erased user's rows stay as blanks, so that each day still reconciles with its shard. #}
{% macro blank_erased_users(store, query, columns) %}
    {% set erasures = ga4kit.existing(ga4kit.erasures_of(store)) %}
    {% if erasures is none %}{{ return(query) }}{% endif %}
    select
        {%- for column, type in columns.items() %}
        {% set name = ga4kit.quote(column) -%}
        {%- if column in ('property_id', 'event_date', 'export_kind') %}{{ name }}
        {%- elif column == 'is_erased' %}is_erased or ga4kit_is_listed
        {%- else %}if(ga4kit_is_listed, {{ 'false' if column == 'is_duplicate' else '[]' if type.startswith('ARRAY') or type.endswith('[]') else 'null' }}, {{ name }})
        {%- endif %} as {{ name }}{{ ',' if not loop.last }}
        {%- endfor %}
    from (select unerased.*, {{ ga4kit.is_erased_user(erasures) }} as ga4kit_is_listed from ({{ query }}) as unerased) as marked
{% endmacro %}
