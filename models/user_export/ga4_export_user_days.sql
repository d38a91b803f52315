{{ ga4kit.daily_table("export_date", origin_column="origin") }}
{% set ids = {"user_id": "string", "user_pseudo_id": "string", "stream_id": "string"} %}
{% set shapes = dict(ids, **fromyaml(ga4kit.user_export_schema())) %}
{% set versions = [] %}

with
    exported as (
        {{ ga4kit.constant_rows(dict({"property_id": "string", "export_date": "date", "origin": "string"}, **shapes), []) }}
        {% for property in ga4kit.properties() if not ga4kit.module_enabled("sample") %}
            {% for prefix in ["pseudonymous_users", "users"] %}
                {% set shards = ga4kit.open_user_shards(property, prefix) %}
                {% if shards %}
                    {% do versions.append(shards.versions) %}
                    union all
                    select
                        {{ ga4kit.literal(property.id) }},
                        shard.ga4kit_day,
                        {{ ga4kit.literal(property.id ~ "/" ~ prefix) }}
                        {% for column, shape in shapes.items() %}
                            {% set name = "pseudo_user_id" if column == "user_pseudo_id" else column %},
                            {{ ga4kit.conform("shard." ~ name, shards.shape.get(name), shape) }}
                        {% endfor %}
                    from ({{ shards.query }}) as shard
                {% endif %}
            {% endfor %}
        {% endfor %}
    )

    {% if execute and not versions %}
        {% do ga4kit.report_missing_origin("no property has a table pseudonymous_users_* or users_*. Turn on the user data export in GA4, or set ga4kit_modules.user_export to false.") %}
    {% endif %}
select *
from exported
where
    {{ ga4kit.days_of(none, "export_date", versions=ga4kit.origin_versions(versions)) }}
    and {{ ga4kit.is_not_erased(ref("ga4kit", "ga4_stored_events")) }}
