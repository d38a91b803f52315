{{ ga4kit.daily_table("event_date") }}
{% set events = ga4kit.input("events") %}
{% set steps = ga4kit.funnel_steps() %}
{% set key, other_name = ga4kit.item_names() %}
{% set labels = ga4kit.item_labels() %}

with
    events as (
        select
            *,
            case
                event_name {% for step, depth in steps.items() %} when '{{ step }}' then {{ depth }} {% endfor %} else 9
            end as _depth
        from {{ events }}
        where
            {{ ga4kit.days_of(events, "event_date") }}
            and ({{ ga4kit.is_one_of("event_name", steps) }} or {{ ga4kit.is_purchase() }})
    ),

    lines as (
        select
            events.property_id,
            events.event_date,
            events.session_id,
            events.user_id,
            events.event_timestamp,
            events.event_name,
            events._depth as depth,
            {{ ga4kit.item_text("item." ~ key) }} as own_key,
            {{ ga4kit.item_text("item." ~ other_name) }} as other_name,
            {% for label in labels %}
                {{ ga4kit.ranked_label("item." ~ ga4kit.quote(label), "events._depth") }} as label_{{ loop.index }},
            {% endfor %}
            {{ ga4kit.list_field("item_list_id") }} as list_id,
            {{ ga4kit.list_field("item_list_name") }} as list_name
        from events {{ ga4kit.join_elements("events.items", "item") }}
    ),

    -- A list may name an item without its id. The day's other events tell which it is, if they agree.
    known_keys as (
        select property_id, event_date, other_name, min(own_key) as known_key
        from lines
        group by all
        having min(own_key) = max(own_key)
    ),

    -- A promotion's banner has no item at all. A purchase keeps the key that its order has.
    keyed as (
        select
            lines.*,
            coalesce(
                lines.own_key, if(lines.depth < 9, known_keys.known_key, null), lines.other_name, '(not set)'
            ) as item_key
        from lines
        left join
            known_keys
            on lines.property_id = known_keys.property_id
            and lines.event_date = known_keys.event_date
            and lines.other_name = known_keys.other_name
        where coalesce(lines.own_key, lines.other_name) is not null or lines.depth = 9
    ),

    -- A list that shows an item after its purchase, as on a thank-you page, did not sell it.
    sequenced as (
        select
            *,
            row_number() over in_order as place,
            coalesce(list_id, list_name) is not null
            and session_id is not null
            and {{ ga4kit.count_if("depth = 9") }} over (in_order rows between unbounded preceding and 1 preceding)
            = 0 as is_list
        from keyed
        window
            in_order as (
                partition by event_date, session_id, item_key
                order by event_timestamp nulls first, depth, list_name nulls last, list_id nulls last
            )
    ),

    {% set list = ga4kit.struct({"id": "list_id", "name": "list_name"}) %}
    -- BigQuery bills nothing for a NULL, and eight bytes for a zero.
    counted as (
        select
            property_id,
            event_date,
            session_id,
            item_key,
            max(user_id) as _user_id,
            {% for label in labels %}
                {{ ga4kit.deepest_label("label_" ~ loop.index, label) }} as label_{{ loop.index }},
            {% endfor %}
            {% for step in steps %}
                nullif({{ ga4kit.count_if("event_name = '" ~ step ~ "'") }}, 0) as {{ step }},
            {% endfor %}
            {{ ga4kit.first_by(list, "place", "is_list") }} as first_list,
            {{ ga4kit.last_by(list, "place", "is_list") }} as last_list
        from sequenced
        group by property_id, event_date, session_id, item_key
    )

select * {{ ga4kit.without(["session_id"]) }}, {{ ga4kit.session_key() }} as session_key
from counted
