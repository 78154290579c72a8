"""Where a block ends and the scenario goes on."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from ..dice import FIGURE
from ..vocabulary import SECTIONS, grammar, is_known, key, words
from .furniture import is_page_furniture
from .lines import Line
from .losses import unlabelled_loss
from .names import is_title
from .ratings import is_rated
from .runs import Run, split_line
from .sections import marker_at
from .sentences import OPENS_WITH_RATING, SENTENCE_END, is_prose, stated_ratings
from .spells import mentioned_spells

_LONGEST_ASIDE = 3000  # characters without a fact; a monster's powers can fill a column
_NEAR = 400  # characters within which `he` is still the block's character
_LOOK_AHEAD = 60  # lines
_TOME_HEAD = 8  # lines from a book's title to its figures
_LAST_LINES = 12  # that may follow the last fact and still be in the block


def block_lines(lines: list[Line], level: int, language: str, about: frozenset[str]) -> tuple[list[Line], list[str]]:
    """The lines after a core that belong to its block, and what to list: page furniture, and doubts just beyond."""
    everything = lines
    kept: list[Line] = []
    furniture: list[tuple[int, str]] = []
    last_fact, aside, section, section_level = 0, 0, "", 0
    lines = lines[: _scenario_start(lines, level, language, about)]
    awaited = _last_own_section(lines, level)
    lines = lines[: _tome_start(lines, awaited, language)]
    for index, line in enumerate(lines):
        marker = marker_at(line.text)
        if not marker and line.ratings is None and index + 1 < len(lines) and is_page_furniture(lines, index):
            furniture.append((len(kept), line.text))
            continue
        is_spell = section == "spells" and 0 < section_level < line.level
        fact = bool(marker) or is_spell or _is_fact(line, language, near=not aside)
        fact = fact or (aside < _NEAR and _states_skills(lines, index, about, language))
        may_end = not fact and index > awaited
        if aside > _LONGEST_ASIDE or (
            may_end and (line.ruled or _is_new_title(lines, index, level, section, language))
        ):
            break
        if furniture and furniture[-1][0] == len(kept):
            line = replace(line, spaced=False, ruled=False)  # the gap was the page's
        kept.append(line)
        section, section_level = (marker.section, line.level) if marker else (section, section_level)
        last_fact, aside = (len(kept), 0) if fact else (last_fact, aside + len(line.text))
    end = last_fact + _last_lines(kept[last_fact:], kept[last_fact - 1].text if last_fact else "", section)
    passed = [text for at, text in furniture if at < end]
    # A document's next paragraph is the scenario's to read. Pasted text is all one, and nothing else will read it.
    paragraph = kept[end - 1].at if end else 0
    beyond = [line for line in everything[end + len(passed) :][:_LAST_LINES] if line.at == paragraph]
    return kept[:end], [*passed, *_perhaps_its_own(beyond, language, about)]


def _perhaps_its_own(lines: list[Line], language: str, about: frozenset[str]) -> Iterator[str]:
    """Prose under a block may be the scene's, or may give the character a spell, a loss or a skill after all."""
    if len(lines) < 4 and not any(map(is_prose, lines)):  # too little to be a scene
        yield from (line.text for line in lines)
        return
    near = list(takewhile(lambda line: not (line.level or line.ruled or (line.spaced and is_title(line.text))), lines))
    yield from (line.text for line in near if len(line.text) < 40 and is_rated(line.text, language))
    for sentence in SENTENCE_END.split(" ".join(line.text for line in near)[:_NEAR]):
        of_spells = any(section == "spells" for section, _, _ in SECTIONS.within(sentence)) or any(
            sentence[end + 1 : end + 2].isupper() for _, _, end in words("mastering", language).within(sentence)
        )
        subject = key(sentence.partition(" ")[0])
        if unlabelled_loss(sentence, language) or (of_spells and subject in about | grammar(language)["pronouns"]):
            yield sentence


def _scenario_start(lines: list[Line], level: int, language: str, about: frozenset[str]) -> int:
    """Where prose takes over for good. From there on, `Note:` and `Sanity roll:` are the scene's."""
    seen: set[str] = set()
    section, rated = "", False
    for index, line in enumerate(lines):
        marker, below = marker_at(line.text), lines[index + 1 : index + 1 + _LAST_LINES]
        if marker and 0 < line.level < level and below and is_prose(below[0]) and not _goes_on(below, seen):
            return index
        if marker:
            section = marker.section if marker.end >= len(line.text) else ""
            seen.add(marker.section)
        elif rated and line.spaced and is_prose(line) and section not in ("notes", "spells", "loss", "armour"):
            own = _states_skills([line], 0, about, language) or mentioned_spells(line.text, language)
            if not (own or _is_loss_alone(line, language) or _goes_on(below, seen)):
                return index
        rated = rated or "%" in line.text or "skills" in seen
    return len(lines)


def _goes_on(lines: list[Line], seen: set[str]) -> bool:
    """Does more of the block follow? Only a character has skills, attacks and armour, but a scene may have the rest."""
    for index, line in enumerate(lines):
        marker = marker_at(line.text)
        if line.level and not marker:
            break
        if marker and marker.section not in seen and marker.section != "notes":
            if marker.section not in ("loss", "spells") or (
                "loss" not in seen and not any(one.spaced for one in lines[:index])
            ):
                return True
        elif line.ratings is not None or OPENS_WITH_RATING.match(line.text):
            return True
    return False


