{% macro ad_click_columns() %}
    {{ return(['ads_customer_id', 'ads_campaign_id', 'ads_campaign', 'ads_ad_group_id', 'ads_ad_group', 'ads_ad_id', 'ads_keyword']) }}
{% endmacro %}

{# A session can have a gclid and another source: it began elsewhere, and the ad was clicked later. #}
{% macro is_google_ad() -%}
    ({{ ga4kit.matches('source', 'google|adwords|youtube') }} and medium not in ('organic', 'referral'))
{%- endmacro %}

{# The CTE `rows`, which has source, medium, campaign, term and gclid, with `ad_click_columns()` and `ads_channel`.
   Where the ad is the source, its campaign and keyword replace the row's. The click may be 30 days old, as from a
   bookmark, or dated a day later by the account's time zone. #}
{% macro with_ad_clicks(rows, day_column) %}
    {% set clicks, names = ref('ga4kit', 'ga4_ads_clicks'), ref('ga4kit', 'ga4_ads_click_names') %}
    select * replace (
        if({{ ga4kit.is_google_ad() }}, coalesce(ads_campaign, campaign), campaign) as campaign,
        if({{ ga4kit.is_google_ad() }}, coalesce(ads_keyword, term), term) as term,
        if({{ ga4kit.is_google_ad() }}, ads_channel, null) as ads_channel
    )
    from (
        select
            visits.*,
            clicks.customer_id as ads_customer_id,
            clicks.campaign_id as ads_campaign_id,
            names.campaign as ads_campaign,
            clicks.ad_group_id as ads_ad_group_id,
            names.ad_group as ads_ad_group,
            clicks.ad_id as ads_ad_id,
            clicks.keyword as ads_keyword,
            names.channel as ads_channel
        from {{ rows }} as visits
        left join (select * from {{ clicks }} where {{ ga4kit.days_of(clicks, 'click_date', before=30, after=1) }}) as clicks
            on visits.gclid = clicks.gclid
            and clicks.click_date between {{ ga4kit.add_days('visits.' ~ day_column, -30) }} and {{ ga4kit.add_days('visits.' ~ day_column, 1) }}
        left join (select * from {{ names }} where {{ ga4kit.days_of(names, 'click_date', before=30, after=1) }}) as names
            on clicks.click_date = names.click_date
            and clicks.customer_id = names.customer_id
            and clicks.campaign_id = names.campaign_id
            and coalesce(clicks.ad_group_id, '') = coalesce(names.ad_group_id, '')
    ) as with_clicks
{% endmacro %}
