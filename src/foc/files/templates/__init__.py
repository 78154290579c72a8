"""Commented files to start a character from."""

import json
from importlib.resources import files

from ruamel.yaml import YAML

from foc.files.writing import Notation


def character_template(*, npc: bool = False, notation: Notation = "yaml") -> str:
    """A legal sheet that is nearly all blanks. JSON has the same keys, but cannot have the comments."""
    text = files(__name__).joinpath("npc.yaml" if npc else "investigator.yaml").read_text(encoding="utf-8")
    return json.dumps(YAML(typ="safe").load(text), indent=2) + "\n" if notation == "json" else text
