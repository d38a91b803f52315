-- One narrow row per visit of the whole sample. Two weeks before the first shard give the first days a past.
create table visits as
with days as (
    select
        day,
        [1.10, 1.06, 1.03, 1.00, 0.92, 0.86, 1.03][isodow(date_of(day))]
        * (0.92 + 0.16 * (day + 0.5) / getvariable('days'))
        * (0.97 + 0.06 * uniform(day, 'day')) as load
    from range(-14, getvariable('days')) as _(day)
),

slots as (
    select day, (day + 100) * 10000000 + unnest(range(greatest(round(getvariable('sessions') * load), 1)::int)) as id
    from days
),

-- Regulars come all along, shoppers a few times within days, and the rest once.
arrivals as (
    select
        day,
        id,
        case
            when uniform(id, 'kind') < 0.10 then -1 - below(2 * getvariable('sessions'), id, 'regular')
            when uniform(id, 'kind') < 0.65 then
                (day + 100 - least(floor(exponential(4, id, 'lag')), 40)::int) * 10000000
                + 5000000 + below(1 + getvariable('sessions') // 5, id, 'shopper')
            else id
        end as person,
        pick(getvariable('places'), person, 'place') as place_id
    from slots
),

timed as (
    select
        arrivals.*,
        refusal_rate,
        currency,
        micros_of(day) + (pick(getvariable('local_hours'), id, 'hour') - utc_offset + 24) % 24 * 3600000000
        + below(3600000000, id, 'moment') as started_at
    from arrivals
    join places using (place_id)
),

-- A person's visits must not overlap, so one that follows too soon goes to somebody new.
spaced as (
    select * replace (
        if(started_at - lag(started_at) over (partition by person order by started_at, id) < 5400000000, id, person)
        as person
    )
    from timed
),

equipped as (
    select
        *,
        row_number() over (partition by person order by started_at) as person_visit_no,
        2 * person + (uniform(id, 'second device') < 0.2)::int as client,
        pick(getvariable('devices'), client, 'device') as device_id
    from spaced
),

sourced as (
    select
        equipped.*,
        platform = 'WEB' as is_web,
        is_web and uniform(client, 'consent') < refusal_rate as is_hidden,
        case
            when not is_web then pick(getvariable('app_sources'), id, 'source')
            when person_visit_no = 1 then pick(getvariable('first_sources'), id, 'source')
            else pick(getvariable('later_sources'), id, 'source')
        end as source_id,
        if(person_visit_no = 1, 0.7, 1.3) * if(is_web and category = 'mobile', 0.8, 1.15) as readiness
    from equipped
    join devices using (device_id)
),

decided as (
    select
        sourced.*,
        medium != '(none)' as is_touch,
        below(coalesce((select max(targets) from ad_targets as t where t.source_id = sourced.source_id), 1), id, 'ad')
            as target,
        case
            when uniform(id, 'stay') > 0.42 + 0.16 * intent then 0
            when uniform(id, 'look') > 0.78 then 1
            when uniform(id, 'cart') > 0.19 * intent * readiness then 2
            when uniform(id, 'checkout') > 0.58 then 3
            when uniform(id, 'shipping') > 0.85 then 4
            when uniform(id, 'payment') > 0.85 then 5
            when uniform(id, 'order') > 0.85 then 6
            else 7
        end as depth,
        pick([1, 1, 1, 2, 2, 3], id, 'products') as products_seen,
        1 + below(products_seen, id, 'cart size') as cart_size,
        not is_hidden and depth > 0 and uniform(person, 'member') < if(person < 0, 0.9, 0.45)
        and (depth >= 4 or uniform(id, 'login') < 0.3) as logs_in
    from sourced
    join sources using (source_id)
)

select
    id, day, started_at, person, client, place_id, currency, device_id, is_web, is_hidden, source_id, target, depth,
    products_seen, cart_size, logs_in,
    below(getvariable('baskets'), if(uniform(id, 'same wish') < 0.6, person, id), 'basket') as basket_id,
    row_number() over client_so_far as session_number,
    first_value(started_at) over client_so_far as first_touch_at,
    first_value(source_id) over client_so_far as first_source_id,
    coalesce(last_value(if(is_touch, source_id, null) ignore nulls) over client_so_far, source_id) as last_source_id,
    coalesce(last_value(if(is_touch, target, null) ignore nulls) over client_so_far, 0) as last_target,
    logs_in and person >= 0 and count_if(logs_in) over (partition by person order by started_at) = 1 as signs_up,
    email_leaks(day) and id = min(if(is_web and not is_hidden, id, null)) over (partition by day) as leaks_email,
    if(depth = 7 and uniform(id, 'refund') < 0.09, day + 2 + below(12, id, 'refund day'), null) as refund_day
from decided
window client_so_far as (partition by client order by started_at rows unbounded preceding)
qualify day >= 0
order by id;

create macro gclid_of(id) as 'Cj0KCQ' || translate(hex(draw(id, 'gclid')), '02468', 'gkqwz') || '_BwE';
