{# Stands for `session_id` in tables with several rows a session, in a fifth of the bytes. #}
{% macro session_key(session_id='session_id') %}{{ ga4kit.int_hash(session_id) }}{% endmacro %}

{# A session holds its first day and the next. What carries its id on a later day belongs to no session. #}
{% macro within_session(day) -%}
    {{ day }} between sessions.session_date and {{ ga4kit.add_days('sessions.session_date', 1) }}
{%- endmacro %}

{# A query of the rows of `sessions` in the window, with `_user_id` and `_user_pseudo_id`, and `dimensions` masked. #}
{% macro select_masked_sessions(sessions, dimensions, before=0) %}
    {% set user_id, user_pseudo_id = ga4kit.get_session_user_id_columns(sessions) %}
    {% set rows -%}
        (
            select *, {{ user_id }} as _user_id, {{ user_pseudo_id }} as _user_pseudo_id
            from {{ sessions }}
            where {{ ga4kit.days_of(sessions, 'session_date', before=before) }}
        ) as unmasked_sessions
    {%- endset %}
    {{ ga4kit.mask_columns(rows, ga4kit.describe_columns(sessions, dimensions)) }}
{% endmacro %}
