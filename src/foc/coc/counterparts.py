"""What a Call of Cthulhu skill or attack is in this game: a skill, a speciality or an Education field."""

import re

from msgspec import Struct
from msgspec.structs import replace
from rapidfuzz import fuzz, process

from foc.content import compendium
from foc.rules import Skill
from foc.rules.names import clipped

from .dice import DIE
from .statblock import Rating
from .vocabulary import COUNTERPARTS, KINDS, SKILLS, TONGUES, WORD, key, takes_subject, words

_KINDS = COUNTERPARTS["kinds"]
_CALIBRE = re.compile(r"(?<!\w)\.\d{2,3}\b|\d ?mm\b|\b(?:cal|kal)\b", re.IGNORECASE)
_BEFORE_DICE = re.compile(rf"(?<!\w)((?:(?:\.\d\d+ )?[^\W\d][\w'’-]*[:,]? ){{1,5}})\(?{DIE}")
_TIMES = re.compile(r"\s?\b(?:x ?\d|\d ?x)\b|^\d+ ")


class Counterpart(Struct, frozen=True, kw_only=True):
    skill: str = ""
    specialities: tuple[str, ...] = ()
    field: str = ""
    extra: str = ""  # a skill that only some campaigns have
    native: bool = False
    base: int | None = None  # what the untrained have
    estimate: bool = False  # the name is no standard one, and was taken for what it resembles


def counterpart(rating: Rating) -> Counterpart | None:
    """None for a skill that has no counterpart."""
    found = _counterpart(rating)
    if found and found.skill in (Skill.FIGHT, Skill.SHOOT):
        kinds = [kind for name in carried(rating) if (kind := _weapon(name)) and kind.skill == found.skill]
        found = replace(
            found, specialities=(*found.specialities, *(one for kind in kinds for one in kind.specialities))
        )
    return found and replace(found, specialities=tuple(map(clipped, found.specialities)), field=clipped(found.field))


def carried(rating: Rating) -> list[str]:
    """The weapons that an attack's damage names: `1D3, or cudgel 1D8`."""
    names = []
    for found in _BEFORE_DICE.finditer(rating.detail):
        parts = re.sub("[:,]", "", found[1]).split()
        offered = any(part in words("or") for part in parts)
        while parts and (parts[0] in words("links") or parts[0] in words("or") or parts[0] in words("damage")):
            del parts[0]
        name = " ".join(part for part in parts if part not in words("damage"))
        kind = _kind(name)
        if (
            name
            and kind not in ("Natural", "Unarmed")
            and (kind or (offered and len(parts) == 1 and name not in words("talk")))
        ):
            names.append(_own_name(name))
    return names


def _counterpart(rating: Rating) -> Counterpart | None:
    head, *details = [part.strip() for part in re.split(r"[()\[\]:]|\s[-–—]\s", rating.name) if part.strip()] or [""]
    if (rating.under in SKILLS or rating.under in KINDS) and rating.name not in SKILLS:
        head, details = rating.under, [head, *details]
    standard = SKILLS.get(rating.name) if details and not rating.under else None
    if standard:
        return _standard(standard, [])
    if standard := SKILLS.get(head):
        found = _standard(standard, details)
        # A tongue that does damage is no language.
        strikes = rating.listed_as == "attack" and not details and (head in KINDS or re.search(DIE, rating.detail))
        if not (strikes and (found.skill == Skill.LANGUAGE or found.field)):
            return found
        return _weapon(head) or Counterpart(skill=Skill.FIGHT.value, specialities=(_own_name(head),), estimate=True)
    if head in TONGUES or rating.listed_as == "language":
        return _language([head, *details])
    return _unlisted(rating, head, details)


def _unlisted(rating: Rating, head: str, details: list[str]) -> Counterpart | None:
    opening = SKILLS.at(head)
    if opening and takes_subject(opening[0]):  # Pilot Boat, Speak French
        return _standard(opening[0], [head[opening[1] :].strip(" ,-–/."), *details])
    if weapon := _weapon(rating.name):
        return weapon
    if meant := _abbreviated(head):
        return replace(_standard(meant, details), estimate=True)
    if rating.listed_as == "skill" and (own := _of_this_game(head)):
        return own
    if misspelt := process.extractOne(key(head), list(SKILLS.meanings), scorer=fuzz.ratio, score_cutoff=85):
        return replace(_standard(SKILLS.meanings[misspelt[0]], details), estimate=True)
    if rating.listed_as == "attack":
        return Counterpart(skill=Skill.FIGHT.value, specialities=(_own_name(head),), estimate=True)
    if SKILLS.get(head.rpartition(" ")[2]) in ("Lore", "History"):  # Dream Lore, Local History
        return Counterpart(field=_as_field(head))
    return replace(_standard(opening[0], []), estimate=True) if opening else None


