"""Finding a block's name among the lines before its characteristics."""

import re
from dataclasses import dataclass, field, replace

from ..dice import DIE
from ..vocabulary import WORD, is_known, words
from .grids import is_column_headings
from .lines import Line
from .losses import heading_loss
from .ratings import mask
from .sections import marker_at
from .unwrap import is_page_furniture, is_rated

_LOOK_BACK = 30  # lines
_NAME_ENDS = re.compile(r",(?! (?:Jr|Sr)\b)|\s?\(|\s[-–—]\s|—|:|\t")
_FIELD = re.compile(r"([^:\t]{2,25})[:\t]\s?([^\t]+)")


@dataclass(slots=True)
class Heading:
    name: str | None = None
    description: str = ""
    loss: str | None = None
    level: int = 0
    inline: bool = False  # on the same line as the characteristics
    preface: list[Line] = field(default_factory=list)  # what stands between it and them


def take_heading(lines: list[Line], *, first: bool) -> Heading:
    """Find the heading at the end of these lines, and remove it and its preface from them."""
    _part_inline_name(lines)
    start = _best_line(lines, first=first)
    if start is None:
        return Heading()
    line, rest = lines[start], lines[start + 1 :]
    del lines[start:]
    text = _field(line.text, "name") or line.text
    while rest and _continues(text, rest[0]):
        following = rest.pop(0).text
        wrapped = text.endswith((",", "-")) or (following[0].islower() and "," in text)
        text = f"{text[:-1]}{following}" if text.endswith("-") else f"{text}{' ' if wrapped else ', '}{following}"
    heading = _parse(text)
    heading.level, heading.inline = line.level, line.runs_on
    for line in rest:
        if occupation := _field(line.text, "occupation"):
            heading.description = occupation
        elif not is_column_headings(line.text):
            heading.preface.append(line)
    return heading


def is_title(text: str) -> bool:
    """Could this line head something, as against being a piece of a paragraph?"""
    name = _NAME_ENDS.split(text, maxsplit=1)[0].strip()
    found = WORD.findall(name)
    if not found or len(found) > 8 or len(name) > 70 or not (found[0][0].isupper() or name[0].isdigit()):
        return False
    if re.search(f"{DIE}|%", name) or (name.endswith((".", "!", "?")) and not name.isupper() and name == text):
        return False
    small = [word for word in found[1:] if word.islower() and len(word) > 1]
    if not small:
        return True
    spoken = any(word in words("talk") and word not in words("links") for word in found)
    return not spoken and found[-1] not in words("links") and sum(w not in words("links") for w in small) <= 2


def take_column_names(lines: list[Line], count: int) -> list[str]:
    """Remove the names over a table's columns from the end of these lines. They may be wrapped over two."""
    texts = [line.text for line in lines[-2:]]
    wrapped = len(texts) == 2 and len(texts[0].split()) >= max(3, len(texts[1].split()))
    for used in range(1, len(texts[: 1 + wrapped]) + 1):
        if names := _column_names(" ".join(texts[-used:]), count):
            del lines[-used:]
            return names
    return []


def _column_names(text: str, count: int) -> list[str] | None:
    """The names over a table's columns, if the line can be parted into that many."""
    cells = [cell for cell in text.split("\t") if cell]
    if len(cells) in (count, count + 1) and len(cells) > 1:
        return cells[-count:]
    parts = text.split()
    if parts and len(parts) > count and is_column_headings(parts[0]):
        del parts[0]
    if len(parts) == count:
        return parts
    names: list[str] = []
    for part in parts[: 4 * count]:
        if names and (names[-1] in words("titles") or (not part[0].isalpha() and names[-1][-1].isalpha())):
            names[-1] += f" {part}"
        else:
            names.append(part)
    if len(names) == count and "," not in text:
        return names
    if len(parts) == 2 * count and all(part[0].isupper() for part in parts) and not text.isupper() and "," not in text:
        return [" ".join(parts[at : at + 2]) for at in range(0, len(parts), 2)]
    return None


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


