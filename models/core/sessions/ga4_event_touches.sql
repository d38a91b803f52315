{{ ga4kit.view() }}
{% set events = ga4kit.input("events") %}
{% set parts = ga4kit.touch_parts() %}
{% set rules = ga4kit.setting("sessions").source_rules %}

with
    events as (select * from {{ events }} where {{ ga4kit.days_of(events, "event_date") }}),

    -- The columns of this model's own steps start with an underscore, which no configured column may.
    raw_tags as (
        select
            *,
            {% for part in parts %}
                collected_traffic_source.manual_{{ "campaign_name" if part == "campaign" else part }}
                as _raw_collected_{{ part }},
                param_{{ part }} as _raw_params_{{ part }},
                {{ ga4kit.query_param("utm_" ~ part) }} as _raw_utm_{{ part }},
            {% endfor %}
            {{ ga4kit.query_param("gclid") }} as _url_gclid,
            {{ ga4kit.url_host("page_referrer") }} as touch_referrer_host
        from events
    ),

    tags as (
        select
            *,
            {% for place in ["collected", "params", "utm"] %}
                {% for part in parts %}
                    {% set tag = ga4kit.tag_value("_raw_" ~ place ~ "_" ~ part) %}
                    {{ "lower(" ~ tag ~ ")" if part in ("source", "medium") else tag }} as _{{ place }}_{{ part }},
                {% endfor %}
            {% endfor %}
            coalesce(
                {{ ga4kit.tag_value("collected_traffic_source.gclid") }},
                {{ ga4kit.tag_value("param_gclid") }},
                _url_gclid
            ) as touch_gclid
        from raw_tags
    ),

    placed as (
        select
            *,
            case
                when {{ ga4kit.is_touch("_collected") }}
                then 'collected_traffic_source'
                when {{ ga4kit.is_touch("_params") }}
                then 'event_params'
                when {{ ga4kit.is_touch("_utm") }}
                then 'utm'
                when touch_referrer_host is null or ignore_referrer
                then null
                when not {{ ga4kit.is_ignored_host("touch_referrer_host") }}
                then 'referrer'
            end as _rule
        from tags
    ),

    searched as (
        select *, if(_rule = 'referrer', {{ ga4kit.search_engine("touch_referrer_host") }}, null) as _engine from placed
    ),

    picked as (
        select
            {% for part in parts %}
                case
                    _rule
                    when 'collected_traffic_source'
                    then _collected_{{ part }}
                    when 'event_params'
                    then _params_{{ part }}
                    when 'utm'
                    then _utm_{{ part }}
                    {% if part == "source" %}
                        when 'referrer' then coalesce(_engine, regexp_replace(touch_referrer_host, '^www[.]', ''))
                    {% elif part == "medium" %} when 'referrer' then if(_engine is null, 'referral', 'organic')
                    {% endif %}
                end as _{{ part }},
            {% endfor %}
            *
        from searched
    ),

    -- Auto-tagged ad clicks often arrive as direct or organic. Explicit tags win.
    clicked as (
        select
            *,
            case
                when _rule is not null and coalesce(_medium, '') not in ('organic', 'referral')
                then null
                {% for click_id in ga4kit.click_ids() %}
                    when {{ ga4kit.has_click_id(click_id.name) }} then {{ loop.index }}
                {% endfor %}
            end as _click,
            case
                {% for rule in rules %} when ({{ rule.when ~ "\n" }}) then {{ loop.index }} {% endfor %}
                when false
                then 0
            end as _own_rule
        from picked
    ),

    repaired as (
        select
            *
            replace(
                if(_click is null, _rule, 'click_id') as _rule,
                case
                    {% for click_id in ga4kit.click_ids() %}
                        when _click = {{ loop.index }} then {{ ga4kit.literal(click_id.source | lower) }}
                    {% endfor %}
                    else _source
                end as _source,
                case
                    {% for click_id in ga4kit.click_ids() %}
                        when _click = {{ loop.index }} then {{ ga4kit.literal(click_id.medium | lower) }}
                    {% endfor %}
                    when coalesce(_medium, 'referral') = 'referral' and {{ ga4kit.is_ai_assistant("_source") }}
                    then 'ai-assistant'
                    else _medium
                end as _medium,
                if(_click is not null and _campaign in ('(organic)', '(referral)'), null, _campaign) as _campaign
            )
        from clicked
    )

select
    *,
    {% for part in parts %}
        case
            {% for rule in rules %}
                when _own_rule = {{ loop.index }}
                then coalesce({{ ga4kit.rule_value(rule, part, "_" ~ part) }}, '(not set)')
            {% endfor %}
            when _rule is not null
            then coalesce(_{{ part }}, '(not set)')
        end as touch_{{ part }},
    {% endfor %}
    case
        {% for rule in rules %}
            when _own_rule = {{ loop.index }} then {{ ga4kit.literal(rule.name or "rule_" ~ loop.index) }}
        {% endfor %}
        when _rule is not null
        then _rule
    end as touch_rule
from repaired
