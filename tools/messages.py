"""Bring each translation up to date with the source: new messages in, dead ones out.

    python tools/messages.py
    python tools/messages.py de Deutsch    (also begins a new language)

It prints what is still to translate or mend. docs/languages.md says what counts as a message.
"""

import ast
import importlib
import pkgutil
import re
import sys
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from enum import StrEnum
from functools import cache
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import Any, NamedTuple

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po
from jinja2 import Environment, nodes

import foc
from foc.campaign.commands.helping import topics
from foc.campaign.house_settings import SETTINGS
from foc.campaign.language.times import TIME_WORDS
from foc.content import compendium, glossary, languages, other_words
from foc.content.translations import ENGLISH, FROM_THE_BOOK
from foc.rules.alphabet import ALPHABET
from foc.rules.education import split_field
from foc.rules.ladder import LADDER
from foc.rules.refusal import Refusal
from foc.rules.stunts import CONDITIONS, LINKS
from foc.rules.words import JOINTS, MONTHS

SOURCE = Path(foc.__file__).parent
LOCALES = SOURCE / "content" / "locales"
ENGLISH_ONLY = ("cli", "__main__")

# Which argument of a call is a message. A function that hands its own argument on to one of these is found by itself.
TAKE_A_MESSAGE = {"Phrase": 0, "translate": 0, "event": 1}
# Definitions whose strings reach a sentence by a road that cannot be followed from here.
ALL_MESSAGES = {
    "coc/reading.py": ("_OTHER_FORMATS",),
    "campaign/views/moves.py": ("_A_NEW_FIELD", "_LINES", "_takings"),
}
ALL_KEYS = {"campaign/commands/editing.py": "_TRAITS"}
_HEADER = r"""msgid ""
msgstr ""
"Language: {code}\n"
"X-Language-Name: {name}\n"
"Content-Type: text/plain; charset=utf-8\n"

"""
_TERM_FIELD = re.compile(r"\{(\w+):term")

Function = ast.FunctionDef | ast.AsyncFunctionDef


class Parameter(NamedTuple):
    function: str
    place: int
    keyword: str = ""
    only_in: str = ""  # the module of a private function, whose name may mean another elsewhere


def collect() -> set[str]:
    """Every message that can reach a screen or a printed page."""
    found = {*_in_python(), *_in_templates(), *glossary.messages(), *_terms()}
    return {text for text in found if has_words(text)}


def has_words(template: str) -> bool:
    """`{n}: {text}` is the same in every language, unless it counts something."""
    return bool(re.search(r"[^\W\d_]", re.sub(r"\{[^|{}]*\}", "", template))) or "“" in template


def _terms() -> Iterator[str]:
    yield from (
        *LADDER.values(),
        *MONTHS,
        *JOINTS,
        *TIME_WORDS,
        "yes",
        "no",
        *LINKS,
        *CONDITIONS,
        ALPHABET,
        *topics(),
        *other_words(),
    )
    yield from (member.value for kind in _kinds_of(StrEnum) for member in kind)
    yield from (choice for choices, _ in SETTINGS.values() for choice in choices)
    shipped = compendium()
    yield from (part for field in shipped.fields for part in split_field(field) if part)
    yield from (speciality.name for speciality in shipped.specialities)
    yield from (text for stunt in shipped.stunts for text in (stunt.name, stunt.text))
    yield from (text for spell in shipped.spells for text in (spell.name, spell.text))
    converted = tomllib.loads((SOURCE / "content" / "coc" / "skills.toml").read_text(encoding="utf-8"))
    named = (one.get(key, "") for one in converted["skills"].values() for key in ("field", "speciality", "extra"))
    yield from (*converted["kinds"], *(part for name in named for part in name.split("/")))


def _kinds_of(base: type) -> Iterator[Any]:
    _import_everything()
    kinds: list[type] = base.__subclasses__()
    for kind in kinds:
        if kind.__module__.startswith("foc.") and kind.__module__.split(".")[1] not in ENGLISH_ONLY:
            yield from (kind, *_kinds_of(kind))


@cache
def _import_everything() -> None:
    for room in pkgutil.iter_modules(foc.__path__):
        if room.ispkg and room.name not in ENGLISH_ONLY:
            for module in pkgutil.walk_packages([str(SOURCE / room.name)], f"foc.{room.name}."):
                importlib.import_module(module.name)


