"""What a page puts in the middle of a block: its number, its running head, a shop's stamp."""

import re

from ..dice import DIE
from ..vocabulary import KINDS, any_of, is_known, words
from .lines import Line
from .sections import marker_at

_PAGE_NUMBER = re.compile(r"[-–— ]{0,2}\d{1,3}[-–— ]{0,2}")
_RUNNING_HEAD = re.compile(r"\d{1,3}\s?[\t•–—]\s?\D{3,60}|\D{3,60}\s?[•–—]\s?\d{1,3}")
_SHOP_STAMP = re.compile(rf"[^%]{{0,60}}(?:©|\b{any_of('purchase')}:? ?#? ?\d{{4,}})[^%]{{0,80}}", re.IGNORECASE)


def is_page_furniture(lines: list[Line], index: int) -> bool:
    """A page number, or a running head beside one."""
    text = lines[index].text
    if len(text) > 140 or "%" in text or marker_at(text):
        return False
    if _is_page_number(lines, index) or _SHOP_STAMP.fullmatch(text):
        return True
    if is_known(text.rstrip("0123456789 \t:–—")) or (KINDS.occur_in(text) and not text.isupper()):
        return False
    if text.count(")") > text.count("(") or (index and lines[index - 1].text.rpartition(" ")[2] in words("pointer")):
        return False  # `(see` above `Appendix B, page 140)`
    if _RUNNING_HEAD.fullmatch(text) or (words("page").at(text) and re.match(r"\S+ (?:\d|[A-Z]{1,4}\b)", text)):
        return True
    if re.search(r"[,;(]|[.-]$", text) or re.search(DIE, text) or not text[0].isalnum():
        return False
    near = [at for at in (index - 1, index + 1) if 0 <= at < len(lines)]
    numbered = any(_is_page_number(lines, at) for at in near)
    if text.isupper():
        return numbered or (bool(near) and _interrupts(lines, index))
    return numbered and text[0].isupper() and len(text.split()) > 1 and not text[-1].isdigit()


def _interrupts(lines: list[Line], index: int) -> bool:
    """Do capitals stand in the middle of a sentence or a list?"""
    above = next((line.text for line in reversed(lines[max(0, index - 4) : index]) if _is_running(line)), ".")
    below = next((line.text for line in lines[index + 1 : index + 5] if _is_running(line)), "")
    return (
        above.endswith((",", "-"))
        or below[:1].islower()
        or ("%," in above and not above.endswith((".", "%")) and "%" in below)
    )


def _is_running(line: Line) -> bool:
    return not (line.text.isupper() or _PAGE_NUMBER.fullmatch(line.text))


def _is_page_number(lines: list[Line], index: int) -> bool:
    if not _PAGE_NUMBER.fullmatch(lines[index].text):
        return False
    around = [line.text for line in lines[max(0, index - 2) : index + 3]]
    above = lines[index - 1].text[-100:] if index else ""
    unsigned = not any("%" in text for text in around) and is_known(re.split(r"[,;:]", above.rstrip(":"))[-1])
    return not unsigned and sum(map(str.isdecimal, around)) < 2
