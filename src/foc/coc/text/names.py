"""What a line would be as a character's name, and what is never one."""

import re
from functools import cache

from rapidfuzz import fuzz, process

from ..dice import FIGURE
from ..vocabulary import COLUMNS, LABELS, SECTIONS, WORD, any_of, is_known, key, words

NAME_ENDS = re.compile(rf",(?! {any_of('suffixes')}\b)|\s?\(|\s[-–—]\s|—|:|\t")
_FIELD = re.compile(r"(?:^|(?<=\t)|(?<=[,;] ))([^:\t,;]{2,25})[:\t]\s?")
_KEY = re.compile(r"[a-z][\w -]{1,25}:(?: |$)")
_LABEL = re.compile(rf"([^:,]{{2,30}}?)(?: \d\d?)?(?::| [-–—]| {any_of('belonging')}) (?=\S)")
_PURPOSES = ("name", "occupation", "title", "personal")


def fields(text: str) -> dict[str, str]:
    """What a form's line gives, by purpose: `Name: Cora Dunn   Occupation: Typist`."""
    labels = [
        (purpose, found) for found in _FIELD.finditer(text[:300]) for purpose in _PURPOSES if found[1] in words(purpose)
    ]
    if labels and not labels[0][1].start():
        ends = [*(found.start() for _, found in labels[1:]), len(text)]
        given = {purpose: text[found.end() : end] for (purpose, found), end in zip(labels, ends, strict=True)}
        given = {purpose: value.strip().partition("\t")[0].strip(' ,;"“”') for purpose, value in given.items()}
        return {
            purpose: value for purpose, value in given.items() if value and not (value in COLUMNS or is_known(value))
        }
    for purpose in ("name", "occupation"):  # a form's field needs no colon
        if (label := words(purpose).at(text)) and text[0].isupper():
            rest = text[label[1] :]
            if rest[:1] == " " and rest[1:2].isupper() and not names_nobody(rest):
                return {purpose: rest.strip()}
    return {}


def is_title(text: str) -> bool:
    """Could this line head something, as against being a piece of a paragraph?"""
    name = NAME_ENDS.split(text, maxsplit=1)[0].strip()
    found = WORD.findall(name)
    if not found or len(found) > 8 or len(name) > 70 or (found[0][0].islower() and not name[0].isdigit()):
        return False
    if re.search(FIGURE, name) or (name.endswith((".", "!", "?", "。")) and not name.isupper() and name == text):
        return False
    small = [word for word in found[1:] if word.islower() and len(word) > 1]
    if not small:
        return True
    spoken = any(word in words("talk") and word not in words("links") for word in found)
    return not spoken and found[-1] not in words("links") and sum(w not in words("links") for w in small) <= 2


def is_titled(name: str, language: str | None = None) -> bool:
    """Does every word but the small ones begin with a capital?"""
    links = words("links", language)
    return name[:1].isupper() and all(not word[0].islower() or word in links for word in name.split())


def without_label(text: str) -> str:
    """The name and what follows it in `2. NPC: Abe`, `Statistics for Abe` or `Abe's Stats`."""
    text = re.sub(r"^\d{1,2}(?:[.)]|(?:\.\d{1,2})+) ", "", text)
    if (label := _LABEL.match(text)) and _is_label(label):
        return text[label.end() :]
    for size in (2, 1):
        name, *last = text.rsplit(" ", size)
        if len(last) == size and SECTIONS.get(" ".join(last)) == "characteristics":
            return re.sub(r"['’]s$", "", name)
    return text


def _is_label(label: re.Match[str]) -> bool:
    wordy = label[0].rstrip()[-1].isalpha()  # `Creature of the Marsh` is a name
    return SECTIONS.get(label[1]) == "characteristics" or (
        not wordy and (label[1] in words("who") or label[1] in words("generic"))
    )


def names_nobody(text: str) -> bool:
    """A section's heading, a table's header, a caption, a key of front matter, or no word at all."""
    name = NAME_ENDS.split(text, maxsplit=1)[0]
    if _KEY.match(text) or is_caption(text) or (name in LABELS and text.startswith((":", "\t"), len(name))):
        return True
    if sum(word in COLUMNS for word in name.split()) > max(1, len(name.split()) / 2):
        return True
    if name.isalpha() and name in words("links"):
        return False
    for terms in (SECTIONS, words("generic"), words("who"), COLUMNS):
        for _, start, end in reversed(list(terms.within(name))):
            if not (words("titles").at(name) and name[start:end] in words("who")):  # `The Creature`
                name = f"{name[:start]} {name[end:]}"
    left = [word for word in WORD.findall(name) if word not in words("links") and word not in words("ordinal")]
    return not left or (len(left) == 1 and _resembles_a_section(key(left[0])))


def is_form(name: str | None) -> bool:
    """`Human Form`, which says nothing of whose."""
    return name is not None and len(name.split()) == 2 and words("form").occur_in(name)


def is_human(name: str) -> bool:
    return name in words("human") or (is_form(name) and words("human").occur_in(name))


def is_caption(text: str) -> bool:
    opening = words("caption").at(text) or words("page").at(text)
    return bool(opening and re.match(r"\.? ?(?:#?\d|[A-Z]{1,4}\b|\w{3,6}:)|:", text[opening[1] :]))


@cache
def _section_words() -> list[str]:
    return [word for word, section in SECTIONS.meanings.items() if section == "characteristics" and len(word) > 8]


def _resembles_a_section(word: str) -> bool:
    """`Caratteristiche`, in a language that has no word list."""
    return len(word) > 8 and process.extractOne(word, _section_words(), scorer=fuzz.ratio, score_cutoff=78) is not None
