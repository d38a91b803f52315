{# An export that is stored under one id must not be loaded under another: its days would count twice, and erasures
   hold per property. `states` has each property's newest stored day. An export whose location is spelled differently
   is recognized by the fingerprint of that day's shard. #}
{% macro validate_property_ids(states) %}
    {% set configured, stored = {}, {} %}
    {% for property in ga4kit.properties() %}
        {% do configured.update({property.id: ga4kit.normalize_location(ga4kit.shard_macro('location_of')(property))}) %}
    {% endfor %}
    {% set newest_days = states | selectattr('is_stored') | rejectattr('is_forgotten') | unique(attribute='property_id', case_sensitive=true) | list %}
    {% for state in newest_days %}{% do stored.update({state.property_id: ga4kit.normalize_location(state.stored_location)}) %}{% endfor %}

    {% for id, location in configured.items() if stored.get(id) != location %}
        {% set own_shards = states | selectattr('property_id', 'equalto', id) | selectattr('source') | list %}
        {% for other in newest_days if other.property_id != id %}
            {% set is_same_shard = [] %}
            {% for shard in own_shards if shard.day == other.day and other.stored_fingerprint and other.property_id not in configured %}
                {% do is_same_shard.append(ga4kit.has_same_content(shard.fingerprint, other.stored_fingerprint)) %}
            {% endfor %}
            {% if stored[other.property_id] == location or true in is_same_shard %}
                {% do ga4kit.fail(
                    'property ' ~ id ~ ' of var ga4kit_properties reads the export in ' ~ location ~ ', which is stored as property ' ~ other.property_id
                    ~ '. Undo the change, or rename the stored property: dbt run-operation ga4kit_rename_property --args \'{from_id: "'
                    ~ other.property_id ~ '", to_id: "' ~ id ~ '"}\'. Nothing was changed.'
                ) %}
            {% endif %}
        {% endfor %}
    {% endfor %}
{% endmacro %}

{% macro normalize_location(location) %}{{ return(modules.re.sub('^(?:\\./)+|/+\\.?$', '', location or '')) }}{% endmacro %}

{% macro has_same_content(fingerprint, other) %}
    {% set own_parts, other_parts = fingerprint.split('/'), other.split('/') %}
    {{ return(own_parts[0] == other_parts[0] or own_parts[2:] == other_parts[2:] not in ([], [''])) }}
{% endmacro %}
