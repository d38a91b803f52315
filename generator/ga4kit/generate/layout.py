"""Where generated files go, relative to a user's dbt project."""

from pathlib import Path

from ga4kit.config.schema import SCHEMA_FILE
from ga4kit.project_file import ProjectFile


class Layout:
    schema = Path(SCHEMA_FILE)
    guide = Path("AGENTS.md")
    docs = Path("ga4kit_docs")

    def __init__(self, project: ProjectFile) -> None:
        model_folders, macro_folders = project.folders("model"), project.folders("macro")
        self.models = model_folders[0] / "ga4kit"
        self.config_macro = macro_folders[0] / "ga4kit_config.sql"
        self.model_folders = model_folders
        # Where files of an earlier run may be.
        self.config_macros = [directory / self.config_macro.name for directory in macro_folders]
        self.event_model_directories = [directory / "ga4kit" for directory in model_folders]
        self.generated_folders = [self.docs, *macro_folders, *self.event_model_directories]