def _abbreviated(name: str) -> str | None:
    """`Lib. Use`, if only one skill can be meant."""
    short = [key(word) for word in WORD.findall(name)] if "." in name else []
    meant = {
        SKILLS.get(spelling)
        for spelling in (SKILLS.spellings if len("".join(short)) > 3 else ())
        if len(full := WORD.findall(spelling)) == len(short) and all(map(str.startswith, map(key, full), short))
    }
    return meant.pop() if len(meant) == 1 else None


def _of_this_game(name: str) -> Counterpart | None:
    """An author's own skill that is a field or a speciality here, as Folklore is."""
    if field := next((one for one in compendium().fields if key(one.rpartition("/")[2]) == key(name)), None):
        return Counterpart(field=field, estimate=True)
    known = (one for one in compendium().specialities if key(one.name) in (key(name), f"{key(name)}ing"))
    return next((Counterpart(skill=one.skill, specialities=(one.name,), estimate=True) for one in known), None)


def _standard(name: str, details: list[str]) -> Counterpart:
    entry = COUNTERPARTS["skills"][name]
    skill, speciality, field = (entry.get(part, "") for part in ("skill", "speciality", "field"))
    base, subject = entry.get("base"), details[0] if details else ""
    if skill == Skill.LANGUAGE:
        return _language(details, native=name == "Own Language")
    if "*" not in (speciality, field):
        narrowed = (
            f"{field}/{_as_field(subject)}"
            if field and subject and "/" not in field and SKILLS.get(subject) != name
            else field
        )
        specialities = (speciality,) if speciality else ()
        return Counterpart(
            skill=skill, specialities=specialities, field=narrowed, extra=entry.get("extra", ""), base=base
        )
    inner = SKILLS.get(subject)
    if inner == name or subject in words("other"):  # `Fighting (Fighting)` and `Pilot (any)` name nothing
        return _standard(name, details[1:])
    if inner and (skill != Skill.SHOOT or inner != "Brawl"):
        return _standard(inner, details[1:])
    if field:
        return Counterpart(field=_as_field(subject or name), base=base)
    weapon = _weapon(" ".join(details)) if skill in (Skill.FIGHT, Skill.SHOOT) else None
    if weapon:
        return weapon
    kind = KINDS.get(subject)
    named = kind if kind and _KINDS[kind]["skill"] == skill else _own_name(subject)
    return Counterpart(skill=skill, specialities=(named,) if named else (), base=base)


def _language(parts: list[str], *, native: bool = False) -> Counterpart:
    parts = [piece.strip() for part in parts for piece in re.split("[,;]", part)]
    native = native or any(part in words("own") for part in parts)
    named = [part for part in parts if part and part not in words("own") and part not in words("other")]
    tongues = (TONGUES.get(named[0]) or _own_name(named[0]),) if named else ()
    return Counterpart(skill=Skill.LANGUAGE.value, specialities=tongues, native=native, base=None if native else 1)


def _weapon(name: str) -> Counterpart | None:
    """`Rifle/Shotgun` is two kinds of weapon; `.45 Automatic Rifle` is one."""
    kinds = list(dict.fromkeys(filter(None, map(_kind, name.split("/")))))
    if not kinds:
        shot = _CALIBRE.search(name)
        return Counterpart(skill=Skill.SHOOT.value, specialities=(name,), estimate=True) if shot else None
    skill = _KINDS[kinds[0]]["skill"]
    own = _own_name(name.partition("(")[0])
    specialities = tuple(own if kind == "Natural" else kind for kind in kinds if _KINDS[kind]["skill"] == skill)
    return Counterpart(skill=skill, specialities=specialities, base=_KINDS[kinds[0]].get("base"))


def _kind(name: str) -> str | None:
    found = [kind for kind, _, _ in KINDS.within(name) if _KINDS[kind]["skill"] != Skill.DRIVE]
    return max(found, key=list(_KINDS).index, default=None)


def _own_name(text: str) -> str:
    text = _TIMES.sub("", text).strip() or text
    return text[:1].upper() + text[1:]


def _as_field(text: str) -> str:
    return _own_name(" ".join(text.replace("/", " and ").split()))
