{{ ga4kit.daily_table("click_date", cluster_by=["gclid"], skip_unchanged=true) }}
{% set clicks = ref("ga4kit", "ga4_ads_stored_clicks") %}
{% set day = ga4kit.day_number("click_date") %}

with
    -- Google keeps a click for 90 days, so it cannot come again any later.
    first_days as (
        select gclid, click_date
        from {{ clicks }}
        where
            {{ ga4kit.days_of(clicks, "click_date", before=90) }} and {{ ga4kit.is_listed_transfer() }} and gclid != ''
        group by gclid, click_date
        qualify coalesce({{ day }} - lag({{ day }}) over (partition by gclid order by click_date) > 90, true)
    ),

    clicks as (
        select *
        from {{ clicks }}
        where {{ ga4kit.days_of(clicks, "click_date") }} and {{ ga4kit.is_listed_transfer() }}
    )

select
    {{ ga4kit.transfer_property() }} as property_id,
    click_date,
    gclid,
    customer_id,
    campaign_id,
    nullif(ad_group_id, '0') as ad_group_id,
    {{ ga4kit.extract("ad_resource", "~([0-9]+)$") }} as ad_id,
    {{ ga4kit.extract("keyword_resource", "~([0-9]+)$") }} as keyword_id,
    nullif(keyword, '') as keyword,
    match_type,
    network,
    click_type,
    device,
    slot,
    {{ ga4kit.extract("location", "([0-9]+)$") }} as location_id
from clicks
inner join first_days using (gclid, click_date)
qualify
    row_number() over (
        partition by gclid, click_date
        order by
            transfer_id,
            customer_id
            {% for column in fromyaml(ga4kit.ads_transfer()).clicks.shapes if column != "gclid" %}
                , clicks.{{ column }} nulls last
            {% endfor %}
    )
    = 1
