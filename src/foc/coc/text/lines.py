"""Normalising: any text, marked up or damaged, becomes plain lines whose table cells are parted by tabs."""

import html
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace

from foc.documents.model import Block, Document, Heading, Paragraph, Span, Table

from ..statblock import Rating
from ..vocabulary import COLUMNS, DIE_LETTERS, LABELS, SECTIONS, WORD, words
from .columns import in_reading_order
from .spreadsheets import with_tabs


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    level: int = 0  # of a Markdown or wiki heading
    spaced: bool = False  # a blank line comes before it
    ruled: bool = False  # and so does a rule, or the end of a box
    item: bool = False  # of a list, or a footnote: never the rest of the line above
    runs_on: bool = False  # characteristics follow on the same line
    at: int | None = None  # which of the document's blocks it is from
    cells: tuple[str, ...] = ()  # of a table's row, the empty ones too
    ratings: tuple[Rating, ...] | None = None  # if it is a row that was read by its table's header


_CHARACTERS = str.maketrans(
    dict.fromkeys("\u200b\u200c\u2060\ufeff\0¹²³⁴†‡®™`")
    | dict.fromkeys("‐‑−", "-")
    | {"×": "x", "│": "|", "·": "•", "´": "'"}
)
_LOOK_ALIKES = str.maketrans("OolI", "0011")
_LETTERS = str.maketrans("015l", "OISI")

_BBCODE = "[bius]|size|color|font|center|list|quote|spoiler|code|url|table|t[rdh]"

_WHOLE_TEXT = [
    (re.compile(r"\x1b\[[\d;]{0,20}m|^ {0,3}(?:```|~~~)\w{0,20} *$", re.MULTILINE), ""),
    (re.compile(r"[\xad\x02\ufffe](?=[\r\n])"), "-"),
    (re.compile(r"[\xad\x01-\x08\x0e-\x1b\x7f\ufffe]"), ""),
    (re.compile(r"- name: ([^\r\n]{1,60})\s{1,10}(?:desc|description|value): "), r"- \1: "),  # a list in YAML
    (re.compile(r"- name: ([^\r\n]{1,60})\s{1,10}(?:skill|chance|percent): (\d{1,3})%?"), r"- \1 \2%"),
    (re.compile(r"^\| ?\w{1,20} ?=.*", re.MULTILINE), lambda field: re.sub(r",? ?<br ?/?>", ", ", field[0])),
    (
        re.compile(r"^.{1,40} [—-] (?:\w{1,9} at|[\d/.-]{8,10},?) \d\d?:\d\d(?: [AP]M)?\r?$", re.MULTILINE),
        "---",
    ),  # chat
    (re.compile(r"\[\*\]"), "\n• "),
    (re.compile(r"!?\[\[[^\[\]|]{1,100}\.(?:jpe?g|png|gif|webp|svg)[^\[\]]{0,200}\]\]|__[A-Z]{0,9}TOC__"), ""),
    (re.compile(r"<ref[^<>/]{0,60}>[^<>]{0,300}</ref>|^(?:\[\[[a-z]{2}:[^\[\]]{1,80}\]\] ?)+$", re.MULTILINE), ""),
    (re.compile(rf"\[(/?(?:{_BBCODE}))(?:=[^\[\]\n]{{0,200}})?\](?!\()", re.IGNORECASE), r"<\1>"),
    (re.compile(r"</t[dh]>\s{0,20}", re.IGNORECASE), "\t"),
    (re.compile(r"<(?:br ?/?|/p|/tr|/li|/h\d|/div)>", re.IGNORECASE), "\n"),
    (re.compile(r"</?[a-zA-Z][^<>\n]{0,200}>"), ""),
]
_MARKUP = [
    (re.compile(r"^\[[ xX✓]?\]|[☐☑☒□✓✔]"), ""),
    (
        re.compile(
            r"\[(?:edit|edit source|\^?\d{1,2})\]|^\[!\w{1,20}\][+-]?|^Edit$|^\\(?:column|page)$|\\(?=[^\w\s]|$)"
        ),
        "",
    ),
    (re.compile(r"\[\[(?:[^\[\]|]{0,80}\|)?([^\[\]]{0,80})\]\]"), r"\1"),
    (re.compile(r"!?\[([^\[\]]{0,80})\]\((?:https?:|#|/|\.)[^()]{0,300}\)"), r"\1"),
    (re.compile(r"^\{\{[^|}]{0,60}|\}\}$"), ""),
    (re.compile(r"(?<=[\d)]) ?\* ?(?=5\b)|(?<=\b5)\*(?=\(?\d)"), "x"),
    (re.compile(r"^\*{2,3}([^*.:]{3,40})(?:\.\*{2,3}|\*{2,3}\.) "), r"\1: "),  # a heading that runs in
    (re.compile(r"\*+|'{2,}|~~|(?<!\w)_{1,3}(?=[^\W_])|(?<=[^\s_])_{1,3}(?!\w)"), ""),
    (re.compile(r"^(?:[\u2600-\u27bf\ufe0f\u200d\U0001f300-\U0001faff] ?)+|(?<=[A-Z]{3} \d),(?=\d{3}\b)"), ""),
    (re.compile(r"(?<=[a-z])_(?=[a-z])"), " "),
    (re.compile(r"::+| ?(?:=>?|→|->) ?"), ": "),
    (re.compile(r"(?<=\d) ?per ?cent\b"), "%"),
    (re.compile(r"^\|\+?|\|$"), ""),
    (re.compile(r"\|\|(?= )|\||!!|(?:\. ?){3,}| \. \. |_{3,}"), "\t"),
    (re.compile(r"\s{2,}|[^\S \t]"), lambda gap: "\t" * gap[0].count("\t") or ("\t" if len(gap[0]) > 2 else " ")),
    (re.compile(r" (?=[%:;,])|\t(?=[:;,])"), ""),
]
_ONLY_WORDS = re.compile(r"(?=.{30})(?:[(“\"]?[^\W\d_]++(?:['’-][^\W\d_]++)?[,.;!?)”\"]{0,2}(?: |$))++")
_RULE = re.compile(r"(?:[-_*=~—] ?){3,}|\}\}")
_TABLE_RULE = re.compile(r"[-:|+= ]*|\{\|.*|\|\}")
_HEADING = re.compile(r"#{1,6}(?![#\d])|={2,6}")
_ITEM = re.compile(r"(?:> ?){0,3}(?:[•◆♦●▪■◦►\uf0b7] ?|[-+*–] +(?=\.?\d{0,3}[ -]?[^\W\d]|\W)|\d\d?[.)] (?=\D))?")
_FOOTNOTE = re.compile(r"\*{1,3}[^*]+")

