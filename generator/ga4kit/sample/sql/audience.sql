-- Who comes to the shop, from where and on what.
create table places as
from (values
    (1, 16, 'New York', 'New York', 'United States', 'Americas', 'Northern America', 'en-us', 'USD', -5, 0.07),
    (2, 13, 'Seattle', 'Washington', 'United States', 'Americas', 'Northern America', 'en-us', 'USD', -8, 0.07),
    (3, 12, 'Denver', 'Colorado', 'United States', 'Americas', 'Northern America', 'en-us', 'USD', -7, 0.07),
    (4, 9, 'Chicago', 'Illinois', 'United States', 'Americas', 'Northern America', 'en-us', 'USD', -6, 0.07),
    (5, 9, 'Toronto', 'Ontario', 'Canada', 'Americas', 'Northern America', 'en-ca', 'CAD', -5, 0.10),
    (6, 14, 'London', 'England', 'United Kingdom', 'Europe', 'Northern Europe', 'en-gb', 'GBP', 0, 0.22),
    (7, 11, 'Munich', 'Bavaria', 'Germany', 'Europe', 'Western Europe', 'de-de', 'EUR', 1, 0.35),
    (8, 7, 'Paris', 'Ile-de-France', 'France', 'Europe', 'Western Europe', 'fr-fr', 'EUR', 1, 0.30),
    (9, 5, 'Amsterdam', 'North Holland', 'Netherlands', 'Europe', 'Western Europe', 'nl-nl', 'EUR', 1, 0.25),
    (10, 4, 'Tokyo', 'Tokyo', 'Japan', 'Asia', 'Eastern Asia', 'ja-jp', 'JPY', 9, 0.05)
) as _(
    place_id, weight, city, region, country, continent, sub_continent, language, currency, utc_offset, refusal_rate
);

create table devices as
from (values
    (1, 22, 'WEB', 'desktop', null, null, 'Windows', 'Windows 11', 'Chrome', '141.0'),
    (2, 5, 'WEB', 'desktop', null, null, 'Windows', 'Windows 11', 'Edge', '141.0'),
    (3, 3, 'WEB', 'desktop', null, null, 'Linux', 'Linux', 'Firefox', '144.0'),
    (4, 11, 'WEB', 'desktop', 'Apple', 'Macintosh', 'Macintosh', 'Macintosh 15.6', 'Safari', '18.6'),
    (5, 27, 'WEB', 'mobile', 'Apple', 'iPhone', 'iOS', 'iOS 18.6', 'Safari', '18.6'),
    (6, 18, 'WEB', 'mobile', 'Samsung', 'SM-S921B', 'Android', 'Android 15', 'Chrome', '141.0'),
    (7, 4, 'WEB', 'tablet', 'Apple', 'iPad', 'iOS', 'iOS 18.6', 'Safari', '18.6'),
    (8, 6, 'IOS', 'mobile', 'Apple', 'iPhone 16', 'iOS', 'iOS 18.6', null, null),
    (9, 4, 'ANDROID', 'mobile', 'Google', 'Pixel 9', 'Android', 'Android 16', null, null)
) as _(device_id, weight, platform, category, brand, model, os, os_version, browser, browser_version);

-- The weights are for a person's first web visit, a later one, and an app visit: social and display open a path,
-- and email and brand search close it. `intent` scales the chance of filling a cart.
create table sources as
select
    *,
    medium not in ('(none)', 'organic', 'referral') and campaign != 'pmax_all_products' as is_tagged,
    if(source = 'google' and medium != 'organic', 20481000 + source_id, null) as ads_campaign_id
