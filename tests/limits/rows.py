"""Export rows with numbers at the limits of their types. The DuckDB and BigQuery suites both build them."""

from tests.support.rows import event, item, page_view, purchase, refund

MAX_INT, MIN_INT, MAX_FLOAT = 2**63 - 1, -(2**63), 1.7e308
YEAR_10000_MICROS = 253_402_300_800_000_000
INVALID_AMOUNTS = [1e30, 9e28, 9e28, -MAX_FLOAT, float("inf"), float("nan")]
INVALID_TIMESTAMPS = [MAX_INT, MIN_INT, YEAR_10000_MICROS, YEAR_10000_MICROS - 1]


def make_out_of_range_rows(day: str) -> list[dict]:
    """Each user is one case. All events of the users `valid_*` are in range, and no other event is."""

    def format_time(second: int) -> str:
        return f"{day}T15:00:{second:02}"

    rows = []
    for index, amount in enumerate(INVALID_AMOUNTS):
        items = [item("sku-a", 2, amount, item_revenue_in_usd=amount, item_refund_in_usd=amount)]
        order = purchase(format_time(index), f"amount-{index}", amount, user="amount", items=items)
        order["ecommerce"] |= dict.fromkeys(["tax_value", "tax_value_in_usd", "shipping_value_in_usd"], amount)
        rows += [order, refund(format_time(index), f"no-order-{index}", amount, user="amount", items=items)]
    for index, timestamp in enumerate(INVALID_TIMESTAMPS):
        rows += [
            page_view(format_time(0), user="timestamp", session=index, event_timestamp=timestamp),
            purchase(format_time(0), "timestamp", 3.0, user="timestamp", session=index, event_timestamp=timestamp),
        ]
    for index, number in enumerate([2**62, 2**62, MAX_INT, MIN_INT]):
        items = [item("sku-q", number, 2.0)]
        store_params = {"price": MAX_FLOAT, "quantity": number}
        params = {"engagement_time_msec": number, "score": number, "worth": 9e28}
        rows += [
            event(format_time(index), "lead", user="count", session=MIN_INT, params=params, event_value_in_usd=1e30),
            purchase(format_time(index), f"quantity-{index}", 2.0, user="quantity", items=items),
            refund(format_time(index), f"quantity-{index}", user="quantity", items=items),
            event(
                format_time(index), "in_app_purchase", user="store", session=None, platform="IOS", params=store_params
            ),
        ]
    return [
        *rows,
        purchase(format_time(0), "product", 5.0, user="product", items=[item("sku-p", 10**9, 1e9)]),
        # The order's exchange rate overflows FLOAT64.
        purchase(format_time(0), "rate", 7.0, local=1e-307, currency="SEK", user="valid_rate"),
        refund(format_time(1), "rate", local=1e12, currency="SEK", user="valid_rate"),
        page_view(format_time(0), user="valid_future", event_timestamp=32_503_679_999_999_999),
    ]
