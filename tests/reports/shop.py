"""A few visits to a shop, small enough to work every report out by hand."""

from tests.support.rows import event, item, page_view, purchase, refund

SITE = "https://shop.example"
GRANTED = {"analytics_storage": "Yes", "ads_storage": "No"}
DENIED = {"analytics_storage": "No", "ads_storage": "No"}
SALE = {"item_list_id": "sale", "item_list_name": "Sale"}
RELATED = {"item_list_id": "related", "item_list_name": "Related"}
THANKS = {"item_list_id": "thanks", "item_list_name": "Buy again"}


def on(path, msec=None):
    return {"page_location": SITE + path} | ({"engagement_time_msec": msec} if msec else {})


def boots(quantity=1, **fields):
    return item("B", quantity, 40.0, item_name="Boots", **fields)


def hat(**fields):
    return item("H", 1, 20.0, item_name="Hat", **fields)


def newsletter_visit():
    """Ann comes from a newsletter on the 1st, buys boots and a hat, and reloads the thank-you page."""
    ann = {"user": "ann", "privacy_info": GRANTED, "device": {"category": "mobile"}}
    bought = [boots(2, item_variant="red", item_category="Shoes", item_category2="Winter"), hat()]
    order = purchase("2024-03-01 10:08", "T1", 100.0, local=80.0, currency="GBP", items=bought, **ann)
    order["ecommerce"] |= {"tax_value": 8.0, "tax_value_in_usd": 10.0, "shipping_value": 4.0}
    return [
        event("2024-03-01 09:59", "first_visit", **ann),
        page_view("2024-03-01 10:00", f"{SITE}/?utm_source=news&utm_medium=email", **ann),
        event("2024-03-01 10:01", "scroll", params=on("/", 1000), **ann),
        event("2024-03-01 10:02", "view_item_list", items=[{"item_name": "Boots", **SALE}], **ann),
        page_view("2024-03-01 10:03", f"{SITE}/boots", params={"engagement_time_msec": 2000}, **ann),
        event("2024-03-01 10:04", "select_item", items=[boots(**RELATED)], **ann),
        event("2024-03-01 10:05", "view_item", items=[boots(item_category="Home/Shoes")], **ann),
        event("2024-03-01 10:06", "add_to_cart", items=[boots(item_variant="red")], **ann),
        event("2024-03-01 10:07", "user_engagement", params=on("/boots", 4000), **ann),
        order,
        event("2024-03-01 10:09", "view_item_list", items=[boots(**THANKS)], **ann),
        purchase("2024-03-01 10:10", "T1", 100.0, local=80.0, currency="GBP", items=bought, **ann),
        event("2024-03-01 10:11", "share", **ann),
    ]


def midnight_visit():
    """Ann returns directly late on the 2nd and buys after midnight. Her session's id orders again on the 5th."""
    ann = {"user": "ann", "session": 2, "device": {"category": "desktop"}}
    return [
        page_view("2024-03-02 23:58", f"{SITE}/", **ann),
        event("2024-03-02 23:59", "view_item_list", items=[hat(**SALE)], **ann),
        page_view("2024-03-03 00:01", f"{SITE}/hat", params={"engagement_time_msec": 8000}, **ann),
        event("2024-03-03 00:02", "select_item", items=[hat(**RELATED)], **ann),
        purchase("2024-03-03 00:03", "T2", 20.0, items=[hat()], **ann),
        purchase("2024-03-05 12:00", "T3", 40.0, items=[boots(**SALE)], **ann),
    ]


def other_traffic():
    bob = {"user": "bob", "privacy_info": GRANTED, "device": {"category": "mobile"}}
    app = {"user": "cy", "platform": "IOS"}
    nobody = {"user": None, "session": None, "privacy_info": DENIED}
    return [
        page_view("2024-03-01 11:00", f"{SITE}/boots", **bob),
        event("2024-03-01 11:01", "view_item", items=[boots()], **bob),
        event("2024-03-01 11:02", "view_promotion", items=[{"item_id": "(not set)"}], **bob),
        event("2024-03-01 12:00", "screen_view", params={"firebase_screen": "Home"}, **app),
        event("2024-03-01 12:01", "user_engagement", params={"engagement_time_msec": 500}, **app),
        *(page_view(f"2024-03-01 13:0{minute}", f"{SITE}/", **nobody) for minute in range(3)),
        purchase("2024-03-01 13:05", "T4", 20.0, items=[hat()], **nobody),
        page_view("2024-03-04 08:00", f"{SITE}/", **nobody),
        refund("2024-03-04 09:00", "T1", 40.0, local=32.0, currency="GBP", items=[{"item_id": "B"}], session=None),
        refund("2024-03-04 10:00", "before the export", 5.0, session=None),
    ]


ROWS = newsletter_visit() + midnight_visit() + other_traffic()
