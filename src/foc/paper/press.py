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

from foc.content import translator
from foc.content.fonts import font_files
from foc.rules import BadInput
from foc.rules.words import Phrase

from .seal import sealed

Data = dict[str, Any]  # what a template is given: plain values, and phrases that are still to be worded

PAPERS = {"a4": "a4", "letter": "us-letter"}  # as they are typed, and as typst knows them

_TEMPLATES = Path(__file__).parent / "templates"
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")
_NO_GLYPH = re.compile(r'the text `"(.*?)"` could not be displayed')
_ESCAPED = re.compile(r"\\u\{([0-9a-f]+)\}")
_MOST_NAMED = 6
_PICTURE_PPI = 60


class Document(Struct, frozen=True):
    """What is to be printed, in no language yet and on no paper."""

    template: str
    title: Phrase | str
    content: Data


class Untrimmed(str):
    """A run of a line, whose spaces part it from its neighbours. Any other text is trimmed."""


class Printed(Struct, frozen=True):
    pdf: bytes
    missing: str = ""  # the characters that no font has, and that came out as boxes


class Press:
    """The paper and the language that documents are printed in."""

    def __init__(self, paper: str = "a4", language: str = "en") -> None:
        if paper not in PAPERS:
            raise BadInput("paper", "There is no paper called “{paper}”.", paper=paper).instead(
                "Choose {papers:or}.", papers=list(PAPERS)
            )
        self.paper, self.language, self.translate = paper, language, translator(language)

    def print(self, document: Document) -> Printed:
        """Use the embedded book face if it will do, and only otherwise look through the computer's own fonts."""
        missing = ""
        for system_fonts in (False, True):
            try:
                # PDF/A forbids missing glyphs, so asking for it is what makes typst name them.
                return Printed(sealed(self._compile(document, system_fonts, pdf_standards=["a-2b"])))
            except typst.TypstError as error:
                missing = _missing(error)
        return Printed(sealed(self._compile(document, True, warning=lacking(missing) if missing else "")), missing)

    def title(self, document: Document) -> str:
        return str(self._worded(document.title))

    def picture(self, document: Document) -> bytes:
        """The first page, small, as a PNG."""
        return self._compile(document, True, format="png", ppi=_PICTURE_PPI)

    def _compile(self, document: Document, system_fonts: bool, warning: Phrase | str = "", **options: Any) -> bytes:
        setting = {
            "paper": PAPERS[self.paper],
            "language": self.language,
            "title": document.title,
            "game": Phrase("Fate of Cthulhu"),
            "fallback": system_fonts,
            "warning": warning,
        }
        inputs = {"setting": json.dumps(self._worded(setting)), "content": json.dumps(self._worded(document.content))}
        made: bytes | list[bytes] = typst.compile(
            _TEMPLATES / f"{document.template}.typ", font_paths=_fonts(system_fonts), sys_inputs=inputs, **options
        )
        return made[0] if isinstance(made, list) else made

    def _worded(self, value: object) -> object:
        match value:
            case Phrase():
                return self._worded(value.say(self.translate))
            case str():
                printable = unicodedata.normalize("NFC", _UNPRINTABLE.sub(" ", value))
                return printable if isinstance(value, Untrimmed) else printable.strip()
            case Mapping():
                return {key: self._worded(item) for key, item in value.items()}
            case list() | tuple():
                return [self._worded(item) for item in value]
        return value


def lacking(missing: str) -> Phrase:
    return Phrase(
        "No font on this computer has {letters}, so there are boxes instead. Install one that does, such as Noto.",
        letters=[f"{letter} (U+{ord(letter):04X})" for letter in missing[:_MOST_NAMED]]
        + ["…"] * (len(missing) > _MOST_NAMED),
    )


@cache
def _fonts(system: bool) -> typst.Fonts:
    return typst.Fonts(include_system_fonts=system, font_paths=[file.parent for file in font_files().values()])


def _missing(error: typst.TypstError) -> str:
    named = _ESCAPED.sub(lambda code: chr(int(code[1], 16)), "".join(_NO_GLYPH.findall(error.diagnostic)))
    return "".join(dict.fromkeys(named))
