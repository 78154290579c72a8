"""Lists of spells, and the remarks that authors put among them."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal

from ..dice import FIGURE
from ..vocabulary import LABELS, SECTIONS, WORD, grammar, is_known, key, words
from .lines import Line
from .names import is_titled
from .ratings import is_rated, mask
from .sentences import SENTENCE_END

Entry = tuple[str, str]  # a spell's name and what is printed beside it; a remark has no name
_Step = Literal["on", "next", "end"]

_DESCRIBED = re.compile(r"([^,;:.]{3,50}?)(?::|\s[-–—]|\t)\s?(?=\S)")
_TITLE = re.compile(r" ([A-Z][^\W\d]+(?: [a-z]{2,3}){0,2} [A-Z][^\W\d]+)")
_SEPARATOR = re.compile(r"[,;•\t]|(?<!\b[A-Z][a-z])\.(?=\s|$)")


def read_spells(lines: list[Line], language: str, *, headed: bool) -> tuple[list[Entry], list[Line]]:
    """The spells that these lines open with, and the lines after the list.

    `headed` says that the first line began with the section's heading.
    """
    if not lines:
        return [], []
    if len(lines) > 1 and (_is_casting(lines[1].text, language) or lines[0].level):
        return _written_out(lines, language)
    one_a_line = lines[0].item or not (headed or re.search(r"[,;]", re.split(r"[:(]", lines[0].text)[0]))
    bulleted = lines[0].item or ("," not in lines[0].text and any(line.item for line in lines[1:2]))
    entries = [[lines[0].text]]
    for line in lines[1:]:
        step = _step(entries[-1], line, language, one_a_line=one_a_line, bulleted=bulleted)
        if step == "end":
            break
        if step == "next":
            entries.append([])
        entries[-1].append(line.text)
    texts = [re.sub(r"(?<=\w)-\n(?=[^\W\dA-Z])|(?<=\w[-/])\n", "", "\n".join(entry)) for entry in entries]
    only_names = not _DESCRIBED.match(mask(texts[0]))
    spells: list[Entry] = []
    for at, text in enumerate(text.replace("\n", " ") for text in texts):
        spells += [("", text)] if at and only_names and _is_labelled(text) else _entries(text, language)
    return spells, lines[sum(map(len, entries)) :]


def _is_labelled(text: str) -> bool:
    """`Motive: revenge`, but not `Thin Door: 4 magic points` or `Contact Deity: Nethys`."""
    label, colon, told = mask(text).partition(": ")
    return bool(colon) and not (words("paired").at(label) or (re.search(r"\d", told) and LABELS.occur_in(told)))


def _is_casting(text: str, language: str) -> bool:
    return ":" in text[:30] and text.partition(":")[0] in words("casting", language)


def _written_out(lines: list[Line], language: str) -> tuple[list[Entry], list[Line]]:
    """Each spell's name stands over its cost and its description."""
    found: list[list[str]] = []
    for index, line in enumerate(lines):
        costed = index + 1 < len(lines) and _is_casting(lines[index + 1].text, language)
        if (
            (costed or 0 < line.level == lines[0].level)
            and not _is_casting(line.text, language)
            and _is_spell(line.text, language)
        ):
            found.append([line.text])
        elif not found:
            break
        elif len(found[-1]) > 1 and (
            line.ruled or line.level or (line.spaced and not lines[0].level) or is_rated(line.text, language)
        ):
            break  # but never between a name and its cost
        else:
            found[-1].append(line.text)
    entries: list[Entry] = []
    for name, *told in found:
        cost, *rest = told or [""]
        entries += [(name.strip(": "), cost), *([("", " ".join(rest))] if rest else [])]
    return entries, lines[sum(map(len, found)) :]


def mentioned_spells(text: str, language: str) -> list[Entry]:
    """`One knows the spell Wick of the Absent.`"""
    entries: list[Entry] = []
    for sentence in SENTENCE_END.split(text):
        known = next(words("knows", language).within(sentence), None)
        others = grammar(language)["strangers"] | grammar(language)["supposing"]
        if known and not others.intersection(map(key, WORD.findall(sentence, 0, known[1]))):
            listed = _entries(sentence[known[2] :].strip(": "), language)
            entries += [(_as_titled(name), note) for name, note in listed if name[:1].isupper()]
    return entries


def noted_spells(text: str, language: str) -> Iterator[Entry]:
    """Those that a note plainly names. A sentence that only may name one, as `knows Wax Sleep`, is a remark."""
    for sentence in SENTENCE_END.split(text):
        cues = [end for _, _, end in words("mastering", language).within(sentence)]
        of_spells = any(section == "spells" for section, _, _ in SECTIONS.within(sentence))
        titles = (title for title in _TITLE.finditer(sentence) if not (is_known(title[1]) or title[1] in LABELS))
        hinted = any(of_spells or title.start() in cues for title in titles)
        yield from mentioned_spells(sentence, language) or ([("", sentence)] if hinted else [])


