{# Gives each shard its `name`, its `shard_rows` and, if it must not be loaded, its `fault`. `can_be_accepted` says that
   the shard is readable, and only the user can tell whether it is complete. #}
{% macro inspect_shards(shards) %}
    {% set last_day = run_started_at.date() + modules.datetime.timedelta(366) %}
    {% if shards %}{% do ga4kit.shard_macro('check_shards')(shards) %}{% endif %}
    {% for shard in shards if not shard.fault %}
        {% set row_count = shard.counted_rows if 'counted_rows' in shard else shard.shard_rows %}
        {% set loss = 'has ' ~ row_count ~ ' rows, where ' ~ shard.stored_rows ~ ' are stored' %}
        {% if shard.day > last_day or shard.day.year < 1970 %}
            {% do shard.update(fault='is dated before 1970 or more than a year ahead') %}
        {% elif shard.is_accepted %}
        {% elif ga4kit.is_fraction_of_stored_day(row_count, shard.stored_rows) %}
            {% do shard.update(fault=loss, can_be_accepted=true) %}
        {% elif shard.lacks_parts and row_count < shard.stored_rows %}
            {% do shard.update(fault='lacks a numbered file and ' ~ loss, can_be_accepted=true) %}
        {% elif row_count == 0 and shard.has_lesser_shard %}
            {% do shard.update(fault='has no rows') %}
        {% endif %}
    {% endfor %}
{% endmacro %}

{# Under ten rows, a ratio says nothing. #}
{% macro is_fraction_of_stored_day(row_count, stored_rows) %}
    {{ return(row_count == 0 < stored_rows or (stored_rows >= 10 and 2 * row_count < stored_rows)) }}
{% endmacro %}

{% macro describe_blocked_shard(shard) %}
    {% set arguments = '{first_day: ' ~ shard.day ~ ', last_day: ' ~ shard.day ~ ', property_id: "' ~ shard.property_id ~ '"}' %}
    {{ return(
        shard.name ~ ' ' ~ shard.fault ~ ', so it is not loaded' ~ (' and the stored day stays' if shard.is_stored) ~ '. Export it again or move it away.'
        ~ (" If it is right, run: dbt run-operation ga4kit_accept_shards --args '" ~ arguments ~ "'" if shard.can_be_accepted)
    ) }}
{% endmacro %}
