version: 2

models:
  - name: ga4_ads_accounts
    description: One row per account, as last seen.
    columns:
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: customer_id
        description: The Google Ads account.
      - name: account
        description: The account's name.
      - name: currency
        description: The account's currency.
      - name: time_zone
        description: The zone of the account's dates.
      - name: changed_date
        description: The first of the latest run of snapshots that show this state.

  - name: ga4_ads_campaigns
    description: One row per campaign, as last seen.
    columns:
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: customer_id
        description: The Google Ads account.
      - name: campaign_id
        description: The campaign's id.
      - name: campaign
        description: The campaign's latest name.
      - name: status
        description: ENABLED, PAUSED or REMOVED.
      - name: campaign_type
        description: Such as SEARCH or PERFORMANCE_MAX.
      - name: campaign_sub_type
        description: Google's refinement of the type.
      - name: bidding_strategy
        description: The type of bidding.
      - name: budget
        description: The daily budget, in the account's currency.
      - name: changed_date
        description: The first of the latest run of snapshots that show this state.

  - name: ga4_ads_ad_groups
    description: One row per ad group, as last seen.
    columns:
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: customer_id
        description: The Google Ads account.
      - name: campaign_id
        description: The campaign's id.
      - name: ad_group_id
        description: The ad group's id.
      - name: ad_group
        description: The ad group's latest name.
      - name: status
        description: ENABLED, PAUSED or REMOVED.
      - name: ad_group_type
        description: Such as SEARCH_STANDARD.
      - name: changed_date
        description: The first of the latest run of snapshots that show this state.

  - name: ga4_ads_ads
    description: One row per ad group and ad, as last seen.
    columns:
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: customer_id
        description: The Google Ads account.
      - name: campaign_id
        description: The campaign's id.
      - name: ad_group_id
        description: The ad group's id.
      - name: ad_id
        description: The ad's id, unique within its ad group.
      - name: ad
        description: The ad's name, where its format has one.
      - name: status
        description: ENABLED, PAUSED or REMOVED.
      - name: ad_type
        description: The ad's format.
      - name: final_urls
        description: The landing pages, as JSON text.
      - name: changed_date
        description: The first of the latest run of snapshots that show this state.

  - name: ga4_ads_keywords
    description: One row per ad group and keyword, as last seen.
    columns:
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: customer_id
        description: The Google Ads account.
      - name: campaign_id
        description: The campaign's id.
      - name: ad_group_id
        description: The ad group's id.
      - name: keyword_id
        description: The keyword's id, unique within its ad group.
      - name: keyword
        description: The keyword's text.
      - name: status
        description: ENABLED, PAUSED or REMOVED.
      - name: match_type
        description: The keyword's match type.
      - name: is_negative
        description: Whether it excludes searches.
      - name: changed_date
        description: The first of the latest run of snapshots that show this state.
