{# The package's model at each point where var `ga4kit_lineage` can put a user's own. #}
{% macro lineage_points() %}
events: ga4_events
session_sources: ga4_session_sources
sessions: ga4_sessions
touchpoints: ga4_attribution_touchpoints
journeys: ga4_attribution_journeys
{% endmacro %}
