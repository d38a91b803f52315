"""What the monitoring modules currently warn of, in a line each."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any

import click

from ga4kit.dbt_project import DbtProject
from ga4kit.escaping import escape_control_characters

LINES_PER_MODULE = 5
MAX_LINE_LENGTH = 300
ANOMALY_DAYS = 7

_PROBLEMS = {
    "absent": "is configured but does not arrive",
    "wrong_type": "has values that its type cannot read",
    "mixed_types": "arrives both as text and as a number",
    "stopped": "stopped arriving",
}
_SCOPES = {"event": "parameter", "user": "user property", "item": "item parameter", "column": "column"}

Row = dict[str, Any]


def findings(project: DbtProject) -> list[str]:
    """PII first, then parameters, then recent anomalies. A module that is off or not yet built has none."""
    lines = [
        *_shortened(_pii(project), "ga4_pii_findings"),
        *_shortened(_parameter_problems(project), "ga4_parameter_problems"),
        *_shortened(_anomalies(project), "ga4_anomalies"),
    ]
    # Names of events, parameters and series come from visitors.
    return [escape_control_characters(_truncate_line(line)) for line in lines]


def _truncate_line(line: str) -> str:
    """Cut the middle, since the finding follows the name."""
    half_length = MAX_LINE_LENGTH // 2
    return line if len(line) <= MAX_LINE_LENGTH else f"{line[:half_length]}...{line[-half_length:]}"


def show_findings(project: DbtProject) -> None:
    if lines := findings(project):
        click.secho("\nMonitoring", bold=True)
        click.echo("\n".join(f"  {line}" for line in lines))


def read_built(project: DbtProject, model: str, sql: str) -> list[Row]:
    """The rows of a query in which `table` is the package's model, or none if that is off or not built."""
    if not project.has_model(model):
        return []
    return project.query(
        f"{{% set table = ref('ga4kit', '{model}') %}}"
        f"{{% if execute and ga4kit.existing(table) %}}{sql}"
        "{% else %}select 1 as nothing from (select 1) as one_row where false{% endif %}"
    )


# With one property, its name would be noise.
_PLACE = "{{ (ga4kit.property_name() ~ \" || ': '\") if ga4kit.properties() | length > 1 else \"''\" }} as place"


def _pii(project: DbtProject) -> list[str]:
    sql = f"""
        select {_PLACE}, scope, parameter, pii_type, sum(event_count) as events, max(last_seen) as last_seen
        from {{{{ table }}}} group by 1, 2, 3, 4 order by 6 desc, 1, 2, 3, 4"""
    return [
        f"{row['place']}PII: {row['pii_type']} in the {_SCOPES[row['scope']]} {row['parameter']} of "
        f"{_counted(row['events'], 'event')}, last on {row['last_seen']}"
        for row in read_built(project, "ga4_pii_findings", sql)
    ]


def _parameter_problems(project: DbtProject) -> list[str]:
    sql = f"select {_PLACE}, problem, scope, parameter, event_name from {{{{ table }}}} order by 1, 2, 3, 4, 5"
    rows = read_built(project, "ga4_parameter_problems", sql)
    stopped_events = {(row["place"], row["event_name"]) for row in rows if row["problem"] == "event_stopped"}
    lines = [f"{place}The event {event} stopped arriving" for place, event in sorted(stopped_events)]
    others = (row for row in rows if row["problem"] != "event_stopped")
    for (place, problem, scope, parameter), group in groupby(others, lambda row: tuple(row.values())[:4]):
        lines.append(f"{place}The {_SCOPES[scope]} {parameter}{_of_events(group)} {_PROBLEMS[problem]}")
    return lines


def _of_events(rows: Iterable[Row]) -> str:
    events = [row["event_name"] for row in rows if row["event_name"] != "(any)"]
    return f" of {', '.join(events) if len(events) <= 2 else f'{len(events)} events'}" if events else ""


def _anomalies(project: DbtProject) -> list[str]:
    sql = f"""
        select {_PLACE}, case_name, series, metric_date, value, lower_bound, upper_bound, anomaly_type,
            count(*) over (partition by property_id, case_name, series) as days
        from {{{{ table }}}}
        where is_anomaly and {{{{ ga4kit.since_last_days(table, 'metric_date', {ANOMALY_DAYS}) }}}}
        qualify row_number() over (partition by property_id, case_name, series order by metric_date desc) = 1
        order by 4 desc, abs(value - expected_value) / (abs(expected_value) + 1) desc, 1, 2, 3"""
    return [_describe_anomaly(row) for row in read_built(project, "ga4_anomalies", sql)]


def _describe_anomaly(row: Row) -> str:
    series = "" if row["series"] == "(all)" else f" / {row['series']}"
    repeats = f" ({row['days']} of the last {ANOMALY_DAYS} days flagged)" if row["days"] > 1 else ""
    return (
        f"{row['place']}{row['anomaly_type'].capitalize()} in {row['case_name']}{series} on {row['metric_date']}: "
        f"{row['value']:,.0f}, expected {row['lower_bound']:,.0f} to {row['upper_bound']:,.0f}{repeats}"
    )


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _shortened(lines: list[str], table: str) -> list[str]:
    hidden = len(lines) - LINES_PER_MODULE
    return lines if hidden <= 1 else [*lines[:LINES_PER_MODULE], f"and {hidden} more in {table}"]
