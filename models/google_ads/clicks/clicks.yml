version: 2

models:
  - name: ga4_ads_stored_entities
    description: One row per row of the transfer's daily snapshots of accounts, campaigns, ad groups, ads and
      keywords. Days that the transfer no longer has stay.

  - name: ga4_ads_entity_changes
    description: One row per entity and day on which its snapshot differs from the day before.

  - name: ga4_ads_stored_clicks
    description: One row per row of the transfer's ClickStats. Days that the transfer no longer has stay.

  - name: ga4_ads_click_names
    description: One row per day and clicked ad group, with the names and the channel that it had on that day.

  - name: ga4_ads_clicks
    description: One row per gclid.
    columns:
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: click_date
        description: The click's date, in the account's time zone.
      - name: gclid
        description: The click's id.
      - name: customer_id
        description: The Google Ads account.
      - name: campaign_id
        description: The campaign's id.
      - name: ad_group_id
        description: The ad group's id.
      - name: ad_id
        description: The ad's id, unique within its ad group.
      - name: keyword_id
        description: The keyword's id, unique within its ad group.
      - name: keyword
        description: The keyword's text.
      - name: match_type
        description: The keyword's match type.
      - name: network
        description: The ad network.
      - name: click_type
        description: What was clicked, such as the headline or a sitelink.
      - name: device
        description: The kind of device.
      - name: slot
        description: The ad's position.
      - name: location_id
        description: Google's geo target for where the user was.
