"""Skills and attacks within a line: names, percentages and what follows them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from ..dice import DIE
from ..statblock import Rating
from ..vocabulary import COLUMNS, KINDS, LABELS, SKILLS, WORD, any_of, is_known, takes_subject, words
from .stacks import unstacked
from .wordings import DAMAGE, Setting, in_usual_order

_LONGEST_NAME = 70
_BRACKETS = re.compile(r"\((?:[^()]|\([^()]{0,80}\)){0,250}\)|\[[^\[\]]{0,80}\]")
# In `Model 10 - 30%` the dash parts a name from its value, so a spaced one needs both signs.
PERCENT = rf"(?P<percent>\d{{1,3}})(?:(?:%?[-–]|% [-–] |%? {any_of('up_to')} )(?P<up_to>\d{{1,3}}))?%"
_VALUE = re.compile(
    rf"(?<![\d/+#$])(?<!\d[-–.,])(?<!\s\.)(?<!^\.)(?:{PERCENT}|"
    r"(?<![\w.-])(?P<bare>\d{1,3})(?![\w+]|[-–.,]\d|-\w))"
    r"(?P<slashed>\s?/\s?\d{1,3}%?\s?/\s?\d{1,3}%?)?|\((?P<bracketed>_{1,3})%\)"
)
FRACTIONS = re.compile(r"\s?[(\[]\s?(?:[^\W\d]{1,9}:? ?)?\d{1,3}%?\s?[/,;]\s?(?:[^\W\d]{1,9}:? ?)?\d{1,3}%?\s?[)\]]")
_SEPARATOR = re.compile(r"[,;•]|\.(?=\s)|\s/\s(?=[A-Z])")
_ABBREVIATED = re.compile(rf"(?:^|[\s,;])(?:[A-Z][a-z]{{1,4}}|{any_of('calibre')})\.$")
_BASE_AND_VALUE = re.compile(r"\(\d{1,3}%\)[:\s_]{1,3}\d{1,3}(?![^\W_]|[.-]\w)")
_BASE_ALONE = re.compile(r"%\)(?=\s[^\W\d])")
_NESTED = re.compile(r".[^\d,;]{3,40}\s\d{1,3}(?:%|[,;)])")
_SUBJECT_ALONE = re.compile(r"\s?[,;/]?\s?(\([^()\d]{2,40}\))\s?")
_PIECE = re.compile(r"\S+")
_TRIM = ' \t:,-–—@"'


@dataclass(slots=True)
class _Found:
    rating: Rating
    start: int
    end: int


def read_ratings(text: str, setting: Setting) -> tuple[list[Rating], list[str]]:
    """The ratings in a line, and the pieces of it that are no part of any."""
    ratings: list[Rating] = []
    unread: list[str] = []
    for part, under in _unnested(in_usual_order(text)):
        entries = unstacked(part)
        for entry in entries or ():
            found, left = _listed(entry, Setting(setting.language, "skills", labelled=True) if under else setting)
            ratings += [replace(one, under=under) for one in found]
            unread += left
        unread += [] if entries else [part]
    return ratings, [piece for piece in map(_tidy, unread) if piece]


def is_rated(text: str, language: str) -> bool:
    """Does this line hold a skill or an attack, whatever section it is in?"""
    return any(map(str.isdigit, text)) and bool(read_ratings(text, Setting(language))[0])


def _listed(text: str, setting: Setting) -> tuple[list[Rating], list[str]]:
    masked = mask(text)
    found: list[_Found] = []
    for value in _VALUE.finditer(masked):
        since = found[-1].end if found else 0
        if value["bare"] and not WORD.search(text, max(0, value.start() - 20), value.start()):
            continue
        if value.start() < since or runs_backwards(value):
            continue
        if one := (found and _sibling(text, found[-1], value)) or _rating(text, masked, since, value, setting):
            found.append(one)
    ratings: list[Rating] = []
    unread = [text[: found[0].start]] if found else [text]
    for index, one in enumerate(found):
        following = text[one.end : found[index + 1].start if index + 1 < len(found) else None]
        detail, left = _detail(following, setting)
        ratings.append(replace(one.rating, detail=detail))
        unread.append(left)
    return ratings, unread


def _unnested(text: str) -> Iterator[tuple[str, str]]:
    """The parts of a line, each with the skill that it is filed under: `Sciences (Biology 60%, Physics 45%)`."""
    done = 0
    for brackets in _BRACKETS.finditer(text):
        if not _NESTED.match(brackets[0]):
            continue
        before = text[max(done, brackets.start() - 40) : brackets.start()].rstrip(": ")
        heads = [start for terms in (SKILLS, KINDS) for _, start, end in terms.within(before) if end == len(before)]
        if not heads and brackets[0].count("%") > 1 and (own := re.search(r"(?<![^\s,;])[A-Z][^\W\d]+$", before)):
            heads = [own.start()]
        if heads and not re.match(r":? ?\d", text[brackets.end() : brackets.end() + 3]):
            under = before[min(heads) :]
            yield text[done : text.rindex(under, done, brackets.start())], ""
            yield brackets[0][1:-1], under
            done = brackets.end()
    yield text[done:], ""


def up_to(value: re.Match[str]) -> int | None:
    return int(value["up_to"]) if value["up_to"] else None


def runs_backwards(value: re.Match[str]) -> bool:
    """`60-40%` is no range, and nothing tells what it is."""
    return bool(value["up_to"]) and int(value["up_to"]) <= int(value["percent"])


def mask(text: str) -> str:
    """The text with the insides of its brackets blanked, but for a percentage that is alone in them."""
    return _BRACKETS.sub(
        lambda inside: (
            "(" + "_" * (len(inside[0]) - 3) + ("%)" if re.fullmatch(r"\(\d{1,3}%\)", inside[0]) else "_)")
            if len(inside[0]) > 2
            else inside[0]
        ),
        text,
    )


def is_name(name: str, language: str) -> bool:
    """Could this be the name of a skill, as against a piece of a sentence?"""
    if is_known(name):
        return True
    found = WORD.findall(mask(name))
    if not found:
        return bool(re.fullmatch(r"\.\d{2,3}(?: ?\(.*\))?", name))
    talk, links = words("talk", language), words("links", language)
    if len(found) > 7 or (found[-1] in links and found[-1].islower()):
        return bool(re.search(r"\d$", name)) and len(found) < 4
    titled = len(found) > 1 and all(word[0].isupper() or word in links for word in found)
    return titled or (len(found) <= 5 and not any(talk.spells(word) for word in found if len(word) > 1))


def _sibling(text: str, last: _Found, value: re.Match[str]) -> _Found | None:
    """`Science (Biology) 60%, (Chemistry) 40%` has left out a second `Science`."""
    subject = _SUBJECT_ALONE.fullmatch(text, last.end, value.start())
    skill, bracket, _ = last.rating.name.partition("(")
    if not (subject and bracket and value["percent"]):
        return None
    rating = replace(last.rating, name=skill + subject[1], percent=int(value["percent"]), up_to=up_to(value))
    return _Found(rating, last.end, (FRACTIONS.match(text, value.end()) or value).end())


def _rating(text: str, masked: str, since: int, value: re.Match[str], setting: Setting) -> _Found | None:
    start = _name_start(text, masked, max(since, value.start() - _LONGEST_NAME), value.start(), setting)
    name = " ".join(text[start : value.start()].strip(_TRIM).split())
    fractions = FRACTIONS.match(text, value.end())
    end = fractions.end() if fractions else value.end()
    after = text[end : end + 40]
    sure = bool(fractions or value["slashed"])
    if value["bracketed"] and _BASE_AND_VALUE.search(text, max(0, value.start() - 100), end + 100):
        return None  # on a sheet this is the base, and the value follows if there is one
    name = re.sub(r"\s?\(\d{1,3}%?\)$", "", name)
    percent = int(value["percent"] or value["bare"] or text[value.start() + 1 : value.end() - 2])
    if (
        not name
        or "%" in name
        or re.search(DIE, mask(name))
        or not (is_name(name, setting.language) or ((sure or setting.section == "attacks") and _is_verb(name, setting)))
        or (name in LABELS and name not in SKILLS)
    ):
        return None
    if since and name in COLUMNS:
        return None  # `Axe 50% attack, 30% parry`
    lead = text[max(since, start - 200) : start]
    if name.islower() and not (is_known(name) or KINDS.occur_in(name)) and re.search(rf"{DIE} [^,;.]*$", lead):
        return None  # the end of an effect: `1D6 a round`
    if not sure and not _stands_alone(name, lead, after, setting, first=not since):
        return None
    believable = percent >= 10 or is_known(name)
    keyed = text[max(0, value.start() - 2) : value.start()] == ": "
    if value["bare"] and not sure and not (believable and _needs_no_sign(name, after, setting, keyed=keyed)):
        return None
    armed = bool(DAMAGE.search(after[:20].partition(". ")[0]) or words("damage").at(after.lstrip(" ,;:\t(")))
    rating = Rating(name, percent, "attack" if setting.section == "attacks" or armed else "skill", up_to=up_to(value))
    return _Found(replace(rating, listed_as="language") if setting.section == "languages" else rating, start, end)


def _is_verb(name: str, setting: Setting) -> bool:
    """An attack may end in a small word, as other names do not: `Drag under`."""
    found = WORD.findall(mask(name))
    return len(found) == 2 and name[0].isupper() and found[1] in words("particles", setting.language)


def _name_start(text: str, masked: str, start: int, end: int, setting: Setting) -> int:
    """Where the name before a value begins: after the last separator, damage or stray word."""
    end = start + len(masked[start:end].rstrip(" \t:,.;") and masked[start:end].rstrip(" \t:,."))
    for separator in _SEPARATOR.finditer(masked, start, end):
        if _separates(text[start : separator.start()], separator[0], text[separator.end() : end]):
            start = separator.end()
    for figure in (*DAMAGE.finditer(masked, start, end), *_BASE_ALONE.finditer(masked, start, end)):
        start = max(start, figure.end())
    starts = [word.start() for word in _PIECE.finditer(masked, start, end)]
    starts = [at for at in starts if masked[at] not in "(-–—:+%" or at == starts[-1]]
    for at in starts:
        if is_known(text[at:end]) and _is_stray(text[starts[0] : at].strip()):
            return at
    for at in starts:
        if not text[at].islower():
            return at if is_name(text[at:end], setting.language) else starts[0]
    links = words("links", setting.language)
    return next((at for at in starts if text[at:end].partition(" ")[0] not in links), end)


def _separates(left: str, separator: str, right: str) -> bool:
    if separator == ".":  # `Elec. Repair`
        return not _ABBREVIATED.search(f"{left}.") or (is_known(right) and not is_known(left + right))
    return not (separator == "," and takes_subject(left) and right.strip()[:1].isupper() and right not in SKILLS)


def _is_stray(before: str) -> bool:
    """Are the words before a standard skill no part of its name?"""
    last = before.rpartition(" ")[2]
    if len(before) < 2 or last.isdecimal() or (last.islower() and (not before[0].isupper() or before.count(" ") > 1)):
        return True
    if before.endswith(":") and before not in SKILLS and not KINDS.occur_in(before):
        return True  # `Social: Charm 50%`
    return (before in SKILLS and not takes_subject(before)) or last in COLUMNS or LABELS.get(last) == "DB"


def _stands_alone(name: str, lead: str, after: str, setting: Setting, *, first: bool) -> bool:
    """Tell an entry of a list from a percentage in a sentence."""
    after = after.lstrip("+ \t")
    after = "" if words("hitting", setting.language).at(after) else after
    odds = words("odds", setting.language).at(after)
    if odds and not (setting.labelled and is_known(name)):
        return False
    talk = words("talk", setting.language)
    clause = re.split(r"[,;.]", lead)[-1]
    if len(WORD.findall(lead if first else clause)) > 3 or talk.occur_in(clause):
        armed = KINDS.occur_in(name) or bool(DAMAGE.search(after[:20]))
        listed = setting.labelled or not first
        return listed and (is_known(name) or armed or (name[0].isupper() and not clause.strip()))
    if name[0].islower() and not is_known(name) and (clause.strip() or len(name.split()) > 2):
        return (setting.labelled and not clause.strip()) or KINDS.occur_in(name)
    opens_sentence = (first and not setting.labelled) or lead.endswith(". ")
    return not (opens_sentence and after[:1].islower() and talk.at(after))


def _needs_no_sign(name: str, after: str, setting: Setting, *, keyed: bool) -> bool:
    """May a number without a per cent sign be a rating here?"""
    armed = bool(DAMAGE.match(after.lstrip(" \t,(")) or words("damage").at(after.lstrip(" \t,(")))
    if re.match(r"\s\d{1,3}%|\s?\(\D", after) and not is_known(name):
        return False
    if not (armed or re.match(r"\s?(?:$|[,;.•(\t]|[A-ZÅÄÖÉÜŚŁ]|\d{1,3}(?:\s|$))", after)):
        return False
    if is_known(name) or (name in KINDS and setting.section):
        return True
    if words("page").at(name) or words("personal").at(name) or name.rpartition(" ")[2] in COLUMNS:
        return False
    closed = bool(re.match(r"\s?(?:$|[,;.•\t])", after))
    if armed and KINDS.occur_in(name):
        return True
    if setting.section == "attacks":
        return ((not name[0].islower() or setting.labelled) and armed) or (
            closed and KINDS.occur_in(name) and not re.search(r"\s\d$", name)
        )
    return setting.section in ("skills", "languages") and (closed or armed) and (name[0].isupper() or keyed)


def _detail(following: str, setting: Setting) -> tuple[str, str]:
    """Part what follows a value into what belongs to it and what was not understood."""
    if setting.section == "attacks" or DAMAGE.search(following[:30]):
        return _tidy(following), ""
    cut = _SEPARATOR.search(mask(following))
    return (_tidy(following[: cut.start()]), following[cut.end() :]) if cut else (_tidy(following), "")


def _tidy(piece: str) -> str:
    piece = " ".join(piece.split()).lstrip(",;:•+-–— ").removeprefix(". ").rstrip(",;:.•/ ")
    piece = re.sub(r"(?:^|,? )(\w{1,4})$", lambda last: "" if _is_joint(last[1]) else last[0], piece)
    return piece if len(piece) > 1 or piece.isdigit() else ""


def _is_joint(word: str) -> bool:
    return word.islower() and (word in words("and") or word in words("or"))
