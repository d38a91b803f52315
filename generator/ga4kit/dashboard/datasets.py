"""What the page holds: sums per day and property, which the browser adds up for the range that the reader picks.

Labels are copied unchanged, so a dataset reads only relations whose texts are masked.
"""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Dataset:
    """`keys` and `ranked` map a label's name to its SQL, and `sums` a figure's.

    Values of `ranked` have no bound. Those with the most of the first sum are kept while they
    fit in `max_rows`, and the rest become one row. Without `ranked`, the latest `max_rows` rows are kept.
    """

    model: str
    module: str
    sums: dict[str, str]
    keys: dict[str, str] = field(default_factory=dict)
    ranked: dict[str, str] = field(default_factory=dict)
    day: str | None = "report_date"
    where: str = "true"
    max_rows: int | None = None


def _columns(*names: str, **renamed: str) -> dict[str, str]:
    return {name: name for name in names} | renamed


_FIRST_KEY_EVENT = (
    "conversion_name = {{ ga4kit.mask_text(ga4kit.literal(ga4kit.setting('key_events') | first | default(''))) }}"
)
_ITEM = "coalesce(nullif(item_name, '(not set)'), item_id)"

DATASETS = {
    "loads": Dataset(
        "ga4_reconciliation",
        "core",
        _columns("raw_rows", "kept_rows", "duplicate_rows"),
        keys=_columns("export_kind"),
        day="event_date",
    ),
    "channels": Dataset(
        "ga4_report_acquisition",
        "reports",
        _columns("sessions", "engaged_sessions", "new_users", "converted_sessions", "transactions", "revenue_usd"),
        keys=_columns("attribution_view"),
        ranked=_columns("channel"),
        max_rows=36_000,
    ),
    "campaigns": Dataset(
        "ga4_report_acquisition",
        "reports",
        _columns("sessions", "transactions", "revenue_usd"),
        ranked=_columns("campaign", source="source || ' / ' || medium"),
        where="attribution_view = 'last_non_direct' and channel != '(no session)'",
        max_rows=15_000,
    ),
    "ecommerce": Dataset("ga4_report_ecommerce", "reports", _columns("transactions", "revenue_usd", "refunded_usd")),
    "funnel": Dataset(
        "ga4_report_conversion_rates",
        "reports",
        _columns("sessions"),
        keys=_columns("event_name"),
        where=f"{_FIRST_KEY_EVENT} and event_name in "
        "('view_item_list', 'view_item', 'add_to_cart', 'begin_checkout', 'add_payment_info', 'purchase')",
    ),
    "events": Dataset(
        "ga4_report_conversion_rates",
        "reports",
        _columns("sessions", "converted_sessions"),
        keys=_columns("conversion_name"),
        ranked=_columns("event_name"),
        where=f"{_FIRST_KEY_EVENT} and event_name != conversion_name",
        max_rows=12_000,
    ),
    "pages": Dataset(
        "ga4_report_pages",
        "reports",
        _columns("views", "entrances", "exits", "scrolls", seconds="engagement_time_msec / 1000"),
        ranked=_columns("page_path"),
        max_rows=25_000,
    ),
    "items": Dataset(
        "ga4_report_item_sales",
        "reports",
        _columns("revenue_usd", "quantity", "refunded_quantity"),
        ranked={"item": _ITEM},
        max_rows=12_000,
    ),
    "consent": Dataset(
        "ga4_report_consent",
        "reports",
        _columns(
            *("events", "cookieless_events", "sessions", "estimated_hidden_sessions"),
            *(f"{kind}_{state}_events" for kind in ("analytics", "ads") for state in ("granted", "denied", "unset")),
        ),
    ),
    "item_funnel": Dataset(
        "ga4_report_item_funnel",
        "item_funnel",
        _columns("view_item_sessions", "add_to_cart_sessions", "purchase_sessions"),
        ranked={"item": _ITEM},
        where="view_item_sessions + add_to_cart_sessions + purchase_sessions > 0",
        max_rows=12_000,
    ),
    "lists": Dataset(
        "ga4_report_item_lists",
        "item_funnel",
        _columns("revenue_usd"),
        keys=_columns("list_model"),
        ranked={"list": "coalesce(nullif(item_list_name, '(not set)'), item_list_id)"},
        where="revenue_usd != 0",
        max_rows=8_000,
    ),
    "attribution": Dataset(
        "ga4_report_attribution_models",
        "attribution",
        _columns("conversions", "revenue_usd"),
        keys=_columns("model"),
        ranked=_columns("channel"),
        where="is_closing",
        max_rows=45_000,
    ),
    "paths": Dataset(
        "ga4_report_attribution_paths",
        "attribution",
        _columns("conversions", "revenue_usd"),
        keys={"is_long": "if(path_length > 1, 'yes', 'no')"},
        ranked=_columns("path"),
        where="is_closing",
        max_rows=10_000,
    ),
    "anomalies": Dataset(
        "ga4_anomalies",
        "anomalies",
        _columns("value", "lower_bound", "upper_bound"),
        keys=_columns("case_name", "series", "anomaly_type"),
        day="metric_date",
        where="is_anomaly",
        max_rows=2_000,
    ),
    "expected": Dataset(
        "ga4_anomalies",
        "anomalies",
        {"flags": "if(is_anomaly, 1, 0)"} | _columns("value", "lower_bound", "upper_bound"),
        ranked=_columns("case_name", "series"),
        day="metric_date",
        max_rows=12_000,
    ),
    "pii": Dataset(
        "ga4_pii_findings",
        "pii",
        _columns("event_count"),
        keys=_columns("pii_type", "parameter", "event_name"),
        day=None,
        max_rows=1_000,
    ),
    "parameters": Dataset(
        "ga4_parameters",
        "parameters",
        _columns("event_count"),
        keys=_columns("event_name", "problems", parameter="if(problems = 'event_stopped', '(all)', parameter)"),
        day=None,
        where="problems is not null",
        max_rows=1_000,
    ),
}
