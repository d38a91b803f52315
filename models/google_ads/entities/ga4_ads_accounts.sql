{{ ga4kit.view() }}

select property_id, customer_id, name as account, currency, time_zone, snapshot_date as changed_date
from ({{ ga4kit.latest_ads_entities("account") }}) as latest
