"""The item funnel with its default settings. Expected figures are worked out from shop.py."""


def test_a_session_has_one_row_an_item_whatever_its_steps_leave_out(shop):
    assert shop.query(
        """select day(session_date), user_pseudo_id, item_id, item_category, view_item_list_count, select_item_count,
            view_item_count, add_to_cart_count, purchase_count, revenue_usd, refund_count, refunded_usd
        from ga4_item_funnel_sessions order by 1, 2 nulls last, 3"""
    ) == [
        (1, "ann", "B", "Shoes", 2, 1, 1, 1, 1, 80, 1, 40),
        (1, "ann", "H", "(not set)", 0, 0, 0, 0, 1, 20, 0, 0),
        (1, "bob", "B", "(not set)", 0, 0, 1, 0, 0, 0, 0, 0),
        (1, None, "H", "(not set)", 0, 0, 0, 0, 1, 20, 0, 0),
        (2, "ann", "H", "(not set)", 1, 1, 0, 0, 1, 20, 0, 0),
        (5, None, "B", "(not set)", 0, 0, 0, 0, 1, 40, 0, 0),
    ]


def test_a_day_has_one_row_an_item(shop):
    assert shop.query(
        """select day(report_date), item_id, item_name, item_category, view_item_sessions, purchase_sessions,
            purchase_count, revenue_usd, refunded_quantity
        from ga4_report_item_funnel order by 1, 2"""
    ) == [
        (1, "B", "Boots", "Shoes", 2, 1, 1, 80, 0),
        (1, "H", "Hat", "(not set)", 0, 1, 2, 40, 0),
        (2, "H", "Hat", "(not set)", 0, 1, 1, 20, 0),
        (4, "B", "Boots", "Shoes", 0, 0, 0, 0, 1),
        (5, "B", "Boots", "(not set)", 0, 0, 1, 40, 0),
    ]


def test_revenue_goes_to_the_first_and_the_last_list_before_the_purchase(shop):
    assert shop.query(
        "select list_model, item_list_name, sum(revenue_usd) from ga4_report_item_lists group by all order by all"
    ) == [
        ("first_list", "(no list)", 80),
        ("first_list", "Sale", 100),
        ("last_list", "(no list)", 80),
        ("last_list", "Related", 100),
    ]
