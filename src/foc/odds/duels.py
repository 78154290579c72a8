"""The exact odds of a fight between two.

Wounds never change a roll, so how many hits each can take is independent of the other, and is worked out alone.
What is left is a race between two counts of hits, on a grid of some fifty cells and not thousands of pairs of sheets.
"""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations, product

from msgspec import Struct

from foc.rules import BadInput, Character, Severity
from foc.rules.conflict import initiative
from foc.rules.harm import open_boxes, open_slots
from foc.rules.tracks import SLOTS
from foc.rules.words import Phrase

from .tactics import PLAIN_FIGHT, Attack, Terms, attack_phrase, best_attack, common_assumptions, payments


class Duellist(Struct, frozen=True, kw_only=True):
    name: str
    wins: Fraction
    taken: dict[Severity, Fraction]  # the expected number of new consequences of each size

    @property
    def consequences(self) -> Fraction:
        return sum(self.taken.values(), Fraction())


class Duel(Struct, frozen=True, kw_only=True):
    sides: tuple[Duellist, Duellist]  # in the order given
    neither: Fraction  # 1 if neither can harm the other, else 0
    exchanges: Fraction | None  # expected; none if it never ends
    assumptions: tuple[Phrase, ...]


class _Stamina(Struct, frozen=True):
    """How someone bears up under the other's attacks. Lists go by the number of hits so far."""

    hit: Fraction  # the chance that an attack lands
    standing: list[Fraction]  # ends with 0
    taken: list[dict[Severity, Fraction]]  # the consequences that the next hit is expected to leave


def duel(one: Character, other: Character, terms: Terms = PLAIN_FIGHT) -> Duel:
    """A fight until one is taken out. Where the turn order ties, `one` starts."""
    for character in (one, other):
        if character.members != 1:
            refusal = BadInput("duel-mob", "{who} is a mob, and a duel is between two.", who=character.name)
            raise refusal.instead("Simulate the fight.")
    starts = initiative(one, terms.kind) >= initiative(other, terms.kind)
    first, second = (one, other) if starts else (other, one)
    opening, answer = best_attack(first, second, terms), best_attack(second, first, terms)
    ahead, behind = _stamina(first, answer, terms), _stamina(second, opening, terms)
    on_first, on_second, exchanges = _race(ahead, behind)
    sides = (
        Duellist(name=first.name, wins=_falls(behind, on_second), taken=_taken(ahead, on_first)),
        Duellist(name=second.name, wins=_falls(ahead, on_first), taken=_taken(behind, on_second)),
    )
    assumptions = (
        Phrase("{who} acts first.", who=first.name),
        attack_phrase(first, second, opening),
        attack_phrase(second, first, answer),
        *common_assumptions(terms),
    )
    neither = 1 - sides[0].wins - sides[1].wins
    return Duel(sides=sides if starts else sides[::-1], neither=neither, exchanges=exchanges, assumptions=assumptions)


def _stamina(character: Character, attack: Attack, terms: Terms) -> _Stamina:
    hits = sorted((size, ways) for size, ways in attack.hits.items() if size)
    landing = sum(ways for _, ways in hits)
    choices = list(_choices(character, terms))
    stamina = _Stamina(Fraction(landing, sum(attack.hits.values())), [Fraction(1)], [])
    sheets, throws = {0: 1}, 1  # what is spent, as bits, with how many of the throws so far lead there
    while sheets:
        before, sheets, throws = sheets, Counter(), throws * (landing or 1)
        taken = dict.fromkeys(SLOTS, 0)
        for spent, reached in before.items():
            left = (choice for choice in choices if not choice[1] & spent)
            absorbs = 0
            for size, ways in hits:
                # A choice too small for one hit is too small for the larger ones, so the search goes on from it.
                if absorbs < size and not (found := next((one for one in left if one[0] >= size), None)):
                    break
                assert found
                absorbs, bits, slots = found
                sheets[spent | bits] += reached * ways
                for slot in slots:
                    taken[slot] += reached * ways
        stamina.standing.append(Fraction(sum(sheets.values()), throws))
        stamina.taken.append({slot: Fraction(ways, throws) for slot, ways in taken.items() if ways})
    return stamina


def _choices(character: Character, terms: Terms) -> Iterator[tuple[int, int, tuple[Severity, ...]]]:
    """Every payment in the rules' order: what it absorbs, a bit for each box and slot that it spends, and its slots."""
    slots = open_slots(character, terms.kind)
    bits: dict[tuple[Severity, ...], list[int]] = {}
    for count in range(len(slots) + 1):
        for places in combinations(range(len(slots)), count):
            bits.setdefault(tuple(slots[place] for place in places), []).append(sum(1 << place for place in places))
    boxes = {0: 0} | {box: 1 << len(slots) + box for box in open_boxes(character, terms.kind, terms.house)}
    for payment in payments(character, terms):
        yield from ((payment.absorbs, boxes[payment.box] | spent, payment.slots) for spent in bits[payment.slots])


def _race(first: _Stamina, second: _Stamina) -> tuple[list[Fraction], list[Fraction], Fraction | None]:
    """For each, the chance that their nth hit would be dealt them before the other falls; and the exchanges."""
    on_first, on_second = [Fraction()] * len(first.taken), [Fraction()] * len(second.taken)
    p, q = second.hit, first.hit
    if not (eventful := 1 - (1 - p) * (1 - q)):
        return on_first, on_second, None
    only_p, only_q, both = p * (1 - q) / eventful, (1 - p) * q / eventful, p * q / eventful
    # What is left of the second once the first has struck, at each count of hits.
    answers = [only_q * second.standing[j] + both * second.standing[j + 1] for j in range(len(on_second))]
    reached: dict[tuple[int, int], Fraction] = {}  # the chance that an exchange starts there, if nobody ever fell
    for i, j in product(range(len(on_first)), range(len(on_second))):
        routes = ((i, j - 1), only_p), ((i - 1, j), only_q), ((i - 1, j - 1), both)
        reached[i, j] = sum((reached[cell] * step for cell, step in routes if cell in reached), Fraction(i == j == 0))
        on_second[j] += reached[i, j] * first.standing[i]
        on_first[i] += reached[i, j] * answers[j]
    exchanges = sum(map(Fraction.__mul__, on_second, second.standing), Fraction()) / eventful
    return on_first, [chance * p / eventful for chance in on_second], exchanges


def _falls(stamina: _Stamina, dealt: list[Fraction]) -> Fraction:
    return sum((chance * (stamina.standing[n] - stamina.standing[n + 1]) for n, chance in enumerate(dealt)), Fraction())


def _taken(stamina: _Stamina, dealt: list[Fraction]) -> dict[Severity, Fraction]:
    hits = list(zip(dealt, stamina.taken, strict=True))
    return {slot: sum((chance * taken[slot] for chance, taken in hits if slot in taken), Fraction()) for slot in SLOTS}
