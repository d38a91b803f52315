"""The settings of events, sessions and orders, by the rows that they give."""

from datetime import date

import pytest

from tests.generator.projects import configured, reconfigure
from tests.support.project import CORE
from tests.support.rows import event, item, key_values, page_view, purchase

CONFIG = """
params: [content_group, page_title, {name: score, type: int, column: game_score}, order, "it's", sid]
user_properties: [{name: vip, type: bool}]
query_params: [{name: id, type: int, column: url_id}, {name: fbclid, column: meta_click_id}]
item_params: [color]
key_events: [generate_lead]
strip_query_params: [email, FBCLID, utm_source]
event_id: {timestamp_param: sent_at}
filters:
  exclude_events: [noise, Legacy Noise]
  include_hostnames: ["HTTPS://Shop.example/", staging.example., Bücher.example, xn--fa-hia.example]
  exclude_hostnames: [staging.example]
  exclude_streams: [9]
  where: not coalesce(debug_mode, false) -- testers

sessions:
  preset: extended
  lookback_days: 2
  drop_columns: [vendor_id, country, exit_page, is_member]
  columns:
    - {param: content_group, column: first_group}
    - {param: content_group, column: last_group, aggregate: last}
    - {param: score, type: int, column: low_score, aggregate: min}
    - {name: game_score, column: high_score, aggregate: max}
    - {param: score, type: int, column: scores, aggregate: count}
    - {param: score, type: int, column: total_score, aggregate: sum, where: game_score > 5}
    - {param: value, aggregate: sum, event: generate_lead, column: lead_value}
    - {event: generate_lead}
    - {query_param: id}
    - {user_property: vip, type: bool, column: is_member}
    - {sql: length(page_path), column: order, aggregate: max}
    - {name: city, aggregate: last}
  source_rules:
    - {name: "partner's", when: "page_path = '/partner' -- by contract", source: Acme, medium: affiliate}
    - {when: "page_path like '/p%'", medium: print, source_sql: "substr(page_path, 2)"}
  own_domains: ["https://Sister.example/"]
  referral_exclusions: ["*.bank.example"]
  click_ids: [{name: ttclid, source: TikTok, medium: cpc}]
  source_categories_file: sources.csv
  source_categories: {Forum.example: social}
  channel_groups:
    - column: spend
      rules:
        - {channel: Members, when: is_member}
        - {channel: "It's paid", when: "default_channel like 'Paid%'"}

stitching:
  lookback_days: 1
  lookahead_days: 0
  ids: [{user_property: crm, column: crm_id}]
transactions: {dedupe_days: 1}
"""
SOURCES = "\ufeffsource,category\r\nforum.example,SOURCE_CATEGORY_VIDEO\r\n\r\nFindit.example,search\r\n"

