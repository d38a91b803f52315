version: 2

models:
  - name: ga4_export_user_days
    description: One row per user and day on which GA4's user export has a change for them. Days whose shards have
      expired stay.
    columns:
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: export_date
        description: The shard's day.
      - name: user_id
        description: Set on rows of users_*.
      - name: user_pseudo_id
        description: Set on rows of pseudonymous_users_*.
      - name: stream_id
        description: The data stream of a user_pseudo_id.
      - name: user_info
        description: When the user was first and last active, and first bought.
      - name: device
        description: The user's device.
      - name: geo
        description: The user's place.
      - name: audiences
        description: The audiences that the user is in.
      - name: user_properties
        description: User properties. Look one up by value.user_property_name.
      - name: user_ltv
        description: GA4's lifetime totals.
      - name: predictions
        description: GA4's purchase, churn and revenue predictions.
      - name: privacy_info
        description: The user's advertising choices.
      - name: occurrence_date
        description: When the change happened, as YYYYMMDD.
      - name: last_updated_date
        description: When the record was updated, as YYYYMMDD.
      - name: origin
        description: The property and the kind of shard.

  - name: ga4_export_users
    description: One row per user_id, and one per user_pseudo_id and stream, as GA4 last exported them.
    columns:
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: export_date
        description: The shard's day.
      - name: user_id
        description: Set on rows of users_*.
      - name: user_pseudo_id
        description: Set on rows of pseudonymous_users_*.
      - name: stream_id
        description: The data stream of a user_pseudo_id.
      - name: user_info
        description: When the user was first and last active, and first bought.
      - name: device
        description: The user's device.
      - name: geo
        description: The user's place.
      - name: audiences
        description: The audiences that the user is in.
      - name: user_properties
        description: User properties. Look one up by value.user_property_name.
      - name: user_ltv
        description: GA4's lifetime totals.
      - name: predictions
        description: GA4's purchase, churn and revenue predictions.
      - name: privacy_info
        description: The user's advertising choices.
      - name: occurrence_date
        description: When the change happened, as YYYYMMDD.
      - name: last_updated_date
        description: When the record was updated, as YYYYMMDD.

  - name: ga4_export_audiences
    description: One row per row of ga4_export_users and audience that it is in.
    columns:
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: user_id
        description: Set on rows of users_*.
      - name: user_pseudo_id
        description: Set on rows of pseudonymous_users_*.
      - name: stream_id
        description: The data stream of a user_pseudo_id.
      - name: audience_id
        description: The audience's id.
      - name: audience
        description: Its name.
      - name: joined_at
        description: When the membership began, in UTC.
      - name: expires_at
        description: When it ends, in UTC.
      - name: is_non_personalized
        description: Whether personalized ads are off for it.
