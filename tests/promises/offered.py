"""All that programs and stored files may rely on, one fact to a line.

    python -m tests.promises.offered

adds what is new to offered.txt. It never removes a line: a released one must stay true. It also writes the shape of a
format that has none yet.
"""

import ast
import json
import re
from functools import cache
from pathlib import Path
from string import Formatter
from unittest.mock import patch

import click
from msgspec import inspect as shapes

import foc
from foc import cli
from foc.campaign import View
from foc.campaign.events import CATALOGUE
from foc.campaign.language.verbs import VERBS
from foc.content import compendium
from foc.files import chapter_from_data
from foc.files.reader import Reader
from foc.rules import Refusal
from foc.web import screens
from foc.web.http.responses import refuse
from foc.web.server import api
from foc.web.server.actions import Action
from foc.web.server.app import all_routes
from tests.promises.printed import printed
from tests.promises.python import python
from tests.promises.stored import FORMAT, RELEASED, SHAPE, stored, within

PINNED = Path(__file__).with_name("offered.txt")
ROUTES = ("/api/", "/enter/", "/join/", "/tv")  # the rest serve the table's own pages


@cache
def offered():
    shipped = (f"shipped {one.name}" for one in (*compendium().stunts, *compendium().spells))
    return {*python(), *commands(), *printed(), *verbs(), *http(), *refusals(), *file_keys(), *shipped, *events()}


def pinned():
    return set(PINNED.read_text(encoding="utf-8").splitlines())


def commands():
    for name in cli.COMMANDS:
        taken = cli.main.get_command(click.Context(cli.main), name).params
        arguments = [one for one in taken if isinstance(one, click.Argument)]
        yield f"foc {name}"
        yield from (f"foc {name} takes {one.name} at {place}" for place, one in enumerate(arguments))
        yield from (f"foc {name} {flag}" for one in taken if one not in arguments for flag in one.opts)


def verbs():
    for name, verb in VERBS.items():
        yield f"verb {name}" if name == verb.name else f"verb {name} is {verb.name}"
        arguments = [one.word for one in verb.parameters if one.positional]
        yield from (f"verb {verb.name} takes {word} at {place}" for place, word in enumerate(arguments))
        yield from (f"verb {verb.name} --{one.word}" for one in verb.parameters if not one.positional)


def http():
    for route in all_routes(screens):
        if route.path.startswith(ROUTES):
            yield from (f"route {method} {route.path}" for method in route.methods - {"HEAD"})
    for kind, root in (("view", View), ("request", api.Order), ("request", api.Reading), ("request", Action)):
        for shape in within(root):
            yield from keys(f"{kind} {shape.cls.__name__}", shape)
    yield from (f"json of a refusal over HTTP: {key}" for key in json.loads(refuse(Refusal("rule", "No.")).body))


def keys(name, shape):
    """With the values to choose from."""
    if isinstance(shape, shapes.EnumType):
        yield from (f"{name} may be {member.value}" for member in shape.cls)
    for field in getattr(shape, "fields", ()):
        yield f"{name}.{field.encode_name}"
        yield from (f"{name}.{field.encode_name} may be {value}" for value in getattr(field.type, "values", ()))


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
                    yield f"refusal {code}"


def file_keys():
    """Each key that the reader is ready for, and its other spellings, as it reads one of everything."""
    powers = {"stunts": "A", "spells": "A", "possessions": "A", "milestones": {"major": 1}}
    npc = {"name": "A", "consequences": [{"severity": "mild"}], "psychoses": [{"severity": "mild"}], **powers}
    scene = {"name": "A", "aspects": [{"text": "A"}], "zones": "A", "npcs": [npc], "tomes": "A", "handouts": "A"}
    with patch.object(Reader, "fields", autospec=True, side_effect=Reader.fields) as fields:
        chapter_from_data({"scenes": [scene | {"horrors": {"A": 1}, "shocks": {"A": 1}}]})
    for call in fields.call_args_list:
        kind, special, aliases = (*call.args, None, None)[2:5]
        yield from (f"file {kind.__name__}.{key}" for key in (*kind.__struct_fields__, *(special or ())))
        yield from (f"file {kind.__name__}.{key} is also {alias}" for alias, key in (aliases or {}).items())


def events():
    """An old entry is told by today's words, which can use only the facts that it has, as what they were."""
    for code, template in CATALOGUE.items():
        facts = {name + _fact_kind(spec) for _, name, spec, _ in Formatter().parse(template) if name}
        yield f"event {code} needs ({', '.join(sorted(facts))})"


def _fact_kind(spec):
    if re.search(r"ladder|signed|\||^[+,]", spec):
        return ": number"
    return ": date" if spec == "date" else ""


def write(path, lines):
    path.write_text("".join(f"{line}\n" for line in sorted(lines)), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    write(PINNED, pinned() | offered())
    if FORMAT not in RELEASED:
        SHAPE.parent.mkdir(exist_ok=True)
        write(SHAPE, stored())
