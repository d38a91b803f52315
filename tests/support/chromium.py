"""The Chromium on PATH, kept from calling home."""

import shutil

PATH = shutil.which("chromium") or shutil.which("chromium-browser")
_FLAGS = ["gpu", "quic", "background-networking", "component-update", "sync"]


def launch(playwright):
    return playwright.chromium.launch(executable_path=PATH, args=[f"--disable-{flag}" for flag in _FLAGS])