def _best_line(lines: list[Line], *, first: bool) -> int | None:
    scores: dict[int, float] = {}
    distance, past_facts, section_level = 0.0, False, 7
    for index in range(len(lines) - 1, max(-1, len(lines) - 1 - _LOOK_BACK), -1):
        line = lines[index]
        marker = marker_at(line.text)
        if (marker and marker.section not in ("characteristics", "notes")) or is_rated(line.text, "English"):
            if scores or not (first or _has_marked_heading(lines, index)):
                break
            past_facts = True
        elif marker:
            section_level = line.level or section_level
        elif line.level >= section_level and any(0 < above.level < section_level for above in lines[-_LOOK_BACK:index]):
            continue  # one more section of the same sheet
        elif not is_column_headings(line.text):
            score = _score(lines, index)
            if score and (score >= 5 or not past_facts):
                scores[index] = score - distance
            distance += 0.6 if distance < 2.4 else 0.05
        if line.ruled or (scores and line.level and not marker):
            break
    return max(scores, key=scores.__getitem__, default=None)


def _has_marked_heading(lines: list[Line], end: int) -> bool:
    above = lines[max(0, end - _LOOK_BACK) : end]
    return any(_field(line.text, "name") or (line.level > 0 and not marker_at(line.text)) for line in above)


def _score(lines: list[Line], index: int) -> float:
    line = lines[index]
    text = line.text
    if _field(text, "name"):
        return 12
    if _field(text, "occupation") or _field(text, "personal") or len(text) > 200:
        return 0
    if line.level:
        return 9
    name = _NAME_ENDS.split(text, maxsplit=1)[0]
    aged = (words("age").occur_in(text) and bool(re.search(r"\d", text))) or bool(re.search(r", \d\d(?:,|$)", text))
    if words("age").at(text.lstrip("0123456789 ")) or is_known(text) or (line.item and not line.runs_on):
        return 0
    if not is_title(text):
        return 1 if line.runs_on or (index == 0 and len(text) < 40 and not text.endswith(".")) else 0
    if not aged and is_page_furniture(lines, index):
        return 0.5
    above = lines[index - 1].text if index and not line.spaced else ""
    if above.endswith(",") and is_title(above) and not is_rated(above, "English"):
        return 0
    titled = all(word[0].isupper() or word in words("links") for word in WORD.findall(name))
    if aged and (not titled or " " not in name) and words("age").occur_in(text[-6:]) and is_title(above):
        return 1  # `Aviator, 39 years`, under the name
    sentence = text.endswith(".") and not name.isupper()
    return 1.5 + 3 * aged + 2 * name.isupper() + titled + 0.5 * (name != text) + 4 * line.runs_on - 1.4 * sentence


def _continues(text: str, line: Line) -> bool:
    """Is this line the rest of the heading, or a short description under it?"""
    if len(text) > 200 or marker_at(line.text) or is_column_headings(line.text) or _FIELD.match(line.text):
        return False
    if _field(line.text, "occupation"):
        return False
    if text.endswith((",", "-")):
        return True
    short = len(line.text) < 60 and not line.spaced and "%" not in line.text
    return short and not text.endswith(".") and WORD.search(line.text) is not None and ". " not in line.text


def _parse(text: str) -> Heading:
    text = re.sub(r"^\d{1,2}[.)] ", "", text)
    loss = heading_loss(text)
    cut = _NAME_ENDS.search(text, 1)
    end = min(cut.start() if cut else len(text), loss.start() if loss else len(text))
    ages = (start for _, start, stop in words("age").within(text[:end]) if re.match(r" \d", text[stop : stop + 2]))
    end = next(ages, 0) or end
    if cut and cut[0] == ":" and text[:end].casefold() in ("npc", "monster", "creature"):
        return _parse(text[cut.end() :].strip() or "?")
    name, description = text[:end].strip(), text[end:].strip(" ,:-–—\t")
    if description.startswith("(") and description.endswith(")") and description.count("(") == 1:
        description = description[1:-1]
    return Heading(name or None, re.sub(r" \w$", "", " ".join(description.split())), loss[0] if loss else None)


def _field(text: str, purpose: str) -> str | None:
    if found := _FIELD.match(text):
        return found[2].strip() if found[1] in words(purpose) else None
    label, _, rest = text.partition(" ")  # a form's field needs no colon
    filled = purpose != "personal" and label.istitle() and rest[:1].isupper() and not is_column_headings(text)
    return rest if filled and label in words(purpose) else None
