{# What is copied from the Google Ads Data Transfer. For each store: its columns' types, and for each transfer table
   the level it describes and where each column comes from. A table without a `needs` column is refused; any other
   column that it lacks is NULL. #}
{% macro ads_transfer() %}
entities:
  shapes: {campaign_id: string, ad_group_id: string, member_id: string, name: string, status: string, kind: string,
    sub_kind: string, currency: string, time_zone: string, bidding_strategy: string, budget_micros: int,
    final_urls: string, is_negative: bool}
  shared: {campaign_id: campaign_id, ad_group_id: ad_group_id}
  tables:
    Customer:
      level: account
      needs: {currency: customer_currency_code}
      takes: {name: customer_descriptive_name, time_zone: customer_time_zone}
    Campaign:
      level: campaign
      needs: {campaign_id: campaign_id, name: campaign_name}
      takes: {status: campaign_status, kind: campaign_advertising_channel_type,
        sub_kind: campaign_advertising_channel_sub_type, bidding_strategy: campaign_bidding_strategy_type,
        budget_micros: campaign_budget_amount_micros}
    AdGroup:
      level: ad_group
      needs: {ad_group_id: ad_group_id, name: ad_group_name}
      takes: {status: ad_group_status, kind: ad_group_type}
    Ad:
      level: ad
      needs: {ad_group_id: ad_group_id, member_id: ad_group_ad_ad_id}
      takes: {name: ad_group_ad_ad_name, status: ad_group_ad_status, kind: ad_group_ad_ad_type,
        final_urls: ad_group_ad_ad_final_urls}
    Keyword:
      level: keyword
      needs: {ad_group_id: ad_group_id, member_id: ad_group_criterion_criterion_id}
      takes: {name: ad_group_criterion_keyword_text, status: ad_group_criterion_status,
        kind: ad_group_criterion_keyword_match_type, is_negative: ad_group_criterion_negative}

clicks:
  shapes: {gclid: string, campaign_id: string, ad_group_id: string, ad_resource: string, keyword_resource: string,
    keyword: string, match_type: string, network: string, click_type: string, device: string, slot: string,
    location: string}
  shared: {}
  tables:
    ClickStats:
      level: click
      needs: {gclid: click_view_gclid, campaign_id: campaign_id}
      takes: {ad_group_id: ad_group_id, ad_resource: click_view_ad_group_ad, keyword_resource: click_view_keyword,
        keyword: click_view_keyword_info_text, match_type: click_view_keyword_info_match_type,
        network: segments_ad_network_type, click_type: segments_click_type, device: segments_device,
        slot: segments_slot, location: click_view_location_of_presence_most_specific}

stats:
  shapes: {campaign_id: string, ad_group_id: string, member_id: string, network: string, slot: string, device: string,
    conversion_action: string, impressions: int, clicks: int, interactions: int, cost_micros: int, conversions: float,
    conversion_value: float, view_through_conversions: float, organic_impressions: int, organic_clicks: int}
  shared: {campaign_id: campaign_id, ad_group_id: ad_group_id, network: segments_ad_network_type, slot: segments_slot,
    device: segments_device, conversions: metrics_conversions, conversion_value: metrics_conversions_value}
  tables:
    CampaignBasicStats:
      level: campaign
      needs: {campaign_id: campaign_id, cost_micros: metrics_cost_micros}
      takes: &traffic {impressions: metrics_impressions, clicks: metrics_clicks, interactions: metrics_interactions,
        view_through_conversions: metrics_view_through_conversions}
    AdGroupBasicStats:
      level: ad_group
      needs: {ad_group_id: ad_group_id, cost_micros: metrics_cost_micros}
      takes: *traffic
    AdBasicStats:
      level: ad
      needs: {member_id: ad_group_ad_ad_id, cost_micros: metrics_cost_micros}
      takes: *traffic
    KeywordBasicStats:
      level: keyword
      needs: {member_id: ad_group_criterion_criterion_id, cost_micros: metrics_cost_micros}
      takes: *traffic
    CampaignConversionStats:
      level: campaign_action
      needs: {conversion_action: segments_conversion_action_name}
    AdGroupConversionStats:
      level: ad_group_action
      needs: {conversion_action: segments_conversion_action_name}
    AdConversionStats:
      level: ad_action
      needs: {conversion_action: segments_conversion_action_name, member_id: ad_group_ad_ad_id}
    KeywordConversionStats:
      level: keyword_action
      needs: {conversion_action: segments_conversion_action_name, member_id: ad_group_criterion_criterion_id}
    PaidOrganicStats:
      level: search_term
      needs: {member_id: paid_organic_search_term_view_search_term}
      takes: {impressions: metrics_impressions, clicks: metrics_clicks, organic_clicks: metrics_organic_clicks,
        organic_impressions: metrics_organic_impressions}
{% endmacro %}
