{# One scan serves both modules, so its models exist while either is on. #}
{% macro enable_for_parameters_or_pii() %}
    {% do config(enabled=ga4kit.module_enabled('parameters') or ga4kit.module_enabled('pii')) %}
{% endmacro %}

{# A query of the parameters that ga4kit.yml reads. A NULL event_name stands for every event.
   `is_listed` is false for one that an event's model has only from the catalogue or from `event_defaults`. #}
{% macro configured_parameters() %}
    {% set scopes = {'param': 'event', 'user_property': 'user', 'item_param': 'item'} %}
    {% set specs = {} %}
    {% for scope, setting in [('event', 'params'), ('user', 'user_properties'), ('item', 'item_params')] %}
        {% for spec in ga4kit.setting(setting) %}{% do specs.setdefault((scope, none, spec.name), spec) %}{% endfor %}
    {% endfor %}
    {% for event in ga4kit.setting('events') %}
        {% for spec in event.fields if spec.kind in scopes %}{% do specs.setdefault((scopes[spec.kind], event.name, spec.name), spec) %}{% endfor %}
    {% endfor %}
    {% set rows = [] %}
    {% for (scope, event_name, name), spec in specs.items() %}
        {% do rows.append([
            ga4kit.literal(scope), ga4kit.literal(event_name), ga4kit.literal(name), ga4kit.literal(spec.type or 'string'), spec.get('is_listed', true),
        ]) %}
    {% endfor %}
    {% set shapes = {'scope': 'string', 'event_name': 'string', 'parameter': 'string', 'configured_type': 'string', 'is_listed': 'bool'} %}
    {{ return(ga4kit.constant_rows(shapes, rows)) }}
{% endmacro %}

{# Whether Google defines the parameter, for any event. #}
{% macro is_standard_parameter(scope, parameter) %}
    {% set catalogue = fromyaml(ga4kit.event_catalogue()) %}
    {% set names = catalogue.events.values() | selectattr('params') | map(attribute='params') | sum(start=catalogue.common_params) %}
    {% set user_properties = 'first_open_time|first_open_after_install|ga_session_(?:id|number)|user_id|last_gclid|last_advertising_id_reset'
        ~ '|last_deep_link_referrer|non_personalized_ads|firebase_.*|_ltv_.*' %}
    {{ return(
        'case ' ~ scope ~ " when 'event' then " ~ ga4kit.is_one_of(parameter, names | unique | sort)
        ~ " when 'user' then " ~ ga4kit.matches(parameter, '^(?:' ~ user_properties ~ ')$') ~ ' else false end'
    ) }}
{% endmacro %}

{% macro is_standard_number(scope, parameter) %}
    {% set by_type = fromyaml(ga4kit.event_params()) %}
    {% set stored = fromyaml(ga4kit.standard_params()) | selectattr('type', 'in', ['int', 'float']) | map(attribute='name') | list %}
    {{ return('(' ~ scope ~ " = 'event' and " ~ ga4kit.is_one_of(parameter, stored + by_type.int | list + by_type.float | list) ~ ')') }}
{% endmacro %}

{# Whether a row of ga4_parameter_values would become NULL in a column of this type. #}
{% macro is_unreadable_as(type) -%}
    {{ "value_type != 'int' and " if type != 'bool' }}{{ "value_type != 'float' and " if type == 'float' }}{{ ga4kit.text_as('value_text', type) }} is null
{%- endmacro %}

{# The types of a group of ga4_parameter_days, as `float,int,string`. #}
{% macro types_seen() -%}
    rtrim(concat({% for type in ['float', 'int', 'string'] %}if(sum({{ type }}_values) > 0, '{{ type }},', ''){{ ', ' if not loop.last }}{% endfor %}), ',')
{%- endmacro %}

{# A lower limit for the last `days` days of a daily table. It is a literal, so that BigQuery reads no others. #}
{% macro since_last_days(relation, column, days) %}
    {% set progress = ga4kit.existing(ga4kit.progress_of(relation)) if execute else none %}
    {% set newest = run_query('select max(day) from ' ~ progress ~ ' where row_count > 0').rows[0][0] if progress else none %}
    {{ return(column ~ ' > ' ~ ga4kit.date_literal(newest - modules.datetime.timedelta(days)) if newest else ga4kit.any_day(column)) }}
{% endmacro %}
