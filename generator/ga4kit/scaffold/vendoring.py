"""The copy of the dbt package inside a project, so that a clone builds without this command or the network."""

from pathlib import Path

from ga4kit import package
from ga4kit.atomic_files import FileUpdate

VENDORED = "vendor/ga4kit"


def install_package(update: FileUpdate, root: Path, install_path: str, upgrade: bool) -> bool:
    """Copy the package to `VENDORED`, and to where `dbt deps` would link it. Return whether `VENDORED` changes."""
    vendored, installed = root / VENDORED, root / install_path / "ga4kit"
    if vendored.resolve() == package.ROOT.resolve():  # A link to this checkout.
        upgrade = False
    entries = {Path(path.name): path for path in vendored.glob("*")}
    is_copied = upgrade or not (vendored / "dbt_project.yml").is_file()
    if is_copied:
        contents = {Path(name): package.ROOT / name for name in package.CONTENTS}
        owned_names = {path.parts[0] for path in contents}
        entries = {path: source for path, source in entries.items() if path.name not in owned_names} | contents
        update.replace_directory(vendored, entries)
    # The two copies differ after a run that was killed between their renames.
    if not installed.is_symlink() and (is_copied or _read_files(installed) != _read_files(vendored)):
        update.replace_directory(installed, entries)
    return is_copied


def _read_files(directory: Path) -> dict[Path, bytes]:
    return {path.relative_to(directory): path.read_bytes() for path in directory.rglob("*") if path.is_file()}
