-- The way through the shop. A visit's depth says how far it gets:
-- 0 landing, 1 list, 2 product, 3 cart, 4 checkout, 5 shipping, 6 payment, 7 order.
create table journey_pages as
from (values
    (1, 'landing', 0, 1.0, 1),
    (2, 'search', 1, 0.18, 1),
    (3, 'category', 1, 1.0, 1),
    (4, 'product', 2, 1.0, 1),
    (5, 'product', 2, 1.0, 2),
    (6, 'product', 2, 1.0, 3),
    (7, 'cart', 3, 1.0, 1),
    (8, 'account', 1, 1.0, 1),
    (9, 'checkout', 4, 1.0, 1),
    (10, 'thanks', 7, 1.0, 1),
    (11, 'thanks', 7, 0.05, 1),  -- a reload, which sends the purchase again
    (12, 'newsletter', 0, 0.02, 1)
) as _(page_no, page_type, min_depth, chance, line);

-- `progress` is the share of the time on the page that has passed. Events with the same share go in one request.
create table journey_events as
select *, dense_rank() over (order by progress) as request_no
from (values
    (1, null, 'first_visit', 0, 1.0, 0.0, null),
    (2, null, 'session_start', 0, 1.0, 0.0, null),
    (3, 'landing', 'firebase_campaign', 0, 1.0, 0.0, null),
    (4, null, 'page_view', 0, 1.0, 0.0, null),
    (5, 'landing', 'view_promotion', 0, 0.6, 0.1, null),
    (6, 'search', 'view_search_results', 0, 1.0, 0.1, null),
    (7, 'category', 'view_item_list', 0, 1.0, 0.1, 'list'),
    (8, 'product', 'view_item', 0, 1.0, 0.1, 'view'),
    (9, 'cart', 'view_cart', 0, 1.0, 0.1, 'cart'),
    (10, 'checkout', 'begin_checkout', 0, 1.0, 0.1, 'cart'),
    (11, 'thanks', 'purchase', 0, 1.0, 0.1, 'order'),
    (12, 'account', 'login', 0, 1.0, 0.1, null),
    (13, 'newsletter', 'generate_lead', 0, 1.0, 0.1, null),
    (14, null, 'scroll', 0, 0.35, 0.4, null),
    (15, 'checkout', 'add_shipping_info', 5, 1.0, 0.4, 'cart'),
    (16, 'category', 'select_item', 2, 1.0, 0.8, 'view'),
    (17, 'product', 'add_to_wishlist', 0, 0.04, 0.8, 'view'),
    (18, 'product', 'add_to_cart', 3, 1.0, 0.8, 'view'),
    (19, 'cart', 'remove_from_cart', 0, 1.0, 0.8, 'view'),
    (20, 'checkout', 'add_payment_info', 6, 1.0, 0.8, 'cart'),
    (21, null, 'user_engagement', 0, 0.8, 1.0, null)
) as _(event_no, only_on, action, min_depth, chance, progress, kind);
