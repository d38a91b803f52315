version: 2

models:
  - name: ga4_report_attribution_models
    description: One row per day, model, conversion name, touch date, source, medium, campaign and channel. Filter or
      group by model.
    columns:
      - name: report_date
        description: The conversion's date.
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: property_name
        description: The property's name.
      - name: model
        description: The attribution model's name.
      - name: conversion_name
        description: The name of its entry in `attribution.conversions`.
      - name: is_closing
        description: Whether the conversion ends its journey. If not, it is a micro conversion.
      - name: touch_date
        description: The touch's date.
      - name: source
        description: The touch's source.
      - name: medium
        description: The touch's medium.
      - name: campaign
        description: The touch's campaign.
      - name: channel
        description: The touch's channel.
      - name: conversions
        description: Credited conversions, in fractions.
      - name: revenue_usd
        description: Revenue in USD, gross or net as `attribution.revenue` says.
      - name: credited_touches
        description: Touches that earned credit.

  - name: ga4_report_attribution_paths
    description: One row per day, conversion name and path of channels that converted.
    columns:
      - name: report_date
        description: The conversion's date.
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: property_name
        description: The property's name.
      - name: conversion_name
        description: The name of its entry in `attribution.conversions`.
      - name: is_closing
        description: Whether the conversion ends its journey. If not, it is a micro conversion.
      - name: path
        description: The channels of the touches in order, joined by ` > `.
      - name: path_length
        description: Touches, Direct included.
      - name: path_length_bucket
        description: 0, 1, 2, 3, 4-5 or 6+.
      - name: first_channel
        description: The first touch's channel.
      - name: last_channel
        description: The last touch's channel.
      - name: distinct_channels
        description: Different channels on the path.
      - name: conversions
        description: Conversions.
      - name: revenue_usd
        description: Revenue in USD, gross or net as `attribution.revenue` says.
      - name: days_to_conversion
        description: Days from first touch to conversion, summed. Divide by conversions for the mean.

  - name: ga4_report_attribution_journeys
    description: One row per day, state, conversion name and path, for journeys that converted and those that did not.
      Each query reads the narrow columns of all sessions.
    columns:
      - name: report_date
        description: The date of the closing conversion, else of the last touch.
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: property_name
        description: The property's name.
      - name: journey_state
        description: closed, ongoing or lapsed.
      - name: conversion_name
        description: The closing conversion's name, if any.
      - name: path
        description: The channels of the touches in order, joined by ` > `.
      - name: path_length
        description: Touches, Direct included.
      - name: path_length_bucket
        description: 0, 1, 2, 3, 4-5 or 6+.
      - name: first_channel
        description: The first touch's channel.
      - name: last_channel
        description: The last touch's channel.
      - name: journeys
        description: Journeys.
      - name: conversions
        description: Closed journeys.
      - name: revenue_usd
        description: Revenue in USD, gross or net as `attribution.revenue` says.
      - name: journey_days
        description: Days from first touch to report_date, summed.

  - name: ga4_report_attribution_assists
    description: One row per day, conversion name and channel, Direct included. A conversion counts once for each
      channel on its path.
    columns:
      - name: report_date
        description: The conversion's date.
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: property_name
        description: The property's name.
      - name: conversion_name
        description: The name of its entry in `attribution.conversions`.
      - name: is_closing
        description: Whether the conversion ends its journey. If not, it is a micro conversion.
      - name: channel
        description: The touch's channel.
      - name: participated_conversions
        description: Conversions with the channel on their path.
      - name: first_touch_conversions
        description: Those where it came first.
      - name: last_touch_conversions
        description: Those where it came last.
      - name: assisted_conversions
        description: Those where it did not come last.
      - name: participated_revenue_usd
        description: The whole revenue of the participated conversions.
      - name: assisted_revenue_usd
        description: The whole revenue of the assisted conversions.

  - name: ga4_report_attribution_transitions
    description: One row per day and pair of channels, over all journeys.
    columns:
      - name: report_date
        description: The date of the touch that was left; from (start), of what came first.
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: property_name
        description: The property's name.
      - name: from_channel
        description: A channel, or (start).
      - name: to_channel
        description: A channel, (conversion), or (no conversion) while nothing has followed.
      - name: transitions
        description: Moves from the one to the other.

  - name: ga4_report_attribution_time_to_conversion
    description: One row per day, conversion name and bucket of days since the first touch. Conversions with no touch
      are left out.
    columns:
      - name: report_date
        description: The conversion's date.
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: property_name
        description: The property's name.
      - name: conversion_name
        description: The name of its entry in `attribution.conversions`.
      - name: is_closing
        description: Whether the conversion ends its journey. If not, it is a micro conversion.
      - name: days_bucket
        description: 0, 1, 2-7, 8-30 or 31+.
      - name: bucket_first_day
        description: The bucket's lower end, to sort by.
      - name: conversions
        description: Conversions.
      - name: revenue_usd
        description: Revenue in USD, gross or net as `attribution.revenue` says.
      - name: days_to_conversion
        description: Days from first touch to conversion, summed. Divide by conversions for the mean.

  - name: ga4_report_attribution_micro_conversions
    description: One row per day and name of a micro conversion.
    columns:
      - name: report_date
        description: The conversion's date.
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: property_name
        description: The property's name.
      - name: conversion_name
        description: The name of its entry in `attribution.conversions`.
      - name: conversions
        description: Conversions.
      - name: revenue_usd
        description: Their own value, in USD.
      - name: journeys
        description: Journeys with such a conversion, counted on the day of the first.
      - name: closed_journeys
        description: Those in which a closing conversion followed within the lookback.
      - name: closing_revenue_usd
        description: The revenue of those closing conversions.
