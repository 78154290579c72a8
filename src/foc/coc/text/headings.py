"""Finding a block's name among the lines around its characteristics."""

import re
from dataclasses import dataclass, field, replace

from ..dice import FIGURE
from ..vocabulary import WORD, is_known, words
from .furniture import is_page_furniture
from .lines import Line
from .losses import heading_loss
from .names import NAME_ENDS, fields, is_form, is_title, is_titled, names_nobody, without_label
from .ratings import is_rated, mask
from .sections import marker_at
from .sentences import LABELLED, is_prose
from .tables import is_column_headings

LOOK_BACK = 30  # lines
_LABELLED = 12  # the score of a `Name` field
_PLAIN = 3  # the most for a line with no age, capitals or markup to show for it
_SURE = 2.5  # of a line in title case
_POSSIBLE = 1.5  # and of any that could be a title
_SHORT_PREFACE = 300  # characters
_SURNAME_FIRST = re.compile(r"[^\W\da-z][^\s\d,]+,(?: [^\W\da-z][^\s\d,]*){1,2}")  # in a form's field: `KOVAC, IRENA`


@dataclass(slots=True)
class Heading:
    name: str | None = None
    description: str = ""
    loss: str | None = None
    line: Line = field(default=Line(""))
    in_doubt: bool = False
    preface: list[Line] = field(default_factory=list)  # what stands between it and the characteristics


def take_heading(lines: list[Line], *, first: bool) -> Heading:
    """Find the heading at the end of these lines, and remove it and its preface from them."""
    _part_inline_name(lines)
    scores = _scores(lines, first=first)
    if not scores:
        return _far_heading(lines)
    start = max(scores, key=scores.__getitem__)
    line, rest, score = lines[start], lines[start + 1 :], _score(lines, start)
    rivalled = _has_a_rival(lines, start)
    del lines[start:]
    given = fields(line.text)
    text = given.get("name") or given.get("title") or without_label(line.text)
    while rest and not given and _continues(text, rest[0]):
        following = rest.pop(0).text
        wrapped = text.endswith((",", "-")) or (following[0].islower() and "," in text)
        text = f"{text[:-1]}{following}" if text.endswith("-") else f"{text}{' ' if wrapped else ', '}{following}"
    heading = Heading(text) if given and _SURNAME_FIRST.fullmatch(text) else _parse(text)
    heading.line, heading.description = line, given.get("occupation", heading.description)
    for line in rest:
        if occupation := fields(line.text).get("occupation"):
            heading.description = occupation
        elif "%" in line.text or marker_at(line.text) or ":" in line.text or not names_nobody(line.text):
            heading.preface.append(line)
    weak = rivalled or score < (_SURE if heading.preface else _POSSIBLE)
    heading.in_doubt = weak or (score < _LABELLED and _may_head_something_else(heading, text))
    whole = lines and (0 < lines[-1].level < heading.line.level or (heading.line.runs_on and is_title(lines[-1].text)))
    if whole and is_form(heading.name) and "%" not in lines[-1].text:
        heading.name = f"{_parse(lines.pop().text).name} ({heading.name})"
    return heading


