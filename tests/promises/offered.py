"""All that programs and stored campaigns may rely on, one fact to a line.

    python -m tests.promises.offered

adds what is new to offered.txt. It never removes a line: a released one must stay true.
"""

import inspect
import re
from enum import Enum
from importlib import import_module
from pathlib import Path
from string import Formatter

import click
import msgspec
from msgspec import inspect as shapes

from foc import cli
from foc.campaign import View
from foc.campaign.entries import Entry
from foc.campaign.events import CATALOGUE
from foc.campaign.language.verbs import VERBS
from foc.campaign.reading import LogLine
from foc.campaign.things import Thing
from foc.coc import Conversion
from foc.odds import Forecast
from foc.rules import Refusal
from foc.rules.chapters import Chapter
from foc.web import screens
from foc.web.app import routes

PINNED = Path(__file__).with_name("offered.txt")
PACKAGES = ("campaign", "coc", "content", "files", "odds", "paper", "rules", "store")
INTERNAL = re.compile(  # as docs/library.md says
    r"python .*\.(Campaign\.(state|latest|picture|do takes (shelf|expect))|Press\.(picture|title)|Refusal\.instead"
    r"|(BadInput|Forbidden|Unreadable)\.instead|Pyramid\.(of|blanks|rated|holding)|\w+\.(made|price|refusal))\b"
)
ROUTES = ("/api/", "/enter/", "/join/", "/tv")  # the rest serve the table's own pages


def offered():
    return {line for line in (*python(), *commands(), *verbs(), *http(), *stored()) if not INTERNAL.match(line)}


def pinned():
    return set(PINNED.read_text(encoding="utf-8").splitlines())


def python():
    for package in PACKAGES:
        module = import_module(f"foc.{package}")
        for name in module.__all__:
            yield from described(f"python foc.{package}.{name}", getattr(module, name))
    for shape in within(Chapter, Forecast, Conversion, LogLine):  # met only as results
        yield from (f"result {shape.cls.__name__}.{field.name}" for field in getattr(shape, "fields", ()))
    yield from (f"result Refusal.{name}" for name in vars(Refusal("rule", "Message")))


def described(name, thing):
    yield name
    if inspect.isclass(thing) and thing.__module__.startswith("foc."):
        members = {key for kind in thing.__mro__ if kind.__module__.startswith("foc.") for key in vars(kind)}
        for member in (key for key in members if not key.startswith("_")):
            yield from described(f"{name}.{member}", getattr(thing, member))
        if issubclass(thing, msgspec.Struct):
            yield from parameters(name, thing)
    elif isinstance(thing, Enum):
        yield f"{name} is {thing.value}"
    elif inspect.isfunction(thing) or inspect.ismethod(thing) or hasattr(thing, "__wrapped__"):
        yield from parameters(name, thing)


def parameters(name, function):
    taken = [one for one in inspect.signature(function).parameters.values() if one.name != "self"]
    named = [one for one in taken if one.kind not in (one.VAR_POSITIONAL, one.VAR_KEYWORD)]
    yield f"{name} needs ({', '.join(one.name for one in named if one.default is one.empty)})"
    for place, one in enumerate(named):
        yield f"{name} takes {one.name}" + ("" if one.kind == one.KEYWORD_ONLY else f" at {place}")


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
    for route in routes(screens):
        if route.path.startswith(ROUTES):
            yield from (f"route {method} {route.path}" for method in route.methods - {"HEAD"})
    for shape in within(View):
        yield from (f"view {shape.cls.__name__}.{field.encode_name}" for field in getattr(shape, "fields", ()))


def stored():
    """A default is not written to the file, so it is as much a part of the format as a name is."""
    for shape in within(Entry, Thing):
        name = f"stored {'planned ' * (shape.cls.__module__ == Chapter.__module__)}{shape.cls.__name__}"
        if isinstance(shape, shapes.EnumType):
            yield from (f"{name} may be {member.value}" for member in shape.cls)
            continue
        yield f"{name} is tagged {shape.tag}" if shape.tag else name
        yield f"{name} needs ({', '.join(field.encode_name for field in shape.fields if field.required)})"
        for field in (field for field in shape.fields if not field.required):
            default = field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()
            yield f"{name}.{field.encode_name} defaults to {msgspec.json.encode(default).decode()}"
    for code, template in CATALOGUE.items():
        facts = {name.partition("|")[0] for _, name, _, _ in Formatter().parse(template) if name}
        yield f"event {code} needs ({', '.join(sorted(facts))})"


def within(*types):
    """Every struct and enumeration that these hold, however deep."""
    waiting, found = list(shapes.multi_type_info(types)), {}
    while waiting:
        shape = waiting.pop()
        if isinstance(shape, shapes.StructType | shapes.EnumType):
            if shape.cls in found:
                continue
            found[shape.cls] = shape
        for part in msgspec.structs.astuple(shape):
            parts = part if isinstance(part, tuple) else [part]
            waiting += [one for one in parts if isinstance(one, shapes.Type | shapes.Field)]
    return found.values()


if __name__ == "__main__":
    PINNED.write_text("".join(f"{line}\n" for line in sorted(pinned() | offered())), encoding="utf-8", newline="\n")
