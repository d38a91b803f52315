"""A project whose export, settings and tables suffer a history of steps, and what must be true after it."""

from datetime import timedelta

import duckdb

from ga4kit import package
from tests.promises import faults, oracle, traffic
from tests.promises.sources import ADS_DAYS, CUSTOMER_ID, USER_PREFIXES, Sources, get_export_directory
from tests.support.project import Project

EXPORTS = ["1", "2"]
STORE = "ga4_stored_events"
RETAINED = (STORE, "ga4_export_user_days", "ga4_ads_stored_clicks", "ga4_ads_stored_entities", "ga4_ads_stored_stats")
FILLING = package.data("sample_config")
CONFIGS = [
    FILLING,
    {},
    FILLING | {"params": [{"name": "score", "type": "int"}, *FILLING["params"]]},
    FILLING | {"sessions": {"lookback_days": 2, "preset": "none"}, "key_events": ["sign_up"]},
    {"filters": {"exclude_events": ["scroll", "select_item"]}, "attribution": {"revenue": "net", "gap_days": 9}},
]


def _make_project(root):
    project = Project(root, ga4kit_modules={"user_export": True})
    project.vars["ga4kit_google_ads"] = [
        {"customer_id": CUSTOMER_ID, "path": str(get_export_directory(project, "ads"))}
    ]
    return project


def _pick(choices, number):
    return choices[number % len(choices)]