def _is_loss_alone(line: Line, language: str) -> bool:
    return ". " not in line.text and unlabelled_loss(line.text, language) is not None


def _last_own_section(lines: list[Line], level: int) -> int:
    """Only a character has skills, attacks and armour, so the block lasts at least until those."""
    first: dict[str, int] = {}
    for index, line in enumerate(lines[:_LOOK_AHEAD]):
        marker = marker_at(line.text)
        filled = (
            line.level
            or (marker and marker.section == "armour")
            or any("%" in below.text for below in lines[index : index + 4])
        )
        if marker and filled and (marker.section in ("skills", "attacks", "armour") or 0 < line.level <= level):
            first.setdefault(marker.section, index)
    return max(first.values(), default=-1)


def _tome_start(lines: list[Line], awaited: int, language: str) -> int:
    """A book has a Sanity loss and spells of its own. It begins at the title over its figures."""
    figures = (index for index, line in enumerate(lines[:_LOOK_AHEAD]) if index > awaited and _is_of_tome(line.text))
    first = next(figures, len(lines))
    for index in range(first - 1, max(awaited, first - _TOME_HEAD), -1) if first < len(lines) else ():
        text, marker = lines[index].text, marker_at(lines[index].text)
        if is_rated(text, language) or (marker and marker.section != "loss"):
            break
        if not marker and not re.search(r"[\d:,]|\.$", text) and is_title(text):
            return index
    return first


def _is_of_tome(text: str) -> bool:
    return any(
        re.match(r":? ?[x+]?\d{1,3}(?![\d%])", text[end : end + 8]) for _, _, end in words("tome").within(text[:200])
    )


def _ends_sentence(text: str) -> bool:
    return text.endswith(".") and text.rpartition(" ")[2] not in words("titles")


def _is_fact(line: Line, language: str, *, near: bool) -> bool:
    if (
        line.ratings is not None
        or re.match(r"\d{1,3}%(?:$|\s?[(,])", line.text)
        or is_rated(line.text, language)
        or isinstance(next(split_line(line), None), Run)
    ):
        return True
    if not near or (line.spaced and ". " in line.text):
        return False
    return bool(unlabelled_loss(line.text, language) or mentioned_spells(line.text, language))


def _states_skills(lines: list[Line], index: int, about: frozenset[str], language: str) -> bool:
    """Does a sentence that may have begun above give the character a skill on this line?"""
    if "%" not in lines[index].text:
        return False
    text = " ".join(line.text for line in lines[max(0, index - 2) : index + 1])
    return any(ratings for _, ratings, _ in stated_ratings(text, about, language))


def _is_new_title(lines: list[Line], index: int, level: int, section: str, language: str) -> bool:
    """Is this the title of the next piece of the scenario?"""
    line, below = lines[index], lines[index + 1 : index + 3]
    if line.level and level:
        return line.level <= level
    if not line.level:
        above = lines[index - 1].text if index else "."
        set_off = (
            line.spaced
            or _ends_sentence(above)
            or (line.text.isupper() and not (section == "spells" and above.isupper()))
        )
        if not set_off or line.item or re.search(r"[:\t]", line.text) or is_known(line.text) or len(line.text) > 60:
            return False
        if not is_title(line.text) or line.text.endswith((".", ",", "-")) or _awaits_text(above):
            return False
    if section == "notes" and not line.text.isupper() and not line.level:
        return False  # the name of a power
    if not below or below[0].text[0].islower() or re.match(r"\d{1,3}%", below[0].text):
        return not below and (line.spaced or section != "spells")
    # A title straight after a fact may be a page's; after prose, it takes a fact straight under it to think so.
    after_fact = index == 0 or "%" in lines[index - 1].text[-12:] or marker_at(lines[index - 1].text)
    return not any(marker_at(one.text) or is_rated(one.text, language) for one in below[: 2 if after_fact else 1])


def _awaits_text(text: str) -> bool:
    """Is this a section's heading, and nothing more?"""
    marker = marker_at(text)
    return bool(marker and marker.end >= len(text))


def _is_stray(line: Line) -> bool:
    """A figure outside any sentence, or a script that we cannot read, which is better listed than dropped."""
    terse = len(line.text) < 60 and not line.text.endswith(".") and re.search(FIGURE, line.text)
    return bool(terse) or sum(letter > "\u036f" and letter.isalpha() for letter in line.text[:20]) > 3


def _last_lines(lines: list[Line], above: str, section: str) -> int:
    """How many of the lines after the last fact are still the block's."""
    opened = _awaits_text(above)
    most = 4 * _LAST_LINES if section in ("spells", "skills") and not above.endswith(".") else _LAST_LINES
    for count, line in enumerate(lines[:most]):
        labelled = ":" in line.text[:30] or line.item or line.text[0].isdigit() or line.cells or _is_stray(line)
        if line.spaced and not (labelled or (opened and not count) or above.endswith((",", "-"))):
            return count
        above = line.text
    return min(len(lines), most)