SHOP = "https://shop.example"
EQUIVALENT_HOSTS = ["bücher.example", "faß.example", "shop.example.", "xn--bcher-kva.example", "xn--fa-hia.example"]
ROWS = [
    page_view(
        "2024-01-01 23:50",
        f"{SHOP}/?utm_source=news&gclid=&id=7&Email=a@b.example&fbclid=F%201&utm_medium=email#top",
        "https://mail.example/?email=a@b.example",
        user="ann",
        params={"content_group": "Home", "score": 3, "order": "first", "it's": "mine", "sent_at": 111},
        properties={"vip": "true"},
        geo={"city": "Oslo", "region": "East"},
    ),
    event("2024-01-01 23:55", "generate_lead", user="ann", params={"score": "10", "value": 1.5, "page_location": SHOP}),
    page_view(
        "2024-01-02 00:05",
        f"{SHOP}/basket",
        user="ann",
        params={"content_group": "Cart", "score": 20, "value": 100},
        geo={"city": "Bergen"},
    ),
    event("2024-01-02 00:06", "generate_lead", user="ann", params={"value": 2, "page_location": SHOP}),
    # One row for each filter, and an app event that they spare.
    event("2024-01-03 08:00", "noise", user="hidden", params={"page_location": SHOP}),
    page_view("2024-01-03 08:01", "https://copycat.example/", user="hidden"),
    page_view("2024-01-03 08:02", "https://staging.example/", user="hidden"),
    page_view("2024-01-03 08:03", user="hidden", stream_id="9"),
    page_view("2024-01-03 08:04", user="hidden", params={"debug_mode": 1}),
    event("2024-01-03 08:05", "screen_view", user="app", platform="IOS", params={"sid": "S"}),
    event("2024-01-03 08:05", "screen_view", user="app", platform="IOS", params={"sid": "S"}),
    event("2024-01-02 08:00", "Legacy Noise", user="hidden", params={"page_location": SHOP}),
    *(page_view("2024-01-02 09:00", f"https://{host}/", user=f"host {host}") for host in EQUIVALENT_HOSTS),
    page_view("2024-01-01 10:00", f"{SHOP}/partner?utm_source=x&utm_campaign=Spring", user="partner"),
    page_view("2024-01-01 10:00", f"{SHOP}/poster", user="poster", params={"sid": "S"}),
    page_view("2024-01-01 10:00", referrer="https://www.sister.example/", user="sister"),
    page_view("2024-01-01 10:00", referrer="https://id.bank.example/", user="bank"),
    page_view("2024-01-01 10:00", referrer="https://www.paypal.com/", user="paypal", params={"sid": "P"}),
    page_view("2024-01-01 10:00", referrer="https://forum.example/", user="forum"),
    page_view("2024-01-01 10:00", referrer="https://findit.example/", user="findit"),
    # Before the visit that has a source and an id, then one, two and three days after it.
    page_view("2023-12-31 10:00", user="bo", session=0),
    page_view("2024-01-01 10:00", f"{SHOP}/?ttclid=T", user="bo", properties={"crm": "C1"}),
    *(page_view(f"2024-01-0{day} 09:00", user="bo", session=day) for day in (2, 3, 4)),
    *(
        purchase(
            f"2024-01-0{day} 12:00",
            "T1",
            10.0,
            user="buyer",
            session=day,
            params={"page_location": SHOP},
            items=[item("B1", 1, 10.0, item_params=key_values({"color": "red"}))],
        )
        for day in (1, 2, 4)
    ),
]


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    root = tmp_path_factory.mktemp("shop")
    (root / "sources.csv").write_text(SOURCES, encoding="utf-8")
    project = configured(root, CONFIG, ROWS)
    project.build(*CORE)
    project.build_log = project.log
    return project


def session(shop, user, columns):
    (row,) = shop.query(f"select {columns} from ga4_sessions where user_pseudo_id = '{user}'")
    return row


def first_event(shop, columns):
    return shop.query(f"select {columns} from ga4_events where user_pseudo_id = 'ann' order by event_at")[0]


def test_fields_become_columns_of_events(shop):
    columns = """content_group, game_score, "order", "it's", vip, url_id"""
    assert first_event(shop, columns) == ("Home", 3, "first", "mine", True, 7)
    assert shop.query("select distinct items[1].color from ga4_events where event_name = 'purchase'") == [("red",)]


def test_stripped_parameters_leave_every_url_but_still_feed_columns_and_sources(shop):
    assert first_event(shop, "page_location, page_referrer, meta_click_id") == (
        f"{SHOP}/?gclid=&id=7&utm_medium=email#top",
        "https://mail.example/",
        "F 1",
    )
    assert shop.value("select count(*) from ga4_stored_events as e where cast(e as string) like '%a@b.example%'") == 0
    assert session(shop, "ann", "source, medium") == ("news", "email")


def test_a_custom_timestamp_is_part_of_the_id(shop):
    event_id, sent_at = first_event(shop, "event_id, custom_timestamp")
    assert event_id.endswith("-111")
    assert sent_at == 111


def test_filters_hide_rows_that_the_reconciliation_counts(shop):
    assert shop.query("select event_name from ga4_events where user_pseudo_id in ('hidden', 'app')") == [
        ("screen_view",)
    ]
    counts = "raw_rows, kept_rows, duplicate_rows, filtered_rows"
    assert shop.query(f"select {counts} from ga4_reconciliation where event_date = '2024-01-03'") == [(8, 2, 1, 5)]


def test_include_hostnames_matches_every_spelling_of_a_host(shop):
    hosts = shop.query("select page_hostname from ga4_events where user_pseudo_id like 'host %' order by 1")
    assert hosts == [(host,) for host in EQUIVALENT_HOSTS]


def test_further_columns_aggregate_over_midnight(shop):
    assert session(shop, "ann", "first_group, last_group, low_score, high_score") == ("Home", "Cart", 3, 20)
    assert session(shop, "ann", "scores, total_score, lead_value") == (3, 30, 3.5)
    assert session(shop, "ann", """generate_lead_count, key_events, id, "order", city""") == (2, 2, "7", 7, "Bergen")
    assert session(shop, "forum", "first_group, scores, generate_lead_count, key_events") == (None, 0, 0, 0)


