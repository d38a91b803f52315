version: 2

models:
  - name: ga4_ad_spend
    description: One row per day, campaign and currency, from Google Ads and the model that var `ga4kit_ad_spend`
      names.
    data_tests:
      - ga4kit.has_usd_rates:
          name: ga4_ad_spend_has_usd_rates
          config:
            severity: warn
    columns:
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: spend_date
        description: The day of the spend.
      - name: source
        description: The platform, as in utm_source.
      - name: medium
        description: As in utm_medium.
      - name: campaign
        description: The campaign's latest name.
      - name: ads_campaign_id
        description: The campaign's id, if it is of Google Ads.
      - name: currency
        description: The currency of cost.
      - name: cost
        description: Cost as billed.
      - name: clicks
        description: Clicks.
      - name: impressions
        description: Impressions.
      - name: cost_usd
        description: Cost in USD, or NULL where no rate is known.

  - name: ga4_report_attribution_costs
    description: One row per day, model and paid campaign, with its cost beside the revenue that its touches of that
      day earned. Every model has the whole cost, so filter or group by model.
    columns:
      - name: report_date
        description: The day of the spend and of the touches.
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: property_name
        description: The property's name.
      - name: model
        description: The attribution model's name.
      - name: source
        description: The platform, as in utm_source.
      - name: medium
        description: As in utm_medium.
      - name: campaign
        description: The campaign's latest name.
      - name: ads_campaign_id
        description: The campaign's id, if it is of Google Ads.
      - name: cost_usd
        description: Cost in USD, or NULL where no rate is known.
      - name: clicks
        description: Clicks.
      - name: impressions
        description: Impressions.
      - name: conversions
        description: Credited closing conversions, in fractions.
      - name: revenue_usd
        description: Revenue in USD, gross or net as `attribution.revenue` says.
