"""Fights of mobs and whole parties: too many ways to go to count them, so they are played many times over."""

import random
from collections.abc import Sequence
from enum import StrEnum
from itertools import chain
from math import sqrt

from msgspec import Struct

from foc.rules import BadInput, Character, absorb
from foc.rules.conflict import initiative
from foc.rules.npcs import strike_nameless
from foc.rules.words import Phrase

from .rolls import percent
from .tactics import PLAIN_FIGHT, Terms, best_attack, common_assumptions, payments

RUNS = 2000
MOST_EXCHANGES = 50
_TRIAL, _TURNS, _FEWEST_RUNS = 10, 30_000, 50  # a scene's fight gets about so many turns, over all its runs
_Z = 1.96  # 95% confidence


class Danger(StrEnum):
    EASY = "easy"
    FAIR = "fair"
    HARD = "hard"
    TOO_HARD = "too hard"
    STALEMATE = "stalemate"


class Toll(Struct, frozen=True, kw_only=True):
    """What the fights cost one fighter, or one mob."""

    name: str
    taken_out: float  # the share of the fights
    consequences: float  # new ones, on average


class Skirmish(Struct, frozen=True, kw_only=True):
    wins: float  # the party's share of the fights
    losses: float
    undecided: float
    margin: float  # of `wins`, at 95% confidence
    casualty: float  # the share in which any of the party was taken out
    exchanges: float
    party: tuple[Toll, ...]
    foes: tuple[Toll, ...]
    danger: Danger
    assumptions: tuple[Phrase, ...]

    @property
    def verdict(self) -> Phrase:
        judgement = {
            Danger.EASY: Phrase("An easy fight."),
            Danger.FAIR: Phrase("A fair fight."),
            Danger.HARD: Phrase("A hard fight: it will take fate points, or a plan."),
            Danger.TOO_HARD: Phrase("Too hard for a straight fight: leave a way out."),
            Danger.STALEMATE: Phrase("A stalemate: blows alone will seldom settle it."),
        }
        return Phrase(
            "{judgement} The party wins {wins} of the time (give or take {margin:.1f} points), "
            "and someone in it is taken out {casualty} of the time.",
            judgement=judgement[self.danger],
            wins=percent(self.wins),
            margin=100 * self.margin,
            casualty=percent(self.casualty),
        )


def danger_of(wins: float, undecided: float, casualty: float) -> Danger:
    if undecided > 0.5:
        return Danger.STALEMATE
    if wins < 0.4:
        return Danger.TOO_HARD
    if wins < 0.75:
        return Danger.HARD
    return Danger.EASY if wins >= 0.95 and casualty < 0.25 else Danger.FAIR


def margin_of_error(share: float, runs: int) -> float:
    """The farther end of Wilson's interval, which does not shrink to nothing when every run agrees."""
    pull = _Z * _Z / runs
    middle = (share + pull / 2) / (1 + pull)
    return abs(middle - share) + _Z * sqrt((share * (1 - share) + pull / 4) / runs) / (1 + pull)


class _Condition:
    """A sheet at some point of the fight. What the rules make of each hit on it is asked once."""

    def __init__(self, sheet: Character, terms: Terms, known: "dict[object, _Condition]") -> None:
        self.sheet, self.terms, self.known = sheet, terms, known
        self.initiative = initiative(sheet, terms.kind)
        self.payments = [] if sheet.is_nameless else payments(sheet, terms)
        self.next: dict[int, _Condition | None] = {0: self}

    def after(self, hit: int) -> "_Condition | None":
        """None is taken out."""
        if hit not in self.next:
            self.next[hit] = self._struck(hit)
        return self.next[hit]

    def _struck(self, hit: int) -> "_Condition | None":
        if self.sheet.is_nameless:
            sheet = strike_nameless(self.sheet, hit)
        elif payment := next((one for one in self.payments if one.absorbs >= hit), None):
            sheet = absorb(self.sheet, self.terms.kind, payment)
        else:
            return None
        key = sheet.members, frozenset(sheet.stress), tuple(sorted(one.severity for one in sheet.consequences))
        if sheet.members and key not in self.known:
            self.known[key] = _Condition(sheet, self.terms, self.known)
        return self.known.get(key)


