{{ ga4kit.step() }}
{% set target = "property_id, case_name, series, metric_date" %}
{% set weekday = target ~ ", mod(age, 7)" %}

with
    past as (
        select
            *,
            min(if(value != 0, age, null)) over (partition by {{ target }}) as last_active_age,
            {{ ga4kit.count_if("age <= 14") }} over (partition by {{ target }}) as recent_days,
            least(min(value) over (partition by {{ target }}), 0) as lowest,
            avg(if(value = 0, 1, 0)) over (partition by {{ target }}) as share_of_zeros,
            min(nullif(abs(value), 0)) over (partition by {{ target }}) as smallest,
            {{ ga4kit.median_over("nullif(abs(value), 0)", target) }} as typical
        from {{ ref("ga4kit", "ga4_anomaly_history") }}
        where age > 0
    ),

    -- The unit is what arrives at once: 1 for a count, a day's usual amount for a series that is often zero.
    -- An outage that still lasts is left out for two weeks, so that it does not become the norm.
    -- After a long gap in the export, the old level says too little.
    sized as (
        select
            {{ target }},
            age,
            value,
            lowest,
            coalesce(if(share_of_zeros > 0.35 and last_active_age <= 14, typical, least(smallest, 1)), 1) as unit
        from past
        where (age >= last_active_age or coalesce(last_active_age, 15) > 14) and recent_days >= 4
    ),

    -- On this scale, chance alone moves a count by 0.5, whatever its size.
    rooted as (
        select
            *,
            sqrt((value - lowest) / unit + 1) as root,
            row_number() over (partition by {{ target }} order by age) as recency,
            count(*) over (partition by {{ target }}) as history_days
        from sized
    ),

    weekly as (
        select
            *,
            if(
                recency > history_days - mod(history_days, 7),
                {{ ga4kit.median_over("if(recency > history_days - 7, root, null)", target) }},
                {{ ga4kit.median_over("root", target ~ ", recency - mod(recency - 1, 7)") }}
            ) as week_level,
            lead(root) over (partition by {{ weekday }} order by age) as earlier_root,
            lead(age) over (partition by {{ weekday }} order by age) - age as days_apart
        from rooted
    ),

    seasonal as (select *, {{ ga4kit.median_over("root / week_level", weekday) }} as weekday_factor from weekly),

    -- A trend counts in full only once there are six weeks to show it.
    trending as (
        select
            *,
            coalesce(
                {{ ga4kit.median_over("2 * (root - earlier_root) / (root + earlier_root) / days_apart", target) }}, 0
            )
            * least(history_days / 42, 1) as growth
        from seasonal
    ),

    -- A change from the same weekday before holds two days' noise, and no weekday pattern.
    changes as (
        select
            *,
            root / weekday_factor * (1 + growth * recency) as level_today,
            (root - earlier_root * (1 + growth * days_apart)) / sqrt(root + earlier_root) as change
        from trending
    ),

    levelled as (
        select
            *,
            {{ ga4kit.median_over("if(recency <= 7, level_today, null)", target) }} as recent_level,
            {{ ga4kit.median_over("if(recency <= 21, level_today, null)", target) }} as lasting_level,
            -- Earlier outliers would widen the range.
            abs(change)
            <= greatest(4 * {{ ga4kit.median_over("abs(change)", target) }}, 1.5 / sqrt(root)) as is_ordinary
        from changes
    )

select
    {{ target }},
    max(history_days) as history_days,
    max(lowest) as lowest,
    max(unit) as unit,
    max(if(mod(age, 7) = 0, weekday_factor, null)) as weekday_factor,
    {{ ga4kit.count_if("mod(age, 7) = 0") }} as same_weekdays,
    min(if(mod(age, 7) = 0, root / week_level, null)) as least_factor,
    max(if(mod(age, 7) = 0, root / week_level, null)) as greatest_factor,
    greatest(max(recent_level), 1) as recent_level,
    greatest(max(lasting_level), 1) as lasting_level,
    {{ ga4kit.count_if("is_ordinary") }} as change_count,
    {{ ga4kit.exact_sum("if(is_ordinary, change * change, null)") }} as squared_changes
from levelled
group by {{ target }}