class History:
    def __init__(self, root):
        self.project, self.reference = _make_project(root / "lived"), _make_project(root / "reference")
        self.filled_tables = set()

    def start(self, seed):
        self.project.drop_database()
        self.project.models_config, self.schema = {}, "main"
        self.sources = Sources(self.project)
        self.forgotten_days, self.forgotten_devices, self.forgotten_users = set(), set(), set()
        self.linked_devices = set()  # on which a forgotten user was seen
        self.is_settled = True  # false while nobody knows which shards a broken run loaded
        self._set_property_ids({export: export for export in EXPORTS})
        self.configure(0)
        for export, days in zip(EXPORTS, (traffic.DAYS, traffic.DAYS[:3]), strict=True):
            for day in days:
                self.export(export, day, "daily" if (day.toordinal() + seed) % 5 else "intraday", seed)
        for prefix in USER_PREFIXES:
            self.export_users(prefix, traffic.DAYS[0], seed)
        self.sources.write_ads(dict.fromkeys(ADS_DAYS, seed))
        # Built one at a time, a day sees only its declared windows. In a batch, its neighbours would hide a short one.
        self.build("--vars", "{ga4kit_batch_days: 1}")
        self._compare_with_first_build()

    # What Google does

    def export(self, export, day, kind, seed):
        self._settle()
        self.sources.write_shard(
            (export, day, kind), [] if seed % 10 == 9 else traffic.day_rows(day, f"{export}{kind}{seed}")
        )

    def damage_shard(self, export, day):
        self._settle()
        self.sources.write_shard((export, day, "daily"), None)

    def expire(self, number):
        self._settle()
        if self.sources.shards:
            self.sources.remove_shard(_pick(sorted(self.sources.shards), number))

    def export_users(self, prefix, day, seed):
        self._settle()
        self.sources.write_users((prefix, day), seed)

    def expire_users(self, number):
        self._settle()
        if self.sources.users:
            self.sources.remove_users(_pick(sorted(self.sources.users), number))

    def transfer_ads(self, days, seed):
        """These days are restated, and the others have expired."""
        self._settle()
        self.sources.write_ads(dict.fromkeys(days, seed))

    # What schedulers do

    def build(self, *options):
        self.project.build(*options)
        self._note_load()

    def full_refresh(self):
        self.build("--full-refresh")

    def build_empty(self):
        self.project.succeed("run", "--empty")

    def build_some(self, numbers):
        names = [_pick(sorted(self.models()), number) for number in numbers]
        self._run_partly("--select", *names)

    def build_all_but(self, number):
        self._run_partly("--exclude", _pick(sorted(self.models()), number))

    def build_capped(self, days):
        self._run_partly("--vars", f"{{ga4kit_max_days_per_run: {days}, ga4kit_batch_days: 1}}", "--select", STORE)

    def get_killed(self, statement):
        with faults.failing(statement):
            self._run_partly()

    def fail_once(self, statement):
        with faults.failing(statement, statement):
            self._run_partly()

    # What users do

    def configure(self, number):
        self.config = _pick(CONFIGS, number)
        for project in (self.project, self.reference):
            project.configure(self.config)

    def delete_day(self, number, day):
        name = self._table_that_can_be_restored(number)
        if f"{self.schema}.{name}" in self.project.list_tables():
            day_column = self.models()[name].config.meta["day_column"]
            self.project.query(f"delete from {self.schema}.{name} where {day_column} = '{day}'")

    def drop_table(self, number):
        self.project.query(f"drop table if exists {self.schema}.{self._table_that_can_be_restored(number)}")

    def drop_progress(self, number):
        self.project.query(f"drop table if exists {self.schema}.{self._table_that_can_be_restored(number)}__progress")

    def forget_days(self, export, day):
        last = day + timedelta(1)
        self._operate("ga4kit_forget_days", first_day=day, last_day=last, property_id=self.property_ids[export])
        self.forgotten_days |= {(export, day), (export, last)}

    def forget_device(self, export, device):
        self._operate("ga4kit_forget_user", user_pseudo_id=device, property_id=self.property_ids[export])
        self.forgotten_devices.add((export, device))

    def forget_user(self, export, user_id):
        self._operate("ga4kit_forget_user", user_id=user_id, property_id=self.property_ids[export])
        self.forgotten_users.add((export, user_id))
        self._link_devices()

    def accept_shards(self):
        self._operate("ga4kit_accept_shards", first_day=traffic.DAYS[0], last_day=traffic.DAYS[-1])
        self.sources.accepted_days = set(self.sources.loaded_shards)
        self._load()

    def restore_backup_from_before_an_erasure(self, export, device):
        self._load()
        self.project.query(f"copy {self.schema}.{STORE} to '{self.project.root}/backup.parquet'")
        self.forget_device(export, device)
        self._load()
        self.project.query(
            f"create or replace table {self.schema}.{STORE} as from '{self.project.root}/backup.parquet'"
        )

    def override_materialization(self):
        config = self.project.models_config
        self.project.models_config = config | {"+materialized": "view"}
        self.project.fail("run", "--select", *RETAINED)
        self.project.models_config = config

    def change_schema(self):
        self._load()
        custom_schema = "b" if self.schema == "main_a" else "a"
        self.project.models_config, self.schema = {"ga4kit": {"+schema": custom_schema}}, f"main_{custom_schema}"
        self.project.fail("run", "--select", *RETAINED)
        self.project.run_operation("ga4kit_move_store")

    def change_property_id(self, export):
        self._load()
        old_id = self.property_ids[export]
        self._set_property_ids(self.property_ids | {export: f"{old_id}x"})
        self.project.fail("run", "--select", STORE)
        self.project.run_operation("ga4kit_rename_property", from_id=old_id, to_id=f"{old_id}x")

    def build_without_second_property(self):
        self._load()
        properties = self.project.vars["ga4kit_properties"]
        self.project.vars["ga4kit_properties"] = properties[:1]
        self.project.succeed("run", "--select", "+ga4_events")
        self.project.vars["ga4kit_properties"] = properties

    # What must hold

    def check(self):
        self.build()
        self._compare_with_first_build()

    def models(self):
        return {
            node.name: node
            for node in self.project.manifest.nodes.values()
            if node.resource_type == "model" and not node.is_ephemeral and not node.config.meta.get("is_audit")
        }

    def _compare_with_first_build(self):
        self._build_reference()
        with duckdb.connect() as connection:
            connection.execute(f"attach '{self.project.database}' as ga4 (read_only)")
            lived = {name: self._rows(connection, f"{self.schema}.{name}") for name in self.models()}
            connection.execute(f"detach ga4; attach '{self.reference.database}' as ga4 (read_only)")
            for name, rows in lived.items():
                assert rows == self._rows(connection, f"main.{name}"), f"{name} differs from a first build"
        self.filled_tables |= {name for name, rows in lived.items() if rows}
        if "filters" not in self.config:
            self._check_against_oracle()

    def _check_against_oracle(self):
        for export, property_id in self.property_ids.items():
            rows = [row for row in self._list_loaded_rows(export) if not self._is_erased(export, row)]
            sessions = self.project.query(
                "select session_date, user_pseudo_id, ga_session_id, event_count, views, source, last_non_direct_source"
                f" from {self.schema}.ga4_sessions where property_id = '{property_id}'"
            )
            assert sorted(sessions) == sorted(
                oracle.sessions(rows, self.config.get("sessions", {}).get("lookback_days", 30))
            )
            orders = self.project.query(
                "select transaction_date, coalesce(transaction_id, ''), revenue_usd, refunded_usd"
                f" from {self.schema}.ga4_transactions where property_id = '{property_id}'"
            )
            assert sorted(orders) == oracle.orders(rows)

    def _list_loaded_rows(self, export):
        days = self.sources.loaded_shards.items()
        return [row for key, (_, rows) in days if key[0] == export and key not in self.forgotten_days for row in rows]

    def _is_erased(self, export, row):
        device, user_id = (export, row["user_pseudo_id"]), row.get("user_id")
        return device in self.forgotten_devices or (
            (export, user_id) in self.forgotten_users if user_id else device in self.linked_devices
        )

    def _link_devices(self):
        for export, user_id in self.forgotten_users:
            rows = self._list_loaded_rows(export)
            self.linked_devices |= {(export, row["user_pseudo_id"]) for row in rows if row.get("user_id") == user_id}

    def _build_reference(self):
        self.reference.drop_database()
        self.sources.write_loaded(self.reference)
        if f"{self.schema}.{STORE}__erasures" in self.project.list_tables():
            self.reference.query(
                f"attach '{self.project.database}' as lived (read_only);"
                f"create table {STORE}__erasures as from lived.{self.schema}.{STORE}__erasures; detach lived"
            )
        self.reference.succeed("run")

    @staticmethod
    def _rows(connection, name):
        columns = sorted(column for column, *_ in connection.execute(f"describe ga4.{name}").fetchall())
        listed = ", ".join(f'"{column}"' for column in columns)
        return connection.execute(
            f"select t::varchar from (select {listed} from ga4.{name}) as t order by 1"
        ).fetchall()

    def _set_property_ids(self, property_ids):
        self.property_ids = property_ids
        for project in (self.project, self.reference):
            project.vars["ga4kit_properties"] = [
                {"id": id_, "path": str(get_export_directory(project, export)), "timezone": "Asia/Tokyo"}
                for export, id_ in property_ids.items()
            ]

    def _run_partly(self, *options):
        self.project.dbt("run", *options)
        self.is_settled = False

    def _settle(self):
        if not self.is_settled:
            self._load()

    def _load(self):
        self.project.succeed("run", "--select", *RETAINED)
        self._note_load()

    def _note_load(self):
        self.sources.note_load()
        self._link_devices()
        self.is_settled = True

    def _operate(self, operation, **arguments):
        self._load()
        self.project.run_operation(operation, **arguments)

    def _table_that_can_be_restored(self, number):
        """The event store is fair game only while every day's shard is still there."""
        models = self.models().items()
        tables = sorted(
            name for name, node in models if node.config.materialized == "ga4kit_daily" and name not in RETAINED
        )
        self._settle()
        if number % 5 == 0 and self.sources.can_reload_all_days():
            self.is_settled = False
            return STORE
        return _pick(tables, number)