# What scanning does to figures.
_SCANNED_NUMBER = re.compile(rf"(?<![\w.])(?=[OolI]{{0,2}}\d)[\dOolI]{{2,3}}(?!\w)|\b[lI](?=[{DIE_LETTERS}]\d)")
_SCANNED_SIDES = re.compile(r"(?<=\dD)[lI1][O0]{1,2}\b")
_SCANNED_LABEL = re.compile(r"\b(?=[A-Z]{0,2}[015l])[A-Z015l]{3}\b")
_SPLIT_DIE = re.compile(r"\b(\d) (?=D(?:[3468]|10|12|20|100)\b)|(?<=\dD) (?=\d)")
_LETTER_SPACED = re.compile(r"(?:\w ){3,30}\w")
_SMALL_CAPITALS = re.compile(r"^(?:[A-Z] [A-Z]{2,20}\b ?){1,8}(?=[:,]|$)")
_FLATTENED = re.compile(r"\b((?:[A-ZÉ]{2,3}(?::?\s|/)){4,12})((?:\d{1,3}\b[\s/]?){4,12})")
_GLUED = re.compile(r"[^\W\d_]{2}\)?(?:\d{1,7}%?(?=[A-ZÅÄÖÉ][^\W\d_])|\d\d\b)")
_GLUED_LABELS = re.compile(r"((?:[A-ZÉ]{3}){4,9})((?:\d\d){4,9})$")
_VALUES_FIRST = re.compile(r"\s?(?:\d{1,3} [A-Z]{2,3}\b[,;]?\s?){4,16}\.?$")
_WITH_FRACTIONS = {f"{value}{value // 2}{value // 5}": f"{value} {value // 2} {value // 5}" for value in range(200)}


