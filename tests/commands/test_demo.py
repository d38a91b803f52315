import re

from ga4kit.sample import write_sample
from tests.support.shell import run


def test_the_demo_shows_the_shops_true_totals_its_planted_faults_and_a_dashboard(tmp_path):
    output = run(tmp_path, "ga4kit", "demo", "--days", 30, "--sessions", 150)
    truth = write_sample(tmp_path / "truth", days=30, sessions=150)

    assert re.search(rf"Total +{truth.sessions:,} +{truth.orders:,} +{truth.revenue_usd:,.0f}", output), output
    assert "Organic Search" in output
    assert "PII: email in the parameter page_location" in output
    assert "The event view_promotion stopped arriving" in output
    assert "review_count of view_item" in output
    assert output.splitlines()[-1] == f"Dashboard: {tmp_path / 'demo' / 'dashboard.html'}"
    assert "Sample shop" in (tmp_path / "demo" / "dashboard.html").read_text(encoding="utf-8")


def test_the_demo_leaves_a_folder_of_other_files_alone(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    assert "holds files that are not the demo's" in run(tmp_path, "ga4kit", "demo", ".", check=False)
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]