def named_below(heading: Heading, lines: list[Line]) -> Heading:
    """A sheet may give its name under its figures. That line is then taken out of these."""
    for index, line in enumerate(lines[: LOOK_BACK // 2] if heading.in_doubt or not heading.name else ()):
        if name := fields(line.text).get("name"):
            own = [one for one in lines[index : index + 4] if fields(one.text).keys() & {"name", "occupation"}]
            jobs = [job for one in own if (job := fields(one.text).get("occupation"))]
            lines[index : index + 4] = [one for one in lines[index : index + 4] if one not in own]
            return replace(_parse(name), description=", ".join(jobs), line=line, preface=heading.preface)
    under_front_matter = lines and lines[0].ruled and lines[0].level and not names_nobody(lines[0].text)
    if under_front_matter and not heading.name and any(marker_at(line.text) for line in lines[1 : LOOK_BACK // 2]):
        return replace(_parse(lines[0].text), line=lines.pop(0))
    return heading


def _far_heading(lines: list[Line]) -> Heading:
    """With no name near the figures, the section that they stand in is the best guess."""
    line = next((line for line in reversed(lines) if line.level and not marker_at(line.text)), None)
    if not line or names_nobody(text := without_label(line.text)):
        return Heading()
    return replace(_parse(text), line=line, in_doubt=True)


def _has_a_rival(lines: list[Line], index: int) -> bool:
    """Of two titles in a row either may be the name, and what runs on from prose may be more of it."""
    line, score = lines[index], _score(lines, index)
    plain = score <= _PLAIN or re.fullmatch(r"[^\W\d]+, \d\d", line.text)  # `Jockey, 24`
    if not index or line.spaced or not plain:
        return False
    return score == _POSSIBLE or any(_is_bare_name(one.text) for one in lines[max(0, index - 2) : index])


def _may_head_something_else(heading: Heading, text: str) -> bool:
    """A script that we cannot read may say `Characteristics`, and a title over prose may be a scene's."""
    if not re.search("[A-Za-z]", heading.name or ""):
        return True
    prose = " ".join(line.text for line in heading.preface)
    own = [
        word for word in WORD.findall(heading.name or "") if word not in words("links") and word not in words("titles")
    ]
    return (
        len(prose) > _SHORT_PREFACE
        and not _is_aged(text)
        and not any(f" {word.title()}" in f" {prose}" for word in own)
    )


def _part_inline_name(lines: list[Line]) -> None:
    """In text without line breaks, a name follows the last sentence or value of the block before."""
    if not lines or not lines[-1].runs_on:
        return
    line = lines[-1]
    ends = [
        end.end()
        for end in re.finditer(
            r"%(?: \(_+\))?[.,;]?\s|(?:[^\W\dA-Z]{5}|\d|\)|\b[a-z]{2,4})\.\s(?=[A-Z])", mask(line.text)
        )
    ]
    if ends and ends[-1] > 4:
        lines[-1:] = [
            replace(line, text=line.text[: ends[-1]].strip(), runs_on=False),
            Line(line.text[ends[-1] :], runs_on=True, at=line.at),
        ]


def _scores(lines: list[Line], *, first: bool) -> dict[int, float]:
    """How well each of the last lines would do as the name."""
    scores: dict[int, float] = {}
    window = range(len(lines) - 1, max(-1, len(lines) - 1 - LOOK_BACK), -1)
    distance, past_facts, section_level = 0.0, False, 7
    for index in window:
        line = lines[index]
        marker = marker_at(without_label(line.text))
        rated = line.ratings is not None or is_rated(line.text, "English")
        if (marker and marker.section not in ("characteristics", "notes")) or (rated and not is_prose(line)):
            if scores or not (first or _has_marked_heading(lines, index)):
                break
            past_facts = True
        elif marker:
            section_level = line.level or section_level
        elif line.level >= section_level and any(0 < above.level < section_level for above in lines[-LOOK_BACK:index]):
            continue  # one more section of the same sheet
        elif (is_prose(line) or line.text.endswith(".")) and any(_opens_a_block(lines, at) for at in scores):
            break  # a heading above the prose is the scene's
        elif not is_column_headings(line.text):
            score = _score(lines, index)
            if score and (score >= 5 or not past_facts):
                scores[index] = score - distance
            distance += 0.6 if distance < 2.4 else 0.05
        if line.ruled or (scores and line.level and not marker):
            break
    # Front matter is ruled off, but names a sheet that has no sure name of its own.
    if first and not any(_score(lines, at) >= _SURE and re.search("[A-Za-z]", lines[at].text) for at in scores):
        scores |= {at: _LABELLED for at in window if fields(lines[at].text).keys() & {"name", "title"}}
    return scores


def _opens_a_block(lines: list[Line], index: int) -> bool:
    return _score(lines, index) >= (_POSSIBLE if lines[index].spaced else _SURE)


def _is_bare_name(text: str) -> bool:
    return is_title(text) and not (re.search(r"[\d:,]", text) or names_nobody(text) or is_known(text))


def _is_aged(text: str) -> bool:
    return bool((words("age").occur_in(text) and re.search(r"\d", text)) or re.search(r", \d\d(?:,|$)|\(\d\d\)", text))


def _has_marked_heading(lines: list[Line], end: int) -> bool:
    above = lines[max(0, end - LOOK_BACK) : end]
    return any("name" in fields(line.text) or (line.level > 0 and not marker_at(line.text)) for line in above)


def _score(lines: list[Line], index: int) -> float:
    line = lines[index]
    if given := fields(line.text):
        return _LABELLED if "name" in given else 0
    text = without_label(line.text)
    if len(text) > 200 or names_nobody(text):
        return 0
    if line.level:
        return 9 if re.match(r"\D+ \D", text) and not words("links").at(text) else 5.5  # `The Cellar` may be a place
    name, aged = NAME_ENDS.split(text, maxsplit=1)[0], _is_aged(text)
    if words("age").at(text.lstrip("0123456789 ")) or is_known(text) or (line.item and not (line.runs_on or aged)):
        return 0
    if not is_title(text):
        few = len(name.split()) < 7 and not re.search(r"[.%]", name)
        opens = index == 0 or (line.spaced and line is lines[-1])
        return 1 if few and (line.runs_on or (opens and len(text) < 40 and not text.endswith("."))) else 0
    if not aged and is_page_furniture(lines, index):
        return 0.5
    above = lines[index - 1].text if index and not line.spaced else ""
    if above.endswith(",") and is_title(above) and not is_rated(above, "English"):
        return 0
    titled = is_titled(" ".join(WORD.findall(name)))
    under_name = words("age").occur_in(text[-6:]) or (
        (above.isupper() or (above.istitle() and not titled)) and " " in above and _is_bare_name(above)
    )
    if aged and (not titled or " " not in name) and under_name and is_title(above):
        return 1  # `Aviator, 39 years`, under the name
    opens = above.istitle() and lines[index - 1].spaced
    if name == text and not text.isupper() and not text.istitle() and opens and _is_bare_name(above):
        return 1  # and so is `Keeper of the Weir`
    last = all(is_column_headings(below.text) for below in lines[index + 1 : index + 3])
    sentence = text.endswith(".") and not (name.isupper() or (last and titled and " " in name and name != text))
    whole = aged and titled and text.count(",") > 1  # `Abe Marsh, age 40, carter` needs no heading
    return (
        1.5
        + 3 * aged
        + 3 * whole
        + 3 * any(one.text == text for one in lines[max(0, index - 2) : index])  # a page's title, and its infobox's
        + 2 * name.isupper()
        + titled
        + 0.5 * (name != text)
        + 4 * line.runs_on
        - 1.4 * sentence
    )


def _continues(text: str, line: Line) -> bool:
    """Is this line the rest of the heading, or a short description under it?"""
    if len(text) > 200 or marker_at(line.text) or LABELLED.match(line.text) or fields(line.text):
        return False
    if text.endswith((",", "-")):
        return True
    short = len(line.text) < 60 and not (line.spaced and not _is_aged(line.text)) and "%" not in line.text
    return short and not text.endswith(".") and not names_nobody(line.text) and ". " not in line.text


def _parse(text: str) -> Heading:
    loss = heading_loss(text)
    cut = NAME_ENDS.search(text, 1)
    end = min(cut.start() if cut else len(text), loss.start() if loss else len(text))
    end = min(end, figure.start() if (figure := re.search(FIGURE, text)) else end)
    ages = (start for _, start, stop in words("age").within(text[:end]) if re.match(r" \d", text[stop : stop + 2]))
    end = next(ages, 0) or end
    name, description = text[:end].strip(), text[end:].strip(" ,:-–—\t")
    name = re.sub(r'^[“"]([^“”"]+)[”"]$', r"\1", name)
    if description.startswith("(") and description.endswith(")") and description.count("(") == 1:
        description = description[1:-1]
    return Heading(name or None, re.sub(r" \w$", "", " ".join(description.split())), loss[0] if loss else None)
