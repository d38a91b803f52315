"""Reads the datasets through dbt, and packs them column by column for the page."""

from bisect import bisect_right
from collections.abc import Callable
from datetime import date, timedelta
from pathlib import Path
from typing import Any

import jinja2

from ga4kit.dashboard.datasets import DATASETS, Dataset
from ga4kit.dbt_project import DbtProject
from ga4kit.errors import UserError

Row = dict[str, Any]

RECENT_DAYS = 28
_LIMITS = {"longest_label": 300, "fewest_kept": 5, "most_kept": 200}
_RATES = "ga4_report_currency_rates"
_DATASET_SQL = jinja2.Template(
    Path(__file__).with_name("dataset.sql.jinja").read_text(encoding="utf-8"), "[%", "%]", "[[", "]]", "[#", "#]"
)
_PROPERTIES_SQL = """
select
    property_id,
    {{ ga4kit.property_name() }} as name,
    min(event_date) as first_day,
    max(event_date) as last_day,
    {{ ga4kit.literal(ga4kit.setting('reports').currency) }} as currency
from {{ ref('ga4kit', 'ga4_reconciliation') }}
where {{ ga4kit.any_day('event_date') }}
group by 1
order by 1
"""


def read_warehouse(project: DbtProject, days: int) -> dict[str, Any]:
    error_models = _error_models(project)
    wanted = {dataset.model for dataset in DATASETS.values()} | {_RATES}
    built = _built(project, sorted(filter(project.has_model, wanted)), error_models)
    properties = project.query(_PROPERTIES_SQL) if "ga4_reconciliation" in built else []
    if not properties:
        raise UserError("The project has loaded no day yet. Run: dbt build")

    last = max(row["last_day"] for row in properties)
    first = max(min(row["first_day"] for row in properties), last - timedelta(days - 1))
    recent = max(first, last - timedelta(RECENT_DAYS - 1))
    currency = properties[0]["currency"]
    usd_rate = _usd_rates(project) if currency != "USD" and _RATES in built else None
    packer = _Packer(first, [row["property_id"] for row in properties], usd_rate)

    datasets = {}
    for name, dataset in DATASETS.items():
        if dataset.model in built:
            sql = _DATASET_SQL.render(dataset=dataset, first=first, last=last, recent=recent, **_LIMITS)
            datasets[name] = packer.pack(dataset, project.query(sql))
        elif project.has_model(dataset.model):
            datasets[name] = {"note": f"{dataset.model} is not built yet. Run dbt build."}
        else:
            datasets[name] = {"note": f"The {dataset.module} module is off."}
    datasets["invalid"] = _invalid_events(project, packer, [name for name in error_models if name in built], recent)

    return {
        "firstDay": first.isoformat(),
        "days": (last - first).days + 1,
        "recentDays": (last - recent).days + 1,
        "currency": currency if usd_rate else "USD",
        "wantedCurrency": currency,
        "properties": [
            {"id": row["property_id"], "name": row["name"], "firstDay": (row["first_day"] - first).days}
            for row in properties
        ],
        "datasets": datasets,
    }


class _Packer:
    """Turns days, properties and labels into small numbers, and dollars into the reporting currency."""

    def __init__(self, first: date, property_ids: list[str], usd_rate: Callable[[date], float] | None) -> None:
        self._first = first
        self._properties = {property_id: place for place, property_id in enumerate(property_ids)}
        self._usd_rate = usd_rate or (lambda day: 1.0)

    def pack(self, dataset: Dataset, rows: list[Row]) -> dict[str, Any]:
        rows = [row for row in rows if row["property_id"] in self._properties]
        return {
            "day": [(row["day"] - self._first).days for row in rows] if dataset.day else None,
            "property": [self._properties[row["property_id"]] for row in rows],
            "labels": {name: _encode([row[name] for row in rows]) for name in dataset.keys | dataset.ranked},
            "sums": {name.removesuffix("_usd"): [self._number(row, name) for row in rows] for name in dataset.sums},
        }

    def _number(self, row: Row, name: str) -> float | None:
        if row[name] is None:
            return None
        number = round(float(row[name]) / (self._usd_rate(row["day"]) if name.endswith("_usd") else 1), 3)
        return int(number) if number.is_integer() else number


def _encode(texts: list[str | None]) -> dict[str, list[Any]]:
    codes = {text: code for code, text in enumerate(dict.fromkeys(texts))}
    return {"texts": list(codes), "codes": [codes[text] for text in texts]}


def _built(project: DbtProject, own_models: list[str], users_models: list[str]) -> set[str]:
    refs = {name: f"ref('ga4kit', '{name}')" for name in own_models} | {name: f"ref({name!r})" for name in users_models}
    selects = [
        f"select {place} as place, {{{{ 1 if load_relation({ref}) else 0 }}}} as is_built"
        for place, ref in enumerate(refs.values())
    ]
    names = list(refs)
    return {names[int(row["place"])] for row in project.query("\nunion all\n".join(selects)) if row["is_built"]}


def _usd_rates(project: DbtProject) -> Callable[[date], float] | None:
    """The reporting currency's rate on any day: the latest known by then, else the earliest."""
    rows = project.query(
        f"select report_date, avg(usd_rate) as usd_rate from {{{{ ref('ga4kit', '{_RATES}') }}}} "
        "where is_reporting_currency and {{ ga4kit.any_day('report_date') }} group by 1 order by 1"
    )
    days = [row["report_date"] for row in rows]
    return (lambda day: float(rows[max(bisect_right(days, day) - 1, 0)]["usd_rate"])) if rows else None


def _error_models(project: DbtProject) -> list[str]:
    return sorted(
        node.name
        for node in project.manifest().nodes.values()
        if node.resource_type == "model" and node.name.endswith("_errors") and "broken_rules" in node.columns
    )


def _invalid_events(project: DbtProject, packer: _Packer, models: list[str], since: date) -> dict[str, Any]:
    """These models are views on events. One query over a few weeks pays once for the columns that the rules name."""
    if not models:
        return {"note": "No event in ga4kit.yml has a valid_if rule."}
    selects = [
        f"select event_date as day, property_id, event_name, array_to_string(broken_rules, ', ') as rules, "
        f"count(*) as events from {{{{ ref({name!r}) }}}} where event_date >= date '{since}' group by 1, 2, 3, 4"
        for name in models
    ]
    shape = Dataset("", "", sums={"events": ""}, keys={"event_name": "", "rules": ""})
    return packer.pack(shape, project.query("\nunion all\n".join(selects)))
