"""Each value stands in a parameter of its own, so that a finding names the value that caused it."""

import re

import pytest

from tests.support.project import Project
from tests.support.rows import event, item, key_values, page_view

JWT = "eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxMjM0NTY3ODkwIn0.dBjftJeZ4CVPmB92K27uhbUJU1p1r_wW1gFWFOEjXk"
SHOP = "https://shop.example/"
# Value, type, and the value once redacted. Card numbers and IBANs are their issuers' published test numbers.
PERSONAL = [
    ("ada.l@mail.example", "email", "[email]"),
    ("Write to Åse.B@bücher.example.", "email", "Write to [email]."),
    (f"{SHOP}?u=ada%40mail.example&x=a%26b", "email", f"{SHOP}?u=[email]&x=a%26b"),
    (f"{SHOP}?next=%2Fa%3Fu%3Dada%2540mail%252Eexample", "email", f"{SHOP}?next=%2Fa%3Fu%3D[email]"),
    (f"{SHOP}?u=%61%64%61%40%6D%61%69%6C%2E%6F%72%67&bad=%E9%", "email", f"{SHOP}?u=[email]&bad=%E9%"),
    (f"{SHOP}?uid=12345678@mail.example", "email", f"{SHOP}?uid=[email]"),
    ("+47 912 34 567", "phone", "[phone]"),
    ("call (415) 555-2671 now", "phone", "call [phone] now"),
    ("David 415-555-2671", "phone", "David [phone]"),
    ("David 415 555 2670", "phone", "David [phone]"),
    ("020 7946 0958", "phone", "[phone]"),
    (f"{SHOP}?p=%2B14155552671", "phone", f"{SHOP}?p=[phone]"),
    (f"{SHOP}?phone=4155552671&a=1", "phone", f"{SHOP}?phone=[phone]&a=1"),
    ("4111111111111111", "card", "[card]"),
    ("paid with 5555 5555 5555 4444.", "card", "paid with [card]."),
    (f"{SHOP}?q=my+3782%20822463%2010005", "card", f"{SHOP}?q=my+[card]"),
    (4012888888881881, "card", None),
    ("DE89370400440532013000", "iban", "[iban]"),
    ("to GB82 WEST 1234 5698 7654 32 for rent", "iban", "to [iban] for rent"),
    ("NO9386011117947", "iban", "[iban]"),
    ("MT84MALT011000012345MTLCAST001S", "iban", "[iban]"),
    ("203.0.113.42", "ip_address", "[ip_address]"),
    ("from 2001:db8::8a2e:370:7334", "ip_address", "from [ip_address]"),
    (JWT, "token", "[token]"),
    (f"{SHOP}#access_token=s3cr3tvalue&state=1", "token", f"{SHOP}#access_token=[token]&state=1"),
    (f"{SHOP}?first_name=Lovelace", "name", f"{SHOP}?first_name=[name]"),
    ("member K-482913", "member_number", "member [member_number]"),
]
HARMLESS = [
    1704067200,
    1704067200123456,
    "20240101120000",
    "2024-01-01T10:00:00+01:00",
    "1234567890.1704067200",
    "GA1.2.4111111111111111.1704067200",
    "0.4111111111111111",
    "4111111111111112",
    "41111111111111111111",
    "ORD-4111111111111111",
    "order #4111111111111111",
    f"{SHOP}orders/4111111111111111?gclid=4242424242424242",
    f"{SHOP}?gclid=Cj0KCQiA-415-555-0134_BwE&q=item+12345678",
    f"{SHOP}?next=%3ForderId%3D4111111111111111&sales-order=4111111111111111",
    "Hose 200 300 1500",
    f"{SHOP}?q=hose%20200%20300%201500",
    "112-3456789-1234567",
    "DE89370400440532013001",
    "550e8400-e29b-41d4-a716-446655440000",
    "1.2.3.4",
    "120.0.6099.109",
    "Chrome/120.0.0.0 v34.21.7.9",
    "http://192.168.1.20/",
    "+37.4219983",
    "logo@2x.png",
    f"{SHOP}img/hero%402x.webp",
    "react@18.2.0-beta.rc",
    "https://social.example/@ada.l",
    f"{SHOP}?email=true&phone=&token=(redacted)",
    "help@shop.example",
]
NAMED = {"last_name": "Byron", "userEmail": "ada at home", "phone": 91234567, "pet": "Puff"}
NAMED_TYPES = {"last_name": "name", "userEmail": "email", "phone": "phone", "pet": "pet_name"}
NAMED_HARMLESS = {
    "email": "a" * 64,
    "password": "false",
    "transaction_id": "4111111111111111",
    "app_version": "34.21.7.9",
    "store_line": "+47 21 00 00 00",
}
CONFIG = {
    "patterns": [{"name": "member_number", "value": r"\b(K)-(\d{6})"}, {"name": "pet_name", "parameter": "pet"}],
    "exemptions": [{"value": r"@shop\.example$"}, {"parameter": "store_line", "type": "phone"}],
}
GIVEN = (
    {f"p{place}": value for place, (value, _, _) in enumerate(PERSONAL)}
    | {f"h{place}": value for place, value in enumerate(HARMLESS)}
    | NAMED
    | NAMED_HARMLESS
)
SECRETS = ["mail.example", "555-2671", "5555 5555", "4012888888881881", "Byron", "Lovelace", "91234567", "s3cr3t"]
ROWS = [
    # Three users, so that only a match keeps a value out of the samples.
    *(event("2024-01-01T10:00", "probe", params=GIVEN, user=user) for user in ("u1", "u3", "u4")),
    event(
        "2024-01-01T11:00",
        "cart",
        user_id="bob@mail.example",
        properties={"crm_id": "+4791234567"},
        items=[item(name, item_params=key_values({"gift_for": f"{name}@mail.example"})) for name in ("cy", "di")],
    ),
    event("2024-01-01T12:00", "sent eve@mail.example", params={"eve@mail.example": 1}),
    page_view(
        "2024-01-02T10:00",
        f"{SHOP}?utm_source=news&utm_content=fay%40mail.example",
        user="u2",
        collected_traffic_source={"manual_source": "news", "manual_content": "fay@mail.example"},
    ),
]
CASES = {"cases": [{"name": "pages", "table": "ga4_events", "series": ["page_location"]}]}
MONITORING = ("--select", "+ga4_pii_findings", "+ga4_parameters", "+ga4_anomalies", "--indirect-selection", "cautious")


