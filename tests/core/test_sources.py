import csv
from urllib.parse import urlencode

import pytest

from tests.support.project import Project
from tests.support.rows import page_view

AT = "2024-03-01 10:00"
SHOP = "https://www.shop.co.uk/"
DIRECT = ("(direct)", "(none)", "(direct)", "direct")
UTM = SHOP + "?utm_source=Url&utm_medium=Banner&utm_campaign=Big+Sale%21"


def tags(source, medium, campaign=None):
    return {"source": source, "medium": medium, "campaign": campaign}


def collected(source, medium, campaign=None, **rest):
    fields = {"manual_source": source, "manual_medium": medium, "manual_campaign_name": campaign, **rest}
    return {"collected_traffic_source": fields}


def referral(host):
    return (host, "referral", "(not set)", "referrer")


def organic(name):
    return (name, "organic", "(not set)", "referrer")


# the landing view, then the session's source, medium, campaign and source_rule
TOUCHES = {
    "collected first, as a whole": (
        {"url": UTM, "params": tags("p", "q", "r"), **collected("Coll", None)},
        ("coll", "(not set)", "(not set)", "collected_traffic_source"),
    ),
    "parameters before the URL": ({"url": UTM, "params": tags("P", "Q")}, ("p", "q", "(not set)", "event_params")),
    "URL before the referrer": ({"url": UTM, "referrer": "https://t.co/x"}, ("url", "banner", "Big Sale!", "utm")),
    "placeholders give way": (
        {"url": UTM, "params": tags("", "(not set)"), **collected("(direct)", "(none)", "(direct)")},
        ("url", "banner", "Big Sale!", "utm"),
    ),
    "a campaign alone": ({"url": SHOP + "?utm_campaign=x"}, ("(not set)", "(not set)", "x", "utm")),
    "a longer name is another parameter": ({"url": SHOP + "?xutm_source=a&notgclid=1"}, DIRECT),
    "search": ({"referrer": "https://www.google.co.uk/"}, organic("google")),
    "search behind a prefix": ({"referrer": "https://uk.search.yahoo.com/s"}, organic("yahoo")),
    "the Android search app": (
        {"referrer": "android-app://com.google.android.googlequicksearchbox/"},
        organic("google"),
    ),
    "webmail": ({"referrer": "https://mail.google.com/"}, referral("mail.google.com")),
    "a lookalike": ({"referrer": "https://google.evil.example/"}, referral("google.evil.example")),
    "another site": ({"referrer": "https://Blog.example.org/a"}, referral("blog.example.org")),
    "a neighbour under the same suffix": ({"referrer": "https://other.co.uk/"}, referral("other.co.uk")),
    "the site itself": ({"referrer": SHOP}, DIRECT),
    "its subdomain": ({"referrer": "https://help.shop.co.uk/"}, DIRECT),
    "itself as a tag": ({"params": tags("shop.co.uk", "referral")}, DIRECT),
    "a payment host": ({"referrer": "https://www.paypal.com/"}, DIRECT),
    "a sign-in host": ({"referrer": "https://accounts.google.com/"}, DIRECT),
    "ignore_referrer": ({"referrer": "https://blog.example.org/", "params": {"ignore_referrer": "true"}}, DIRECT),
    "ignore_referrer spares tags": (
        {"url": UTM, "params": {"ignore_referrer": "true"}},
        ("url", "banner", "Big Sale!", "utm"),
    ),
    "an assistant as referrer": (
        {"referrer": "https://chatgpt.com/"},
        ("chatgpt.com", "ai-assistant", "(not set)", "referrer"),
    ),
    "an assistant of Google's": (
        {"referrer": "https://gemini.google.com/"},
        ("gemini.google.com", "ai-assistant", "(not set)", "referrer"),
    ),
    "an assistant with no medium": (
        {"url": SHOP + "?utm_source=perplexity"},
        ("perplexity", "ai-assistant", "(not set)", "utm"),
    ),
    "an assistant with a medium": (
        {"params": tags("chatgpt.com", "cpc")},
        ("chatgpt.com", "cpc", "(not set)", "event_params"),
    ),
    "gclid alone": ({"url": SHOP + "?gclid=1"}, ("google", "cpc", "(not set)", "click_id")),
    "gclid over organic": (
        collected("google", "organic", "(organic)", gclid="1"),
        ("google", "cpc", "(not set)", "click_id"),
    ),
    "gclid keeps a real campaign": (
        {"params": tags("x.example", "referral", "may") | {"gclid": "1"}},
        ("google", "cpc", "may", "click_id"),
    ),
    "gbraid": (
        {"url": SHOP + "?a=1&gbraid=1", "referrer": "https://www.youtube.com/"},
        ("google", "cpc", "(not set)", "click_id"),
    ),
    "wbraid": ({"url": SHOP + "?wbraid=1"}, ("google", "cpc", "(not set)", "click_id")),
    "msclkid": (
        {"url": SHOP + "?msclkid=1", "referrer": "https://www.bing.com/"},
        ("bing", "cpc", "(not set)", "click_id"),
    ),
    "explicit tags beat a click id": ({"url": UTM + "&gclid=1"}, ("url", "banner", "Big Sale!", "utm")),
}

