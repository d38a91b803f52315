{# A query of the (property_id, event_date) of `days` that have stopped streaming in. A daily shard has. Some properties
   only ever stream, and Google adds late events for three days, so such a day has once a day that much later is loaded. #}
{% macro complete_days(days) -%}
    select property_id, event_date
    from (select distinct property_id, event_date, export_kind from {{ days }}) as loaded_days
    where true
    qualify export_kind = 'daily' or count(*) over (
        partition by property_id order by {{ ga4kit.day_number('event_date') }} range between 3 following and {{ ga4kit.settling_days() }} following
    ) > 0
{%- endmacro %}

{% macro settling_days() %}{{ return(7) }}{% endmacro %}
