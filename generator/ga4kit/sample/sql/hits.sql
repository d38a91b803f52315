-- One narrow row per event of the days `from_day` to `to_day`.
create or replace temp table hits as
with batch as (
    -- Visits of the two hours before can run over midnight.
    from visits
    where started_at between micros_of(getvariable('from_day')) - 7200000000 and micros_of(getvariable('to_day') + 1)
),

pages_seen as (
    select
        batch.*,
        page_no,
        page_type,
        line,
        16 * id + page_no as page_key,
        (1500000 + least(exponential(if(depth = 0, 9, 45), page_key, 'dwell'), 300) * 1000000)::bigint as dwell,
        case
            when page_type = 'landing' and is_web and uniform(id, 'landing') < 0.25
                then pick(['Layering guide', 'Best autumn hikes', 'How to fit boots', 'Packing list'], id, 'guide')
            when page_type = 'landing' and is_web and source_id > 1 and uniform(id, 'landing') < 0.6
                then pick(['Sale', 'Sale', 'New arrivals', 'Bestsellers'], id, 'collection')
            when page_type = 'landing' then 'Home'
            when page_type = 'category' then category
            when page_type = 'product' then name
            when page_type = 'thanks' then 'Thank you'
            else upper(page_type[1]) || page_type[2:]
        end as title,
        case
            when page_type = 'landing' and title != 'Home'
                then if(uniform(id, 'landing') < 0.25, 'guides', 'collections')
            when page_type = 'category' then 'collections'
            when page_type = 'product' then 'products'
        end as section,
        concat('https://www.fernway.example/', section || '/', replace(lower(nullif(title, 'Home')), ' ', '-')) as url,
        product_id,
        category as list_name
    from batch
    cross join journey_pages
    join basket_lines using (basket_id, line)
    where
        depth >= min_depth
        and line <= products_seen
        and (page_type != 'account' or logs_in)
        and (uniform(16 * id + page_no, 'page') < chance or (page_type = 'newsletter' and leaks_email))
),

pages as (
    select
        *,
        started_at + (sum(dwell) over visit_so_far)::bigint - dwell as opened_at,
        lag(url) over visit_so_far as previous_url
    from pages_seen
    window visit_so_far as (partition by id order by page_no rows unbounded preceding)
),

events as (
    select
        pages.*,
        event_no,
        request_no,
        action,
        kind,
        32 * page_key + event_no as event_key,
        opened_at + (dwell * progress::double)::bigint as happened_at,
        case
            when action = 'remove_from_cart' then cart_size + 1
            when kind in ('cart', 'order') then cart_size
            else line
        end as n
    from pages
    cross join journey_events
    where
        coalesce(only_on = page_type, true)
        and depth >= min_depth
        and uniform(32 * page_key + event_no, 'event') < chance
        and case action
            -- Without a cookie, each page looks like the first of a new visitor.
            when 'first_visit' then is_hidden or (page_no = 1 and session_number = 1)
            when 'session_start' then is_hidden or page_no = 1
            when 'firebase_campaign' then not is_web and source_id > 1
            when 'view_promotion' then not tag_is_broken(day)
            when 'scroll' then is_web
            when 'add_to_cart' then line <= cart_size + (uniform(id, 'second thoughts') < 0.3)::int
            when 'remove_from_cart' then products_seen > cart_size and uniform(id, 'second thoughts') < 0.3
            else true
        end
),

-- The shop's server sends refunds: of the first line, of all lines, or of the whole order by its id alone.
refunds as (
    select
        *,
        'refund' as action,
        'refund' as kind,
        512 * id as event_key,
        micros_of(refund_day) + 32400000000 + below(28800000000, id, 'refund time') as happened_at,
        if(uniform(id, 'refund form') < 0.5, 1, cart_size) as n,
        uniform(id, 'refund form') > 0.85 as is_bare
    from visits
    where refund_day between getvariable('from_day') and getvariable('to_day')
)

select *, uniform(event_key, 'duplicate') < 0.002 as is_sent_twice
from (from events union all by name from refunds)
where happened_at >= micros_of(getvariable('from_day')) and happened_at < micros_of(getvariable('to_day') + 1);
