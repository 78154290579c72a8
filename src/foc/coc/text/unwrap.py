"""Undoing what a narrow column does to a block: wrapped lines, and names copied apart from their values."""

import re
from dataclasses import replace

from ..dice import AMOUNT, DIE
from ..vocabulary import KINDS, LABELS, SKILLS, is_known, words
from .lines import Line
from .ratings import is_name, mask
from .stacks import STARTS_WITH_VALUE, interleaved, shape
from .wordings import LISTS, Setting

_STARTS_WITH_DICE = re.compile(rf"\+|{DIE}\b|{AMOUNT} ?/ ?{AMOUNT}\b")
_BEGUN_ENTRY = re.compile(r"\d[%)]?[,;] ([^\W\da-z][^\d,;%]{0,40})$")  # `Listen 50%, Operate Heavy`
_FIRST_ENTRY = re.compile(r"([^\W\da-z][^\d,;%]{0,40})$")
_TAIL = 100  # how much of a line's end decides whether the next line goes on from it


def unwrap(lines: list[Line], setting: Setting) -> list[Line]:
    """One line for each entry, list or paragraph."""
    joined: list[tuple[Line, list[str]]] = []
    tail = ""
    for line in interleaved(lines):
        if joined and joined[-1][0].ratings is None and (glue := _glue(tail, line, setting)) is not None:
            parts = joined[-1][1]
            if glue == "" and line.text[0].islower():
                parts[-1], tail = parts[-1].removesuffix("-"), tail.removesuffix("-")
            parts.append(glue + line.text)
            tail = (tail + parts[-1])[-_TAIL:]
        else:
            joined.append((line, [line.text]))
            tail = line.text[-_TAIL:]
    return [replace(line, text="".join(parts)) for line, parts in joined]


def _glue(above: str, line: Line, setting: Setting) -> str | None:
    """What joins a line to the one above, or None if it starts afresh."""
    text = line.text
    if line.item or line.level or line.ruled:
        return None
    if words("losing", setting.language).at(text) and re.search(r"[\d%)]$", above):
        return None
    if re.search(r"\w[-/]$|\d–$", above) and text[0].isalnum():
        return ""
    if text[0] == "%":
        return ""
    if above.rfind("(") > above.rfind(")") and (")" in text[:_TAIL] or not line.spaced):
        return " "
    if STARTS_WITH_VALUE.match(text):
        return " " if not re.search(r"[.%]$", above) else None
    if line.spaced and not above.endswith(","):
        return None
    if text[0] == "(" or above.endswith(("+", ",", ";", "&")) or _STARTS_WITH_DICE.match(text):
        return " "
    broken = any(start < len(above) < end for _, start, end in SKILLS.within(f"{above} {text[:_TAIL]}"))
    if (broken and above[-1].isalpha()) or (words("and", setting.language).at(text) and text[0].islower()):
        return " "
    return " " if _goes_on(above, text, setting) else None


def _goes_on(above: str, text: str, setting: Setting) -> bool:
    """With no sign at the break, the words on either side of it have to tell."""
    head = re.split(r"\s?\(?\d{1,3}(?:(?:[-–]\d{1,3})?%|[,;]|$|\s\()", text[:_TAIL], maxsplit=1)[0]
    rated = head != text[:_TAIL] and is_name(head, setting.language)
    begun = above[len(above) - len(re.split(r"[,;%)]|\.\s", mask(above))[-1]) :].strip()
    if (rated and _is_one_name(begun, head)) or _is_rest_of_entry(above, head, text, setting):
        return True
    if above.endswith((".", "!", "?")):
        return False
    last = above.rpartition(" ")[2]
    if last.isalpha() and last.islower() and any(last in words(kind, setting.language) for kind in ("links", "talk")):
        return not (rated and re.search(r"%\s?\(\d", text[:_TAIL]))
    if text[0].islower():
        if above[-1].isdigit() and is_known(begun.rstrip("0123456789")):  # `dodge 22`
            return bool(words("damage").at(text))
        return not (rated and (re.search(r"[\d%)]$", above) or LABELS.get(last.rpartition("+")[2]) == "DB"))
    if setting.section == "attacks":
        return _is_rest_of_attack(above, head if rated else "", text)
    return not rated and setting.section in ("loss", "armour", "notes") and len(above) > 30 and ":" not in text[:30]


def _is_one_name(begun: str, head: str) -> bool:
    """`Spot` above `Hidden 50%`, or `.38` above `Revolver 40%`."""
    if re.search(r"\d", begun):
        return bool(re.fullmatch(r"\.\d{2,3}", begun))
    return bool(begun) and is_known(f"{begun} {head}") and not (begun in SKILLS and "(" in begun)


def _is_rest_of_entry(above: str, head: str, text: str, setting: Setting) -> bool:
    """In a list, a name that has no value yet goes on, unless the next is a whole skill's or a weapon's."""
    begun = _BEGUN_ENTRY.search(above) or (setting.labelled and "%," in text and _FIRST_ENTRY.match(above))
    if not begun or ":" in head.rstrip(":") or setting.section not in LISTS:
        return False
    whole = is_known(head) or (setting.section == "attacks" and (head == text[:_TAIL] or KINDS.occur_in(head)))
    return is_known(f"{begun[1]} {head}") or not (above.endswith(".") or whole)


def _is_rest_of_attack(above: str, name: str, text: str) -> bool:
    """The damage under an attack, or a weapon under the first half of its name: `.455 Webley`, `Revolver 55%`."""
    if not name:
        return above.endswith("%") and bool(words("damage").at(text))
    begun, kinds = ({kind for kind, _, _ in KINDS.within(part)} for part in (above, name))
    titled = above.istitle() or " " not in above
    return bool(kinds) and begun <= kinds and titled and shape(Line(above)) == "name"
