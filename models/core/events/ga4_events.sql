{{ ga4kit.view() }}
{# If the hook fails, dbt skips this model's descendants, so a wrong filter empties none of their tables. #}
{{ config(pre_hook="{{ ga4kit.check_reconciliation(ref('ga4kit', 'ga4_reconciliation')) }}") }}
{% set events = ref("ga4kit", "ga4_classified_events") %}

select * {{ ga4kit.without(["row_status"]) }}
from {{ events }}
where {{ ga4kit.days_of(events, "event_date") }} and row_status = 'kept'
