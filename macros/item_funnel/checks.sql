{# Fails on each day, among those that are still unchecked, on which items were viewed and bought but none was both. #}
{% test steps_share_items(model) %}
    select property_id, report_date
    from {{ model }} as tested
    where {{ ga4kit.built_days(model, 'report_date') }}
    group by 1, 2
    having
        sum(view_item_count) >= 10
        and sum(purchase_sessions) >= 10
        and {{ ga4kit.count_if('view_item_count > 0 and purchase_count > 0') }} = 0
{% endtest %}
