{{ ga4kit.daily_table("report_date") }}
{% set funnel = ref("ga4kit", "ga4_item_sessions") %}
{% set dimensions = ga4kit.session_dimensions(ga4kit.setting("item_funnel").dimensions) %}

with
    funnel as (select * from {{ funnel }} where {{ ga4kit.days_of(funnel, "session_date") }}),

    credited as (
        select
            funnel.*,
            funnel.user_pseudo_id as _user_pseudo_id,
            models.list_model,
            {% for part in ["id", "name"] %}
                if(
                    models.list_model = 'first_list', funnel.first_list.{{ part }}, funnel.last_list.{{ part }}
                ) as item_list_{{ part }}{{ "," if not loop.last }}
            {% endfor %}
        from funnel
        cross join ({{ ga4kit.constant_rows({"list_model": "string"}, [["'first_list'"], ["'last_list'"]]) }}) as models
    ),

    masked as (
        {{ ga4kit.mask_columns("credited", ["item_list_id", "item_list_name"] + ga4kit.describe_columns(funnel, dimensions)) }}
    )

    {% set has_list = "coalesce(masked.item_list_id, masked.item_list_name) is not null" %}
select
    session_date as report_date,
    property_id,
    {{ ga4kit.property_name() }} as property_name,
    list_model,
    {% for part in ["id", "name"] %}
        if({{ has_list }}, coalesce(masked.item_list_{{ part }}, '(not set)'), '(no list)') as item_list_{{ part }},
    {% endfor %}
    {{ ga4kit.each_column(dimensions) }}
    {% for step in ["view_item_list", "select_item", "view_item", "add_to_cart", "begin_checkout", "purchase"] %}
        {{ ga4kit.int_sum(step) }} as {{ step }}_count,
    {% endfor %}
    {{ ga4kit.int_sum("quantity") }} as quantity,
    {{ ga4kit.money_sum("revenue_usd") }} as revenue_usd
from masked
group by all
