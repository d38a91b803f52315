{{ ga4kit.daily_table("metric_date") }}
{% set target = "property_id, case_name, series, metric_date" %}
{% set deviations = ga4kit.for_each_case("sensitivity", {"low": 4.8, "medium": 3.6, "high": 2.7}) %}

with
    actuals as (select {{ target }}, value from {{ ref("ga4kit", "ga4_anomaly_history") }} where age = 0),

    baselines as (
        select *, weekday_factor * (recent_level + lasting_level) / 2 as root
        from {{ ref("ga4kit", "ga4_anomaly_baselines") }}
        where history_days >= 10 and change_count >= 3 and weekday_factor is not null
    ),

    -- The noise is what the past showed, but never less than that of chance, nor than 2% of the value.
    -- Little history gives a poor estimate of it, and so a wider range.
    spread as (
        select
            *,
            {{ deviations }}
            * greatest(sqrt(squared_changes / change_count * root), 0.5, root / 100)
            * (1 + 6 / change_count) as margin
        from baselines
    ),

    -- The range spans two levels, so it follows a lasting shift in days and does not flag the end of a dip.
    -- Of two same weekdays, either may have been the odd one, so then it spans both.
    ranges as (
        select
            {{ target }},
            {% for name, root in [
                ("expected_value", "root"),
                ("lower_bound", "if(same_weekdays > 2, weekday_factor, least_factor) * least(recent_level, lasting_level) - margin"),
                ("upper_bound", "if(same_weekdays > 2, weekday_factor, greatest_factor) * greatest(recent_level, lasting_level) + margin"),
            ] %}
                round(
                    (pow(greatest({{ root }}, if(lowest < 0, 0, 1)), 2) - 1) * unit + lowest, 4
                ) as {{ name }}{{ "," if not loop.last else "" }}
            {% endfor %}
        from spread
    )

select
    property_id,
    metric_date,
    case_name,
    series,
    value,
    expected_value,
    lower_bound,
    upper_bound,
    coalesce(value < lower_bound or value > upper_bound, false) as is_anomaly,
    case
        when value > upper_bound then 'spike' when value < lower_bound then if(value = 0, 'outage', 'drop')
    end as anomaly_type
from actuals
left join ranges using ({{ target }})
