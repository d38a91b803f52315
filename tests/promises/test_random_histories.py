"""After any history, one build equals a first build, in every table of the manifest.

For a long run, set GA4KIT_HISTORY_STEPS=100, GA4KIT_HISTORIES=3 and any GA4KIT_HISTORY_SEED.
"""

import os

from hypothesis import HealthCheck, Phase, assume, given, seed, settings
from hypothesis import strategies as st

from tests.promises import traffic
from tests.promises.history import EXPORTS, History
from tests.promises.sources import ADS_DAYS, KINDS, USER_PREFIXES

STEPS = int(os.environ.get("GA4KIT_HISTORY_STEPS", 24))
STEPS_BETWEEN_CHECKS = 8

number = st.integers(0, 999)
day = st.sampled_from(traffic.DAYS)
export = st.sampled_from(EXPORTS[:1] * 3 + EXPORTS[1:])
device = st.sampled_from(traffic.DEVICES[:2])
statement = st.integers(5, 400)

# name: how often, then the arguments
ACTIONS = {
    "export": (14, export, day, st.sampled_from(["daily", *KINDS]), number),
    "expire": (4, number),
    "damage_shard": (2, export, day),
    "export_users": (2, st.sampled_from(list(USER_PREFIXES)), day, number),
    "expire_users": (1, number),
    "transfer_ads": (2, st.lists(st.sampled_from([*ADS_DAYS, ADS_DAYS[-1] + 1]), min_size=1, unique=True), number),
    "build": (1,),
    "full_refresh": (1,),
    "build_empty": (1,),
    "build_some": (2, st.lists(number, min_size=1, max_size=12)),
    "build_all_but": (1, number),
    "build_capped": (1, st.integers(1, 3)),
    "get_killed": (2, statement),
    "fail_once": (1, statement),
    "configure": (2, number),
    "delete_day": (2, number, day),
    "drop_table": (1, number),
    "drop_progress": (1, number),
    "forget_days": (1, export, day),
    "forget_device": (1, export, device),
    "forget_user": (1, export, st.sampled_from(traffic.USER_IDS[:1])),
    "accept_shards": (1,),
    "restore_backup_from_before_an_erasure": (1, export, device),
    "override_materialization": (1,),
    "change_schema": (1,),
    "change_property_id": (1, export),
    "build_without_second_property": (1,),
}
step = st.sampled_from([name for name, (weight, *_) in ACTIONS.items() for _ in range(weight)]).flatmap(
    lambda name: st.tuples(st.just(name), *ACTIONS[name][1:])
)


def test_every_table_equals_a_first_build(tmp_path):
    history = History(tmp_path)

    @seed(int(os.environ.get("GA4KIT_HISTORY_SEED", 1)))
    @settings(
        max_examples=int(os.environ.get("GA4KIT_HISTORIES", 1)),
        phases=[Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(st.integers(0, 8), st.lists(step, min_size=STEPS, max_size=STEPS))
    def play(start, steps):
        # Builds are too slow to spend on the plain histories that Hypothesis tries first.
        assume(
            len(set(map(str, steps))) >= 0.7 * STEPS and len({name for name, *_ in steps}) >= min(STEPS * 2 // 3, 20)
        )
        history.start(start)
        for count, (name, *arguments) in enumerate(steps, 1):
            print(name, *arguments)
            getattr(history, name)(*arguments)
            if count % STEPS_BETWEEN_CHECKS == 0 or count == STEPS:
                history.check()

    play()
    assert set(history.models()) - history.filled_tables == set(), "these tables were compared only when empty"
