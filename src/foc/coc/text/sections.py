"""The headings inside a block: `Skills:`, `COMBAT`, `Sanity loss to see it:`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..vocabulary import SECTIONS, SKILLS, TONGUES, words
from .lines import Line
from .runs import label_at
from .tables import is_column_headings

_COLON = re.compile(r"(?:\s?\((?P<whose>[^()%]{1,60})\))?(?:\.?:|\s[-–—]\s|\.?$(?<!\.))\s?")
_LONG_WAY_TO_COLON = re.compile(r"\s[^:.\d]{1,40}:\s?")
_QUALIFIED = re.compile(r"\s\(([^()%]{1,60})\)\s(?=[A-Z])")
_CAPITAL = re.compile(r"(?<![^\W\d_])[A-ZÀ-ÞŁŚŻ]")
_VALUE = re.compile(r"\(?\d{1,3}%|\(?\d{1,3}\s?\(\d|\d\d(?:$|[\t,;])")
_AFTER_A_FACT = re.compile(r"(?:[\d%).;,—]\s|\t|[\d%).]\s\w\s)$")


@dataclass(frozen=True, slots=True)
class Marker:
    section: str
    end: int
    whose: str = ""  # `Skills (Human):`


def marker_at(text: str, start: int = 0) -> Marker | None:
    found = SECTIONS.at(text, start)
    if not found:
        return None
    section, end = found
    if any(longer and longer[1] > end for longer in (SKILLS.at(text, start), label_at(text, start))):
        return None
    if section == "spells" and text[end : end + 1] == "\t" and words("casting").at(text, end + 1):
        return Marker(section, len(text))  # the header of a table
    if colon := _COLON.match(text, end):
        rated = section in ("attacks", "languages") and _VALUE.match(text, colon.end())
        bare = not re.search("[-:–—]", colon[0]) and text[start].islower()
        return None if rated or bare else Marker(section, colon.end(), colon["whose"] or "")
    if text[start].islower():
        return None
    if (named := _QUALIFIED.match(text, end)) and section in ("attacks", "skills"):
        return Marker(section, named.end(), named[1])
    if section in ("loss", "spells", "skills") and (colon := _LONG_WAY_TO_COLON.match(text, end)):
        whose = colon[0].strip(": \t")
        if section == "loss" or (whose[:1].islower() and len(whose.split()) < 5):
            return Marker(section, colon.end(), whose)
    rest = text[end : end + 200].removeprefix(". ").strip()
    return Marker(section, end) if _needs_no_colon(section, text[start:end], rest) else None


def _needs_no_colon(section: str, heading: str, rest: str) -> bool:
    if not rest or is_column_headings(rest):
        return "." not in rest[-1:] and bool(rest)
    if section in ("loss", "armour") or (section == "notes" and " " in heading):
        return rest[0].isdigit() or (section != "notes" and rest[0].isupper() and "%" not in rest[:30])
    if section == "notes" or not (rest[0].isupper() or rest[0] == "."):
        return False
    if SECTIONS.at(rest) and not SKILLS.at(rest) and ":" in rest[:30]:
        return True
    if section == "spells":
        listed = "," in rest or ";" in rest or heading.isupper() or (heading.endswith("s") and ": " in rest[:60])
        return "%" not in rest[:40] and listed and not rest.isupper()
    return bool(SKILLS.at(rest) or TONGUES.at(rest)) or (heading.endswith(("s", "S")) and "%" in rest)


def _parts_here(text: str, done: int, start: int, marker: Marker, opening: Marker | None) -> bool:
    before = text[max(done, start - 30) : start]
    if is_column_headings(text[:300]):
        return False
    if marker.section == "languages" and marker.end == len(text):
        return False  # the beginning of a skill, cut off by the line's end
    if text[start : marker.end].rstrip().endswith(":"):
        if marker.section in ("languages", "notes"):
            return bool(_AFTER_A_FACT.search(before) or (opening and marker.section == "notes"))
        return bool(opening or not re.search(r"(?:^|\s)[a-z]+\s$", before))
    if before.rstrip().endswith(","):
        return False
    return bool(_AFTER_A_FACT.search(before) or start - done == 2 or (opening and opening.end + 1 == start))


def split_at_markers(line: Line) -> Iterator[Line]:
    """A line that runs through several sections, as one line for each."""
    text, done, depth, seen = line.text, 0, 0, 0
    for word in _CAPITAL.finditer(text) if line.ratings is None else ():
        start = word.start()
        depth = max(0, depth + text.count("(", seen, start) - text.count(")", seen, start))
        seen = start
        if depth or not start or not (marker := marker_at(text, start)):
            continue
        opening = marker_at(text, done)
        if opening and opening.end > start:
            continue
        if _parts_here(text, done, start, marker, opening):
            yield replace(line, text=text[done:start].strip(), runs_on=False, cells=())
            line, done = Line(text, runs_on=line.runs_on, at=line.at), start
    yield replace(line, text=text[done:]) if done else line
