"""What ga4kit.yml may look like, and what is said when it is wrong."""

import pytest

from ga4kit.config import load_config

CLEAN = """\
params:
  - {name: score, type: int}
events:
  - name: on
    valid_if: |
      a
      or b
  - 404
sessions:
  source: false
"""
SAVED_OTHERWISE = {
    "bom": "\ufeff" + CLEAN,
    "crlf": CLEAN.replace("\n", "\r\n"),
    "no last newline": CLEAN.rstrip(),
    "document marks": f"---\n{CLEAN}...\n---\n",
    "quotes": CLEAN.replace(" on", ' "on"').replace("404", "'404'"),
    "another word for false": CLEAN.replace("false", "No"),
    "keys with no value": CLEAN + "  columns:\nfilters:\n  # where: x\n",
    "a merge key": CLEAN.replace("{name: score, type: int}", "{<<: &int {type: int, name: other}, name: score}"),
}


@pytest.mark.parametrize("text", SAVED_OTHERWISE.values(), ids=SAVED_OTHERWISE)
def test_a_file_gives_the_same_however_it_was_saved(generated, text):
    assert generated(text) == generated(CLEAN)


def test_names_that_yaml_would_convert_stay_as_written(folder):
    names = ["on", "no", "404", "007", "1e3", "1_000", "2024-01-01", "12:30", "True"]
    (folder / "ga4kit.yml").write_text("key_events:\n" + "".join(f"- {name}\n" for name in names))
    assert load_config(folder).normalized() == {"key_events": names}


def test_only_what_the_user_set_is_handed_over(folder):
    (folder / "ga4kit.yml").write_text("sessions: {lookback_days: 7, key: {param: sid}}\nparams: [a.b]\nfilters:")
    assert load_config(folder).normalized() == {
        "params": [{"kind": "param", "name": "a.b", "type": "string", "column": "a_b"}],
        "sessions": {
            "lookback_days": 7,
            "key": {"kind": "param", "name": "sid", "type": "string", "column": "session_id"},
        },
    }


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("params: []\nsesions: {}", 2, 'unknown key "sesions". Did you mean "sessions"?'),
        ("events:\n- name: a\n  parms: [x]", 3, 'events[0].parms: unknown key "parms". Did you mean "params"?'),
        ("params:\n- a\n- name: b\n  type: integer", 4, 'unknown value "integer". Did you mean "int"?'),
        ("event_sets: [e-commerce]", 1, 'Did you mean "ecommerce"?'),
        ("sessions:\n  lookback_days: soon", 2, "must be a whole number"),
        ("sessions:\n  lookback_days: -1", 2, "greater than or equal to 0"),
        ("key_events: purchase", 1, "must be a list"),
        ("- a", 1, "must be a mapping"),
        ("events:\n- params: [a]", 2, "events[0].name: this key is required"),
        ("modules: {reports: false}", 1, "Set ga4kit_modules under `vars` in dbt_project.yml"),
        ("params: [a]\nkey_events: []\nparams: [b]", 3, 'the key "params" is already on line 1'),
        ("params:\n\t- a", 2, "Indent with spaces, not tabs"),
        ("sessions:\n  preset:\xa0none\n  source: no", 3, "no-break space"),
        ("params: [a\nevents: []", 2, "flow sequence from line 1"),
        ("params: [a]\n\x01", 2, "control characters"),
        ("events:\n- name: {{ x }}", 2, "Quote a value that starts with {"),
        ("params: !!python/object/apply:os.getcwd []", 1, "is not supported"),
        ("params: &a [*a]", 1, "no anchor &a ends before this"),
        ("params: [a]\n---\nevents: [b]", 3, "a second YAML document"),
        # Columns
        ("params: [a]\nuser_properties:\n- A", 3, 'ga4_events already has "A"'),
        ("params: [country]", 1, 'ga4_events already has "country". Give this another name with `column`.'),
        ("params: [{name: page_title, type: int}]", 1, "ga4_events already has"),
        ("params: [row_status]", 1, "ga4_events already has"),
        ("params: [touch_source]", 1, "keeps names like"),
        ("params: [item]", 1, "keeps names like"),
        ("params: [{name: a, column: _a}]", 1, "starts with an underscore"),
        ("params: [{name: a, column: a.b}]", 1, 'BigQuery refuses the column name "a.b"'),
        ("params: ['...']", 1, "needs a name for its column"),
        ("item_params: [price]", 1, 'the array items already has "price"'),
        ("sessions:\n  columns: [{param: source}]", 2, 'ga4_sessions already has "source"'),
        ("sessions:\n  columns: [{param: country}]", 2, 'ga4_sessions already has "country"'),
        ("sessions:\n  columns: [{param: a, sql: b}]", 2, "exactly one of the keys"),
        ("sessions:\n  columns: [{sql: a + b}]", 2, "needs a name for its column"),
        ("sessions:\n  columns: [{param: a, aggregate: sum, type: bool}]", 2, "a sum needs the type int or float"),
        ("sessions:\n  columns: [geo.cty]", 2, 'Did you mean "geo.city"?'),
        ("sessions:\n  key: event_params.key", 2, "sessions.key.name: unknown column of ga4_events"),
        ("sessions:\n  channel_groups: [{column: views, rules: [{channel: a, when: b}]}]", 2, 'already has "views"'),
        ("sessions:\n  drop_columns: [exit_pag]", 2, 'Did you mean "exit_page"?'),
        ("sessions:\n  drop_columns: [session_id]", 2, "cannot be dropped, since ga4_"),
        ("sessions:\n  drop_columns: [last_non_direct_source]", 2, "cannot be dropped, since ga4_"),
        ("sessions: {drop_columns: [a]}\nstitching: {ids: [{param: a}]}", 1, "since it is stitched"),
        ("sessions: {preset: none}\nreports: {dimensions: [country]}", 2, 'unknown column of ga4_sessions "country"'),
        ("sessions:\n  source_rules: [{when: a}]", 2, "this rule sets nothing"),
        ("sessions:\n  source_rules: [{when: a, source: b, source_sql: c}]", 2, "source or source_sql, not both"),
        ("sessions:\n  own_domains: ['https://a.example/shop']", 2, 'has a port or a path ("/shop")'),
        ("sessions:\n  referral_exclusions: [a.example b.example]", 2, "is not a host name"),
        ("filters:\n  exclude_hostnames: ['localhost:3000']", 2, 'Write "localhost"'),
        ("filters:\n  include_hostnames: ['*.a.example']", 2, "is not a host name"),
        ("filters:\n  include_hostnames: [xn--9.example]", 2, "is not valid Punycode"),
        ("filters:\n  include_streams: [G-ABC123]", 2, "is a measurement id, not a stream id"),
        ("filters:\n  exclude_streams: [Web]", 2, '"Web" is not a stream id'),
        ("filters:\n  max_hidden_share: 99", 2, "max_hidden_share"),
        ("google_ads:\n  usd_rates: {NOK: 1e300}", 2, "usd_rates"),
        ("sessions:\n  source_categories_file: none.csv", 2, "none.csv: the file cannot be read"),
        # Event models
        ("events:\n- sign-up\n- Sign_up", 3, 'would collide with that of the event "sign-up"'),
        ("events:\n- {name: a, valid_if: b}\n- a_errors", 3, "the model ga4_event_a_errors would collide"),
        ("events: [touches]", 1, "would collide with one of ga4kit's own"),
        ("events: ['!?']", 1, "no usable model name"),
        ("events: [{name: a, model: ../b}]", 1, "letters, digits and underscores"),
        ("events:\n- name: a\n  params: [b]\n  query_params: [B]", 4, 'this model already has "B"'),
        ("events: [{name: a, params: [date]}]", 1, 'this model already has "date"'),
        ("events: [{name: a, item_columns: [item_nme]}]", 1, 'Did you mean "item_name"?'),
        ("events: [{name: a, timezone: Europe/Olso}]", 1, 'Did you mean "Europe/Oslo"?'),
        ("events: [a]\nevent_defaults:\n  unique_key: [userid]", 3, 'of ga4_event_a "userid". Did you mean "user_id"?'),
        ("events: [{name: purchase, unique_key: [value]}]", 1, 'cannot use a float, record or array such as "value"'),
        ("events: [{name: a, cluster_by: [user_id]}]", 1, "Add `materialized: table`"),
        ("events: [{name: a, checks: {consistency: warn}}]", 1, "needs `preceded_by`"),
        (
            "events: [{name: a, materialized: table, partition_by: date, partition_expiration_days: 3}]",
            1,
            "needs `partition_by: event_date`",
        ),
    ],
)
def test_a_fault_is_told_with_its_line(refusal, text, line, words):
    message = refusal(text)
    assert message.startswith(f"ga4kit.yml:{line}: ")
    assert words in message


