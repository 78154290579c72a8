"""The user's data folder: keys, the browser's campaigns, the prompt's history."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    return Path(os.environ.get("FOC_HOME") or user_data_path("fate-of-cthulhu", appauthor=False)).expanduser()
