-- The truth about one batch. A visit counts on the day that it starts, and an order on its first thank-you page.
select
    count(*) as events,
    count(*) filter (is_sent_twice) as duplicate_rows,
    count(*) filter (action = 'page_view' and page_no = 1 and not is_hidden) as sessions,
    count(*) filter (action = 'page_view' and page_no = 1 and is_hidden) as hidden_sessions,
    count(*) filter (action = 'purchase' and page_no = 10) as orders,
    coalesce(sum((100 * amount_in_usd)::bigint) filter (action = 'purchase' and page_no = 10), 0) as revenue_cents,
    coalesce(sum((100 * amount_in_usd)::bigint) filter (action = 'refund'), 0) as refunded_cents
from hits
left join item_sets using (basket_id, currency, kind, n)
