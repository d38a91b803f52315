"""Two small properties: a synthetic shop with Google Ads, and one full of edge cases in four generations of schema."""

from datetime import date
from pathlib import Path

from ga4kit import export_schema
from ga4kit.sample import ADS_FOLDER, write_sample
from tests.bigquery.harness import COPIES, other_sources
from tests.limits.rows import make_out_of_range_rows
from tests.support.rows import event, item, key_values, page_view, purchase, refund, write_shard

LAST_DAY = date(2024, 4, 2)
PROPERTIES = {
    "shop": {"id": "101", "name": "Shop", "timezone": "Europe/Oslo"},
    "edges": {"id": "202", "name": 'O\'Edge \\ "ä"', "timezone": "America/Los_Angeles"},
}
_SITE = "https://shop.example"
_ODD_TEXT = 'it\'s "quoted" \\ <b>&\n\t\u2028\x7f ß İ 😀'


def _shapes_of_2018() -> dict:
    today = export_schema.shapes()
    kept = """event_date event_timestamp event_name event_params event_previous_timestamp user_id user_pseudo_id
        user_properties user_first_touch_timestamp user_ltv app_info traffic_source stream_id platform"""
    return {name: today[name] for name in kept.split()} | {
        "device": {"category": "string", "language": "string", "operating_system": "string"},
        "geo": {"continent": "string", "country": "string", "region": "string", "city": "string"},
    }


def shapes_of_public_sample() -> dict:
    """Fields that Google emptied there became integers, and some records are in another order."""
    today = export_schema.shapes()
    shapes = {name: today[name] for name in list(today)[: list(today).index("items") + 1]}
    emptied = ("mobile_os_hardware_model", "vendor_id", "advertising_id")
    device = {name: shape for name, shape in today["device"].items() if not name.startswith("browser")}
    return shapes | {
        "privacy_info": today["privacy_info"] | {"analytics_storage": "int", "ads_storage": "int"},
        "user_properties": [{"key": "int", "value": dict.fromkeys(today["user_properties"][0]["value"], "int")}],
        "device": device
        | dict.fromkeys(emptied, "int")
        | {"web_info": {"browser": "string", "browser_version": "string"}},
        "geo": dict.fromkeys(("continent", "sub_continent", "country", "region", "city", "metro"), "string"),
        "traffic_source": dict.fromkeys(("medium", "name", "source"), "string"),
        "stream_id": "int",
        "items": [{name: shape for name, shape in today["items"][0].items() if name != "item_params"}],
    }


def _shapes_to_come() -> dict:
    today = export_schema.shapes()
    return today | {"geo": {"district": "string"} | today["geo"], "new_column": "int"}


def _app_rows(day: str) -> list[dict]:
    app = {"user": "app", "platform": "ANDROID", "geo": {"country": "Norway", "city": ""}, "stream_id": "2"}
    screen = {"firebase_screen_class": "Main", "firebase_screen_id": -(2**63)}
    sale = {"product_id": "gems", "value": 1_990_000, "currency": "EUR", "quantity": 1}
    return [
        event(f"{day}T08:00:00", "first_open", session=None, properties={"tier": "gold"}, **app),
        event(f"{day}T08:00:01", "firebase_campaign", params={"source": "Push", "medium": "notification"}, **app),
        event(f"{day}T08:00:02", "screen_view", params=screen, **app),
        event(f"{day}T08:00:03", "in_app_purchase", params=sale, event_value_in_usd=2.15, **app),
    ]


