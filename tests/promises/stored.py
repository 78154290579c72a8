"""What stored files rely on, one fact to a line: the shape of a campaign, and the names that files hold.

    python -m tests.promises.stored

writes the shape of a format that is not yet released, and adds to names.txt, from which it never removes a line.
"""

import re
from contextlib import closing
from pathlib import Path
from string import Formatter

import msgspec
from msgspec import inspect as shapes

from foc.campaign.entries import Entry
from foc.campaign.events import CATALOGUE
from foc.campaign.things import Thing
from foc.content import compendium
from foc.rules.chapters import Chapter
from foc.scenarios.proposal import AnyEdit
from foc.store import Campaign  # noqa: F401  (its commands declare the events)
from foc.store.database import FORMAT, connect, lay_out
from foc.store.reviews import Review

RELEASED = {1, 2}  # the formats whose shapes are never written again
SHAPE = Path(__file__).with_name(f"format-{FORMAT}") / "shape.txt"
NAMES = Path(__file__).with_name("names.txt")


def stored():
    """A default is not written to the file, so it is as much a part of the format as a name is."""
    with closing(connect(None)) as db:
        lay_out(db)
        yield from (" ".join(sql.split()) for [sql] in db.execute("SELECT sql FROM sqlite_master WHERE sql NOT NULL"))
    for shape in within(Entry, Thing, AnyEdit, Review):  # a scenario's edits are JSON in its chapter or its review
        if isinstance(shape, shapes.StructType):
            yield f"{spelt(shape)} is tagged {shape.tag_field}: {shape.tag}" if shape.tag else spelt(shape)
            yield from (f"{spelt(shape)}.{one.encode_name}: {spelt(one.type)}{_default(one)}" for one in shape.fields)


def spelt(shape):
    match shape:
        case shapes.StructType():
            return f"{'planned ' * (shape.cls.__module__ == Chapter.__module__)}{shape.cls.__name__}"
        case shapes.EnumType() | shapes.LiteralType():
            values = shape.values if isinstance(shape, shapes.LiteralType) else [member.value for member in shape.cls]
            return " | ".join(sorted(map(_json, values)))
        case shapes.UnionType():
            return " | ".join(sorted(map(spelt, shape.types)))
        case shapes.CollectionType():
            return f"[{spelt(shape.item_type)}]"
        case shapes.DictType():
            return f"{{{spelt(shape.key_type)}: {spelt(shape.value_type)}}}"
    limits = "".join(f" {key}={value}" for key, value in msgspec.structs.asdict(shape).items() if value is not None)
    return type(shape).__name__.removesuffix("Type").lower() + limits


def _default(field):
    if field.required:
        return ""
    return f" = {_json(field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory())}"


def _json(value):
    return msgspec.json.encode(value).decode()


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


def names():
    return {*events(), *(f"shipped {one.name}" for one in (*compendium().stunts, *compendium().spells))}


def events():
    """An old entry is told by today's words, which can use only the facts that it has, as what they were."""
    for code, template in CATALOGUE.items():
        facts = {name + _fact_kind(spec) for _, name, spec, _ in Formatter().parse(template) if name}
        yield f"event {code} needs ({', '.join(sorted(facts))})"


def _fact_kind(spec):
    if re.search(r"ladder|signed|\||^[+,]", spec):
        return ": number"
    return ": date" if spec == "date" else ""


def read(path):
    return set(path.read_text(encoding="utf-8").splitlines())


def write(path, lines):
    path.write_text("".join(f"{line}\n" for line in sorted(lines)), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    write(NAMES, read(NAMES) | names())
    if FORMAT not in RELEASED:
        SHAPE.parent.mkdir(exist_ok=True)
        write(SHAPE, stored())
