"""A property with personal values in every text that a visitor controls, and settings that put them in reports."""

from urllib.parse import quote, urlencode

from tests.google_ads.transfer import campaign, stats, write_table
from tests.support.rows import event, item, key_values, page_view, purchase, refund, write_export

SITE = "https://shop.example"
NOON = "2024-03-01T12:00"
ANN, BOB = "ann@private.example", "bob@private.example"
KEY_EVENT, ADS_CAMPAIGN = "lead-sales@private.example", "For team@private.example"
USER_ID, DEVICE_ID = "Auth0|Zq81x7", "7733001.1709290000"
PHONE_NUMBER = 4155550134
SECRETS = ["private.example", "zq81x7", "7733001", "lovelace", "555-0134", str(PHONE_NUMBER)]
CONFIG = {
    "key_events": [KEY_EVENT, "purchase"],
    "sessions": {"columns": [{"param": "last_name"}, {"param": "phone", "type": "int"}]},
    "reports": {
        "dimensions": ["landing_page"],
        "dimensions_by_report": {"pages": ["last_name", "phone", "ga_session_id", "user_id"]},
        "page_dimensions": ["page_title"],
        "consent_dimensions": ["page_location"],
        "item_dimensions": ["coupon"],
    },
    "item_funnel": {"dimensions": ["landing_page"]},
    "attribution": {"dimensions": ["landing_page"]},
    "anomalies": {
        "cases": [{"name": "pages", "table": "ga4_events", "series": ["page_path"], "where": "property_id = '3'"}]
    },
}
CAMPAIGN_TOUCHPOINTS = """
select * replace (if(campaign like '%@%', campaign, channel) as channel)
from {{ ref('ga4kit', 'ga4_attribution_touchpoints') }}"""
SPEND = f"""
select '3' as property_id, date '2024-03-01' as spend_date, 'news' as source, 'email' as medium, 'USD' as currency, *
from (values ('to {ANN}', 3), ('to {BOB}', 4)) as spend(campaign, cost)"""
# The path, the user_id of its view, and the path in the report.
PATHS = [
    ("/users/42/orders", "42", "/users/[user_id]/orders"),
    ("/page/1", "1", "/page/1"),
    ("/users/110", "1", "/users/110"),
    ("/member-7/page/7", "7", "/member-[user_id]/page/7"),
    ("/checkout/undefined", "undefined", "/checkout/undefined"),
    ("/p/900017/edit", "900017", "/p/[user_id]/edit"),
    ("/invite/ada.lovelace@private.example", "lovelace", "/invite/[email]"),
]


def make_visit(text, source="news", medium="email", **ids):
    """A session with `text` in its page, campaign, event and parameter names, item and list. It buys for 10 USD."""
    query = urlencode({"utm_source": source, "utm_medium": medium, "utm_campaign": f"to {text}"})
    fields = ("item_name", "item_brand", "item_variant", "item_category", "coupon", "item_list_id", "item_list_name")
    items = [item(f"gift {text}", 1, 10.0, **dict.fromkeys(fields, text))]
    google = {"manual_campaign": {"source": text, "medium": text, "campaign_name": text}}
    return [
        page_view(
            NOON,
            f"{SITE}/users/{quote(text, safe='@')}/profile?{query}",
            params={"page_title": f"Hello {text}", "last_name": "Lovelace", "phone": PHONE_NUMBER},
            session_traffic_source_last_click=google,
            **ids,
        ),
        event(f"{NOON}:01", f"sent {text}", params={f"for {text}": text}, **ids),
        event(f"{NOON}:02", "view_item", items=items, **ids),
        event(f"{NOON}:03", KEY_EVENT, **ids),
        purchase(f"{NOON}:04", f"order {ids['user']}", 10.0, items=items, **ids),
    ]


