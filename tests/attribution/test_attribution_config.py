import pytest

from ga4kit.config.loader import load_config
from ga4kit.errors import UserError


def load(folder, text):
    (folder / "ga4kit.yml").write_text(text)
    return load_config(folder).normalized()


def test_short_forms_become_what_the_macros_read(tmp_path):
    config = load(
        tmp_path,
        """
attribution:
  models: [linear, {type: time_decay, name: fast, half_life_days: 2}]
  conversions: [{name: lead, events: form, params: {step: 2}, value_usd: {param: worth}, closing: false}]
google_ads: {conversion_actions: [Phone call (site)], usd_rates: {eur: 1.1}}
""",
    )
    (lead,) = config["attribution"]["conversions"]
    assert config["attribution"]["models"] == [
        {"type": "linear"},
        {"type": "time_decay", "name": "fast", "half_life_days": 2},
    ]
    assert (lead["events"], lead["params"], lead["closing"]) == (["form"], {"step": ["2"]}, False)
    assert lead["value_usd"].items() >= {"kind": "param", "name": "worth"}.items()
    assert config["google_ads"] == {
        "conversion_actions": [{"name": "Phone call (site)", "column": "phone_call_site"}],
        "usd_rates": {"EUR": 1.1},
    }


@pytest.mark.parametrize(
    ("section", "message"),
    [
        ("models: [linear, linear]", 'have the name "linear"'),
        ("models: [markow]", 'Did you mean "markov"'),
        ("models: [{type: linear, first: 0.5}]", "no parameter first"),
        ("models: [{type: position_based, first: 0.7}]", "more than 1"),
        ("conversions: [{name: a}, {name: b}]", "stand for the transactions"),
        ("dimensions: [channel]", 'has a column "channel"'),
    ],
)
def test_a_bad_setting_is_named(tmp_path, section, message):
    with pytest.raises(UserError, match=message):
        load(tmp_path, f"attribution: {{{section}}}")
