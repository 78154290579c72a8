"""A crowded scene, and a seeded fight in it that can go on for ever."""

import random
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count
from typing import NamedTuple, TypeVar

from foc.campaign.language.lexer import quote
from foc.campaign.things import Aspect, Hit, Person, Roll, Zone
from foc.content import starter
from foc.rules import Refusal, ways_to_absorb
from foc.store import Campaign
from foc.store.shelf import DiskShelf

T = TypeVar("T")

PHONES = ("Hedwig", "Bruno", "Zinaida", "Amos")
PARTY = (*PHONES, "Elias", "Shirin")  # the Keeper types for the last two
FOES = ("Ferryman", "Priest", "Widow", "Stoker", "Customs officer")
MOBS = ("Cultists", "Dockers", "Hounds")
_LOOKS = ("Thick", "Broken", "Burning", "Slippery", "Swaying", "Dark", "Frozen", "Scattered", "Rusty", "Bloody")
_THINGS = ("smoke", "glass", "curtains", "boards", "lamps", "corners", "points", "trunks", "chains", "linen")


class Move(NamedTuple):
    seat: str  # "keeper", or one of PHONES
    line: str
    on_card: bool = False  # tapped on an open roll, so the page also says what it expects that roll to be


def set_the_scene(campaign: Campaign) -> None:
    """Six full sheets against five main NPCs and three mobs, in five zones, with a full tray behind the screen."""
    for sheet in starter.INVESTIGATORS:
        campaign.do(f"import {quote(str(sheet))}", shelf=DiskShelf())
    campaign.do(f"chapter load {quote(str(starter.CHAPTER))}", shelf=DiskShelf())
    for line in _scene(campaign):
        campaign.do(line)


def _scene(campaign: Campaign) -> Iterator[str]:
    yield from ("date 1 November 1923", "session start", "stage")
    yield "zone add Platform, Roof"
    zones = [f"@{zone.id}" for zone in campaign.state.all(Zone)]
    skills = "Fight 3 Athletics 2 Physique 2 Will 2 Notice 1 Shoot 1 Stealth 1"
    for name in FOES:
        yield f"npc add {name} main {skills} --concept Sworn to the tide --trouble Afraid of the dawn"
    yield from (f"mob add {name} 4 fair Fight 2 Athletics 1" for name in MOBS)
    yield from (f"move {name} to {zones[n % len(zones)]}" for n, name in enumerate((*PARTY, *FOES, *MOBS)))
    for n, (look, thing) in enumerate(zip(_LOOKS, _THINGS, strict=True)):
        place = f"--on {zones[n]}" if n < len(zones) else f"--free 1 --for {PARTY[n - len(zones)]}"
        yield f"aspect add {look} {thing} {place}"
    for n, name in enumerate(PHONES):
        yield f"psychosis add {name} mild Counts the sleepers"
        yield f"clue add Torn ticket {n} --text Punched at Trieste --to {name}"
        yield f"npc add Lurker {n} fair Stealth 2 --hidden"
        yield f"aspect add Loose coupling {n} --hidden"
        yield f"tray add Face at window {n} {n + 1}"
        yield f"debt The Pharaoh has noticed --for {name}"
    yield from ("handout add The telegram --text Come at once. --language German", "handout give Telegram")
    yield f"conflict start {', '.join((*PARTY, *FOES, *MOBS))}"


