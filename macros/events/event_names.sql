{# The configured event names that contain whitespace or a comma, each with its `setting` and the `column` of
   ga4_reconciliation that counts it. Most are typos, but GA4 does export such names, so only the data can decide.
   `preceded_by` is not listed, since a typo there fails its own check. #}
{% macro get_unusual_event_names() %}
    {% if not execute %}{{ return({}) }}{% endif %}
    {% set filters = ga4kit.setting('filters') %}
    {% set consistency = ga4kit.mapping_var('ga4kit_checks', ga4kit.default_settings().session_checks | list).get('consistency') %}
    {% set unusual_names = {} %}
    {% for setting, names in [
        ('key_events', ga4kit.setting('key_events')),
        ('filters.include_events', filters.include_events),
        ('filters.exclude_events', filters.exclude_events),
        ('sessions.columns', ga4kit.setting('sessions').columns | map(attribute='event')),
        ('attribution.conversions', ga4kit.setting('attribution').conversions | map(attribute='events') | select | sum(start=[])),
        ('reports.exclude_events', ga4kit.setting('reports').exclude_events),
        ('pii.exemptions', ga4kit.setting('pii').exemptions | map(attribute='event')),
        ('events', ga4kit.setting('events') | map(attribute='name')),
        ('ga4kit_checks.consistency', [consistency.event]),
    ] %}
        {% for name in names if name is string and modules.re.search('[\\s,]', name) %}
            {% do unusual_names.setdefault(name, {'setting': setting, 'column': 'event_rows_' ~ local_md5(name)[:8]}) %}
        {% endfor %}
    {% endfor %}
    {{ return(unusual_names) }}
{% endmacro %}