def test_the_preset_adds_columns_and_dropped_ones_go(shop):
    assert session(shop, "ann", "region") == ("East",)
    columns = set(shop.records("from ga4_sessions")[0])
    assert not columns & {"vendor_id", "country", "exit_page", "is_member"}
    assert "not present in the database" not in shop.build_log


@pytest.mark.parametrize(
    ("user", "expected"),
    [
        ("partner", ("acme", "affiliate", "Spring", "Affiliates", "partner's")),
        ("poster", ("poster", "print", "(not set)", "Unassigned", "rule_2")),
        ("sister", ("(direct)", "(none)", "(direct)", "Direct", "direct")),
        ("bank", ("(direct)", "(none)", "(direct)", "Direct", "direct")),
        ("paypal", ("(direct)", "(none)", "(direct)", "Direct", "direct")),
        ("forum", ("forum.example", "referral", "(not set)", "Organic Social", "referrer")),
        ("findit", ("findit.example", "referral", "(not set)", "Organic Search", "referrer")),
    ],
)
def test_rules_exclusions_and_categories(shop, user, expected):
    assert session(shop, user, "source, medium, campaign, channel, source_rule") == expected


def test_a_click_id_is_inherited_within_the_lookback_with_its_own_grouping(shop):
    columns = "source, last_non_direct_source, spend, last_non_direct_spend"
    assert shop.query(f"select {columns} from ga4_sessions where user_pseudo_id = 'bo' order by started_at") == [
        ("(direct)", "(direct)", "Direct", "Direct"),
        ("tiktok", "tiktok", "It's paid", "It's paid"),
        ("(direct)", "tiktok", "Direct", "It's paid"),
        ("(direct)", "tiktok", "Direct", "It's paid"),
        ("(direct)", "(direct)", "Direct", "Direct"),
    ]


def test_a_grouping_reads_the_sessions_columns_and_falls_back_to_googles(shop):
    assert session(shop, "ann", "spend, channel") == ("Members", "Email")
    assert session(shop, "forum", "spend") == ("Organic Social",)


def test_an_id_is_stitched_within_its_windows(shop):
    assert shop.query(
        "select stitched_ids.crm_id from ga4_sessions where user_pseudo_id = 'bo' order by started_at"
    ) == [
        (None,),
        ("C1",),
        ("C1",),
        (None,),
        (None,),
    ]


def test_an_order_id_counts_again_after_the_window(shop):
    assert shop.query("select transaction_date from ga4_transactions order by 1") == [
        (date(2024, 1, 1),),
        (date(2024, 1, 4),),
    ]


class TestAfterAChangeOfSettings:
    @pytest.fixture(scope="class", autouse=True)
    @classmethod
    def changed(cls, shop):
        config = """
        event_id: {keep_duplicates: true}
        filters: {include_events: [page_view, screen_view], include_streams: [1]}
        sessions:
          preset: none
          key: {param: sid}
          default_referral_exclusions: false
          channel: false
          last_non_direct: false
          channel_groups: [{column: channel, rules: [{channel: Payment, when: source = 'paypal.com'}]}]
        """
        reconfigure(shop, config)
        shop.build(*CORE)

    def test_rows_come_back_when_a_filter_goes(self, shop):
        assert shop.value("select count(*) from ga4_events where user_pseudo_id = 'hidden'") == 3

    def test_duplicates_stay_with_ids_of_their_own(self, shop):
        assert shop.query("select count(*), count(distinct event_id) from ga4_events where platform = 'IOS'") == [
            (2, 2)
        ]

    def test_a_custom_key_and_steps_switched_off(self, shop):
        columns = "session_id, source, channel, last_non_direct_source"
        assert shop.query(f"select {columns} from ga4_sessions order by 1") == [
            ("1.P", "paypal.com", "Payment", None),
            ("1.S", "(direct)", None, None),
        ]

    def test_no_preset(self, shop):
        assert not {"platform", "city", "first_group"} & set(shop.records("from ga4_sessions")[0])

    def test_the_source_step_can_be_switched_off_too(self, shop):
        reconfigure(shop, "sessions: {source: false}")
        shop.succeed("run", "--select", "+ga4_stored_sessions")
        columns = "source, medium, channel, last_non_direct_channel"
        assert shop.query(f"select distinct {columns} from ga4_stored_sessions") == [(None,) * 4]