class Fight:
    """Gives lines as the pages spell them. Whoever takes one carries it out before asking for the next.

    Now and then one is refused, as at a table: a move of two zones, say.
    """

    def __init__(self, campaign: Campaign, seed: int = 1, heroes: Sequence[str] = PARTY) -> None:
        self._heroes = heroes
        self._campaign, self._random, self._numbers = campaign, random.Random(seed), count(1)
        self._scenery = set(campaign.state.things)

    def __iter__(self) -> Iterator[Move]:
        turns = {self._attack: 8, self._advantage: 4, self._horror: 1, self._compel: 1, self._aside: 10}
        while True:
            yield from self._random.choices(list(turns), list(turns.values()))[0]()

    def _attack(self) -> Iterator[Move]:
        hero, foe = self._someone(self._heroes), self._someone(FOES)
        attacker, victim = self._random.sample([hero, foe], 2)
        if hero.zone != foe.zone:
            yield Move("keeper", f"move @{foe.id} to @{hero.zone} --override")
        yield _by(attacker, f"attack --who @{attacker.id} --skill Fight --targets @{victim.id} --dice {self._dice()}")
        yield _by(victim, f"defend --who @{victim.id} --skill Athletics --dice {self._dice()}", on_card=True)
        yield from self._finish(hero)

    def _advantage(self) -> Iterator[Move]:
        hero, text = self._someone(self._heroes), f"{self._pick(_LOOKS)} {self._pick(_THINGS)} {next(self._numbers)}"
        yield _by(hero, f"advantage --who @{hero.id} --skill Notice --text {quote(text)} --vs 2 --dice {self._dice()}")
        yield from self._finish(hero)

    def _horror(self) -> Iterator[Move]:
        """All six at once: the most that a page ever has to show anew."""
        yield Move("keeper", f"horror {quote(f'The {self._pick(_THINGS)} stirs')} {self._pick((2, 3, 4))}")
        yield from self._finish(self._someone(self._heroes))

    def _compel(self) -> Iterator[Move]:
        hero = self._someone(self._heroes)
        yield Move("keeper", f"compel @{hero.id} trouble It goes wrong by the {self._pick(_THINGS)}")
        yield _by(hero, f"accept --who @{hero.id}")

    def _aside(self) -> Iterator[Move]:
        hero, zone = self._someone(self._heroes), f"@{self._pick(self._campaign.state.all(Zone)).id}"
        yield self._pick(
            (
                _by(hero, f"move @{hero.id} to {zone}"),
                Move("keeper", f"move {self._pick(MOBS)} to {zone}"),
                _by(hero, f"fate @{hero.id} {'+1' if hero.fate_points < 3 else '-1'}"),
                _by(hero, f"note The {self._pick(FOES)} lied about the {self._pick(_THINGS)}"),
                Move("keeper", "exchange"),
            )
        )

    def _finish(self, hero: Person) -> Iterator[Move]:
        """Close what is open, pay for it, and clear enough that the scene neither empties nor grows."""
        if self._random.random() < 0.6:
            if not self._campaign.state.get(Person, hero.id).fate_points:
                yield Move("keeper", f"fate @{hero.id} +2")
            yield _by(hero, f"invoke --who @{hero.id} --aspect @{hero.id}.concept", on_card=True)
        yield Move("keeper", "done all", on_card=True)
        for hit in self._campaign.state.all(Hit):
            yield from self._pay(hit)
        made = [aspect for aspect in self._campaign.state.all(Aspect) if aspect.id not in self._scenery]
        yield from (Move("keeper", f"aspect remove @{aspect.id}") for aspect in made[:-4])

    def _pay(self, hit: Hit) -> Iterator[Move]:
        state = self._campaign.state
        victim = state.get(Person, hit.who)
        ways = ways_to_absorb(victim, hit.track, hit.shifts, state.house)
        if box := next((way.box for way in ways if not way.slots), 0):
            yield _by(victim, f"take --who @{victim.id} --hit @{hit.id} --box {box}")
        else:
            yield Move("keeper", f"cancel @{hit.id}")
        for marked in victim.stress[1:]:
            yield _by(victim, f"stress @{victim.id} {marked.track} {marked.value} off")

    def _someone(self, names: Sequence[str]) -> Person:
        name = self._pick(names)
        return next(person for person in self._campaign.state.all(Person) if person.name.startswith(name))

    def _dice(self) -> str:
        return "".join(self._random.choices("+0-", k=3))

    def _pick(self, choices: Sequence[T]) -> T:
        return self._random.choice(choices)


def _by(person: Person, line: str, *, on_card: bool = False) -> Move:
    name = person.name.split()[0]
    return Move(name if name in PHONES else "keeper", line, on_card)


def play(campaign: Campaign, until: int) -> None:
    """Fight on until the log has so many entries, and nothing is open."""
    for move in Fight(campaign, seed=0):
        with suppress(Refusal):
            campaign.do(move.line, campaign.seat(move.seat))
        if campaign.latest >= until and not (campaign.state.all(Roll) or campaign.state.all(Hit)):
            return
