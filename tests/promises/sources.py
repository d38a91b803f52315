"""What Google has written for a history, and by the manual's rules the best version of it that was ever loaded."""

import random
import shutil

from tests.attribution.journeys import on
from tests.google_ads import transfer
from tests.promises import traffic
from tests.support.rows import write_shard

KINDS = {"daily": "", "fresh": "fresh_", "intraday": "intraday_"}
CUSTOMER_ID = 111
ADS_DAYS = [(day - on(0)).days for day in traffic.DAYS[:2]]
USER_PREFIXES = {"users": ("user_id", traffic.USER_IDS), "pseudonymous_users": ("pseudo_user_id", traffic.DEVICES)}


def get_export_directory(project, export):
    return project.root / f"export{export}"


def _make_ads_rows(day, seed):
    """One row for each table of the transfer."""
    cost = random.Random(f"{day}:{seed}").randint(1, 50)
    ids = {"ad_group_id": 11, "ad_group_ad_ad_id": 77, "ad_group_criterion_criterion_id": 5}
    levels = ("Campaign", "AdGroup", "Ad", "Keyword")
    return {
        "Customer": {"day": day, "customer_currency_code": "USD"},
        "Campaign": transfer.campaign(day, 1, f"Brand {seed % 2}"),
        **{name: {"day": day, "campaign_id": 1, "ad_group_name": "Boots", **ids} for name in levels[1:]},
        "ClickStats": transfer.click(day, f"click{seed % 2}", 1, ad_group_id=11),
        **{f"{level}BasicStats": transfer.stats(day, 1, cost, **ids) for level in levels},
        "PaidOrganicStats": {"day": day, "paid_organic_search_term_view_search_term": "boots"},
    }


class Sources:
    """`shards` and `users` hold the files as they stand. A shard whose rows are None is damaged."""

    def __init__(self, project):
        self.project = project
        self.shards, self.users, self.ads = {}, {}, {}  # (export, day, kind): rows; (prefix, day): seed; day: seed
        self.loaded_shards, self.loaded_users, self.loaded_ads = {}, {}, {}  # The first is (export, day): (kind, rows)
        self.accepted_days = set()
        _clear_exports(project)

    def write_shard(self, key, rows):
        self.shards[key] = rows
        _write_events(self.project, key, rows)

    def remove_shard(self, key):
        del self.shards[key]
        _get_shard_path(self.project, *key).unlink()

    def write_users(self, key, seed):
        self.users[key] = seed
        _write_users(self.project, key, seed)

    def remove_users(self, key):
        del self.users[key]
        _get_users_path(self.project, *key).unlink()

    def write_ads(self, seeds_by_day):
        self.ads = seeds_by_day
        _write_ads(self.project, seeds_by_day)

    def note_load(self):
        for key in {(export, day) for export, day, _ in self.shards}:
            if best := self._find_best_shard(key):
                self.loaded_shards[key] = best
        self.accepted_days.clear()
        self.loaded_users |= self.users
        self.loaded_ads |= self.ads

    def can_reload_all_days(self):
        """True if an empty store would load exactly what is stored."""
        listed = {}
        for kind in reversed(KINDS):
            listed |= {key[:2]: (kind, rows) for key, rows in self.shards.items() if key[2] == kind}
        return listed == self.loaded_shards and all(rows for _, rows in listed.values())

    def write_loaded(self, project):
        _clear_exports(project)
        for (export, day), (kind, rows) in self.loaded_shards.items():
            _write_events(project, (export, day, kind), rows)
        for key, seed in self.loaded_users.items():
            _write_users(project, key, seed)
        _write_ads(project, self.loaded_ads)

    def _find_best_shard(self, key):
        stored_kind, stored_rows = self.loaded_shards.get(key, ("intraday", []))
        listed = [kind for kind in KINDS if (*key, kind) in self.shards]
        for kind in listed:
            rows = self.shards[*key, kind]
            if rows is None or list(KINDS).index(kind) > list(KINDS).index(stored_kind):
                continue
            is_fraction = bool(stored_rows) and (
                not rows or (len(stored_rows) >= 10 and len(rows) < len(stored_rows) / 2)
            )
            if (key in self.accepted_days) if is_fraction else (rows or kind == listed[-1]):
                return kind, rows
        return None


def _clear_exports(project):
    for directory in project.root.glob("export*"):
        shutil.rmtree(directory)


def _get_shard_path(project, export, day, kind):
    return get_export_directory(project, export) / f"events_{KINDS[kind]}{day:%Y%m%d}.parquet"


def _get_users_path(project, prefix, day):
    return get_export_directory(project, "1") / f"{prefix}_{day:%Y%m%d}.parquet"


def _write_events(project, key, rows):
    path = _get_shard_path(project, *key)
    write_shard(path, rows or [])
    if rows is None:
        path.write_bytes(path.read_bytes()[:-100])


def _write_users(project, key, seed):
    column, ids = USER_PREFIXES[key[0]]
    rows = [{column: id_, "user_ltv": {"sessions": seed}, "audiences": [{"id": 1, "name": "All"}]} for id_ in ids]
    schema = {column: "string", "user_ltv": {"sessions": "int"}, "audiences": [{"id": "int", "name": "string"}]}
    write_shard(_get_users_path(project, *key), rows, schema)


def _write_ads(project, seeds_by_day):
    days = [_make_ads_rows(day, seed) for day, seed in seeds_by_day.items()]
    for name in days[0]:
        transfer.write_table(get_export_directory(project, "ads"), name, CUSTOMER_ID, [rows[name] for rows in days])