def dump(project, pattern):
    tables = project.query(f"select table_name from information_schema.tables where table_name similar to '{pattern}'")
    assert tables
    return str([project.query(f"select * from {name}") for (name,) in tables])


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("pii"), ROWS, config={"pii": CONFIG, "anomalies": CASES})
    project.build(*MONITORING)
    return project


@pytest.fixture(scope="module")
def redacted(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("redacted"), ROWS, config={"pii": CONFIG | {"redact": True}})
    project.succeed("run", "--select", "+ga4_pii_findings", "+ga4_stored_sessions")
    return project


def test_personal_values_are_found_and_harmless_ones_are_not(found):
    rows = found.query("select parameter, pii_type, found_by from ga4_pii_findings where event_name = 'probe'")
    expected = [(value, kind, "value") for value, kind, _ in PERSONAL]
    expected += [(NAMED[name], kind, "name") for name, kind in NAMED_TYPES.items()]
    assert {(GIVEN[name], kind, by) for name, kind, by in rows} == set(expected)
    assert len(rows) == len(expected)


def test_user_properties_items_and_user_ids_are_scanned_and_an_event_counts_once(found):
    assert found.query(
        "select scope, parameter, pii_type, event_count from ga4_pii_findings where event_name = 'cart' order by 1"
    ) == [("column", "user_id", "email", 1), ("item", "gift_for", "email", 1), ("user", "crm_id", "phone", 1)]


def test_findings_warn_and_no_value_reaches_monitoring_or_the_log(found):
    assert re.search(r"WARN \d+ ga4_events_hold_no_pii ", found.log)
    shown = dump(found, "ga4_(pii|param|anomal).*") + found.log
    assert "logo@2x.png" in shown
    assert "utm_content=[email]" in shown
    assert [secret for secret in SECRETS if secret in shown] == []


def test_samples_stay_clean_with_the_pii_module_off(tmp_path):
    project = Project(tmp_path, ROWS, ga4kit_modules={"pii": False})
    project.succeed("run", "--select", "+ga4_parameters")
    assert "model.ga4kit.ga4_pii_findings" not in project.manifest.nodes
    assert "logo@2x.png" in dump(project, "ga4_param.*")
    assert "mail.example" not in dump(project, "ga4_param.*")


def test_redaction_replaces_matches_and_nothing_else(redacted):
    stored = redacted.query(
        "select p.key, p.value.string_value, p.value.int_value"
        " from (select unnest(event_params) as p from ga4_events where event_name = 'probe')"
    )
    expected = GIVEN | {f"p{place}": after for place, (_, _, after) in enumerate(PERSONAL)}
    expected |= {"last_name": "[name]", "userEmail": "[email]", "phone": None, "pet": "[pet_name]", "ga_session_id": 1}
    assert {key: number if text is None else text for key, text, number in stored} == expected


def test_redaction_reaches_what_follows_and_keeps_event_ids(found, redacted):
    assert "mail.example" in dump(found, "ga4_stored_sessions").replace("bob@mail.example", "")
    assert "mail.example" not in dump(redacted, "ga4_stored_sessions").replace("bob@mail.example", "")
    assert "fay" not in dump(redacted, "ga4_events")
    assert redacted.query("select scope, parameter from ga4_pii_findings") == [("column", "user_id")]
    ids = "select event_id from ga4_events order by 1"
    assert redacted.query(ids) == found.query(ids)
