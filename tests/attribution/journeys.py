"""Rows for attribution scenarios. Day 0 is 1 March 2024."""

from datetime import date, datetime, timedelta

from tests.support.rows import page_view

TAGS = {
    "Email": "?utm_source=news&utm_medium=email&utm_campaign=spring",
    "Paid Search": "?utm_source=google&utm_medium=cpc&utm_campaign=brand",
    "Organic Search": "?utm_source=google&utm_medium=organic",
    "Affiliates": "?utm_source=partner&utm_medium=affiliate",
    "Direct": "",
}
SELECT = ("--select", "+ga4kit.attribution", "--indirect-selection", "cautious")


def moment(day: int, hour: float = 12) -> datetime:
    return datetime(2024, 3, 1) + timedelta(days=day, hours=hour)


def at(day: int, hour: float = 12) -> str:
    return moment(day, hour).isoformat()


def on(day: int) -> date:
    return moment(day).date()


def visit(day, channel, user, hour=12, session=None, **rest):
    """A page view. Its session is numbered by its day unless told."""
    url = f"https://shop.example/{TAGS[channel]}"
    return page_view(at(day, hour), url, user=user, session=day if session is None else session, **rest)
