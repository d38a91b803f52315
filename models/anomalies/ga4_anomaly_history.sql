{{ ga4kit.step() }}
{% set loaded = ref("ga4kit", "ga4_reconciliation") %}
{% set metric_tables = [ref("ga4kit", "ga4_anomaly_metrics")] %}
{% do metric_tables.append(ref("ga4kit", "ga4_anomaly_model_metrics")) if ga4kit.listed_anomaly_models() %}
{% set history_days = 56 %}
{% set target = "property_id, case_name, series, metric_date" %}

with
    loaded as (
        select property_id, event_date, export_kind
        from {{ loaded }}
        where {{ ga4kit.days_of(loaded, "event_date", before=history_days, after=ga4kit.settling_days()) }}
    ),

    complete_days as ({{ ga4kit.complete_days("loaded") }}),

    metrics as (
        {% for table in metric_tables %}
            select property_id, case_name, series, metric_date as past_date, value
            from {{ table }}
            where
                {{ ga4kit.days_of(table, "metric_date", before=history_days) }}
                {{ "union all" if not loop.last else "" }}
        {% endfor %}
    ),

    ages as ({{ ga4kit.constant_rows({"age": "int"}, range(history_days + 1) | batch(1) | list) }}),

    -- Each day to judge, beside itself at age 0 and the complete days before it.
    day_pairs as (
        select judged.property_id, judged.event_date as metric_date, past.event_date as past_date, ages.age
        from (select * from complete_days where {{ ga4kit.days_of(loaded, "event_date") }}) as judged
        cross join ages
        inner join
            complete_days as past
            on judged.property_id = past.property_id
            and {{ ga4kit.add_days("judged.event_date", "-ages.age") }} = past.event_date
    ),

    largest as (
        select property_id, case_name, series, past_date
        from metrics
        where true
        qualify
            row_number() over (partition by property_id, case_name, past_date order by abs(value) desc, series)
            <= {{ ga4kit.for_each_case("max_series") }}
            or {{ ga4kit.is_key_event_series() }}
    ),

    -- A series stays watched after it shrinks or vanishes.
    watched as (select distinct {{ target }} from largest inner join day_pairs using (property_id, past_date)),

    filled as (
        select {{ target }}, day_pairs.age, metrics.value
        from watched
        inner join day_pairs using (property_id, metric_date)
        left join metrics using (property_id, case_name, series, past_date)
    )

-- A missing day counts as zero, but not before the series began.
select {{ target }}, age, coalesce(value, 0) as value
from filled
where true
qualify age <= max(if(filled.value is null, null, age)) over (partition by {{ target }})