CHANNELS = [
    (tags("google", "cpc", "Cross-Network deals"), "Cross-network"),
    (tags("amazon", "cpc"), "Paid Shopping"),
    (tags("google", "cpc", "eshop"), "Paid Shopping"),
    (tags("google", "cpc", "workshop"), "Paid Search"),
    (tags("google", "cpm"), "Paid Search"),
    (tags("facebook", "paid_social"), "Paid Social"),
    (tags("youtube", "retargeting"), "Paid Video"),
    (tags("adnet", "cpm"), "Display"),
    (tags("adnet", "ppc"), "Paid Other"),
    (tags("news", "email", "shop_now"), "Organic Shopping"),
    (tags("facebook", "email"), "Organic Social"),
    (tags("somewhere", "social media"), "Organic Social"),
    (tags("x.com", "referral"), "Organic Social"),
    (tags("somewhere", "my_video"), "Organic Video"),
    (tags("somewhere", "organic"), "Organic Search"),
    (tags("claude.ai", "referral"), "AI Assistant"),
    (tags("mail.google.com", "referral"), "Referral"),
    (tags("e-mail", "x"), "Email"),
    (tags("partner", "affiliate"), "Affiliates"),
    (tags("radio", "audio"), "Audio"),
    (tags("sms", "x"), "SMS"),
    (tags("app", "web_push"), "Mobile Push Notifications"),
    (tags("news", "newsletter"), "Unassigned"),
    ({}, "Direct"),
]

SOCIAL_TODAY = [
    "facebook",
    "m.facebook.com",
    "l.instagram.com",
    "ig",
    "linkedin.com",
    "lnkd.in",
    "t.co",
    "twitter.com",
    "reddit.com",
    "out.reddit.com",
    "tiktok.com",
    "pinterest.co.uk",
    "br.pinterest.com",
    "snapchat",
    "whatsapp.com",
    "t.me",
    "quora.com",
    "tumblr.com",
    "vk.com",
    "line.me",
    "weibo.com",
    "wechat",
    "l.messenger.com",
    "news.ycombinator.com",
    "medium.com",
    "x.com",
    "threads.net",
    "bsky.app",
    "mastodon.social",
    "discord.com",
]

ROWS = [
    *(page_view(AT, **({"url": SHOP} | view), user=name) for name, (view, _) in TOUCHES.items()),
    *(page_view(AT, SHOP, params=params, user=f"channel{n}") for n, (params, _) in enumerate(CHANNELS)),
    *(page_view(AT, f"{SHOP}?{urlencode({'utm_source': source})}", user=source) for source in SOCIAL_TODAY),
]


def of(shop, user, columns):
    (row,) = shop.query(f"select {columns} from ga4_sessions where user_pseudo_id = $${user}$$")
    return row


@pytest.mark.parametrize("name", TOUCHES)
def test_touch(shop, name):
    assert of(shop, name, "source, medium, campaign, source_rule") == TOUCHES[name][1]


@pytest.mark.parametrize("n", range(len(CHANNELS)), ids=[channel for _, channel in CHANNELS])
def test_channel(shop, n):
    assert of(shop, f"channel{n}", "channel") == (CHANNELS[n][1],)


def test_the_social_networks_in_use_today_are_known(shop):
    social = {
        user for (user,) in shop.query("select user_pseudo_id from ga4_sessions where channel = 'Organic Social'")
    }
    assert set(SOCIAL_TODAY) <= social


def test_googles_list_is_never_contradicted_and_covered_but_for_old_social_sites(real_data, tmp_path):
    with (real_data / "google-source-categories.csv").open(encoding="utf-8") as file:
        listed = {
            row["source"]: "Paid " + row["source_category"].split("_")[-1].title() for row in csv.DictReader(file)
        }
    project = Project(tmp_path, [page_view(AT, params=tags(source, "cpc"), user=source) for source in listed])
    project.build("--select", "+ga4_session_sources")

    found = dict(project.query("select user_pseudo_id, channel from ga4_session_sources"))
    assert len(found) == 819
    allowed = {
        source: {channel, "Paid Other"} if channel == "Paid Social" else {channel} for source, channel in listed.items()
    }
    assert {source: channel for source, channel in found.items() if channel not in allowed[source]} == {}
