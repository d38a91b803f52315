{# A row's own user ids inside its texts. Arguments are SQL. #}

{% macro get_user_id_mask() %}{{ return('[user_id]') }}{% endmacro %}

{# The mask is alphanumeric while patterns run, so that an email address with a user id inside still matches. #}
{% macro encode_user_id_mask(text) %}replace({{ text }}, '{{ ga4kit.get_user_id_mask() }}', 'xuseridx'){% endmacro %}
{% macro decode_user_id_mask(text) %}replace({{ text }}, 'xuseridx', '{{ ga4kit.get_user_id_mask() }}'){% endmacro %}

{# NULL for the constants that sites send as the `user_id` of a visitor who is not logged in. #}
{% macro normalize_user_id(user_id) %}
    {% set constants = fromyaml(ga4kit.user_id_rules()).constants %}
    {{ return('if(' ~ ga4kit.is_one_of('lower(' ~ user_id ~ ')', constants) ~ ', null, ' ~ user_id ~ ')') }}
{% endmacro %}

{# `text` with each occurrence of `user_id` and `user_pseudo_id` replaced by `[user_id]`.
   It uses no pattern built from an id, since DuckDB would compile that for every row. #}
{% macro mask_user_ids(text, user_id='user_id', user_pseudo_id='user_pseudo_id') -%}
    {%- set rules = fromyaml(ga4kit.user_id_rules()) -%}
    {%- set mask = ga4kit.literal(ga4kit.get_user_id_mask()) -%}
    {%- set encoded = namespace(id=user_id) -%}
    {%- for character, escape in rules.escapes.items() -%}
        {%- set encoded.id = 'replace(' ~ encoded.id ~ ", '" ~ character ~ "', '" ~ escape ~ "')" -%}
    {%- endfor -%}
    {#- Delimiters mark each occurrence of a short id, so that a constant pattern can test its context. -#}
    {%- set delimited = 'replace(' ~ text ~ ', ' ~ user_id ~ ', chr(31) || ' ~ user_id ~ ' || chr(31))' -%}
    {%- set labeled_id = '(?i)(' ~ rules.label ~ ')\\x1f[^\\x1f]+\\x1f([^a-z0-9\\x1f]|$)' -%}
    {%- set device_id = 'if(length(' ~ user_pseudo_id ~ ') >= ' ~ rules.min_length ~ ', ' ~ user_pseudo_id ~ ", '')" -%}
    if(
        strpos({{ text }}, {{ user_pseudo_id }}) > 0 or strpos({{ text }}, {{ user_id }}) > 0
        or strpos({{ text }}, lower({{ user_id }})) > 0 or ({{ user_id }} is not null and strpos({{ text }}, '%') > 0),
        replace(
            case
                when {{ ga4kit.normalize_user_id(user_id) }} is null then {{ text }}
                when length({{ user_id }}) < {{ rules.min_length }}
                then replace({{ ga4kit.replace_all(delimited, labeled_id, '\\1' ~ ga4kit.get_user_id_mask() ~ '\\2') }}, chr(31), '')
                else replace(replace(replace({{ text }}, {{ user_id }}, {{ mask }}), lower({{ user_id }}), {{ mask }}), {{ encoded.id }}, {{ mask }})
            end,
            {{ device_id }},
            {{ mask }}
        ),
        {{ text }}
    )
{%- endmacro %}

{# The select list `_user_id, _user_pseudo_id` of an event, for `mask_columns` in a later model.
   With `text`, both are NULL unless that contains one, because BigQuery bills nothing for a NULL. #}
{% macro select_event_user_ids(text=none) -%}
    {%- set is_needed = ga4kit.mask_user_ids(text) ~ ' != ' ~ text if text else 'true' -%}
    if({{ is_needed }}, user_id, null) as _user_id, if({{ is_needed }}, user_pseudo_id, null) as _user_pseudo_id
{%- endmacro %}

{# The SQL of `user_id` and of `user_pseudo_id` in `relation`, which is a user's model and may lack either. #}
{% macro get_user_id_columns(relation) %}
    {% set types = ga4kit.get_built_column_types(relation) %}
    {% set columns = [] %}
    {% for name in ['user_id', 'user_pseudo_id'] %}{% do columns.append('cast(' ~ (name if name in types else 'null') ~ ' as string)') %}{% endfor %}
    {{ return(columns) }}
{% endmacro %}

{# The same for `unstitched_sessions()`. #}
{% macro get_session_user_id_columns(sessions) %}
    {{ return(ga4kit.get_user_id_columns(sessions) if ga4kit.custom_model('sessions') else ['user_id', 'user_pseudo_id']) }}
{% endmacro %}

{# The `user_pseudo_id` inside a default `session_id`, which is `<property_id>.<user_pseudo_id>.<ga_session_id>`. #}
{% macro extract_user_pseudo_id(session_id, property_id) %}
    {{ return(ga4kit.extract('substr(' ~ session_id ~ ', length(' ~ property_id ~ ') + 2)', '^(.*)[.]')) }}
{% endmacro %}
