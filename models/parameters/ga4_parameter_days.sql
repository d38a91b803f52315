{{ ga4kit.daily_table("event_date") }}
{{ ga4kit.enable_for_parameters_or_pii() }}
{% set patterns = ga4kit.pii_patterns() %}
{% set grain = "property_id, event_date, shown_event_name, scope, shown_parameter" %}
{% set event_count = "cast(sum(if(item_event is null, occurrences, 0)) + count(distinct item_event) as int64)" %}

with
    parameter_values as (select * from {{ ref("ga4kit", "ga4_parameter_values") }}),

    -- A name can hold personal data too.
    names as (
        select
            event_name,
            scope,
            parameter,
            {{ ga4kit.mask_text("event_name") }} as shown_event_name,
            {{ ga4kit.mask_text("parameter") }} as shown_parameter,
            {{ ga4kit.pii_type_of_name(patterns, "parameter", "event_name") }} as name_type
        from (select distinct event_name, scope, parameter from parameter_values) as distinct_names
    ),

    named as (
        select parameter_values.*, names.shown_event_name, names.shown_parameter, names.name_type
        from parameter_values
        inner join names using (event_name, scope, parameter)
    ),

    suspects as (
        select distinct event_name, parameter, name_type, value_text
        from named
        where name_type is not null or {{ ga4kit.may_hold_pii(patterns, "value_text") }}
    ),

    pieces as (
        {{ ga4kit.select_elements("event_name, parameter, value_text", ga4kit.extract_all("value_text", patterns.piece), "piece", "suspects") }}
    ),

    judged as (
        select
            event_name,
            parameter,
            value_text,
            {{ ga4kit.pii_type_of_piece(patterns, "piece", "parameter", "event_name") }} as pii_type,
            true as is_by_value
        from pieces
        union all
        select
            event_name,
            parameter,
            value_text,
            {{ ga4kit.pii_type_by_name(patterns, "name_type", "value_text", "parameter", "event_name") }},
            false
        from suspects
        {% for type, condition in ga4kit.own_pii_conditions("value_text", "parameter", "event_name").items() %}
            union all
            select event_name, parameter, value_text, {{ ga4kit.literal(type) }}, true
            from suspects
            where {{ condition }}
        {% endfor %}
    ),

    matches as (
        select event_name, parameter, value_text, pii_type, {{ ga4kit.any_true("is_by_value") }} as is_by_value
        from judged
        where pii_type is not null
        group by 1, 2, 3, 4
    ),

    findings as (
        select
            {{ grain }}, pii_type, {{ ga4kit.any_true("is_by_value") }} as is_by_value, {{ event_count }} as event_count
        from named
        inner join matches using (event_name, parameter, value_text)
        group by {{ grain }}, pii_type
    ),

    -- Users are counted within one day, so that no id has to be stored.
    harmless as (
        select {{ grain }}, substr(value_text, 1, 200) as value, {{ ga4kit.int_sum("occurrences") }} as occurrences
        from named
        left join matches using (event_name, parameter, value_text)
        where matches.pii_type is null and value_text is not null and scope != 'column'
        group by 1, 2, 3, 4, 5, 6
        having {{ ga4kit.has_several_senders() }}
    ),

    sampled as (
        select
            {{ grain }},
            {{ ga4kit.most_frequent(ga4kit.struct({"value": "value", "occurrences": "occurrences"})) }} as samples
        from harmless
        group by {{ grain }}
    ),

    found as (
        select
            {{ grain }},
            array_agg(
                {{ ga4kit.struct({"pii_type": "pii_type", "is_by_value": "is_by_value", "event_count": "event_count"}) }}
                order by pii_type
            ) as pii
        from findings
        group by {{ grain }}
    ),

    counts as (
        select
            {{ grain }},
            export_kind,
            {% for type in ["string", "int", "float"] %}
                {{ ga4kit.int_sum("if(value_type = '" ~ type ~ "', occurrences, 0)") }} as {{ type }}_values,
            {% endfor %}
            {% for type in ["float", "int", "bool"] %}
                {% set is_unreadable = "value_text is not null and " ~ ga4kit.is_unreadable_as(type) %}
                {{ ga4kit.int_sum("if(" ~ is_unreadable ~ ", occurrences, 0)") }} as non_{{ type }}_values,
            {% endfor %}
            {{ event_count }} as event_count
        from named
        group by {{ grain }}, export_kind
    )

select
    property_id,
    event_date,
    counts.export_kind,
    shown_event_name as event_name,
    scope,
    shown_parameter as parameter,
    counts.event_count,
    counts.string_values,
    counts.int_values,
    counts.float_values,
    counts.non_float_values,
    counts.non_int_values,
    counts.non_bool_values,
    coalesce(sampled.samples, []) as samples,
    coalesce(found.pii, []) as pii
from counts
left join sampled using ({{ grain }})
left join found using ({{ grain }})