def test_faults_in_several_sections_are_told_together(refusal):
    assert [line.split(":")[1] for line in refusal("params: a\nsessions: b").splitlines()] == ["1", "2"]


ALIAS_BOMB = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1},' * 9}]\n" for n in range(1, 15))


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("#" * 2**20 + "\n", "larger than the limit of 1 MiB"),
        ("params: " + "[" * 21, "deeper than the limit of 20 levels"),
        (ALIAS_BOMB, "passes the limit of 4,000,000 characters"),
        ("params: [a]\nevents: [blå]".encode("cp1252"), "line 2 is not UTF-8"),
    ],
    ids=["size", "nesting", "aliases", "encoding"],
)
def test_a_file_past_a_limit_is_refused(refusal, content, words):
    assert words in refusal(content)


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("source,category\nx.example,socal", 'line 2: unknown category "socal". Did you mean "social"?'),
        ("", "needs a header"),
    ],
)
def test_a_fault_in_the_source_list_is_told_with_its_line(folder, refusal, lines, words):
    (folder / "sources.csv").write_text(lines)
    assert words in refusal("sessions: {source_categories_file: sources.csv}")


@pytest.mark.parametrize(
    "lines",
    [
        "source,category\nA.example,social\n",
        "Our list\r\n\r\nSource Category;Source;Note\r\nSOURCE_CATEGORY_SOCIAL;a.example;new\r\n;;\r\n",
        'source\tcategory\n \n"a.example"\t Social',
    ],
)
def test_a_source_list_gives_the_same_however_it_was_saved(folder, lines):
    (folder / "sources.csv").write_bytes(lines.encode())
    (folder / "ga4kit.yml").write_text("sessions: {source_categories_file: sources.csv}")
    assert load_config(folder).normalized() == {"sessions": {"source_categories": {"a.example": "social"}}}


def test_googles_own_source_list_loads(folder, real_data):
    (folder / "ga4kit.yml").write_text(
        f"sessions: {{source_categories_file: {real_data}/google-source-categories.csv}}"
    )
    categories = load_config(folder).normalized()["sessions"]["source_categories"]
    assert (categories["baidu"], categories["youtube"]) == ("search", "video")
    assert len(categories) > 800