def _as_titled(name: str) -> str:
    """A name in capitals ends where the sentence goes on: `Thin Door once a night`."""
    titled = re.match(r"[A-Z]\S* (?:.* )?[A-Z]\S*", name)
    return titled[0] if titled else name


def _step(entry: list[str], line: Line, language: str, *, one_a_line: bool, bulleted: bool) -> _Step:
    """Does this line go on with the entry above, start the next, or end the list?"""
    opening, above = entry[0], entry[-1]
    if line.ruled or line.level or is_rated(line.text, language):
        return "end"
    described = _DESCRIBED.match(mask(line.text))
    named = _is_spell(described[1] if described else line.text.partition("(")[0], language)
    if line.cells and "\t" in above:
        return "next" if named else "end"
    if line.item:
        return "next" if named and (bulleted or above.endswith(":") or (described and one_a_line)) else "end"
    if above.rfind("(") > above.rfind(")") or above.endswith((",", ";", "-", "/")):
        return "on"
    if not line.spaced and (line.text[0] == "(" or _is_cut_short(above, language)):
        return "on"
    if one_a_line:
        if line.text[0].islower() or line.text[0] == "(" or line.text in LABELS:
            return "on"
        if not described and line.text.endswith(".") and _DESCRIBED.match(mask(opening)) and not line.spaced:
            return "on"
        shouts = line.text.isupper() and not above.isupper()  # a title of the scenario's
        return "next" if named and not shouts and (described or not line.spaced) else "end"
    if line.spaced or (described and ":" in described[0] and (line.text[0].isupper() or " " not in described[1])):
        return "end"
    if above.endswith("."):
        stops = ". " in above + line.text and "," not in above + line.text  # a list parted by full stops
        return "on" if stops and _is_spell(_SEPARATOR.split(line.text)[0], language) else "end"
    if line.text[0].isupper() and not (
        re.search(r"[,;\d]|[./-]$|\([^)]*$", line.text) or _is_cut_short(line.text, language)
    ):
        return "end"  # the rest of a name, or the title of something else: nothing tells
    first = _SEPARATOR.split(mask(line.text))[0]
    first = first.partition("(")[0].strip()
    return "on" if line.text[0].islower() or _is_spell(first, language) or _is_listed_spell(first, language) else "end"


def _is_cut_short(text: str, language: str) -> bool:
    """Does a line end on a word that no spell's name ends on?"""
    last = text.rpartition(" ")[2]
    if last.endswith("."):
        return last in words("titles", language)
    return last in words("paired", language) or (last.islower() and last in words("links", language))


def _entries(text: str, language: str) -> Iterator[Entry]:
    """Running text may describe one spell after another, or go on from a list to remarks."""
    text = re.sub(r"(^|[,;] )\(?\d{1,2}\) ", r"\1", text)  # a numbered list
    parts = re.split(r" [/+] |\t", text)
    if all(" " in part and _is_spell(part, language) for part in parts):  # but `Summon / Bind Hound` is one
        text = ", ".join(parts)
    masked = mask(text)
    starts = [0]
    for end in re.finditer(r"[.;] (?=[^\W\d])", masked):
        described = _DESCRIBED.match(masked, end.end())
        name = described[1].partition("(")[0].strip() if described else ""
        if _is_spell(name, language) and name not in words("casting") and name not in words("paired"):
            starts.append(end.end())
    for start, stop in pairwise([*starts, len(text)]):
        yield from _spells_in(text[start:stop].strip("; "), language)


def _spells_in(text: str, language: str) -> Iterator[Entry]:
    masked = mask(text)
    described = (
        None
        if _is_spell(re.split(r"[,;.]|\(_*\)(?!:)", masked)[0], language) and ":" in masked
        else _DESCRIBED.match(masked)
    )
    if (
        described
        and _is_spell(described[1].partition("(")[0], language)
        and not _is_list(masked[described.end() :], language)
    ):
        yield described[1].partition("(")[0].strip(), text[len(described[1].partition("(")[0]) :].strip(": \t-–—")
        return
    name, _, told = text.partition(". ")
    if told and "," not in name and is_titled(name, language) and _is_spell(name, language) and _tells(told, language):
        yield name, told
        return
    start, in_lower_case = 0, text.islower() or _is_spell(re.split(r"[,;(]", masked)[0], language)
    commas = masked.count(",") + masked.count(";") >= max(1, masked.count(". "))
    ends = [separator.start() for separator in _SEPARATOR.finditer(masked)]
    for end in [*ends, len(text)]:
        item, last = text[start:end].strip(), text[end : end + 1] in ("", ".") and (commas or end >= len(text) - 1)
        remark = commas and text[start - 1 : start] == "." and not is_titled(item.partition("(")[0].strip(), language)
        if remark and not any(_openings(item, language)):
            yield from [("", rest)] if (rest := text[start:].strip(". ")) else []
            return
        yield from _item(item, language, split=last, in_lower_case=in_lower_case)
        start = end + 1


