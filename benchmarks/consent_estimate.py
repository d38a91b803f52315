"""The error of `estimated_hidden_sessions` where the truth is known: python -m benchmarks.consent_estimate"""

import tempfile
from datetime import date

from ga4kit.sample import write_sample
from tests.support.project import Project

DAYS = 28


def main() -> None:
    print("| Sessions a day | Seed | Truly hidden | Estimate | Error |\n|---|---|---|---|---|")
    for sessions, seed in [(100, 1), (100, 2), (100, 3), (1000, 1), (1000, 2), (1000, 3)]:
        with tempfile.TemporaryDirectory() as folder:
            project = Project(folder)
            truth = write_sample(project.export, DAYS, sessions, seed, date(2026, 6, 30)).hidden_sessions
            project.succeed("run", "--select", "+ga4_report_consent")
            estimate = project.value("select sum(estimated_hidden_sessions) from ga4_report_consent")
        print(f"| {sessions:,} | {seed} | {truth:,} | {estimate:,.0f} | {estimate / truth - 1:+.1%} |", flush=True)


if __name__ == "__main__":
    main()