class _Module:
    def __init__(self, path: Path) -> None:
        self.name = path.relative_to(SOURCE).as_posix()
        self.tree = ast.parse(path.read_text(encoding="utf-8"))
        self.calls: list[tuple[str, ast.Call, Function | None]] = []
        self.owners: dict[Function, str] = {}  # the class of each method
        self.values: dict[tuple[Function | None, str], list[ast.expr]] = defaultdict(list)
        self._walk(self.tree, None)

    def _walk(self, node: ast.AST, within: Function | None) -> None:
        match node:
            case ast.ClassDef():
                self.owners |= {one: node.name for one in node.body if isinstance(one, Function)}
            case ast.Call(func=ast.Name(id="partial"), args=[ast.Name(id=name) as function, *given]):
                self.calls.append((name, ast.Call(function, given, node.keywords), within))
            case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)):
                self.calls.append((name, node, within))
            case ast.Assign(targets=[target], value=value) | ast.AnnAssign(target=target, value=ast.expr() as value):
                self._bind(target, value, within)
            case ast.NamedExpr(target=target, value=value):
                self._bind(target, value, within)
            case ast.For(target=target, iter=ast.Tuple(elts=items) | ast.List(elts=items)):
                for item in items:
                    self._bind(target, item, within)
        for child in ast.iter_child_nodes(node):
            self._walk(child, within or (node if isinstance(node, Function) else None))

    def _bind(self, target: ast.expr, value: ast.expr, within: Function | None) -> None:
        match target, value:
            case ast.Name(id=name), _:
                self.values[within, name].append(value)
            case ast.Tuple(), ast.IfExp(body=one, orelse=other):
                self._bind(target, one, within)
                self._bind(target, other, within)
            case ast.Tuple(elts=targets), ast.Tuple(elts=values):
                for pair in zip(targets, values, strict=False):
                    self._bind(*pair, within)

    def sources(
        self, value: ast.expr, within: Function | None, seen: tuple[str, ...] = ()
    ) -> Iterator[str | Parameter]:
        """The literals that an expression can come to, and the arguments that it can come from."""
        match value:
            case ast.Constant(value=str(text)):
                yield text
            case ast.Name(id=name) if name not in seen:
                yield from self._parameter(name, within)
                for one in self.values.get((within, name)) or self.values.get((None, name), []):
                    yield from self.sources(one, within, (*seen, name))
            case _:
                for one in _alternatives(value):
                    yield from self.sources(one, within, seen)

    def _parameter(self, name: str, within: Function | None) -> Iterator[Parameter]:
        if within:
            names = [one.arg for one in (*within.args.posonlyargs, *within.args.args) if one.arg != "self"]
            if name in names:
                function = self.owners[within] if within.name == "__init__" else within.name
                yield Parameter(function, names.index(name), name, self.name if function.startswith("_") else "")

    def strings_of(self, names: tuple[str, ...]) -> Iterator[str]:
        for name in names:
            functions = [one for one in self.tree.body if isinstance(one, Function) and one.name == name]
            given = [one.value for function in functions for one in ast.walk(function) if isinstance(one, ast.Yield)]
            for value in filter(None, given or self.values[None, name]):
                yield from (text for text in self.sources(value, None) if isinstance(text, str))

    def keys_of(self, name: str) -> Iterator[str]:
        tables = (value for value in self.values[None, name] if isinstance(value, ast.Dict))
        yield from (str(key.value) for table in tables for key in table.keys if isinstance(key, ast.Constant))


def _alternatives(value: ast.expr) -> list[ast.expr]:
    match value:
        case ast.IfExp(body=one, orelse=other):
            return [one, other]
        case ast.BoolOp(values=items) | ast.Dict(values=items) | ast.Tuple(elts=items) | ast.List(elts=items):
            return items
        case ast.Subscript(value=whole):
            return [whole]
        case ast.Call(func=ast.Attribute(value=whole, attr="get"), args=[_, *default]):
            return [whole, *default]
    return []


def _in_python() -> Iterator[str]:
    paths = (path for path in SOURCE.rglob("*.py") if path.relative_to(SOURCE).parts[0] not in ENGLISH_ONLY)
    modules = [_Module(path) for path in paths]
    refusals = [kind.__name__ for kind in _kinds_of(Refusal) if "__init__" not in vars(kind)]
    waiting = [Parameter(*one) for one in (TAKE_A_MESSAGE | dict.fromkeys([*refusals, "__init__"], 1)).items()]
    done = set()
    while waiting:
        done.add(parameter := waiting.pop())
        for source in (source for module in modules for source in _passed_as(parameter, module)):
            if isinstance(source, str):
                yield source
            elif source not in done:
                waiting.append(source)
    for module in modules:
        yield from module.strings_of(ALL_MESSAGES.get(module.name, ()))
        yield from module.keys_of(ALL_KEYS.get(module.name, ""))


