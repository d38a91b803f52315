"""Writes the files that ga4kit.yml stands for into a dbt project."""

from pathlib import Path

from ga4kit import package
from ga4kit.config import CONFIG_FILE, Settings, load_settings
from ga4kit.config.schema import json_schema
from ga4kit.errors import UserError
from ga4kit.generate.context import ContextPages
from ga4kit.generate.event_files import EventFiles
from ga4kit.generate.files import Changes, GeneratedFiles
from ga4kit.generate.layout import Layout
from ga4kit.generate.lost_config import validate_config_not_lost
from ga4kit.generate.rendering import render
from ga4kit.temporary_directories import remove_abandoned_directories

__all__ = ["Changes", "generate", "starter_config", "validate_generated_files"]


def generate(project_root: Path, check: bool = False) -> Changes:
    """Bring the generated files up to date. With `check`, change nothing and raise if they are stale."""
    settings = load_settings(project_root)
    layout = Layout(settings.project)
    validate_config_not_lost(project_root, layout)
    files = _render_dbt_files(project_root, settings, layout)
    files.add_json(layout.schema, json_schema())
    _refuse_taken_names(settings, layout, files, project_root)
    notes = _add_context(ContextPages(settings, layout), layout, files, project_root)

    changes = files.changes(layout.generated_folders)
    changes.notes = notes
    if check:
        changes.require_none()
    else:
        for directory in (Path(), *layout.generated_folders):
            remove_abandoned_directories(project_root / directory)
        files.apply(changes)
    return changes


def validate_generated_files(project_root: Path) -> None:
    """Raise if the config macro or the event models differ from what ga4kit.yml gives now."""
    settings = load_settings(project_root)
    layout = Layout(settings.project)
    files = _render_dbt_files(project_root, settings, layout)
    has_generated_macro = (project_root / layout.config_macro).exists() and not files.is_users(layout.config_macro)
    if not has_generated_macro and not settings.for_macros():
        return  # The project uses the dbt package alone.
    validate_config_not_lost(project_root, layout)
    changes = files.changes(layout.event_model_directories)
    if stale_paths := changes.written + changes.removed:
        raise UserError(
            f"{stale_paths[0].as_posix()} is stale: {CONFIG_FILE} or the version of ga4kit changed after the last "
            "`ga4kit generate`. Run: ga4kit generate && dbt build"
        )


def _render_dbt_files(project_root: Path, settings: Settings, layout: Layout) -> GeneratedFiles:
    files = GeneratedFiles(project_root)
    files.add(layout.config_macro, render("config.sql", version=package.version(), settings=settings.for_macros()))
    for model in settings.event_models:
        for name, text in EventFiles(settings.stored).of(model):
            files.add(layout.models / name, text)
    return files


def starter_config() -> str:
    """A ga4kit.yml that is all comments. It points editors to the JSON Schema that `generate` writes beside it."""
    return render("starter.yml", schema_file=Layout.schema.name)


def _refuse_taken_names(settings: Settings, layout: Layout, files: GeneratedFiles, root: Path) -> None:
    wanted = {name.casefold() for model in settings.event_models for name in model.names}
    for folder in layout.model_folders:
        for full in sorted((root / folder).rglob("*.sql")):
            path = folder / full.relative_to(root / folder)
            is_replaced = path.parent in layout.generated_folders and not files.is_users(path)
            if path.stem.casefold() in wanted and not is_replaced:
                raise UserError(
                    f"Your model {path.as_posix()} has the name of an event model. "
                    "Rename it, or name the other with the key `model` in ga4kit.yml."
                )


def _add_context(pages: ContextPages, layout: Layout, files: GeneratedFiles, root: Path) -> list[str]:
    lineage = layout.docs / "lineage.md"
    # With the first pages only, so that it stays away once the user has deleted it.
    if not (root / lineage).exists():
        files.add_once(layout.docs / "business-context.md", render("business-context.md"))
    guide = layout.docs / layout.guide if files.is_users(layout.guide) else layout.guide
    files.add(guide, pages.guide())
    files.add(layout.docs / "columns.md", pages.columns())
    files.add(lineage, pages.lineage())
    if guide != layout.guide and not (root / guide).exists():
        return [f"{layout.guide} is your own, so ga4kit's guide is {guide.as_posix()}. Mention it in yours."]
    return []
