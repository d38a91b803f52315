"""Export rows in any usual file form to Parquet shards."""

from ga4kit.importing.importer import Outcome, import_files
from ga4kit.importing.merge import Mode

__all__ = ["Mode", "Outcome", "import_files"]
