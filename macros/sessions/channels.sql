{# Google's default channel group, in Google's order, from lower-case columns and `source_category(source)`. #}
{% macro channel(source, medium, campaign, category) -%}
    {%- set is_paid = ga4kit.matches(medium, '^(?:.*cp.*|ppc|retargeting|paid.*)$') -%}
    {%- set is_shopping = '(' ~ category ~ " = 'shopping' or " ~ ga4kit.matches('lower(' ~ campaign ~ ')', '(?:[^a-df-z]|^)shop|shopping') ~ ')' -%}
    {%- set email = "('email', 'e-mail', 'e_mail', 'e mail')" -%}
    case
        when {{ source }} is null then null
        when {{ source }} = '(direct)' and {{ medium }} in ('(none)', '(not set)') then 'Direct'
        when strpos(lower({{ campaign }}), 'cross-network') > 0 then 'Cross-network'
        when {{ is_paid }} and {{ is_shopping }} then 'Paid Shopping'
        when {{ is_paid }} and {{ category }} = 'search' then 'Paid Search'
        when {{ is_paid }} and {{ category }} = 'social' then 'Paid Social'
        when {{ is_paid }} and {{ category }} = 'video' then 'Paid Video'
        when {{ medium }} in ('display', 'banner', 'expandable', 'interstitial', 'cpm') then 'Display'
        when {{ is_paid }} then 'Paid Other'
        when {{ is_shopping }} then 'Organic Shopping'
        when {{ category }} = 'social' or {{ medium }} in ('social', 'social-network', 'social-media', 'sm', 'social network', 'social media') then 'Organic Social'
        when {{ category }} = 'video' or strpos({{ medium }}, 'video') > 0 then 'Organic Video'
        when {{ category }} = 'search' or {{ medium }} = 'organic' then 'Organic Search'
        when {{ medium }} = 'ai-assistant' then 'AI Assistant'
        when {{ medium }} in ('referral', 'app', 'link') then 'Referral'
        when {{ source }} in {{ email }} or {{ medium }} in {{ email }} then 'Email'
        when {{ medium }} = 'affiliate' then 'Affiliates'
        when {{ medium }} = 'audio' then 'Audio'
        when 'sms' in ({{ source }}, {{ medium }}) then 'SMS'
        when {{ ga4kit.matches(medium, 'push$|mobile|notification') }} or {{ source }} = 'firebase' then 'Mobile Push Notifications'
        else 'Unassigned'
    end
{%- endmacro %}

{# The default channel of a session's row. Google Ads, where it is on, knows the campaign's type. #}
{% macro session_channel() %}
    {% set channel = ga4kit.channel('source', 'medium', 'campaign', 'source_category') %}
    {{ return('coalesce(ads_channel, ' ~ channel ~ ')' if ga4kit.module_enabled('google_ads') else channel) }}
{% endmacro %}

{# One of the user's channel groups. Its rules read source, medium, campaign, source_category and the session's columns. #}
{% macro custom_channel(group, otherwise) -%}
    case
        {%- for rule in group.rules %}
        when ({{ rule.when }}
        ) then {{ ga4kit.literal(rule.channel) }}
        {%- endfor %}
        else {{ otherwise }}
    end
{%- endmacro %}

{# The columns that a direct session inherits as `last_non_direct_*`. #}
{% macro inherited_columns() %}
    {{ return(['source', 'medium', 'campaign', 'channel'] + ga4kit.setting('sessions').channel_groups | map(attribute='column') | reject('equalto', 'channel') | list) }}
{% endmacro %}

{% macro inherited_touch() %}
    {% set fields = {} %}
    {% for column in ga4kit.inherited_columns() %}{% do fields.update({column: ga4kit.quote(column)}) %}{% endfor %}
    {{ return(ga4kit.struct(fields)) }}
{% endmacro %}