from (values
    (1, 130, 300, 70, 1.1, '(direct)', '(none)', '(direct)', null, 'Direct'),
    (2, 270, 170, 0, 0.9, 'google', 'organic', '(organic)', 'www.google.com', 'Organic Search'),
    (3, 25, 15, 0, 1.0, 'bing', 'organic', '(organic)', 'www.bing.com', 'Organic Search'),
    (4, 12, 8, 0, 0.9, 'duckduckgo', 'organic', '(organic)', 'duckduckgo.com', 'Organic Search'),
    (5, 20, 85, 0, 1.8, 'google', 'cpc', 'brand_search', 'www.google.com', 'Paid Search'),
    (6, 90, 35, 0, 1.0, 'google', 'cpc', 'hiking_gear_search', 'www.google.com', 'Paid Search'),
    (7, 55, 35, 0, 1.3, 'google', 'cpc', 'shopping_bestsellers', 'www.google.com', 'Paid Shopping'),
    (8, 25, 15, 0, 1.0, 'google', 'cpc', 'pmax_all_products', 'www.google.com', 'Cross-network'),
    (9, 40, 15, 0, 0.3, 'google', 'display', 'trail_season_display', null, 'Display'),
    (10, 15, 10, 0, 1.1, 'bing', 'cpc', 'bing_outdoor_search', 'www.bing.com', 'Paid Search'),
    (11, 95, 15, 0, 0.5, 'facebook', 'paid_social', 'new_trails_prospecting', 'm.facebook.com', 'Paid Social'),
    (12, 0, 40, 0, 1.2, 'instagram', 'paid_social', 'cart_retargeting', 'l.instagram.com', 'Paid Social'),
    (13, 45, 15, 0, 0.4, 'l.instagram.com', 'referral', '(referral)', 'l.instagram.com', 'Organic Social'),
    (14, 30, 10, 0, 0.6, 'reddit.com', 'referral', '(referral)', 'www.reddit.com', 'Organic Social'),
    (15, 25, 8, 0, 0.5, 'youtube.com', 'referral', '(referral)', 'www.youtube.com', 'Organic Video'),
    (16, 28, 12, 0, 1.4, 'chatgpt.com', 'referral', '(referral)', 'chatgpt.com', 'AI Assistant'),
    (17, 8, 4, 0, 1.3, 'perplexity.ai', 'referral', '(referral)', 'www.perplexity.ai', 'AI Assistant'),
    (18, 40, 12, 0, 0.9, 'trailnotes.example', 'referral', '(referral)', 'trailnotes.example', 'Referral'),
    (19, 2, 6, 0, 1.0, 'mail.google.com', 'referral', '(referral)', 'mail.google.com', 'Referral'),
    (20, 12, 115, 10, 1.5, 'newsletter', 'email', 'weekly_picks', null, 'Email'),
    (21, 0, 35, 0, 2.4, 'newsletter', 'email', 'cart_reminder', 'mail.google.com', 'Email'),
    (22, 12, 30, 0, 1.9, 'dealfinder', 'affiliate', 'partner_coupons', 'dealfinder.example', 'Affiliates'),
    (23, 0, 0, 20, 1.3, 'app', 'push', 'back_in_stock', null, 'Mobile Push Notifications')
) as _(source_id, first_weight, later_weight, app_weight, intent, source, medium, campaign, referrer_host, channel);

-- Performance Max has no ad groups, and only search has keywords.
create table ad_targets as
select *, count(*) over (partition by source_id) as targets, 30962000 + 10 * source_id + target as ad_id
from (values
    (5, 0, 'SEARCH', 7101, 'Brand', 9001, 'fernway', 'EXACT', 0.55, 0.22),
    (5, 1, 'SEARCH', 7101, 'Brand', 9002, 'fernway outdoor', 'PHRASE', 0.70, 0.15),
    (6, 0, 'SEARCH', 7102, 'Footwear', 9003, 'hiking boots', 'PHRASE', 2.10, 0.05),
    (6, 1, 'SEARCH', 7103, 'Jackets', 9004, 'waterproof jacket', 'BROAD', 1.80, 0.04),
    (6, 2, 'SEARCH', 7104, 'Camping', 9005, 'ultralight tent', 'EXACT', 2.40, 0.06),
    (7, 0, 'SHOPPING', 7105, 'Bestsellers', null, null, null, 1.10, 0.015),
    (8, 0, 'PERFORMANCE_MAX', null, null, null, null, null, 1.20, 0.02),
    (9, 0, 'DISPLAY', 7106, 'Outdoor interests', null, null, null, 0.60, 0.005)
) as _(
    source_id, target, campaign_type, ad_group_id, ad_group_name, keyword_id, keyword, match_type, cost_per_click,
    click_rate
);

set variable places = (select tickets(place_id, weight) from places);
set variable devices = (select tickets(device_id, weight) from devices);
set variable first_sources = (select tickets(source_id, first_weight) from sources);
set variable later_sources = (select tickets(source_id, later_weight) from sources);
set variable app_sources = (select tickets(source_id, app_weight) from sources);
set variable local_hours = (
    select tickets(hour, [3, 2, 1, 1, 1, 2, 3, 5, 7, 8, 9, 9, 10, 10, 9, 9, 9, 10, 11, 13, 14, 13, 9, 5][hour + 1])
    from range(24) as _(hour)
);
