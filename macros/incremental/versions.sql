{# A query of (day, version, written_at): for each day on which some input has one, a hash of the model's logic and
   of its inputs' versions within their windows. The version of `no_day()` changes whenever the model's columns may. #}
{% macro wanted_versions(sql) %}
    {% set inputs = ga4kit.declared_inputs(sql) %}
    {% set dated = inputs | rejectattr('whole') | list %}
    {% if not dated %}{% do ga4kit.fail(model.name ~ ' must filter each dated input with ga4kit.days_of(relation, column).') %}{% endif %}
    select
        day,
        {% set hashed %}concat('{{ ga4kit.logic_hash(sql) }}'
            {%- for input in dated %}, ':', cast(coalesce(sum(input_{{ loop.index }}) over (
                partition by day = {{ ga4kit.no_day() }}
                order by {{ ga4kit.day_number('day') }}
                range between {{ 'unbounded' if input.before is none else input.before }} preceding
                and {{ 'unbounded' if input.after is none else input.after }} following
            ), 0) as string){% endfor %}
            {%- for input in inputs if input.whole %}, ':', coalesce((select {{ ga4kit.rows_fingerprint('input_row') }} from {{ input.whole }} as input_row), ''){% endfor -%}
        ){% endset -%}
        {{ ga4kit.int_hash(hashed, 40) }} as version,
        written_at
    from (
        select
            day,
            {% for input in dated %}sum(if(input_number = {{ loop.index }}, version, 0)) as input_{{ loop.index }},{% endfor %}
            max(written_at) as written_at
        from (
            {% for input in dated %}
            select {{ loop.index }} as input_number, {{ ga4kit.input_versions(input) }}
            {# Nothing tells of the columns of other relations. #}
            {% if not input.progress %}union all select {{ loop.index }}, {{ ga4kit.no_day() }}, {{ ga4kit.next_version('') }}, null{% endif %}
            {{ 'union all' if not loop.last }}
            {% endfor %}
        ) as input_days
        where day is not null
        group by day
    ) as inputs_by_day
{% endmacro %}

{% macro input_versions(input) -%}
    {%- if input.progress and ga4kit.is_progress_of_view(input.progress) -%}
        day, version, written_at from {{ input.progress }}
    {%- elif input.progress -%}
        {#- A table's header has a new version after each write, and a new fingerprint only after a new set-up. -#}
        day, if(day = {{ ga4kit.no_day() }}, {{ ga4kit.int_hash('fingerprint', 40) }}, version) as version, written_at from {{ input.progress }}
    {%- elif input.versions -%}
        day, {{ ga4kit.int_hash("cast(day as string) || ':' || cast(version as string)", 40) }} as version, cast(null as timestamp) as written_at
        from ({{ input.versions }}) as given_versions
    {%- else -%}
        day, {{ ga4kit.next_version('') }} as version, cast(null as timestamp) as written_at
        from (select distinct {{ input.column.split('.')[-1] }} as day from {{ input.untracked }}) as untracked_days
    {%- endif -%}
{%- endmacro %}

{% macro is_progress_of_view(progress) %}
    {% set alias = progress.rpartition('.')[2].strip('`"').removesuffix('__progress') %}
    {{ return('ga4kit_view' in ga4kit.get_models() | selectattr('alias', 'equalto', alias) | map(attribute='materialized')) }}
{% endmacro %}
