"""Tables that were copied a column at a time: all their names, and then all their values."""

import re
from dataclasses import replace
from itertools import groupby, pairwise, zip_longest

from ..dice import DIE, FIGURE
from ..vocabulary import COUNTERPARTS, KINDS, SKILLS, TONGUES, WORD, is_known, words
from .lines import Line

STARTS_WITH_VALUE = re.compile(r"\d{1,3}(?:(?:[-–]\d{1,3})?%(?!(?::| [-–—]) [A-Z][a-z])|\s?\(\d{1,2}/|[,;.](?:\s|$)|$)")
_CELL = r"\d{1,3}%?(?: \([\d/]{3,7}\))?"
_VALUE = re.compile(r"(?<=\s)\d{1,3}%(?: ?\([^()]{3,30}\))?")
# What may stand between two values of a column: the damage of the first.
_BETWEEN = re.compile(rf",?\s(?:(?:[^\W\d]{{1,12}},? )?{DIE}(?: ?\+ ?\w{{1,5}}){{0,3}}[,.]?\s)?")
_NAME_GOES_ON = re.compile(r"\s?\([^()]{1,40}\)|/\w+|\s[^\W\dA-ZÅÄÖÉ]+\b")


def interleaved(lines: list[Line]) -> list[Line]:
    """Each name on a line with its value and its damage."""
    groups = [(kind, list(group)) for kind, group in groupby(_with_whole_values(lines), shape)]
    result: list[Line] = []
    for index, (kind, group) in enumerate(groups):
        names = groups[index - 1][1] if index and groups[index - 1][0] == "name" else []
        if kind == "value" and len(group) > 1 and names:
            following = groups[index + 1][1] if index + 1 < len(groups) and groups[index + 1][0] == "damage" else []
            result[-len(names) :] = _paired(names, group, following)
        elif kind == "values" and names and len(cells := names[-1].text.split("\t")) == group[0].text.count("\t") + 1:
            entries = zip(cells, group[0].text.split("\t"), strict=True)
            result[-1:] = [Line(", ".join(f"{name} {value}" for name, value in entries)), *group[1:]]
        else:
            result += group
    return result


def _with_whole_values(lines: list[Line]) -> list[Line]:
    """The damage after a value may have wrapped, or have a line of its own."""
    whole: list[Line] = []
    for line, below in pairwise([*lines, Line("")]):
        rest = line.text[0].islower() or line.text[0] == "+" or shape(line) == "damage"
        if whole and rest and shape(whole[-1]) == shape(below) == "value":
            whole[-1] = replace(whole[-1], text=f"{whole[-1].text} {line.text}")
        else:
            whole.append(line)
    return whole


def _paired(lines: list[Line], values: list[Line], damage: list[Line]) -> list[Line]:
    """Takes what it can place out of `damage`. Names that are too many or too few are not shared out by guess."""
    if len(lines) == 1 and "%" not in values[-1].text:
        return [*lines, *values]  # one skill, with its half and its fifth
    names = [line.text for line in lines]
    names = names if len(names) >= len(values) else [name for text in names for name in _apart(text)]
    spare, names = names[: -len(values)], names[-len(values) :]
    if len(names) < 2:
        return [*lines, *values]
    if len(names) < len(values) or any(is_known(name) or KINDS.occur_in(name) for name in spare[-1:]):
        return [Line(line.text, item=True) for line in (*lines, *values)]
    entries = [f"{name} {value.text}" for name, value in zip(names, values, strict=True)]
    harmless = sum(SKILLS.get(name) == "Dodge" for name in names[-1:])
    if len(damage) in (len(names), len(names) - harmless):
        entries = [f"{entry}, {harm.text}" if harm else entry for entry, harm in zip_longest(entries, damage)]
        damage.clear()
    return [*map(Line, spare), *(Line(entry, item=True) for entry in entries)]


def shape(line: Line) -> str:
    text = line.text
    if line.ratings is not None:
        return ""
    if re.fullmatch(rf"{_CELL}(?:\t{_CELL})+", text):
        return "values"
    if STARTS_WITH_VALUE.match(text) or (words("automatic").at(text) and not re.match(r"\S+(?:$| [A-Z])", text)):
        return "value"
    if "%" not in text and (re.match(DIE, text) or words("damage").at(text)):
        return "damage"
    short = len(text) < 40 or "\t" in text or (len(text) < 100 and len(_apart(text)) > 2)
    return "name" if short and not re.search(rf"{FIGURE}|[.,]$", text) and WORD.search(text) else ""


def unstacked(text: str) -> list[str]:
    """`Brawl Dodge 55% 32%` as an entry for each name, or none if they cannot be matched. Other text stays whole."""
    entries, done = [""], 0
    stacks: list[list[re.Match[str]]] = []
    for value in _VALUE.finditer(text):
        if stacks and _BETWEEN.fullmatch(text, stacks[-1][-1].end(), value.start()):
            stacks[-1].append(value)
        else:
            stacks.append([value])
    for above, stack in pairwise([[], *stacks]):
        since = above[-1].end() if above else 0
        head = re.split(rf"[,;:]|\.\s|{DIE}\S*", text[since : stack[0].start()])[-1] if len(stack) > 1 else ""
        if len(names := _apart(head)) < 2:
            continue
        if len(names) != len(stack):
            return []
        entries[-1] += text[done : stack[0].start() - len(head)]
        values = [text[one.start() : two.start()] for one, two in pairwise(stack)]
        entries += [f"{name} {value}" for name, value in zip(names, [*values, ""], strict=True)]
        done = stack[-1].start()
    return [*entries[:-1], entries[-1] + text[done:]]


def _apart(text: str) -> list[str]:
    """Names that have run together. Each ends at a standard skill or at the word for a weapon."""
    names: list[str] = []
    start, last = 0, ""
    for word in WORD.finditer(text):
        found = [one for terms in (SKILLS, TONGUES, KINDS) if (one := terms.at(text, word.start()))]
        found = [one for one in found if COUNTERPARTS["kinds"].get(one[0], {}).get("skill") != "Drive"]
        if word.start() < start or not found:
            continue
        meaning, end = max(found, key=lambda one: one[1])
        while more := _NAME_GOES_ON.match(text, end):
            end = more.end()
        if names and meaning == last != "Natural" and meaning in KINDS.meanings.values() and start + 1 == word.start():
            names[-1] += text[start:end]  # `Webley Revolver`
        elif (
            word.start() > start + 1
            and meaning in SKILLS
            and word[0].istitle()
            and WORD.search(text, start, word.start())
        ):
            names += [text[start : word.start()].strip(), text[word.start() : end]]
        else:
            names.append(text[start:end].strip())
        start, last = end, meaning
    return [*names, *filter(None, [text[start:].strip()])]