class _Arena:
    """Fighters go by number, the party first."""

    def __init__(self, party: Sequence[Character], foes: Sequence[Character], terms: Terms, seed: int) -> None:
        self.fresh = [_Condition(sheet, terms, {}) for sheet in (*party, *foes)]
        self.party, self.terms, self.random = len(party), terms, random.Random(seed)
        self.throws: dict[tuple[int, int, int, int], list[int]] = {}

    def fight(self) -> tuple[list[_Condition], list[int], list[int], int]:
        """Everyone's last condition, who stands on each side, and the exchanges that it took."""
        now = list(self.fresh)
        party, foes = list(range(self.party)), list(range(self.party, len(now)))
        targets: dict[int, int] = {}
        for exchange in range(1, MOST_EXCHANGES + 1):
            for actor in sorted(chain(party, foes), key=lambda one: now[one].initiative, reverse=True):
                friends, enemies = (party, foes) if actor < self.party else (foes, party)
                if actor not in friends:
                    continue
                if targets.get(actor) not in enemies:
                    targets[actor] = self.random.choice(enemies)
                target = targets[actor]
                if struck := now[target].after(self._hit(actor, now[actor].sheet, target, now[target].sheet)):
                    now[target] = struck
                    continue
                enemies.remove(target)
                if not enemies:
                    return now, party, foes, exchange
        return now, party, foes, MOST_EXCHANGES

    def _hit(self, actor: int, attacker: Character, target: int, victim: Character) -> int:
        key = actor, attacker.members, target, victim.members
        if key not in self.throws:
            hits = best_attack(attacker, victim, self.terms).hits
            self.throws[key] = [hit for hit, ways in hits.items() for _ in range(ways)]
        return self.random.choice(self.throws[key])


def skirmish(
    party: Sequence[Character],
    foes: Sequence[Character],
    terms: Terms = PLAIN_FIGHT,
    *,
    runs: int = RUNS,
    seed: int = 0,
) -> Skirmish:
    """Play a fight `runs` times. The same seed gives the same figures. The dead take no part."""
    party, foes = _able(party), _able(foes)
    if not party or not foes or runs < 1:
        raise BadInput("no-fight", "A fight needs someone standing on each side, and one run at least.")
    everyone, arena = [*party, *foes], _Arena(party, foes, terms, seed)
    out, taken = [0] * len(everyone), [0] * len(everyone)
    wins = losses = casualties = exchanges = 0
    for _ in range(runs):
        last, party_left, foes_left, length = arena.fight()
        wins += not foes_left
        losses += not party_left
        casualties += len(party_left) < len(party)
        exchanges += length
        for number, sheet in enumerate(everyone):
            out[number] += number not in party_left and number not in foes_left
            taken[number] += len(last[number].sheet.consequences) - len(sheet.consequences)
    tolls = [Toll(name=s.name, taken_out=out[n] / runs, consequences=taken[n] / runs) for n, s in enumerate(everyone)]
    undecided = (runs - wins - losses) / runs
    return Skirmish(
        wins=wins / runs,
        losses=losses / runs,
        undecided=undecided,
        margin=margin_of_error(wins / runs, runs),
        casualty=casualties / runs,
        exchanges=exchanges / runs,
        party=tuple(tolls[: len(party)]),
        foes=tuple(tolls[len(party) :]),
        danger=danger_of(wins / runs, undecided, casualties / runs),
        assumptions=(*_assumptions(runs, seed), *common_assumptions(terms)),
    )


def scene_fight(party: Sequence[Character], foes: Sequence[Character], terms: Terms = PLAIN_FIGHT) -> Skirmish | None:
    """Is this fight too hard? None if either side has nobody. A long fight is played fewer times, to answer at once."""
    if not (_able(party) and _able(foes)):
        return None
    turns = skirmish(party, foes, terms, runs=_TRIAL).exchanges * (len(party) + len(foes))
    return skirmish(party, foes, terms, runs=min(max(int(round(_TURNS / turns, -2)), _FEWEST_RUNS), RUNS))


def _able(side: Sequence[Character]) -> list[Character]:
    return [one for one in side if one.members > 0 and not one.dead]


def _assumptions(runs: int, seed: int) -> tuple[Phrase, ...]:
    return (
        Phrase("The fight was played {runs:time|times}, from seed {seed}.", runs=runs, seed=seed),
        Phrase("Turns go by the book's order, the party first on a tie; a mob's bonus falls with its numbers."),
        Phrase("Each picks a foe at random, and keeps to them with the attack that harms them most."),
        Phrase("A fight that outlasts {n} exchanges is undecided.", n=MOST_EXCHANGES),
    )