def _as_typed(block: Block) -> str:
    match block:
        case Heading():
            return f"{'#' * min(block.level, 6)} {block.text}"
        case Paragraph():
            text = "".join(_as_label(span) if span is block.spans[0] else span.text for span in block.spans)
            return f"{block.bullet and '• '}{_unwrapped(text) or in_reading_order(text)}"
        case Table():
            return "\n".join(f"| {' | '.join(' '.join(cell.split()) for cell in row)} |" for row in block.rows)
    return ""


def _unwrapped(text: str) -> str:
    """A paragraph of prose on one line, so that it reads alike however wide its column was."""
    lines, found = text.split("\n"), WORD.findall(text, 0, 2000)
    even = 3 * min(map(len, lines[:-1]), default=0) > 2 * max(map(len, lines))
    listed = re.search(
        r"[\t|]|   |\b[A-Z]{2,3}:? \d|(?:\d\d\D{1,25}){3}\d|%[^%]{0,80}%|(?:^|\n)[A-Z][^:\n]{1,25}:", text
    )
    return " ".join(lines) if even and not listed and 5 * sum(map(str.islower, found)) > 3 * len(found) > 21 else ""


def _as_label(span: Span) -> str:
    return re.sub(r"^([^.:\d]{3,40})\.( ?)$", r"\1:\2", span.text) if span.bold else span.text


def _is_next_line(above: Block | None, block: Block) -> bool:
    """In Word and on the web, each line of a block may be a paragraph of its own."""
    if not isinstance(block, Paragraph) or not isinstance(above, Paragraph):
        return False
    last, first = above.lines[-1].strip(), block.lines[0]
    unfinished = len(last) < 100 and not last.endswith((".", "!", "?", "”")) and len(above.lines) == 1
    prose = first[:1].isupper() and len(first) > 50 and not re.search(r":|\d%|, [A-Z]", first[:50])
    return bool(block.bullet) or (unfinished and len(first) < 100 and not prose)


def _raw_lines(document: Document) -> Iterator[tuple[int, str]]:
    above: Block | None = None
    for at, block in enumerate(document.blocks):
        if above and above.box not in (None, block.box):
            yield at, ""
            yield at, "---"
        elif not _is_next_line(above, block):
            yield at, ""
        above, text = block, _as_typed(block)
        for pattern, replacement in _WHOLE_TEXT:
            text = pattern.sub(replacement, text)  # type: ignore[call-overload]
        text = re.sub(r"&#?\w{1,7};", lambda entity: html.unescape(entity[0]), text)
        for raw in with_tabs(unicodedata.normalize("NFKC", text.translate(_CHARACTERS)).splitlines()):
            yield at, raw.lstrip().rstrip(" " if "\t" in raw.strip() else None)  # a row may end in empty cells


def read_lines(document: Document) -> list[Line]:
    lines: list[Line] = []
    spaced = ruled = False
    for at, raw in _raw_lines(document):
        if _RULE.fullmatch(raw):
            # Dashes right under a row of words underline it.
            ruled = ruled or spaced or not lines or bool(re.search(r"[\d.:]", lines[-1].text))
            spaced = True
        elif line := _plain(raw, at, spaced=spaced, ruled=ruled):
            if _VALUES_FIRST.match(line.text) and not (lines and lines[-1].text.rpartition(" ")[2] in LABELS):
                line = replace(line, text=re.sub(r"\b(\d{1,3}) ([A-Z]{2,3})\b", r"\2 \1", line.text))
            lines[-1:] = _with_whole_label(lines[-1], line) if lines else [line]
            spaced = ruled = False
        elif "|" not in raw:
            spaced = True
    if all(line.spaced and len(line.text) < 100 for line in lines[1:]):  # double-spaced, so gaps mean nothing
        return [replace(line, spaced=False) for line in lines]
    return lines


def _with_whole_label(above: Line, line: Line) -> list[Line]:
    """`Sanity` above `Loss: 0/1D4` is one heading, and `Attack: Bite` above `Chance: 45%` one attack."""
    label, _, value = line.text.partition(": ")
    heading, _, name = above.text.partition(": ")
    unrated = name and "%" not in name and SECTIONS.get(heading) == "attacks"
    if unrated and label in COLUMNS and re.fullmatch(r"\d{1,3}%", value):
        return [replace(above, text=f"{above.text} {value}")]
    if _is_field(above.text) and not above.level and len(line.text) < 60 and not _is_heading(line.text):
        return [replace(above, text=f"{above.text.rstrip(':')}: {line.text}")]
    rest, _, last = above.text.rpartition(" ")
    text = f"{last} {line.text}"
    if last.istitle() and last.isalpha() and not (line.spaced or line.item or line.level or above.level):
        for found in filter(None, (SECTIONS.at(text), LABELS.at(text))):
            if found[1] > len(last) and re.match(r":| \d", text[found[1] : found[1] + 2]):
                return [replace(above, text=rest), Line(text, at=line.at)] if rest else [replace(above, text=text)]
    return [above, line]


