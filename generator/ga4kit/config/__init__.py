"""What ga4kit.yml may hold: one file a section, joined in `root.Config`."""

from ga4kit.config.loader import CONFIG_FILE, load_config, load_settings
from ga4kit.config.root import Config
from ga4kit.config.settings import Settings

__all__ = ["CONFIG_FILE", "Config", "Settings", "load_config", "load_settings"]
