{# Fails on each current problem. A run that wrote no day has nothing new to say, and reads nothing. #}
{% test no_parameter_problems(model, days) %}
    select * from {{ model }} where {{ not execute or ga4kit.list_built_days(days) != [] }}
{% endtest %}