def _is_field(text: str) -> bool:
    return (
        len(text) < 25 and text not in LABELS and any(text in words(one) for one in ("name", "occupation", "personal"))
    )


def _is_heading(text: str) -> bool:
    return _is_field(text) or text in COLUMNS or bool(LABELS.at(text) or SECTIONS.at(text)) or ":" in text


def _plain(raw: str, at: int, *, spaced: bool, ruled: bool) -> Line | None:
    if _ONLY_WORDS.fullmatch(raw) and not raw[:8].isupper():  # as most lines of a book are
        return Line(raw, spaced=spaced, ruled=ruled, at=at)
    if _TABLE_RULE.fullmatch(raw):
        return Line("-", spaced=spaced, at=at) if raw == "-" else None
    bullet = _ITEM.match(raw)
    text = raw[bullet.end() :] if bullet else raw
    item = bool(bullet and bullet[0].strip("> ")) or bool(_FOOTNOTE.fullmatch(raw))
    level = 0
    if heading := _HEADING.match(text):
        level, text = heading.end(), text.strip("#= ")
    for pattern, replacement in _MARKUP:
        text = pattern.sub(replacement, text)  # type: ignore[call-overload]
    cells = tuple(cell.strip() for cell in _mend(text).lstrip(":! ").split("\t"))
    text = "\t".join(filter(None, cells))
    return Line(text, level, spaced, ruled, item, at=at, cells=cells if len(cells) > 1 else ()) if text else None


def _mend(text: str) -> str:
    text = text.replace(" ", "") if _LETTER_SPACED.fullmatch(text) and text in SECTIONS else text
    text = _SMALL_CAPITALS.sub(_with_initials, text)
    if not re.search(r"\d", text):
        return text
    text = _unglued(text) if len(_GLUED.findall(text)) > 2 or _GLUED_LABELS.match(text) else text
    text = _SCANNED_LABEL.sub(_label, text)
    text = _SCANNED_NUMBER.sub(lambda number: number[0].translate(_LOOK_ALIKES), text)
    text = _SPLIT_DIE.sub(lambda split: split[1] or "", text)
    text = _FLATTENED.sub(_paired, text)
    return _SCANNED_SIDES.sub(lambda sides: sides[0].translate(_LOOK_ALIKES), text)


def _unglued(text: str) -> str:
    """`STR40208CON603012`: a table that was copied without its gaps."""
    if table := _GLUED_LABELS.match(text):
        return " ".join(re.findall("...", table[1]) + re.findall("..", table[2]))
    text = re.sub(r"(?<=[a-zäöé\d%])(?=[A-ZÅÄÖÉ][^\W\d_])|(?<=[^\W\d_]{2})(?=\d)|(?<=\))(?=\d)", " ", text)
    return re.sub(r"\b\d{4,7}\b", lambda digits: _WITH_FRACTIONS.get(digits[0], digits[0]), text)


def _with_initials(heading: re.Match[str]) -> str:
    """`S ANITY L OSS`: small capitals, copied apart from their initials. But `A THING` is two words."""
    joined = re.sub(r"\b([A-Z]) ", r"\1", heading[0])
    return joined if " " in joined.strip() or joined in SECTIONS else heading[0]


def _paired(table: re.Match[str]) -> str:
    """`STR CON SIZ DEX 50 60 70 80`: a table that has lost its line break."""
    labels, values = re.findall(r"\w+", table[1]), re.findall(r"\d+", table[2])
    if len(labels) != len(values) or not LABELS.spellings.issuperset(labels):
        return table[0]
    return "".join(f"{label} {value} " for label, value in zip(labels, values, strict=True))


def _label(scanned: re.Match[str]) -> str:
    mended = scanned[0].translate(_LETTERS)
    return mended if mended in LABELS.spellings and sum(map(str.isupper, scanned[0])) == 2 else scanned[0]
