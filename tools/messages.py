"""Bring each translation up to date with the source: new messages in, dead ones out.

    python tools/messages.py
    python tools/messages.py de Deutsch    (also begins a new language)

It prints what is still to translate or mend. docs/languages.md says what counts as a message.
"""

import importlib
import pkgutil
import re
import sys
from collections.abc import Iterator
from contextlib import redirect_stderr
from enum import StrEnum
from functools import cache
from io import BytesIO, StringIO
from pathlib import Path
from string import Formatter
from typing import Any

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

import foc
from foc.campaign.commands.editing import _TRAITS
from foc.campaign.commands.helping import topics
from foc.campaign.house_settings import SETTINGS
from foc.content import compendium, glossary, languages, other_words
from foc.content.shipped import read_toml
from foc.content.translations import ENGLISH, FROM_THE_BOOK
from foc.rules.alphabet import ALPHABET
from foc.rules.education import split_field
from foc.rules.ladder import LADDER
from foc.rules.refusal import Refusal
from foc.rules.stunts import CONDITIONS, LINKS
from foc.rules.times import TIME_WORDS
from foc.rules.words import JOINTS, MONTHS

SOURCE = Path(foc.__file__).parent
LOCALES = SOURCE / "content" / "locales"
ENGLISH_ONLY = ("cli", "__main__.py")

# The calls that take a message, and which argument it is. Every kind of refusal takes one second, too.
FIRST = ("Phrase", "translatable", "translate", "instead", "typed", "or_else", "Unknown", "named", "choice")
SECOND = ("event", "pick", "pick_listed", "__init__")
_HEADER = r"""msgid ""
msgstr ""
"Language: {code}\n"
"X-Language-Name: {name}\n"
"Content-Type: text/plain; charset=utf-8\n"

"""


def collect() -> set[str]:
    """Every message that can reach a screen or a printed page."""
    with redirect_stderr(StringIO()):  # Babel warns of each f-string near a word such as `typed`
        found = {*_written(), *glossary.messages(), *_terms()}
    return {text for text in found if has_words(text)}


def python_files() -> list[Path]:
    translated = (path for path in SOURCE.rglob("*.py") if path.relative_to(SOURCE).parts[0] not in ENGLISH_ONLY)
    return [*translated, SOURCE / "cli" / "app.py"]  # its dialog is no terminal


def keywords(path: Path) -> dict[str, Any]:
    second = (*SECOND, Refusal.__name__, *(kind.__name__ for kind in _kinds_of(Refusal)))
    first = (*FIRST, "answer") if path.is_relative_to(SOURCE / "campaign") else FIRST  # HTTP's answers are data
    return dict.fromkeys(second, (2,)) | dict.fromkeys(first, (1,))


def _written() -> Iterator[str]:
    for path in python_files():
        yield from (str(found[1]) for found in extract_from_file("python", path, keywords(path)))
    for path in (SOURCE / "web" / "pages").rglob("*.html"):
        pages = extract_from_file("jinja2.ext:babel_extract", path, {"_": (1,)}, options={"silent": "false"})
        yield from (str(found[1]) for found in pages)


def has_words(template: str) -> bool:
    """`{n}: {text}` is the same in every language, unless it counts something."""
    return bool(re.search(r"[^\W\d_]", re.sub(r"\{[^|{}]*\}", "", template))) or "“" in template


def _terms() -> Iterator[str]:
    """Words that are data, and are translated wherever they are shown."""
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
        *_TRAITS,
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
    strangers = shipped.strangers()
    yield from (*(trade.name for trade in strangers.trades), *strangers.manners, *strangers.wants)
    converted = read_toml("coc/skills.toml")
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