def _passed_as(parameter: Parameter, module: _Module) -> Iterator[str | Parameter]:
    """What a module gives for this argument, and for the `:term` fields of what it gives."""
    function, place, keyword, only_in = parameter
    for name, call, within in module.calls:
        if name == function and only_in in ("", module.name):
            named = {one.arg: one.value for one in call.keywords}
            if value := call.args[place] if place < len(call.args) else named.get(keyword):
                sources = list(module.sources(value, within))
                fields = (field for text in sources if isinstance(text, str) for field in _TERM_FIELD.findall(text))
                yield from sources
                yield from (one for field in fields if field in named for one in module.sources(named[field], within))


def _in_templates() -> Iterator[str]:
    for path in (SOURCE / "web" / "templates").rglob("*.html"):
        tree = Environment().parse(path.read_text(encoding="utf-8"))
        loops = {
            loop.target.name: loop.iter for loop in tree.find_all(nodes.For) if isinstance(loop.target, nodes.Name)
        }
        for call in tree.find_all(nodes.Call):
            if isinstance(call.node, nodes.Name) and call.node.name == "_":
                for text in _literals(call.args[0], loops):
                    terms = (fact.value for fact in call.kwargs if fact.key in _TERM_FIELD.findall(text))
                    yield from (text, *(term for value in terms for term in _literals(value, loops)))
        for used in tree.find_all(nodes.Filter):
            if used.node and (used.name == "term" or (used.name == "pairs" and used.args)):
                yield from _literals(used.node, loops)


def _literals(value: nodes.Node | None, loops: dict[str, nodes.Node]) -> Iterator[str]:
    match value:
        case nodes.Const(value=str(text)):
            yield text
        case nodes.CondExpr(expr1=one, expr2=other):
            yield from (*_literals(one, loops), *_literals(other, loops))
        case nodes.Tuple(items=items) | nodes.List(items=items):
            yield from (text for item in items for text in _literals(item, {}))
        case nodes.Name(name=name):
            yield from _literals(loops.get(name), {})


def read(language: str) -> Catalog:
    with (LOCALES / f"{language}.po").open("rb") as file:
        return read_po(file)


def wanted(language: str, messages: set[str]) -> set[str]:
    return messages - FROM_THE_BOOK.get(language, {}).keys()


def faults(catalogue: Catalog, messages: set[str]) -> list[str]:
    """What keeps a catalogue from being a whole translation of just these messages."""
    known = {str(one.id): "" if one.fuzzy else str(one.string or "") for one in catalogue if one.id}
    return [
        *(f"untranslated: {text}" for text in sorted(messages) if not known.get(text)),
        *(f"dead: {text}" for text in sorted(known.keys() - messages)),
        *(f"other fields: {text}" for text, said in known.items() if said and _fields(said) != _fields(text)),
    ]


def _fields(template: str) -> set[tuple[str, str]] | None:
    """Each field with its format. The two forms of a counted word are the translator's, as is `,` in thousands."""
    try:
        fields = [(name, spec or "") for _, name, spec, _ in Formatter().parse(template) if name is not None]
    except ValueError:
        return None
    return {(name, "|" * spec.count("|") or spec.replace(",", "")) for name, spec in fields}


def update(language: str, messages: set[str]) -> list[str]:
    """Rewrite a catalogue for these messages, keeping its translations and comments, and return its faults."""
    old, new, messages = read(language), Catalog(), wanted(language, messages)
    for text in sorted(messages, key=lambda text: (text.casefold(), text)):
        known = old.get(text)
        message = new.add(text, known.string if known else "", user_comments=known.user_comments if known else ())
        message.flags = {"fuzzy"} if known and known.fuzzy else set()
    written = BytesIO()
    write_po(written, new, width=0, omit_header=True, no_location=True)
    header = _HEADER.format(code=language, name=languages()[language])
    (LOCALES / f"{language}.po").write_bytes(header.encode() + written.getvalue().rstrip() + b"\n")
    return faults(new, messages)


def main(arguments: list[str]) -> int:
    match arguments:
        case [code, name] if re.fullmatch("[a-z]{2,3}", code) and code not in languages():
            (LOCALES / f"{code}.po").write_bytes(_HEADER.format(code=code, name=name).encode())
            languages.cache_clear()
        case [_, *_]:
            sys.exit(__doc__)
    messages, left = collect(), 0
    for language in sorted(languages().keys() - {ENGLISH}):
        found = update(language, messages)
        left += len(found)
        print(*found, f"{language}.po: {len(found)} of {len(messages)} messages need work", sep="\n")
    return 1 if left else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
