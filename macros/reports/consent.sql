{# NULL where the site does not use consent mode. #}
{% macro consent_granted(state) %}case lower({{ state }}) when 'yes' then true when 'no' then false end{% endmacro %}
