{# What a touch carries into journeys and credits, beside its date and time. #}
{% macro touch_labels() %}
    {% set labels = ['session_id', 'source', 'medium', 'campaign', 'channel', 'ads_campaign_id'] %}
    {% for dimension in ga4kit.setting('attribution').dimensions %}{% do labels.append(ga4kit.quote(dimension)) %}{% endfor %}
    {{ return(labels) }}
{% endmacro %}

{# The columns of ga4_attribution_touchpoints, from rows that have a session's columns. #}
{% macro touchpoint_columns(day, time, number) %}
    {% set settings = ga4kit.setting('attribution') %}
    {% do ga4kit.require_known([settings.identity], ga4kit.stitched_columns() + ['device'], 'attribution.identity') %}
    {% set groups = ga4kit.setting('sessions').channel_groups | map(attribute='column') | list %}
    {% do ga4kit.require_known([settings.channel_column], (['channel'] + groups) | unique | list, 'attribution.channel_column') %}
    property_id,
    {{ day }} as touch_date,
    {{ time }} as touched_at,
    cast({{ number }} as int64) as touch_number,
    cast({{ 'null' if settings.identity == 'device' else 'stitched_ids.' ~ ga4kit.quote(settings.identity) }} as string) as user_id,
    user_pseudo_id,
    session_id,
    source,
    medium,
    campaign,
    {{ ga4kit.quote(settings.channel_column) }} as channel,
    {{ 'if(' ~ ga4kit.is_google_ad() ~ ', ads_campaign_id, null)' if ga4kit.module_enabled('google_ads') else 'cast(null as string)' }} as ads_campaign_id
    {%- for dimension in settings.dimensions %}, {{ ga4kit.quote(dimension) }}{% endfor %}
{% endmacro %}

{% macro splits_sessions() %}{{ return(ga4kit.setting('attribution').touchpoints == 'source_change') }}{% endmacro %}

{# Whether a row's source differs from that of the row before it in the named window. #}
{% macro source_differs(window) -%}
    row_number() over {{ window }} = 1
    {%- for field in ga4kit.setting('attribution').change_fields %}
    or touch_{{ field }} != lag(touch_{{ field }}) over {{ window }}
    {%- endfor %}
{%- endmacro %}

{# The longest silence that a journey survives, in microseconds. #}
{% macro journey_gap() %}
    {% set settings = ga4kit.setting('attribution') %}
    {{ return(ga4kit.micros_in(days=[settings.gap_days or settings.lookback_days, settings.lookback_days] | min)) }}
{% endmacro %}

{# The lookback counts from a conversion's time, so it can reach into one more date. #}
{% macro journey_days() %}{{ return(ga4kit.setting('attribution').lookback_days + 1) }}{% endmacro %}

{# How many of its latest touches a journey holds. Without a limit, rows grow as touches times conversions. #}
{% macro get_max_recent_touches() %}{{ return(100) }}{% endmacro %}

{% macro no_touchpoint() %}'(no touchpoint)'{% endmacro %}

{# In place of `days_of` while a setting leaves a step unused: it follows no day and reads nothing. #}
{% macro no_days_of(column) %}
    {{ return(ga4kit.days_of(none, column, versions=ga4kit.constant_rows({'day': 'date', 'version': 'string'}, [])) ~ ' and false') }}
{% endmacro %}
