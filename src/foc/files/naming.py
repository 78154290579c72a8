"""Names for the files that nobody has named."""

import re
from itertools import count
from os.path import lexists
from pathlib import Path

from foc.rules.names import unaccented

_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def free_path(folder: Path, title: str, suffix: str, *, kind: str) -> Path:
    """A name that every system takes, and that overwrites nothing. `kind` helps out a title that will not do."""
    stem = "-".join(re.findall(r"[^\W_]+", unaccented(title).lower()))[:50] or kind
    stem += f"-{kind}" if _WINDOWS_DEVICE.fullmatch(stem) else ""
    paths = (folder / f"{stem}{f'-{n}' * (n > 1)}{suffix}" for n in count(1))
    # A campaign's journal holds its name, even when the campaign has gone.
    return next(path for path in paths if not any(lexists(f"{path}{end}") for end in ("", "-journal")))
