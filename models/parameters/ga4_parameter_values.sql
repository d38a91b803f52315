{{ ga4kit.step() }}
{{ ga4kit.enable_for_parameters_or_pii() }}
{% set events = ga4kit.input("events") %}
{% set place = "property_id, event_date, export_kind, event_name" %}
{% set event_columns = place ~ ", user_id, user_pseudo_id, device_bit, login_bit" %}
{% set items_with_params = ga4kit.array_map("items", "listed", "1", where="array_length(listed.item_params) > 0") %}

with
    events as {{ ga4kit.streamed() }} (
        select
            property_id,
            event_date,
            export_kind,
            {{ ga4kit.mask_user_ids("event_name") }} as event_name,
            user_id,
            user_pseudo_id,
            {{ ga4kit.select_sender_bits() }},
            event_params,
            user_properties,
            items
        from {{ events }}
        where {{ ga4kit.days_of(events, "event_date") }}
    ),

    -- item_event identifies an event, from a column that is read anyway. BigQuery would bill event_id.
    item_events as (
        select
            {{ event_columns }},
            items,
            coalesce(user_pseudo_id, '')
            || '.'
            || cast(row_number() over (partition by coalesce(user_pseudo_id, '')) as string) as item_event
        from events
        where array_length({{ items_with_params }}) > 0
    ),

    event_items as ({{ ga4kit.select_elements(event_columns ~ ", item_event", "items", "item", "item_events") }}),

    -- Values repeat, so all that follows works on far fewer rows. An item's value keeps its event, to count that once.
    distinct_values as (
        {% for scope, array, rows, item_event in [
            ("event", "event_params", "events", "cast(null as string)"),
            ("user", "user_properties", "events", "cast(null as string)"),
            ("item", "item.item_params", "event_items", "item_event"),
        ] %}
            select
                {{ place }},
                '{{ scope }}' as scope,
                {{ ga4kit.mask_user_ids("entry.key") }} as parameter,
                item_event,
                entry.value.string_value,
                entry.value.int_value,
                coalesce(entry.value.double_value, entry.value.float_value) as double_value,
                count(*) as occurrences,
                bit_or(device_bit) as device_bits,
                bit_or(coalesce(login_bit, device_bit)) as user_bits
            from
                (
                    {{ ga4kit.select_elements(event_columns ~ ", " ~ item_event ~ " as item_event", array, "entry", rows) }}
                ) as entries
            group by 1, 2, 3, 4, 5, 6, 7, 8, 9, 10
            union all
        {% endfor %}
        -- Sites put emails in user_id. This row also stands for events that have no parameter.
        select {{ place }}, 'column', 'user_id', null, user_id, null, null, count(*), null, null
        from events
        group by 1, 2, 3, 4, 8
    )

select
    property_id,
    event_date,
    export_kind,
    coalesce(event_name, '(not set)') as event_name,
    scope,
    coalesce(parameter, '(not set)') as parameter,
    item_event,
    case
        when string_value is not null
        then 'string'
        when int_value is not null
        then 'int'
        when double_value is not null
        then 'float'
    end as value_type,
    coalesce(
        string_value,
        cast(int_value as string),
        if(double_value is null, null, {{ ga4kit.float_to_string("double_value") }})
    ) as value_text,
    occurrences,
    device_bits,
    user_bits
from distinct_values