def _web_rows(day: str, session: int) -> list[dict]:
    def at(second: int) -> str:
        return f"{day}T12:00:{second:02}"

    tagged = f"{_SITE}/%C3%A4?utm_source=News%20Letter&utm_medium=e%2Dmail&utm_campaign=a+b%E2%82%AC&fbclid=1#top"
    slots = {"whole": 2**53 + 1, "tenth": 0.1, "third": 1 / 3, "huge": 1e300, "tiny": -1e-7, "round": 3.0, "none": None}
    repeated = page_view(at(4), f"{_SITE}/twice?utm_source=second", session=session, params={"a": "1", "b": "2"})
    items = [item("a", 2, 10.1, item_name=_ODD_TEXT, item_params=key_values({"color": "red"})), item("b", None)]
    return [
        page_view(at(0), tagged, "https://www.google.com/", session=session, params={"session_engaged": "1"}),
        event(at(0), "odd_values", session=session, params=slots | {"text": _ODD_TEXT, "empty": ""}),
        event(at(1), "repeated_key", session=session, params=[("score", 1), ("score", "2")], user_id="member"),
        event(at(2), "odd_types", session=str(session), params={"score": "1e3", "engagement_time_msec": 10_000.5}),
        event(at(3), "leak", session=session, params={"note": "ann@mail.example", "phone": "+47 912 34 567"}),
        repeated,
        repeated | {"event_params": repeated["event_params"][::-1]},
        event(at(5), "view_item", session=session, items=items),
        purchase(at(6), f"order-{session}", 20.2, local=18.55, currency="EUR", session=session, items=items),
        purchase(at(7), "always-the-same", 0.1, session=session),
        purchase(at(8), "(not set)", 1e-3, user=None, session=None, privacy_info={"analytics_storage": "No"}),
        refund(at(9), f"order-{session - 1}", 5.0, items=items[:1], session=session),
        refund(at(10), "no-such-order", session=session),
        page_view(at(11), f"{_SITE}/?gclid=x&utm_term=%FF%zz%", "https://bing.com/?q=", user="ad", session=session),
        page_view(at(12), "not a url", "android-app://com.google.android.gm/", user="mail", session=session),
        event(at(12), "login", user="mail", session=session, user_id="leaver"),
        page_view(at(13), "HTTPS://SHOP.example:8080", "https://chatgpt.com/", user="İß", session=session),
        page_view(at(14), f"{_SITE}/", "https://www.paypal.com/", user="ad", session=-session, user_id="member"),
        page_view(at(15), f"{_SITE}/to/ann@mail.example/member", user="ad", session=-session, user_id="member"),
        page_view(f"{day}T23:59:59.999999", f"{_SITE}/late", user="owl", session=session),
        page_view(f"{day}T00:00:00", f"{_SITE}/early", user="owl", session=session - 1),
    ]


def _write_edges(folder: Path, kind: str, day: str, rows: list[dict], shapes: dict | None = None) -> None:
    for row in rows:
        for column in row.keys() - (shapes or row).keys():
            del row[column]
    write_shard(folder / "edges" / f"events_{kind}{day.replace('-', '')}.parquet", rows, shapes)


def write_first(folder: Path) -> None:
    write_sample(folder / "shop", days=5, sessions=10, end_date=LAST_DAY)
    (folder / "shop" / f"events_{LAST_DAY:%Y%m%d}.parquet").rename(folder / "held_back.parquet")
    other_sources.write_users(folder / "edges", "20240330")
    other_sources.write_search_terms(folder / "shop" / ADS_FOLDER)
    other_sources.write_cost_views(folder / COPIES)
    public = [page_view("2024-03-28T01:00:00", stream_id=2100450278, geo={"country": "India", "city": "(not set)"})]
    future = [row | {"new_column": 7, "geo": {"district": "Frogner"}} for row in _web_rows("2024-03-31", 3)]
    _write_edges(folder, "", "2024-03-27", _app_rows("2024-03-27"), _shapes_of_2018())
    _write_edges(folder, "", "2024-03-28", public, shapes_of_public_sample())
    _write_edges(folder, "", "2024-03-29", _web_rows("2024-03-29", 1) + _app_rows("2024-03-29"))
    _write_edges(folder, "", "2024-03-30", _web_rows("2024-03-30", 2))
    _write_edges(folder, "fresh_", "2024-03-30", _web_rows("2024-03-30", 2)[:2])
    _write_edges(folder, "", "2024-03-31", future + make_out_of_range_rows("2024-03-31"), _shapes_to_come())
    _write_edges(folder, "intraday_", "2024-04-01", _web_rows("2024-04-01", 4)[:9])


def write_changes(folder: Path) -> None:
    """A shard arrives, one is exported again, a daily one replaces an intraday one, and one expires."""
    (folder / "held_back.parquet").rename(folder / "shop" / f"events_{LAST_DAY:%Y%m%d}.parquet")
    _write_edges(folder, "", "2024-03-30", _web_rows("2024-03-30", 2)[2:] + _app_rows("2024-03-30"))
    _write_edges(folder, "", "2024-04-01", _web_rows("2024-04-01", 4))
    (folder / "edges" / "events_intraday_20240401.parquet").unlink()
    other_sources.write_users(folder / "edges", "20240401")
    (folder / "edges" / "events_20240329.parquet").unlink()
