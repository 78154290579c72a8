"""Reading the TOML files that come with the game. Paths start from this package."""

import tomllib
from importlib.resources import files
from typing import Any

_CONTENT = files("foc.content")


def read_toml(path: str) -> dict[str, Any]:
    return tomllib.loads(_CONTENT.joinpath(path).read_text(encoding="utf-8"))


def read_languages(folder: str) -> dict[str, dict[str, Any]]:
    """A folder with a file for each language: by code, English first."""
    names = (file.name for file in _CONTENT.joinpath(folder).iterdir())
    codes = sorted(name.removesuffix(".toml") for name in names if name.endswith(".toml"))
    return {code: read_toml(f"{folder}/{code}.toml") for code in sorted(codes, key=lambda code: code != "en")}
