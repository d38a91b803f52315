{# `value`, whose shape is `have`, as the shape `want`. Leaves are picked by name, since Google has inserted and
   reordered struct members and BigQuery matches them by position. #}
{% macro conform(value, have, want, depth=0) %}
    {% if not ga4kit.is_alike(have, want) %}{{ return(ga4kit.missing(want)) }}{% endif %}
    {% if want is string %}{{ return(value if have == want else ga4kit.safe_cast(value, want)) }}{% endif %}
    {% set is_same = have | string == want | string %}
    {% if want is mapping %}
        {% if is_same %}{{ return(value) }}{% endif %}
        {{ return('if(' ~ value ~ ' is null, null, ' ~ ga4kit.conform_struct(value, have, want, depth) ~ ')') }}
    {% endif %}
    {% set element = 'element_' ~ depth %}
    {% set array = value if is_same else ga4kit.array_map(value, element, ga4kit.conform_struct(element, have[0], want[0], depth + 1)) %}
    {{ return('coalesce(' ~ array ~ ', [])') }}
{% endmacro %}

{% macro conform_struct(value, have, want, depth) %}
    {% set fields = {} %}
    {% for name, shape in want.items() %}
        {% do fields.update({name: ga4kit.conform(value ~ '.' ~ ga4kit.quote(name), have.get(name), shape, depth)}) %}
    {% endfor %}
    {{ return(ga4kit.struct(fields)) }}
{% endmacro %}

{% macro is_alike(have, want) %}
    {% if have is none or want is none %}{{ return(false) }}{% endif %}
    {% if have is string or want is string %}{{ return(have is string and want is string) }}{% endif %}
    {{ return(have is mapping == want is mapping and (have is mapping or have[0] is mapping)) }}
{% endmacro %}

{# Every value of a shard that has no column of its own, as (field, JSON). NULLs are left out, so a row is stored
   alike whether its shard lacks a field or has it empty. #}
{% macro extra_fields(have, want) %}
    {% set found = ga4kit.unknown_leaves('shard', have, dict(want, event_date=have.get('event_date'))) %}
    {% if 'event_date' in have %}
        {% set day_text = "replace(cast(shard.ga4kit_day as string), '-', '')" %}
        {% do found.update(event_date="nullif(replace(cast(shard.event_date as string), '-', ''), " ~ day_text ~ ')') %}
    {% endif %}
    {% set entries = [] %}
    {% for field, value in found | dictsort %}
        {% do entries.append(ga4kit.struct({'field': ga4kit.literal(field), 'value': ga4kit.to_json(value)})) %}
    {% endfor %}
    {% set holds_something = 'not ' ~ ga4kit.matches('extra.value', '^(?:null|"value":|[][{},])*$') %}
    {% set no_fields = ga4kit.missing(ga4kit.exported_shapes().extra_fields) %}
    {% set fields = ga4kit.array_map('[' ~ entries | join(', ') ~ ']', 'extra', 'extra', where=holds_something) %}
    {# Nearly every row has none, and is spared the JSON. #}
    {{ return('if(' ~ found.values() | join(' is null and ') ~ ' is null, ' ~ no_fields ~ ', ' ~ fields ~ ')' if found else no_fields) }}
{% endmacro %}

{# {dotted path: SQL} of what `have` holds beyond `want`. Inside an array, the SQL is an array with a struct per element. #}
{% macro unknown_leaves(value, have, want, path='') %}
    {% set found = {} %}
    {% for name, shape in have.items() %}
        {% set field, known = value ~ '.' ~ ga4kit.quote(name), want.get(name) if ga4kit.is_alike(shape, want.get(name)) else none %}
        {% if shape is mapping %}
            {% do found.update(ga4kit.unknown_leaves(field, shape, known or {}, path ~ name ~ '.')) %}
        {% elif known is none %}
            {% do found.update({path ~ name: field}) %}
        {% elif shape is not string %}
            {% set element = 'extra_' ~ path.count('.') %}
            {% for leaf, sql in ga4kit.unknown_leaves(element, shape[0], known[0], path ~ name ~ '.').items() %}
                {% do found.update({leaf: ga4kit.array_map(field, element, ga4kit.struct({'value': sql}))}) %}
            {% endfor %}
        {% endif %}
    {% endfor %}
    {{ return(found) }}
{% endmacro %}
