"""What the product offers to programs, as pairs of a subject and a fact. `offered.txt` pins some of them."""

import ast
import json
import re
from functools import cache
from pathlib import Path
from unittest.mock import patch

import click
from msgspec import inspect as shapes

import foc
from foc import cli
from foc.campaign import View
from foc.campaign.language.verbs import VERBS
from foc.files import chapter_from_data
from foc.files.reader import Reader
from foc.rules import Refusal
from foc.web.http.responses import refuse
from foc.web.server import api
from foc.web.server.actions import Action
from foc.web.server.app import all_routes
from tests.promises.printed import printed
from tests.promises.python import python
from tests.promises.stored import within


@cache
def offered():
    return {*python(), *commands(), *printed(), *verbs(), *http(), *refusals(), *file_keys()}


def pinned():
    lines = Path(__file__).with_name("offered.txt").read_text(encoding="utf-8").splitlines()
    listed = (line.rpartition(": ") for line in lines if line and not line.startswith("#"))
    return {(subject, fact) for subject, _, facts in listed for fact in facts.split(", ")}


def commands():
    for name in cli.COMMANDS:
        taken = cli.main.get_command(click.Context(cli.main), name).params
        arguments = [one for one in taken if isinstance(one, click.Argument)]
        yield "commands", name
        yield from ((f"foc {name}", f"{place} {one.name}") for place, one in enumerate(arguments, 1))
        yield from ((f"foc {name}", flag) for one in taken if one not in arguments for flag in one.opts)


def verbs():
    for name, verb in VERBS.items():
        subject, arguments = f"verb {verb.name}", [one.word for one in verb.parameters if one.positional]
        yield subject, name
        yield from ((subject, f"{place} {word}") for place, word in enumerate(arguments, 1))
        yield from ((subject, f"--{one.word}") for one in verb.parameters if not one.positional)


def http():
    for route in all_routes():
        yield from ((f"routes {method}", route.path) for method in getattr(route, "methods", None) or ())
    for kind, root in (("view", View), ("request", api.Order), ("request", api.Reading), ("request", Action)):
        for shape in within(root):
            yield from keys(f"{kind} {shape.cls.__name__}", shape)
    yield from (("json of a refusal over HTTP", key) for key in json.loads(refuse(Refusal("rule", "No.")).body))


def keys(name, shape):
    """With the values to choose from."""
    if isinstance(shape, shapes.EnumType):
        yield from ((name, member.value) for member in shape.cls)
    for field in getattr(shape, "fields", ()):
        yield name, field.encode_name
        yield from ((f"{name}.{field.encode_name}", str(value)) for value in getattr(field.type, "values", ()))


def refusals():
    """The codes, as the source spells them where it makes a refusal."""
    trees = [ast.parse(path.read_bytes()) for path in Path(foc.__file__).parent.rglob("*.py")]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    makers = {"Refusal", "Problem", "_bad"}
    classes = [node for node in nodes if isinstance(node, ast.ClassDef)]
    while more := {one.name for one in classes if makers & set(map(ast.unparse, one.bases))} - makers:
        makers |= more
    for node in nodes:
        match node:
            case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name), args=[ast.Constant(str(code)), _, *_]):
                if name in makers or (name == "__init__" and re.fullmatch("[a-z-]+", code)):
                    yield "refusals", code


def file_keys():
    """Each key that the reader is ready for, and its other spellings, as it reads one of everything."""
    powers = {"stunts": "A", "spells": "A", "possessions": "A", "milestones": {"major": 1}}
    npc = {"name": "A", "consequences": [{"severity": "mild"}], "psychoses": [{"severity": "mild"}], **powers}
    scene = {"name": "A", "aspects": [{"text": "A"}], "zones": "A", "npcs": [npc], "tomes": "A", "handouts": "A"}
    threads = {"revelations": "A", "tracks": [{"name": "A", "length": 1}], "events": [{"name": "A", "when": "dawn"}]}
    with patch.object(Reader, "fields", autospec=True, side_effect=Reader.fields) as fields:
        chapter_from_data({"scenes": [scene | {"horrors": {"A": 1}, "shocks": {"A": 1}}], **threads})
    for call in fields.call_args_list:
        kind, special, aliases = (*call.args, None, None)[2:5]
        yield from ((f"file {kind.__name__}", key) for key in (*kind.__struct_fields__, *(special or ())))
        yield from ((f"file {kind.__name__}", f"{key} as {alias}") for alias, key in (aliases or {}).items())
