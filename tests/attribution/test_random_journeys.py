"""Random journeys against the oracle, built in two runs so that the incremental path is the one compared."""

import random
from datetime import timedelta
from functools import cache

import pytest
from pytest import approx

from tests.attribution import oracle
from tests.attribution.journeys import SELECT, TAGS, moment, on, visit
from tests.attribution.oracle import Step
from tests.support.project import Project
from tests.support.rows import event, purchase, refund, write_export

DAYS, LOOKBACK, GAP = 24, timedelta(9), timedelta(5)
MODELS = [
    *({"type": type, "name": type} for type in ("first_touch", "last_touch", "linear", "participation")),
    {"type": "position_based", "name": "u"},
    {"type": "position_based", "name": "j's", "first": 0.2, "last": 0.6, "include_direct": True},
    {"type": "time_decay", "name": "slow"},
    {"type": "time_decay", "name": "fast", "half_life_days": 1.5},
    {"type": "markov", "name": "month"},
    {"type": "markov", "name": "week", "window_days": 7, "include_direct": True},
]
LEAD = {"name": "lead", "events": ["form"], "params": {"kind": ["demo", "call"]}, "closing": False}
CONFIG = {
    "lookback_days": LOOKBACK.days,
    "gap_days": GAP.days,
    "revenue": "net",
    "conversions": [{"name": "order"}, LEAD | {"value_usd": {"kind": "param", "name": "worth"}}],
    "models": MODELS,
    "markov_channels": len(TAGS),
}


def scenario():
    chance, rows, steps = random.Random(6), [], []
    for number in range(70):
        user = f"user{number}"
        for slot in sorted(chance.sample(range(DAYS * 4), chance.randint(1, 12))):
            day, hour = slot // 4, slot % 4 * 6 + chance.randint(0, 2)
            channel = chance.choices(list(TAGS), [3, 2, 4, 1, 4])[0]
            device = user + chance.choice("ab") if number % 2 else user
            who = {"user": device, "user_id": user if number % 2 else None}
            session = f"1.{device}.{slot}"
            rows.append(visit(day, channel, hour=hour, session=slot, **who))
            steps.append(Step(user, moment(day, hour), session, channel))
            for quarter in range(1, 4):
                time, name = moment(day, hour + quarter / 4), f"{user}-{slot}-{quarter}"
                draw, usd = chance.random(), chance.randint(200, 9999) / 100
                if draw < (0.12 if channel == "Email" else 0.05):
                    has_session = chance.random() < 0.8
                    rows.append(purchase(time.isoformat(), name, usd, session=slot if has_session else None, **who))
                    refunded = chance.choice([0, 0, 1.5])
                    rows += [refund(moment(DAYS - 1).isoformat(), name, refunded, user=None, session=None)] * bool(
                        refunded
                    )
                    steps.append(Step(user, time, session if has_session else None, None, name, usd - refunded, True))
                elif draw > 0.92:
                    params = {"kind": chance.choice(["demo", "call", "spam"]), "worth": usd, "transaction_id": name}
                    rows.append(event(time.isoformat(), "form", session=slot, params=params, **who))
                    if params["kind"] != "spam":
                        steps.append(Step(user, time, session, None, name, usd))
    return rows, steps


ROWS, STEPS = scenario()


@cache
def effects(day, window_days):
    return oracle.removal_effects(STEPS, day, window_days, GAP)


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    late = {f"{on(day):%Y%m%d}" for day in (10, DAYS - 1)}
    rows = [row for row in ROWS if row["event_date"] not in late]
    project = Project(tmp_path_factory.mktemp("random"), rows, config={"attribution": CONFIG})
    project.build(*SELECT)
    write_export(project.export, [row for row in ROWS if row["event_date"] in late])
    project.build(*SELECT)
    return project


@pytest.mark.parametrize("model", MODELS, ids=lambda model: model["name"])
def test_credit_and_revenue_equal_the_oracles(shop, model):
    expected = {}
    for conversion in (step for step in STEPS if step.name):
        path = oracle.path_of(conversion, STEPS, LOOKBACK, GAP)
        weights = effects(conversion.at.date(), model.get("window_days", 30))
        for touch, share in oracle.shares(model, conversion, path, weights) if path else [(None, 1)]:
            expected[conversion.name, touch and touch.session] = approx((share, share * conversion.usd), abs=2e-6)
    rows = shop.query("select model, transaction_id, session_id, credit, revenue_usd from ga4_attribution_credits")
    found = [((row[1], row[2]), row[3:]) for row in rows if row[0] == model["name"]]
    assert len(found) == len(expected) > 100
    assert dict(found) == expected


@pytest.mark.parametrize(("model", "window_days"), [("month", 30), ("week", 7)])
def test_markov_weights_equal_the_exact_solution_on_every_day(shop, model, window_days):
    for day in map(on, range(DAYS)):
        exact = effects(day, window_days)
        found = shop.query(
            f"""select channel, removal_effect, weight from ga4_attribution_markov_weights
            where model = '{model}' and weight_date = '{day}' order by channel"""
        )
        assert found == [
            (channel, approx(effect, abs=1e-8), approx(effect / (sum(exact.values()) or 1), abs=1e-8))
            for channel, effect in sorted(exact.items())
        ]


def test_micro_conversions_count_the_orders_that_follow(shop):
    leads = [step for step in STEPS if step.name and not step.closing]
    closed = set()
    for lead in leads:
        later = [step for step in STEPS if step.closing and step.user == lead.user and step.at > lead.at]
        closed |= {order for order in later[:1] if order.at - lead.at <= LOOKBACK}
    assert shop.query(
        """select sum(conversions), sum(closed_journeys), sum(closing_revenue_usd)
        from ga4_report_attribution_micro_conversions"""
    ) == [(len(leads), len(closed), approx(sum(order.usd for order in closed)))]


def test_unconverted_journeys_hold_the_touches_of_no_order(shop):
    converted = {touch for step in STEPS if step.closing for touch in oracle.path_of(step, STEPS, LOOKBACK, GAP)}
    touches = sum(bool(step.channel) for step in STEPS)
    assert shop.value("select sum(path_length) from ga4_attribution_unconverted_journeys") == touches - len(converted)
