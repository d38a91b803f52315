{{ ga4kit.daily_table("session_date", skip_unchanged=true) }}
{% set sessions = ga4kit.input("session_sources") %}
{% set session_ids = ref("ga4kit", "ga4_session_ids") %}
{% set settings = ga4kit.setting("stitching") %}
{% set ids = [] %}
{% for column in ga4kit.stitched_columns() %} {% do ids.append(ga4kit.quote(column)) %} {% endfor %}

with
    seen as (
        select *
        from {{ session_ids }}
        where
            {{ ga4kit.days_of(session_ids, "session_date", before=settings.lookback_days, after=settings.lookahead_days) }}
    ),

    lacking as (
        select *
        from {{ sessions }}
        where
            {{ ga4kit.days_of(sessions, "session_date") }}
            and user_pseudo_id in (select user_pseudo_id from seen)
            and ({{ ids | join(" is null or ") }} is null)
    ),

    timeline as (
        select
            property_id,
            user_pseudo_id,
            session_date,
            started_at,
            ga_session_id,
            {{ ids | join(", ") }},
            cast(null as string) as session_id
        from seen
        union all
        select property_id, user_pseudo_id, session_date, started_at, ga_session_id, {{ ids | join(", ") }}, session_id
        from lacking
    ),

    -- Looking ahead is looking back in reverse, which both engines do in one pass.
    neighbours as (
        select
            property_id,
            session_date,
            session_id,
            {% for id in ids %}
                {% set id_number = loop.index %}
                {% for direction in ["earlier", "later"] %}
                    last_value({{ id }} ignore nulls) over {{ direction }} as {{ direction }}_id_{{ id_number }},
                    last_value(if({{ id }} is null, null, session_date) ignore nulls) over {{ direction }}
                    as {{ direction }}_day_{{ id_number }},
                {% endfor %}
            {% endfor %}
            {{ ga4kit.day_number("session_date") }} as day_number
        from timeline
        window
            earlier as (
                partition by property_id, user_pseudo_id
                order by session_date, started_at nulls first, ga_session_id
                rows unbounded preceding
            ),
            later as (
                partition by property_id, user_pseudo_id
                order by session_date desc, started_at desc, ga_session_id desc
                rows unbounded preceding
            )
    ),

    stitched as (
        select
            property_id,
            session_date,
            {% for id in ids %}
                case
                    when
                        day_number - {{ ga4kit.day_number("earlier_day_" ~ loop.index) }}
                        <= {{ settings.lookback_days }}
                    then earlier_id_{{ loop.index }}
                    when
                        {{ ga4kit.day_number("later_day_" ~ loop.index) }} - day_number <= {{ settings.lookahead_days }}
                    then later_id_{{ loop.index }}
                end as {{ id }},
            {% endfor %}
            session_id
        from neighbours
        where session_id is not null
    )

select *
from stitched
where {{ ids | join(" is not null or ") }} is not null
