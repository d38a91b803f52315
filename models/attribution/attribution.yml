version: 2

models:
  - name: ga4_attribution_touchpoints
    description: One row per session, and with `touchpoints` set to source_change one more per change of source within
      it. The lineage point `touchpoints`. Each of `attribution.dimensions` adds a column.
    columns:
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: touch_date
        description: The touch's date.
      - name: touched_at
        description: The touch's time, in UTC.
      - name: touch_number
        description: 0 for a session's start. It orders the touches of one session that have the same time.
      - name: user_id
        description: The stitched id that `attribution.identity` names.
      - name: user_pseudo_id
        description: The browser or app instance.
      - name: session_id
        description: The session, as in ga4_sessions.
      - name: source
        description: The touch's source.
      - name: medium
        description: The touch's medium.
      - name: campaign
        description: The touch's campaign.
      - name: channel
        description: The touch's channel.
      - name: ads_campaign_id
        description: The Google Ads campaign of the touch's click.

  - name: ga4_attribution_conversions
    description: One row per conversion, closing or micro.
    columns:
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: conversion_date
        description: The event_date of the conversion.
      - name: conversion_id
        description: The event_id of the conversion.
      - name: conversion_name
        description: The name of its entry in `attribution.conversions`.
      - name: is_closing
        description: Whether the conversion ends its journey. If not, it is a micro conversion.
      - name: converted_at
        description: The conversion's time, in UTC.
      - name: transaction_id
        description: The order's id, if any.
      - name: user_id
        description: The stitched id that `attribution.identity` names.
      - name: user_pseudo_id
        description: The browser or app instance.
      - name: session_id
        description: The session, as in ga4_sessions.
      - name: revenue_usd
        description: Revenue in USD, gross or net as `attribution.revenue` says.

  - name: ga4_attribution_journeys
    description: One row per conversion, with the touches that led to it. The lineage point `journeys`.
    columns:
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: conversion_date
        description: The event_date of the conversion.
      - name: conversion_id
        description: The event_id of the conversion.
      - name: conversion_name
        description: The name of its entry in `attribution.conversions`.
      - name: is_closing
        description: Whether the conversion ends its journey. If not, it is a micro conversion.
      - name: converted_at
        description: The conversion's time, in UTC.
      - name: transaction_id
        description: The order's id, if any.
      - name: user_id
        description: The stitched id that `attribution.identity` names.
      - name: user_pseudo_id
        description: The browser or app instance.
      - name: session_id
        description: The session, as in ga4_sessions.
      - name: revenue_usd
        description: Revenue in USD, gross or net as `attribution.revenue` says.
      - name: touches
        description: The touches in order, each with touch_date, touched_at, source, medium, campaign, channel,
          session_id, ads_campaign_id and the configured dimensions. Empty if there is none.

  - name: ga4_attribution_unconverted_journeys
    description: One row per journey with no closing conversion. Each query reads the narrow columns of all sessions.
    columns:
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: user_key
        description: "`user:` and the stitched id, else `device:` and the user_pseudo_id."
      - name: start_date
        description: The first touch's date.
      - name: end_date
        description: The last touch's date.
      - name: started_at
        description: The first touch's time, in UTC.
      - name: ended_at
        description: The last touch's time, in UTC.
      - name: path
        description: The channels of the touches in order, joined by ` > `.
      - name: path_length
        description: Touches, Direct included.
      - name: first_channel
        description: The first touch's channel.
      - name: last_channel
        description: The last touch's channel.
      - name: journey_state
        description: ongoing if the property's latest touch or conversion is still within the journey's gap, else
          lapsed.

  - name: ga4_attribution_markov_weights
    description: One row per property, day, Markov model and channel, from the paths of the window that ends on that
      day.
    columns:
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: weight_date
        description: The window's last day. Conversions of this day use these weights.
      - name: model
        description: The attribution model's name.
      - name: channel
        description: The channel.
      - name: touches
        description: The channel's touches in the window.
      - name: removal_effect
        description: The share of the chain's conversions that would be lost without the channel.
      - name: weight
        description: The removal effect as a share of all channels' effects.

  - name: ga4_attribution_credits
    description: One row per conversion, model and touch that earns credit. Filter on one model. Each of
      `attribution.dimensions` adds a column.
    data_tests:
      - ga4kit.credits_add_up:
          name: ga4_attribution_credits_add_up
    columns:
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: conversion_date
        description: The event_date of the conversion.
      - name: conversion_id
        description: The event_id of the conversion.
      - name: conversion_name
        description: The name of its entry in `attribution.conversions`.
      - name: is_closing
        description: Whether the conversion ends its journey. If not, it is a micro conversion.
      - name: transaction_id
        description: The order's id, if any.
      - name: user_id
        description: The conversion's user, as in ga4_attribution_journeys.
      - name: model
        description: The attribution model's name.
      - name: is_additive
        description: False for participation, whose credits overlap.
      - name: path_position
        description: The touch's place in its journey, from 1. It is 0 for (no touchpoint).
      - name: touch_date
        description: The touch's date; with no touch, the conversion's.
      - name: session_id
        description: The touch's session.
      - name: source
        description: The touch's source.
      - name: medium
        description: The touch's medium.
      - name: campaign
        description: The touch's campaign.
      - name: channel
        description: The touch's channel.
      - name: ads_campaign_id
        description: The Google Ads campaign of the touch's click.
      - name: credit
        description: The touch's share of the conversion.
      - name: revenue_usd
        description: The touch's share of the revenue, in USD.
