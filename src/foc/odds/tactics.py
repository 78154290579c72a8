"""How everyone is taken to fight: the attack that they choose, what meets it, and how they pay for a hit."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct

from foc.rules import (
    AVERAGE,
    Action,
    Character,
    HouseRules,
    Payment,
    Rank,
    Severity,
    Skill,
    Track,
    attack_spoils,
    attempt,
    showing,
    ways_to_absorb,
)
from foc.rules.compendium import Speciality
from foc.rules.conflict import defences
from foc.rules.house import BY_THE_BOOK
from foc.rules.specialities import look_up, same_speciality
from foc.rules.weapons import weapon_rating
from foc.rules.words import Phrase

from .rolls import swings

_BLANK_DICE = showing("0")


class Terms(Struct, frozen=True, kw_only=True):
    """What a fight is fought under."""

    kind: Track = Track.PHYSICAL
    house: HouseRules = BY_THE_BOOK
    known: Sequence[Speciality] = ()  # tells guns from blades, and their ratings


PLAIN_FIGHT = Terms()


class Attack(Struct, frozen=True, kw_only=True):
    skill: str
    weapon: str
    total: Rank  # before the dice
    defence: str
    defence_total: Rank
    hits: dict[int, int]  # how many of the equally likely throws give each size of hit; 0 is none

    @property
    def weight(self) -> int:
        return sum(hit * ways for hit, ways in self.hits.items())


def best_attack(attacker: Character, target: Character, terms: Terms) -> Attack:
    """The attack with the most harm on average, against the target's best defence."""
    attacks = (_attack(attacker, target, skill, weapon, terms) for skill, weapon in _arms(attacker, terms))
    return max(attacks, key=lambda attack: (attack.weight, attack.total - attack.defence_total))


def _arms(character: Character, terms: Terms) -> Iterator[tuple[str, str]]:
    """Anyone has fists. Only those with Shoot, or a gun on the sheet, are taken to have one."""
    if terms.kind is not Track.PHYSICAL:
        yield Skill.INFLUENCE.value, ""
        return
    guns = character.specialities.get(Skill.SHOOT, ())
    for weapon in character.weapons:
        is_gun = any(same_speciality(Skill.SHOOT, gun, weapon, terms.known) for gun in guns)
        yield (Skill.SHOOT if is_gun or look_up(Skill.SHOOT, weapon, terms.known) else Skill.FIGHT).value, weapon
    yield from ((Skill.FIGHT.value, weapon) for weapon in (*character.specialities.get(Skill.FIGHT, ()), ""))
    yield from ((Skill.SHOOT.value, gun) for gun in guns)
    if character.rank(Skill.SHOOT) >= AVERAGE:
        yield Skill.SHOOT.value, ""


def _attack(attacker: Character, target: Character, skill: str, weapon: str, terms: Terms) -> Attack:
    total = standing_total(attacker, skill, Action.ATTACK, terms, weapon)
    guards = {str(one): standing_total(target, one, Action.DEFEND, terms) for one in defences(skill, terms.kind)}
    defence = max(guards, key=guards.__getitem__)
    rated = terms.house.weapon_ratings and terms.kind is Track.PHYSICAL
    rating, armour = (weapon_rating(attacker, skill, weapon, terms.known), target.armour) if rated else (0, 0)
    hits: Counter[int] = Counter()
    for swing, ways in swings(terms.house.dice, terms.house.dice).items():
        hits[attack_spoils(total + swing - guards[defence], weapon=rating, armour=armour).hit] += ways
    return Attack(skill=skill, weapon=weapon, total=total, defence=defence, defence_total=guards[defence], hits=hits)


def standing_total(character: Character, skill: str, action: Action, terms: Terms, using: str = "") -> Rank:
    """A roll before its dice: the rank, with what training and numbers add."""
    return attempt(character, skill, action, dice=_BLANK_DICE, using=using, known=terms.known, house=terms.house).total


def payments(character: Character, terms: Terms) -> list[Payment]:
    """What they would pay a hit with, their first choice first."""
    ways = ways_to_absorb(character, terms.kind, 1, terms.house)
    return [payment for payment in ways if Severity.EXTREME not in payment.slots]


def attack_phrase(attacker: Character, target: Character, attack: Attack) -> Phrase:
    skill = Phrase("{skill:term} {total:signed}", skill=attack.skill, total=attack.total)
    return Phrase(
        "{who} attacks with {attack}, and {target} defends with {defence:term} {total:signed}.",
        who=attacker.name,
        attack=Phrase("{skill} ({weapon:term})", skill=skill, weapon=attack.weapon) if attack.weapon else skill,
        target=target.name,
        defence=attack.defence,
        total=attack.defence_total,
    )


def common_assumptions(terms: Terms) -> tuple[Phrase, ...]:
    rated = terms.house.weapon_ratings and terms.kind is Track.PHYSICAL
    return (
        Phrase("Everyone starts as their sheet stands, within reach, and throws {n:die|dice}.", n=terms.house.dice),
        *([Phrase("Weapons and armour count by their ratings.")] if rated else []),
        Phrase("A hit is paid with the lightest consequences, then the smallest box; never with an extreme one."),
        Phrase("Nobody invokes, spends a boost, uses a stunt or a spell, or concedes."),
    )
