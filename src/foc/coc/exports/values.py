"""Picking values out of an export, in which any of them may be missing, null or of another type."""

import re
from collections.abc import Mapping
from typing import Any

from ..statblock import CHARACTERISTICS


def part(data: object, *path: str) -> Any:
    for name in path:
        data = data.get(name) if isinstance(data, dict) else None
    return data


def text(data: object, *path: str) -> str:
    value = part(data, *path)
    written = " ".join(str(value).split()) if isinstance(value, str | int | float) else ""
    return "" if written.casefold() in ("none", "-") else written.encode(errors="replace").decode()


def number(data: object, *path: str) -> int | None:
    found = re.fullmatch(r"\+?(\d{1,4})(?:[.,]0+)? ?%?", text(data, *path))
    return int(found[1]) if found else None


def records(data: object, *path: str) -> list[dict[str, Any]]:
    """A list of one may be a bare object."""
    value = part(data, *path)
    return [one for one in (value if isinstance(value, list) else [value]) if isinstance(one, dict)]


def filled(values: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in values.items() if value}


def characteristics(written: Mapping[str, str]) -> tuple[dict[str, int], list[str]]:
    """The characteristics that are numbers, and those that are something else."""
    read = {label: number(written, label) for label in CHARACTERISTICS if written.get(label)}
    unread = [f"{label} {written[label]}" for label, value in read.items() if value is None]
    return {label: value for label, value in read.items() if value is not None}, unread


def description(age: str, occupation: str) -> str:
    return ", ".join(filter(None, (age and f"age {age}", occupation)))
