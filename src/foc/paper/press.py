"""Setting a document in type. Its words reach the template as JSON, so that none of them can be read as markup."""

import json
import re
import unicodedata
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import typst
from msgspec import Struct

from foc.rules.words import Phrase, Translate, english

Data = dict[str, Any]  # what a template is given: plain values, and phrases that are still to be worded

PAPERS = {"a4": "a4", "letter": "us-letter"}  # as they are typed, and as typst knows them

_TEMPLATES = Path(__file__).parent / "templates"
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")
_NO_GLYPH = re.compile(r'the text `"(.*?)"` could not be displayed')
_ESCAPED = re.compile(r"\\u\{([0-9a-f]+)\}")
_MOST_NAMED = 12


class Printed(Struct, frozen=True):
    pdf: bytes
    missing: str = ""  # the characters that no font has, and that came out as boxes

    @property
    def warning(self) -> Phrase | None:
        if not self.missing:
            return None
        return Phrase(
            "No font on this computer has {letters}, so there are boxes instead. Install one that does, such as Noto.",
            letters=[f"{letter} (U+{ord(letter):04X})" for letter in self.missing[:_MOST_NAMED]]
            + ["…"] * (len(self.missing) > _MOST_NAMED),
        )


class Press(Struct, frozen=True):
    """The paper and the language that documents are printed in."""

    paper: str = "a4"
    translate: Translate = english
    language: str = "en"  # for hyphens, and for programs that read aloud

    def run(self, template: str, title: Phrase | str, content: Data) -> Printed:
        """Use the embedded book face if it will do, and only otherwise look through the computer's own fonts."""
        setting = {
            "paper": PAPERS[self.paper],
            "language": self.language,
            "title": title,
            "game": Phrase("Fate of Cthulhu"),
        }
        inputs = {"setting": self._json(setting), "content": self._json(content)}
        missing = ""
        for system_fonts in (False, True):
            try:
                return Printed(_compile(template, inputs, system_fonts=system_fonts, strict=True))
            except typst.TypstError as error:
                missing = _missing(error)
        return Printed(_compile(template, inputs, system_fonts=True, strict=False), missing)

    def _json(self, data: Data) -> str:
        return json.dumps(self._worded(data))

    def _worded(self, value: object) -> object:
        match value:
            case Phrase():
                return self._worded(value.say(self.translate))
            case str():
                return unicodedata.normalize("NFC", _UNPRINTABLE.sub(" ", value)).strip()
            case Mapping():
                return {key: self._worded(item) for key, item in value.items()}
            case list() | tuple():
                return [self._worded(item) for item in value]
        return value


def _compile(template: str, inputs: dict[str, str], *, system_fonts: bool, strict: bool) -> bytes:
    """PDF/A forbids missing glyphs, so asking for it is what makes typst name them."""
    return typst.compile(
        _TEMPLATES / f"{template}.typ",
        font_paths=_fonts(system_fonts),
        sys_inputs=inputs | {"fallback": json.dumps(system_fonts)},
        pdf_standards=["a-2b"] if strict else [],
    )


@cache
def _fonts(system: bool) -> typst.Fonts:
    return typst.Fonts(include_system_fonts=system)


def _missing(error: typst.TypstError) -> str:
    named = _ESCAPED.sub(lambda code: chr(int(code[1], 16)), "".join(_NO_GLYPH.findall(error.diagnostic)))
    return "".join(dict.fromkeys(named))
