"""Random days of a tiny shop. Few users, session ids and order ids, so that days keep depending on one another."""

import random
from datetime import date, datetime, time, timedelta

from tests.support.rows import event, item, page_view, purchase, refund

FIRST_DAY = date(2024, 1, 1)
# Neighbours, and pairs on both sides of each window: 10 days ahead, 30 and 90 back.
DAYS = [FIRST_DAY + timedelta(offset) for offset in (0, 1, 2, 3, 10, 11, 12, 29, 30, 31, 32, 33, 34, 90, 91, 93)]
DEVICES = ["d1", "d2", "d3", "d4", "d5"]
USER_IDS = ["ann", "bo"]
SOURCES = [("news", "email"), ("google", "cpc"), ("facebook", "social"), None, None, None]
ITEM_STEPS = ["view_item_list", "select_item", "view_item", "add_to_cart", "begin_checkout"]


def day_rows(day, seed):
    chance = random.Random(f"{day}:{seed}")
    rows = []
    for _ in range(chance.randint(2, 5)):
        # An id belongs to a day or, for a session over midnight, to the day before. A few come back for good.
        session = chance.choice([day.toordinal(), day.toordinal(), day.toordinal() - 1, 1])
        visitor = {"user": chance.choice(DEVICES), "session": session, "user_id": chance.choice(USER_IDS + [None] * 8)}
        if chance.random() < 0.15:
            visitor = {"user": None, "session": None, "privacy_info": {"analytics_storage": "No"}}
        for second in sorted(chance.sample(range(86400), chance.randint(1, 5))):
            at = datetime.combine(day, time()) + timedelta(seconds=second, microseconds=chance.randrange(10**6))
            rows.append(_event(chance, at.isoformat(), visitor))
    return rows + chance.sample(rows, chance.randint(0, 1))


def _event(chance, at, visitor):
    basket = [item(chance.choice("xyz"), chance.randint(1, 3), 10.0, item_list_name=chance.choice(["top", "new"]))]
    kind = chance.random()
    if kind < 0.5:
        source = chance.choice(SOURCES)
        params = {"score": chance.randint(1, 9)} | ({"source": source[0], "medium": source[1]} if source else {})
        path = chance.choice(["/", "/a", "/b", "/b?email=someone@mail.example"])
        if source == ("google", "cpc"):
            path += f"{'&' if '?' in path else '?'}gclid=click{params['score'] % 2}"
        return page_view(at, f"https://shop.example{path}", params=params, **visitor)
    if kind < 0.7:
        order_id = chance.choice([None, *(f"t{n}" for n in range(12))])
        currency, rate = chance.choice([("USD", 1), ("EUR", 0.5)])
        usd = float(chance.randint(1, 9) * 10)
        return purchase(at, order_id, usd, local=usd * rate, currency=currency, items=basket, **visitor)
    if kind < 0.78:
        usd = chance.choice([None, 10.0, 50.0])
        return refund(at, f"t{chance.randrange(12)}", usd, items=chance.choice([[], basket]) if usd else [], **visitor)
    name = chance.choice([*ITEM_STEPS, "scroll", "first_visit", "sign_up"])
    params = {"engagement_time_msec": chance.randrange(9000)}
    return event(at, name, params=params, items=basket if name in ITEM_STEPS else [], **visitor)
