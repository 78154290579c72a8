"""What a download is called."""

import re


def file_name(name: str, ending: str) -> str:
    stem = "-".join(re.findall(r"[^\W_]+", name.casefold()))
    return f"{stem or 'untitled'}.{ending}"
