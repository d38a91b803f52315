"""`ga4kit init`: a new dbt project with the package in it, or the package in an existing one."""

from ga4kit.scaffold.options import validate_options
from ga4kit.scaffold.project import init_project, validate_existing_config
from ga4kit.scaffold.sources import Source, bigquery_source, local_source

__all__ = ["Source", "bigquery_source", "init_project", "local_source", "validate_existing_config", "validate_options"]
