"""Stitching, ga4_users, and the models over GA4's user export."""

import pytest

from tests.attribution.journeys import at, moment, visit
from tests.support.project import Project
from tests.support.rows import page_view, purchase, refund, write_export, write_shard

IDS = [
    {"kind": "param", "name": "crm", "type": "int", "column": "crm"},
    {"kind": "user_property", "name": "card", "type": "string", "column": "card"},
    {"kind": "query_param", "name": "cid", "type": "string", "column": "mail id"},
]
ROWS = [
    *(visit(day, "Direct", "window") for day in (0, 1, 101, 102)),
    *(visit(day, "Direct", "shared") for day in (1, 11, 101)),
    visit(0, "Direct", "shared", user_id="first"),
    visit(11, "Direct", "shared", hour=13, session=12, user_id="second"),
    page_view(at(0), "https://shop.example/?cid=a%20b", user="ids", session=0),
    visit(1, "Direct", "ids", params={"crm": 7}, user_id=""),
    visit(11, "Direct", "ids", properties={"card": "gold"}),
    visit(0, "Email", "phone"),
    visit(1, "Direct", "phone", user_id="ann"),
    visit(11, "Paid Search", "laptop", user_id="ann"),
    purchase(at(11, 13), "web", 50.0, user="laptop", session=11),
    purchase(at(11, 14), "web", 50.0, user="laptop", session=11),
    purchase(at(11, 15), "server", 20.0, user="phone", session=None),
    refund(at(101), "web", 15.0, user=None, session=None),
    visit(0, "Direct", "ann"),
]
LATE_LOGIN = visit(11, "Direct", "window", user_id="member")
EXPIRY = "membership_expiry_timestamp_micros"
USER_SHAPES = {"user_ltv": {"sessions": "int"}, "audiences": [{"name": "string", "id": "int", EXPIRY: "int"}]}


def write_users(project, name, key, users):
    rows = [
        {
            key: user,
            "user_ltv": {"sessions": sessions},
            "audiences": [{"id": 1, "name": name, EXPIRY: 2**62} for name in audiences],
        }
        for user, sessions, audiences in users
    ]
    write_shard(project.export / f"{name}.parquet", rows, {key: "string"} | USER_SHAPES)


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    root = tmp_path_factory.mktemp("identity")
    project = Project(root, ROWS, config={"stitching": {"ids": IDS}}, ga4kit_modules={"user_export": True})
    select = ("run", "--select", "+ga4_users", "ga4kit.user_export")
    write_users(project, "pseudonymous_users_20240301", "pseudo_user_id", [("a", 1, ["New"]), ("b", 1, ["New"])])
    write_users(project, "users_20240228", "user_id", [("expired", 1, []), ("gone", 1, [])])
    for day in (26, 27):
        write_users(project, f"users_202402{day}", "user_id", [("forgotten", 1, [])])
    write_users(project, "users_20240301", "user_id", [("ann", 2, []), ("gone", 1, [])])
    project.succeed(*select)

    write_export(project.export, [LATE_LOGIN, *(row for row in ROWS if row["event_date"] == LATE_LOGIN["event_date"])])
    (project.export / "pseudonymous_users_20240301.parquet").unlink()
    write_users(project, "pseudonymous_users_20240302", "pseudo_user_id", [("a", 2, ["Buyers"])])
    write_users(project, "users_20240301", "user_id", [("ann", 3, []), ("gone", 1, [])])
    for day in (26, 28):
        (project.export / f"users_202402{day}.parquet").unlink()
    project.succeed("run-operation", "ga4kit_forget_user", "--args", "{user_id: gone, dry_run: false}")
    days = "{first_day: 2024-02-26, last_day: 2024-02-27, dry_run: false}"
    project.succeed("run-operation", "ga4kit_forget_days", "--args", days)
    project.succeed(*select)
    return project


def stitched(shop, device, column="user_id"):
    query = f"select stitched_ids.{column} from ga4_sessions where user_pseudo_id = '{device}' order by started_at"
    return [value for (value,) in shop.query(query)]


def test_a_late_login_reaches_10_days_back_and_90_forward(shop):
    assert stitched(shop, "window") == [None, "member", "member", "member", None]


def test_on_a_shared_device_the_earlier_user_wins(shop):
    assert stitched(shop, "shared") == ["first", "first", "first", "second", "second"]


def test_each_configured_id_is_stitched_by_itself(shop):
    assert stitched(shop, "ids", '"mail id"') == ["a b"] * 3
    assert stitched(shop, "ids", "crm") == [7] * 3
    assert stitched(shop, "ids", "card") == [None, "gold", "gold"]
    assert stitched(shop, "ids") == [None] * 3


def test_a_user_is_one_row_across_devices(shop):
    assert shop.query(
        """select devices, first_seen_at, last_seen_at, first_channel, sessions, orders, revenue_usd, net_revenue_usd
        from ga4_users where user_id = 'ann'"""
    ) == [(2, moment(0), moment(11, 15), "Email", 3, 2, 70, 55)]


def test_a_device_named_like_a_user_stays_apart(shop):
    assert shop.query("select sessions, orders from ga4_users where user_key = 'device:ann'") == [(1, 0)]


def test_the_user_export_keeps_expired_shards_and_follows_changed_ones(shop):
    users = "select coalesce(user_id, user_pseudo_id), user_ltv.sessions from ga4_export_users order by 1"
    assert shop.query(users) == [("a", 2), ("ann", 3), ("b", 1), ("expired", 1)]
    audiences = "select user_pseudo_id, audience from ga4_export_audiences order by 1"
    assert shop.query(audiences) == [("a", "Buyers"), ("b", "New")]
    assert shop.query("select distinct expires_at from ga4_export_audiences") == [(None,)]  # Out of range.


def test_erased_users_and_days_leave_the_stored_user_export_whether_or_not_their_shards_have_expired(shop):
    stored = shop.query("select user_id from ga4_export_user_days where user_id is not null order by 1")
    assert stored == [("ann",), ("expired",)]
