version: 2

models:
  - name: ga4_ads_stored_stats
    description: One row per row of the transfer's statistics, of every level. Days that the transfer no longer has
      stay.

  - name: ga4_ads_stats
    description: One row per row of ga4_ads_stored_stats that counts, with names and currency.

  - name: ga4_report_ads_campaigns
    description: One row per day, campaign, network and slot. Only this level has all of the cost. Each of
      `google_ads.conversion_actions` adds two columns.
    columns:
      - name: report_date
        description: The date in the account's time zone.
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: property_name
        description: The property's name.
      - name: customer_id
        description: The Google Ads account.
      - name: currency
        description: The account's currency.
      - name: campaign_id
        description: The campaign's id.
      - name: campaign
        description: The campaign's latest name.
      - name: network
        description: The ad network.
      - name: slot
        description: The ad's position.
      - name: impressions
        description: Impressions.
      - name: clicks
        description: Clicks.
      - name: interactions
        description: Clicks, views or calls, as the ad's format counts them.
      - name: cost
        description: Cost, in the account's currency.
      - name: conversions
        description: Google Ads' own count, dated by the click.
      - name: conversion_value
        description: Their value, in the account's currency.
      - name: view_through_conversions
        description: Conversions after an impression with no click.

  - name: ga4_report_ads_ad_groups
    description: One row per day, ad group, network, slot and device. Each of `google_ads.conversion_actions` adds two
      columns.
    columns:
      - name: report_date
        description: The date in the account's time zone.
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: property_name
        description: The property's name.
      - name: customer_id
        description: The Google Ads account.
      - name: currency
        description: The account's currency.
      - name: campaign_id
        description: The campaign's id.
      - name: campaign
        description: The campaign's latest name.
      - name: ad_group_id
        description: The ad group's id.
      - name: ad_group
        description: The ad group's latest name.
      - name: network
        description: The ad network.
      - name: slot
        description: The ad's position.
      - name: device
        description: The kind of device.
      - name: impressions
        description: Impressions.
      - name: clicks
        description: Clicks.
      - name: interactions
        description: Clicks, views or calls, as the ad's format counts them.
      - name: cost
        description: Cost, in the account's currency.
      - name: conversions
        description: Google Ads' own count, dated by the click.
      - name: conversion_value
        description: Their value, in the account's currency.
      - name: view_through_conversions
        description: Conversions after an impression with no click.

  - name: ga4_report_ads_ads
    description: One row per day, ad, network, slot and device. Each of `google_ads.conversion_actions` adds two
      columns.
    columns:
      - name: report_date
        description: The date in the account's time zone.
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: property_name
        description: The property's name.
      - name: customer_id
        description: The Google Ads account.
      - name: currency
        description: The account's currency.
      - name: campaign_id
        description: The campaign's id.
      - name: campaign
        description: The campaign's latest name.
      - name: ad_group_id
        description: The ad group's id.
      - name: ad_group
        description: The ad group's latest name.
      - name: ad_id
        description: The ad's id, unique within its ad group.
      - name: network
        description: The ad network.
      - name: slot
        description: The ad's position.
      - name: device
        description: The kind of device.
      - name: impressions
        description: Impressions.
      - name: clicks
        description: Clicks.
      - name: interactions
        description: Clicks, views or calls, as the ad's format counts them.
      - name: cost
        description: Cost, in the account's currency.
      - name: conversions
        description: Google Ads' own count, dated by the click.
      - name: conversion_value
        description: Their value, in the account's currency.
      - name: view_through_conversions
        description: Conversions after an impression with no click.
      - name: ad
        description: The ad's name, where its format has one.

  - name: ga4_report_ads_keywords
    description: One row per day, keyword, network, slot and device. Each of `google_ads.conversion_actions` adds two
      columns.
    columns:
      - name: report_date
        description: The date in the account's time zone.
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: property_name
        description: The property's name.
      - name: customer_id
        description: The Google Ads account.
      - name: currency
        description: The account's currency.
      - name: campaign_id
        description: The campaign's id.
      - name: campaign
        description: The campaign's latest name.
      - name: ad_group_id
        description: The ad group's id.
      - name: ad_group
        description: The ad group's latest name.
      - name: keyword_id
        description: The keyword's id, unique within its ad group.
      - name: network
        description: The ad network.
      - name: slot
        description: The ad's position.
      - name: device
        description: The kind of device.
      - name: impressions
        description: Impressions.
      - name: clicks
        description: Clicks.
      - name: interactions
        description: Clicks, views or calls, as the ad's format counts them.
      - name: cost
        description: Cost, in the account's currency.
      - name: conversions
        description: Google Ads' own count, dated by the click.
      - name: conversion_value
        description: Their value, in the account's currency.
      - name: view_through_conversions
        description: Conversions after an impression with no click.
      - name: keyword
        description: The keyword's text.
      - name: match_type
        description: The keyword's match type.

  - name: ga4_report_ads_search_terms
    description: One row per day, ad group and search term, paid beside organic. Empty unless the account is linked to
      Search Console.
    columns:
      - name: report_date
        description: The date in the account's time zone.
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: property_name
        description: The property's name.
      - name: customer_id
        description: The Google Ads account.
      - name: campaign_id
        description: The campaign's id.
      - name: campaign
        description: The campaign's latest name.
      - name: ad_group_id
        description: The ad group's id.
      - name: ad_group
        description: The ad group's latest name.
      - name: search_term
        description: What was searched for.
      - name: impressions
        description: Impressions.
      - name: clicks
        description: Clicks.
      - name: organic_impressions
        description: Unpaid listings.
      - name: organic_clicks
        description: Clicks on them.
