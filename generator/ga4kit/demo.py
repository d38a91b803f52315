"""The demo: a sample shop's export, a project over it, and what the build says of the shop."""

from pathlib import Path

from rich.table import Table

from ga4kit.atomic_files import update_files
from ga4kit.dbt_project import DbtProject
from ga4kit.errors import UserError
from ga4kit.sample import ADS_CUSTOMER_ID, ADS_FOLDER, write_sample
from ga4kit.scaffold import init_project, local_source, validate_existing_config

_MARKER = ".ga4kit-demo"

_CONFIG = """\
# yaml-language-server: $schema=ga4kit.schema.json
# After a change: ga4kit generate && dbt build

user_properties: [loyalty_tier]
key_events: [purchase, sign_up]

events:
  - name: purchase
    valid_if: transaction_id is not null
  - name: view_item
    params: [stock_status, {name: review_count, type: int}]
    valid_if: review_count is not null
"""

_CHANNELS = """
with revenue as (
    select session_id, count(*) as orders, sum(revenue_usd) as revenue_usd
    from {{ ref('ga4kit', 'ga4_transactions') }}
    group by session_id
)
select
    coalesce(sessions.last_non_direct_channel, '(no session)') as channel,
    count(sessions.session_id) as sessions,
    coalesce(sum(revenue.orders), 0) as orders,
    coalesce(sum(revenue.revenue_usd), 0) as revenue_usd
from {{ ref('ga4kit', 'ga4_sessions') }} as sessions
full join revenue using (session_id)
group by 1
order by 2 desc, 1
"""


def prepare(root: Path, days: int, sessions: int) -> DbtProject:
    if root.exists() and any(root.iterdir()) and not (root / _MARKER).exists():
        raise UserError(f"{root} holds files that are not the demo's. Name an empty or new folder.")
    validate_existing_config(root)
    # First, so that a second run accepts the directory of an interrupted one.
    root.mkdir(parents=True, exist_ok=True)
    (root / _MARKER).touch()
    write_sample(root / "export", days, sessions)
    source = local_source(root, root / "export")
    source.property["name"] = "Sample shop"
    source.further_vars["ga4kit_google_ads"] = [{"customer_id": str(ADS_CUSTOMER_ID), "path": f"export/{ADS_FOLDER}"}]
    if not (root / "ga4kit.yml").exists():
        with update_files() as update:
            update.write_file(root / "ga4kit.yml", _CONFIG.encode())
    init_project(root, source, upgrade=True)
    return DbtProject(root)


def channel_table(project: DbtProject) -> Table:
    rows = project.query(_CHANNELS)
    table = Table(title="Sessions and revenue by last non-direct channel", show_footer=True, box=None)
    table.add_column("Channel", "Total")
    figures = {"sessions": "Sessions", "orders": "Orders", "revenue_usd": "Revenue (USD)"}
    for column, title in figures.items():
        table.add_column(title, f"{sum(row[column] for row in rows):,.0f}", justify="right")
    for row in rows:
        table.add_row(row["channel"], *(f"{row[column]:,.0f}" for column in figures))
    return table
