{{ ga4kit.daily_table("weight_date", skip_unchanged=true) }}
{% set most_states = ga4kit.setting("attribution").markov_channels %}
{% set chain = "property_id, weight_date, model" %}

/*
Let A hold each channel's touches on its diagonal, less the transitions between channels, and c the conversions that
follow each channel. Whatever leaves a channel by neither way is a path that did not convert. Then x = inverse(A) c is
the chance of converting from each channel, and x[i] / inverse(A)[i, i] conversions are lost without channel i.
So one inversion gives every removal effect exactly. Column 0 of the matrix is c.
*/
with
    moves as (select * from {{ ref("ga4kit", "ga4_attribution_markov_chains") }}),

    -- Channels beyond the limit share the last state.
    channels as (
        select
            {{ chain }},
            to_channel as channel,
            {{ ga4kit.int_sum("transitions") }} as touches,
            least(
                row_number() over (partition by {{ chain }} order by sum(transitions) desc, to_channel),
                {{ most_states }}
            ) as state
        from moves
        where to_channel is not null
        group by {{ chain }}, to_channel
    ),

    -- Every state with every other, so that the matrix has no holes for the elimination to fill.
    entries as (
        select
            {{ chain }},
            origin.state as i,
            goal.state as j,
            if(origin.channel = goal.channel, origin.touches, 0) as entry
        from channels as origin
        inner join channels as goal using ({{ chain }})
        union all
        select {{ chain }}, state, 0, 0
        from channels
        union all
        select
            {{ chain }}, origin.state, coalesce(goal.state, 0), if(moves.to_channel is null, 1, -1) * moves.transitions
        from moves
        inner join
            (select {{ chain }}, state, channel as from_channel from channels) as origin using (
                {{ chain }}, from_channel
            )
        left join
            (select {{ chain }}, state, channel as to_channel from channels) as goal using ({{ chain }}, to_channel)
    ),

    swept_0 as (
        select
            {{ chain }},
            i,
            j,
            {{ ga4kit.to_float("sum(entry)") }} as entry,
            {{ ga4kit.to_float("sum(if(j = 0, sum(entry), 0)) over (partition by " ~ chain ~ ")") }} as conversions
        from entries
        group by {{ chain }}, i, j
    ),

    -- Gauss-Jordan elimination in place. Each step reads the one before it once, and no step adds up floats.
    {% for k in range(1, most_states + 1) %}
        swept_{{ k }} as {{ ga4kit.computed_once() }} (
            select
                {{ chain }},
                i,
                j,
                case
                    when pivot_entry is null
                    then entry
                    when i = {{ k }} and j = {{ k }}
                    then 1 / pivot_entry
                    when i = {{ k }}
                    then entry / pivot_entry
                    when j = {{ k }}
                    then - entry / pivot_entry
                    else entry - row_entry * column_entry / pivot_entry
                end as entry,
                conversions
            from
                (
                    select
                        *,
                        max(if(i = {{ k }}, entry, null)) over same_column as column_entry,
                        max(if(i = {{ k }}, row_entry, null)) over same_column as pivot_entry
                    from
                        (
                            select *, max(if(j = {{ k }}, entry, null)) over (partition by {{ chain }}, i) as row_entry
                            from swept_{{ k - 1 }}
                        ) as with_rows
                    window same_column as (partition by {{ chain }}, j)
                ) as with_columns
        ),
    {% endfor %}

    states as (
        select
            {{ chain }},
            i as state,
            max(if(j = 0, entry, null)) / max(if(j = i, entry, null)) / nullif(max(conversions), 0) as removal_effect
        from swept_{{ most_states }}
        group by {{ chain }}, i
    ),

    {% set share = "touches / sum(touches) over (partition by " ~ chain ~ ", state)" %}
    effects as (
        select
            {{ chain }},
            channel,
            touches,
            cast(
                {{ ga4kit.whole_units("coalesce(removal_effect, 0) * (" ~ share ~ ")", 10**9) }} as int64
            ) as billionths
        from channels
        inner join states using ({{ chain }}, state)
    )

select
    {{ chain }},
    channel,
    touches,
    billionths / 1000000000 as removal_effect,
    coalesce(billionths / nullif(sum(billionths) over (partition by {{ chain }}), 0), 0) as weight
from effects