def make_sample_rows():
    """Each value of `note` states who sent it."""

    def make_note(note, at=NOON, **ids):
        items = [item("x", item_params=key_values({"note": note}))]
        return event(at, "noted", params={"note": note}, properties={"note": note}, items=items, **ids)

    return [
        *(make_note("three users", user=name, user_id="guest") for name in ("cy", "di", "ed")),
        *(make_note("two users", user=name) for name in ("cy", "di")),
        *(make_note("one user on three days", f"2024-03-0{day}T13:00", user="cy") for day in (1, 2, 3)),
        *(make_note("one login on three devices", user=name, user_id="fay") for name in ("cy", "di", "ed")),
        *(make_note("one device with three logins", user="cy", user_id=name) for name in ("gus", "hal", "ivy")),
        *(make_note("no user", f"{NOON}:0{second}", user=None, session=None) for second in range(5)),
    ]


ROWS = [
    *make_visit(ANN, user="ann"),
    event(f"{NOON}:05", "sent ann.again@private.example", user="ann"),
    *make_visit(BOB, user="bob"),
    *make_visit(USER_ID, source=USER_ID, user="login", user_id=USER_ID),
    *make_visit(DEVICE_ID, user=DEVICE_ID),
    page_view(NOON, f"{SITE}/?utm_source=google&utm_medium=cpc&utm_campaign={quote(ADS_CAMPAIGN)}", user="clicker"),
    purchase(f"{NOON}:01", "ad", 5.0, items=[item("hose", 1, 5.0, item_name="Hose 200 300 1500")], user="clicker"),
    purchase(NOON, "shelf", 2.0, currency=ANN, items=[item("415-555-2671", 1, 2.0, item_name="Shelf 244 122 1801")]),
    refund(f"{NOON}:30", "order ann", 10.0, items=[item(f"gift {ANN}", 1, 10.0, item_name=ANN)], session=None),
    refund(f"{NOON}:31", "unknown", 1.0, currency=BOB, session=None),
    event(NOON, "view_item", items=[item("top-up", item_name="415-555-0134")], user="caller"),
    *(
        page_view(NOON, SITE + path, user=f"path{index}", user_id=user_id, session=None)
        for index, (path, user_id, _) in enumerate(PATHS)
    ),
    *make_sample_rows(),
]


def write_ads_transfer(directory):
    group = {"day": 0, "campaign_id": 1, "ad_group_id": 11}
    keyword, ad = {"ad_group_criterion_criterion_id": 5}, {"ad_group_ad_ad_id": 77}
    tables = {
        "Customer": [{"day": 0, "customer_currency_code": "USD"}],
        "Campaign": [campaign(0, 1, ADS_CAMPAIGN)],
        "AdGroup": [group | {"ad_group_name": ANN}],
        "Keyword": [group | keyword | {"ad_group_criterion_keyword_text": ANN}],
        "Ad": [group | ad | {"ad_group_ad_ad_name": ANN}],
        "CampaignBasicStats": [stats(0, 1, 2)],
        "AdGroupBasicStats": [stats(0, 1, 2, ad_group_id=11)],
        "KeywordBasicStats": [stats(0, 1, 2, ad_group_id=11, **keyword)],
        "AdBasicStats": [stats(0, 1, 2, ad_group_id=11, **ad)],
        "PaidOrganicStats": [
            group | {"paid_organic_search_term_view_search_term": f"login {email}", "metrics_organic_clicks": 3}
            for email in (ANN, BOB)
        ],
    }
    for name, rows in tables.items():
        write_table(directory, name, 111, rows)


def add_property(project):
    """Add ROWS as property "3", with its Google Ads transfer, its spend, and campaigns as attribution's channels."""
    export_directory, ads_directory = project.root / "personal", project.root / "ads"
    write_export(export_directory, ROWS)
    write_ads_transfer(ads_directory)
    project.write("models/my_spend.sql", SPEND)
    project.write("models/my_touchpoints.sql", CAMPAIGN_TOUCHPOINTS)
    project.vars["ga4kit_properties"].append({"id": "3", "path": str(export_directory)})
    project.vars |= {
        "ga4kit_google_ads": [{"customer_id": 111, "property_id": "3", "path": str(ads_directory)}],
        "ga4kit_ad_spend": "my_spend",
        "ga4kit_lineage": {"touchpoints": "my_touchpoints"},
    }


def find_secrets(text):
    return [secret for secret in SECRETS if secret in text.lower()]