def _tells(text: str, language: str) -> bool:
    """Is this what a spell does, as against more of a list that is parted by full stops?"""
    first = _SEPARATOR.split(text)[0].strip()
    return language == "English" and " " in first and not (is_titled(first, language) or _names_none(first, language))


def _is_list(text: str, language: str) -> bool:
    items = [item.strip() for item in re.split(r"[,;]", text)]
    return len(items) > 1 and all(_is_spell(item.partition("(")[0], language) for item in items[:2])


def _item(item: str, language: str, *, split: bool, in_lower_case: bool) -> Iterator[Entry]:
    if joint := words("and", language).at(item) or words("or", language).at(item):
        item, split = (item[joint[1] :].strip(), False) if item[0].islower() else (item, split)
    item = item.removeprefix("& ")
    masked = mask(item)
    openings = list(_openings(masked, language))
    openings += [colon.end() for colon in re.finditer(":", masked)]
    if openings and not _is_spell(masked.partition("(")[0].partition(":")[0], language):
        if words("denying", language).occur_in(item[: max(openings)]):
            yield "", item
            return
        yield "", item[: max(openings)]
        item = item[max(openings) :].strip()
    for part in _halves(item, language) if split else [item]:
        name, bracket, note = part.partition("(")
        name = name.strip(" \"'“”")
        if _is_spell(name, language) or (in_lower_case and _is_listed_spell(name, language)):
            yield name, note.rstrip().removesuffix(")").strip() if bracket else ""
        elif part and part not in words("absent"):
            yield "", part


def _openings(text: str, language: str) -> Iterator[int]:
    """Where the words that lead up to a list end: `such as`, `She knows`, `She knows the spells`."""
    for purpose in ("including", "mastering", "knows"):
        yield from (end for _, _, end in words(purpose, language).within(text))


def _has_a_verb(name: str, language: str) -> bool:
    """`Die Amme kennt Nebel weben`. A name itself may end in one, in German."""
    return any(name[start].islower() and end < len(name) for _, start, end in words("mastering", language).within(name))


def _halves(item: str, language: str) -> list[str]:
    """The last two of a list may be parted by `and` alone."""
    left, ampersand, right = item.partition(" & ")
    if ampersand and " " in left and " " in right and "(" not in left:
        return [left, right]
    for _, start, end in (*words("and", language).within(mask(item)), *words("or", language).within(mask(item))):
        left, right = item[:start].strip(), item[end:].strip()
        if item[start].islower() and left and left not in words("paired") and (" " in left or " " in right):
            return [left, right]
    return [item]


def _is_listed_spell(name: str, language: str) -> bool:
    """Among other spells less will do: capitals throughout, whatever the words, or none at all."""
    parts = name.split()
    if _names_none(name, language) or SECTIONS.occur_in(name) or re.search(FIGURE, name):
        return False
    if 1 < len(parts) <= 8 and name[0].isupper() and parts[-1].istitle() and ":" not in name and not name.isupper():
        return is_titled(name, language) and not words("choice", language).occur_in(name)
    short = 0 < len(parts) <= 4 and parts[0] not in words("links", language)
    return short and not words("talk", language).occur_in(name) and _is_spell(name.capitalize(), language)


def _names_none(name: str, language: str) -> bool:
    """`See Chapter Nine` and `Dozens` name no spell. `See Invisible` and `Three Knocks` may."""
    if words("undecided", language).occur_in(name):
        return True
    vague = [one for kind in ("pointer", "quantity") for one in words(kind, language).within(name)]
    if not vague:
        return False
    own = [
        word for word in WORD.findall(name) if not any(word in words(kind, language) for kind in ("links", "choice"))
    ]
    opens, alone = any(start == 0 for _, start, _ in vague), len(own) <= len(vague)
    pointed = sum(kind == "pointer" for kind, _, _ in vague) > 1 or any(
        end < len(name) and name[end + 1 :].partition(" ")[0] not in words("links")
        for _, _, end in words("page").within(name)
    )
    last = name.rpartition(" ")[2]
    return (
        alone
        or pointed
        or (opens and not is_titled(name, language))
        or (last.islower() and SECTIONS.get(last) == "spells")
    )


def _is_spell(name: str, language: str) -> bool:
    name = name.strip(" .")
    found = [word for word in re.split(r"[\s/:]+", name.strip("\"'“”")) if WORD.search(word)]
    if not found or len(found) > 8 or not found[0][0].isupper() or re.search(r"\d", name):
        return False
    if _has_a_verb(name, language):
        return False
    talk, links = words("talk", language), words("links", language)
    if name in words("absent") or (found[0] in talk and found[0] not in links) or _names_none(name, language):
        return False
    if len(found) > 1 and not name.isupper() and is_titled(" ".join(found), language):
        return ":" not in name or words("paired").at(name) is not None  # `Contact Deity: Nethys`
    return ":" not in name and not any(word in talk for word in found) and (language != "English" or len(found) < 6)
