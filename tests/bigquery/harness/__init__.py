"""What stands in for BigQuery: GoogleSQL's analyzer and evaluator, and an emulator of the REST API."""

import os
from pathlib import Path

ROOT = Path(__file__).parents[3]
CACHE = Path(os.environ.get("GA4KIT_CACHE", ROOT / ".cache"))
PRETEND = "/* if this is a transaction, note it but do not run it */"
COPIES = "information_schema_copies"
"""The dataset whose tables stand in for the INFORMATION_SCHEMA views of a region."""
