"""Names of skills as a text lists them, with what clings to each: `Hard Science (Geology) or POW x3`."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from foc.rules.checks import Level, OldName, level_of_multiple
from foc.rules.lexicon import OWN_SUBJECT, Lexicon
from foc.rules.skills import Skill

from .phrases import NAMES
from .tokens import Token, Tokens, any_has

LEVELS = tuple(level.value for level in Level)
JOINTS = ("or", "and", ",", "/")
_LONGEST_LIST = 12
_LONGEST_SUBJECT = 5
_OF_KINDS = {Skill.FIGHT.value: "Fighting", Skill.SHOOT.value: "Firearms"}


@dataclass(slots=True)
class Named:
    """A name, from its token to the last that clings to it."""

    token: Token
    first: int
    last: int
    old: OldName
    level: Level | None = None
    lead_level: Level | None = None  # one that stands before it in the list
    is_multiplied: bool = False


@dataclass(slots=True)
class Listed:
    names: list[Named]
    joints: list[Token] = field(default_factory=list)

    @property
    def first(self) -> int:
        return self.names[0].first

    @property
    def last(self) -> int:
        return self.names[-1].last

    @property
    def is_in_own_terms(self) -> bool:
        """It names a skill that only this game has."""
        return any(named.token.tags.keys() & NAMES == {"own"} and named.old.name in set(Skill) for named in self.names)


def level_in(tokens: list[Token]) -> Level | None:
    return next((level for token in tokens for level in Level if level in token.tags), None)


def lists_in(tokens: Tokens, lexicon: Lexicon) -> Iterator[Listed]:
    at = 0
    while at < len(tokens):
        if "word" not in tokens[at].tags and (named := _named(tokens, at, lexicon)):
            listed = Listed([named])
            while len(listed.names) < _LONGEST_LIST and _extend(listed, tokens, lexicon):
                pass
            yield listed
            at = listed.last
        at += 1


def _extend(listed: Listed, tokens: Tokens, lexicon: Lexicon) -> bool:
    between = tokens.stretch(listed.last, 1, *JOINTS, "link", "success", *LEVELS, reach=5)
    if not between or not between[0].has(*JOINTS) or tokens.beside(listed.last, len(between) + 1).has("edge"):
        return False
    named = _named(tokens, listed.last + len(between) + 1, lexicon)
    if not named:
        return False
    # In “make a Listen roll or hide”, and in “fight, and a Dodge roll”, the small word is only a verb.
    previous = listed.names[-1].token
    if named.token.is_capitalised != previous.is_capitalised and not (previous.opens or named.token.text.isupper()):
        return False
    if not any_has(between, "or") and len(between) > 1 and between[0].has(",") and not between[-1].has("and", *LEVELS):
        return False
    if not any_has(between, "article") and len(listed.names) > 1:  # or a Hard Charm or Fast Talk
        named.lead_level = listed.names[-1].lead_level
    named.lead_level = level_in(between) or named.lead_level
    named.level = named.level or named.lead_level
    listed.names.append(named)
    listed.joints += between
    return True


def _named(tokens: Tokens, at: int, lexicon: Lexicon) -> Named | None:
    token = tokens[at]
    old = _old_name(token, lexicon) if token.has(*NAMES) else None
    if not old or (token.has("rolling", "roll") and not token.is_capitalised):
        return None
    named = Named(token, at, at, old)
    _take_subject(named, tokens, lexicon)
    one, two = tokens.beside(named.last, 1), tokens.beside(named.last, 2)
    if token.has("characteristic") and (one.has("multiple") or (one.has("times") and two.has("number"))):
        named.level = level_of_multiple(int(one.tags.get("multiple") or two.tags["number"]))
        named.is_multiplied = True
        named.last += 1 if one.has("multiple") else 2
    elif one.has("/") and two.tags.get("number") in ("2", "5"):
        named.level, named.is_multiplied = Level.HARD if two.text == "2" else Level.EXTREME, True
        named.last += 2
    elif one.has("(") and token.has("characteristic") and two.has("characteristic"):  # Idea (INT x5)
        gloss = tokens.stretch(named.last + 2, 1, "multiple", ")", reach=2)
        named.last += 2 + len(gloss) if any_has(gloss, ")") else 0
    elif one.has("("):
        inside = tokens.stretch(named.last + 1, 1, *LEVELS, "difficulty", "success", "roll", ":")
        if level_in(inside) and tokens.beside(named.last, len(inside) + 2).has(")"):
            named.level = level_in(inside)
            named.last += len(inside) + 2
        elif two.has(*LEVELS) and tokens.beside(named.last, 3).has(",", ";", "-"):  # (hard, for it has snowed)
            named.level = None if any_has(tokens.after(named.last + 3, 2), "condition") else level_in([two])
    return named


def _old_name(token: Token, lexicon: Lexicon) -> OldName | None:
    if name := token.tags.get("characteristic") or token.tags.get("name"):
        return OldName(name)
    if tongue := token.tags.get("tongue"):
        return OldName(Skill.LANGUAGE.value, tongue)
    if own := token.tags.get("own"):
        return OldName(own)
    kind = token.tags["kind"]
    skill = _OF_KINDS.get(lexicon.kinds[kind].skill)
    return OldName(skill, kind) if skill and token.is_capitalised else None


def _take_subject(named: Named, tokens: Tokens, lexicon: Lexicon) -> None:
    """`Pilot (Boat)`, `Science: Geology` and `Read Latin`."""
    line = lexicon.skills.get(named.old.name)
    if not line or OWN_SUBJECT not in (line.speciality, line.field) or named.old.subject:
        return
    ahead = list(tokens.after(named.last, _LONGEST_SUBJECT + 2))
    closing = next((count for count, token in enumerate(ahead) if token.has(")")), 0)
    if closing > 1 and ahead[0].has("("):
        inside, taken = ahead[1:closing], closing + 1
        if any_has(inside, "amount", *LEVELS):
            return
    else:
        taken = 2 if ahead and ahead[0].has(":") else 1
        inside = ahead[taken - 1 : taken]
        if not any_has(inside, "tongue", "kind") and not (any_has(inside, "name") and inside[0].is_capitalised):
            return
    known = (token.tags[tag] for token in inside[:1] for tag in ("name", "tongue", "kind") if tag in token.tags)
    written = " ".join(token.text for token in inside)
    named.old = OldName(named.old.name, next(known, written[:1].upper() + written[1:]))
    named.last += taken
