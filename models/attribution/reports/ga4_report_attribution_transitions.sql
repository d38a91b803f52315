{{ ga4kit.view() }}

with
    moves as (
        select property_id, path_date, from_date, from_channel, to_channel, transitions
        from {{ ref("ga4kit", "ga4_attribution_stored_paths") }}
        where {{ ga4kit.any_day("path_date") }} and conversion_id is null
    ),

    -- A touch leads nowhere until a later move takes it back off that count.
    edges as (
        select
            property_id,
            coalesce(from_date, path_date) as report_date,
            coalesce(from_channel, '(start)') as from_channel,
            coalesce(to_channel, '(conversion)') as to_channel,
            transitions
        from moves
        union all
        select property_id, path_date, to_channel, '(no conversion)', transitions
        from moves
        where to_channel is not null
        union all
        select property_id, from_date, from_channel, '(no conversion)', - transitions
        from moves
        where from_channel is not null
    ),

    masked as (
        {{ ga4kit.mask_columns("edges", ga4kit.get_maskable_channels(["from_channel", "to_channel"]), has_user_ids=false) }}
    ),

    totals as (
        select
            report_date,
            property_id,
            {{ ga4kit.property_name() }} as property_name,
            from_channel,
            to_channel,
            {{ ga4kit.int_sum("transitions") }} as transitions
        from masked
        group by report_date, property_id, from_channel, to_channel
    )

select *
from totals
where transitions > 0
