{# The event parameters that always have a column in ga4_stored_events. #}
{% macro standard_params() %}
- {name: ga_session_id, type: int}
- {name: ga_session_number, type: int}
- {name: page_location}
- {name: page_referrer}
- {name: page_title}
- {name: firebase_screen, column: screen_name}
- {name: firebase_screen_class, column: screen_class}
- {name: engagement_time_msec, type: int}
- {name: session_engaged, type: bool}
- {name: debug_mode, type: bool}
- {name: ignore_referrer, type: bool}
- {name: currency}
- {name: source, column: param_source}
- {name: medium, column: param_medium}
- {name: campaign, column: param_campaign}
- {name: term, column: param_term}
- {name: content, column: param_content}
- {name: gclid, column: param_gclid}
- {name: transaction_id, column: param_transaction_id}
- {name: value, type: float, column: param_value}
- {name: price, type: float, column: param_price}
- {name: quantity, type: int, column: param_quantity}
{% endmacro %}
