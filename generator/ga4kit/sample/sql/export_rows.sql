-- The hits of one batch as GA4 exports them.
with sent as (
    from hits union all from hits where is_sent_twice
),

described as (
    select
        sent.*,
        sources.* exclude (source_id),
        item_sets.* exclude (basket_id, currency, kind, n),
        not is_hidden and action != 'refund' as in_session,
        page_no = 1 and source_id > 1 and (is_web or action = 'firebase_campaign') as has_touch,
        if(has_touch and ads_campaign_id is not null, gclid_of(id), null) as gclid,
        -- Auto-tagging alone leaves GA4's raw fields saying organic.
        if(is_tagged or medium = 'referral', medium, 'organic') as seen_medium,
        if(seen_medium = 'organic', '(organic)', campaign) as seen_campaign,
        case
            when has_touch then nullif(concat_ws('&',
                if(is_tagged, concat('utm_source=', source, '&utm_medium=', medium, '&utm_campaign=', campaign), null),
                'gclid=' || gclid,
                if(source = 'bing' and is_tagged, 'msclkid=' || md5(id::varchar), null),
                if(medium = 'paid_social', 'fbclid=IwAR' || hex(draw(id, 'fbclid')), null)
            ), '')
            when page_type = 'search' then 'q=' || lower(list_name)
            when page_type = 'newsletter' and leaks_email then 'email=customer' || id % 1000 || '%40mail.example'
        end as query,
        pick(['card', 'card', 'paypal'], id, 'payment type') as payment_type,
        case
            when page_no = 1 then 'https://' || referrer_host || '/'
            when page_type = 'thanks' and payment_type = 'paypal' then 'https://www.paypal.com/'
            else previous_url
        end as referrer,
        if(action in ('purchase', 'refund'), 'FW' || id, null) as transaction_id,
        if(action = 'purchase', if(amount_in_usd < 75, round(6 / usd_rate), 0), null) as shipping,
        if(action = 'purchase', round(amount * 0.08, 2), null) as tax,
        (page_no > 1 or happened_at - started_at > 10000000)::int as engaged,
        logs_in and (page_no >= 8 or action = 'refund') as is_known
    from sent
    join sources using (source_id)
    left join item_sets
        on sent.basket_id = item_sets.basket_id and sent.currency = item_sets.currency
        and sent.kind = item_sets.kind and if(is_bare, null, sent.n) = item_sets.n
)

select
    strftime(make_timestamp(happened_at), '%Y%m%d') as event_date,
    happened_at as event_timestamp,
    case
        when action = 'page_view' and not is_web then 'screen_view'
        when action = 'first_visit' and not is_web then 'first_open'
        when action = 'login' and signs_up then 'sign_up'
        else action
    end as event_name,
    list_concat(
        case when in_session then [
            int_param('ga_session_id', started_at // 1000000),
            int_param('ga_session_number', session_number),
            if(event_no <= 2, int_param('session_engaged', engaged), text_param('session_engaged', engaged))
        ] end,
        case
            when action = 'refund' then null
            when not is_web then [text_param('firebase_screen', title), text_param('firebase_screen_class', page_type)]
            else filled([
                text_param('page_location', concat(url, '?' || query)),
                text_param('page_title', title || ' | Fernway'),
                text_param('page_referrer', referrer),
                text_param('content_group', coalesce(section, page_type))
            ])
        end,
        case when has_touch then filled([
            text_param('source', source),
            text_param('medium', seen_medium),
            text_param('campaign', seen_campaign),
            text_param('gclid', gclid)
        ]) end,
        case when kind != 'list' and amount is not null then [
            text_param('currency', described.currency), number_param('value', amount)
        ] end,
        case action
            when 'page_view' then if(page_no = 1 and in_session, [int_param('entrances', 1)], null)
            when 'user_engagement' then [int_param('engagement_time_msec', dwell * 0.0006)]
            when 'scroll' then [int_param('percent_scrolled', 90), int_param('engagement_time_msec', dwell * 0.0003)]
            when 'view_promotion' then [text_param('promotion_name', 'Free shipping over 75')]
            when 'view_search_results' then [text_param('search_term', lower(list_name))]
            when 'view_item_list' then [text_param('item_list_name', list_name)]
            when 'view_item' then filled([
                text_param('stock_status', if(tag_is_broken(day), null, if(product_id % 5 = 0, 'low', 'in_stock'))),
                if(
                    type_has_changed(day),
                    text_param('review_count', (12 + 17 * product_id) || ' reviews'),
                    int_param('review_count', 12 + 17 * product_id)
                )
            ])
            when 'login' then [text_param('method', pick(['password', 'google', 'apple'], person, 'method'))]
            when 'add_shipping_info' then [text_param('shipping_tier', pick(['ground', 'express'], id, 'tier'))]
            when 'add_payment_info' then [text_param('payment_type', payment_type)]
            when 'purchase' then [
                text_param('transaction_id', transaction_id),
                number_param('tax', tax),
                number_param('shipping', shipping)
            ]
            when 'refund' then [text_param('transaction_id', transaction_id)]
        end
    ) as event_params,
    if(kind != 'list', amount_in_usd, null) as event_value_in_usd,
    if(is_known, 'member-' || lower(hex(draw(person, 'user id')))[:12], null) as user_id,
    case
        when is_hidden then null
        when is_web then (1000000000 + below(1000000000, client, 'cookie')) || '.' || first_touch_at // 1000000
        else md5(draw(client, 'instance')::varchar)
    end as user_pseudo_id,
    {
        analytics_storage: if(is_hidden, 'No', 'Yes'),
        ads_storage: if(is_hidden or uniform(client, 'ads consent') < 0.1, 'No', 'Yes'),
        uses_transient_token: 'No'
    } as privacy_info,
    if(is_known, [{
        key: 'loyalty_tier',
        value: {
            string_value: if(person < 0, pick(['silver', 'silver', 'gold'], person, 'tier'), 'bronze'),
            set_timestamp_micros: started_at
        }
    }], []) as user_properties,
    if(is_hidden, null, first_touch_at) as user_first_touch_timestamp,
    device_records.* exclude (device_id, place_id),
    if(is_hidden, null, first_source.traffic_source) as traffic_source,
    {
        total_item_quantity: quantity,
        purchase_revenue_in_usd: if(action = 'purchase', amount_in_usd, null),
        purchase_revenue: if(action = 'purchase', amount, null),
        refund_value_in_usd: if(action = 'refund', amount_in_usd, null),
        refund_value: if(action = 'refund', amount, null),
        shipping_value_in_usd: round(shipping * usd_rate, 2),
        shipping_value: shipping,
        tax_value_in_usd: round(tax * usd_rate, 2),
        tax_value: tax,
        unique_items: len(items),
        transaction_id: transaction_id
    } as ecommerce,
    coalesce(items, []) as items,
    case when has_touch then {
        manual_campaign_name: seen_campaign, manual_source: source, manual_medium: seen_medium, gclid: gclid
    } end as collected_traffic_source,
    in_session as is_active_user,
    event_no as batch_event_index,
    opened_at // 1000 as batch_page_id,
    request_no as batch_ordering_id,
    last_source.last_click as session_traffic_source_last_click
from described
join device_records using (device_id, place_id)
join source_records as first_source on first_source.source_id = first_source_id and first_source.target = 0
left join source_records as last_source
    on last_source.source_id = if(in_session, last_source_id, null) and last_source.target = last_target
