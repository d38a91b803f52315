-- What the shop sells, and every `items` array that an event can carry.
create table products as
select *, replace(lower(name), ' ', '-') as slug
from (values
    (0, 9, 'Ridgeline Rain Jacket', 'Jackets', 'Fernway', 149.00),
    (1, 5, 'Summit Down Parka', 'Jackets', 'Northcairn', 229.00),
    (2, 8, 'Alder Fleece', 'Jackets', 'Fernway', 69.50),
    (3, 3, 'Gale Wind Shell', 'Jackets', 'Northcairn', 84.00),
    (4, 8, 'Granite Hiking Boots', 'Footwear', 'Stonestep', 159.00),
    (5, 7, 'Switchback Trail Runners', 'Footwear', 'Stonestep', 119.00),
    (6, 3, 'Creek Sandals', 'Footwear', 'Stonestep', 49.90),
    (7, 9, 'Merino Trail Socks', 'Footwear', 'Fernway', 16.50),
    (8, 4, 'Hollow Two Tent', 'Camping', 'Northcairn', 279.00),
    (9, 4, 'Ember Sleeping Bag', 'Camping', 'Northcairn', 139.00),
    (10, 5, 'Pocket Stove', 'Camping', 'Kindling', 39.90),
    (11, 5, 'Enamel Camp Mug', 'Camping', 'Kindling', 14.00),
    (12, 7, 'Daybreak Daypack', 'Accessories', 'Fernway', 74.00),
    (13, 6, 'Beacon Headlamp', 'Accessories', 'Kindling', 34.50),
    (14, 8, 'Steel Water Bottle', 'Accessories', 'Kindling', 24.00),
    (15, 3, 'Carbon Trekking Poles', 'Accessories', 'Stonestep', 89.00)
) as _(product_id, weight, name, category, brand, usd_price);

create table currencies as
from (values ('USD', 1.0, 2), ('EUR', 1.12, 2), ('GBP', 1.31, 2), ('CAD', 0.73, 2), ('JPY', 0.0066, 0))
    as _(currency, usd_rate, decimals);

-- A basket is the three products that a visitor would look at, in order.
set variable products = (select tickets(product_id, weight) from products);
set variable baskets = 200;
create table basket_lines as
select
    basket_id,
    line,
    products.*,
    if(usd_price < 30, 1 + below(3, basket_id, 'quantity'), 1) as quantity,
    pick(['Moss', 'Slate', 'Rust', 'Navy'], 3 * basket_id + line, 'color') as color,
    if(category in ('Jackets', 'Footwear'), pick(['S', 'M', 'M', 'L'], basket_id, 'size'), 'One size') as size
from range(getvariable('baskets')) as _(basket_id)
cross join range(1, 4) as __(line)
join products
    on product_id = (pick(getvariable('products'), basket_id, 'product') + (line - 1) * (1 + basket_id % 5)) % 16;

-- `view` holds the nth line of a basket; `cart`, `order` and `refund` its first n lines; `list` its first category.
create table item_sets as
with members as (
    select basket_lines.*, kind, n
    from basket_lines
    cross join unnest(['view', 'cart', 'order', 'refund']) as _(kind)
    join range(1, 4) as __(n) on line = n or (line < n and kind != 'view')
    union all by name
    select basket_id, products.*, products.product_id as line, 1 as quantity, 'list' as kind, 1 as n
    from basket_lines
    join products using (category)
    where line = 1
),

priced as (
    select
        *,
        round(usd_price / usd_rate, decimals) as price,
        round(price * usd_rate, 2) as price_in_usd,
        round(price * quantity, 2) as amount,
        round(price_in_usd * quantity, 2) as amount_in_usd
    from members
    cross join currencies
)

select
    basket_id,
    currency,
    kind,
    n,
    round(sum(amount), 2) as amount,
    round(sum(amount_in_usd), 2) as amount_in_usd,
    sum(quantity)::bigint as quantity,
    any_value(usd_rate) as usd_rate,
    list({
        item_id: 'FW-' || (1001 + product_id),
        item_name: name,
        item_brand: brand,
        item_variant: color,
        item_category: category,
        price_in_usd: price_in_usd,
        price: price,
        quantity: quantity,
        item_revenue_in_usd: if(kind = 'order', amount_in_usd, null),
        item_revenue: if(kind = 'order', amount, null),
        item_refund_in_usd: if(kind = 'refund', amount_in_usd, null),
        item_refund: if(kind = 'refund', amount, null),
        item_list_id: lower(category),
        item_list_name: category,
        item_list_index: (1 + product_id % 4)::varchar,
        item_params: filled([text_param('color', color), text_param('size', size)])
    } order by line) as items
from priced
group by basket_id, currency, kind, n;
