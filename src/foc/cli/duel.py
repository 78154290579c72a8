"""`foc duel`: who would win a fight or a contest."""

import os
from collections.abc import Iterator, Sequence

import click

from foc import odds
from foc.campaign.language.nearness import pick_nearest
from foc.campaign.language.references import people
from foc.campaign.language.verbs import Reading
from foc.campaign.seats import KEEPER
from foc.campaign.sight import Sight
from foc.campaign.state import State
from foc.content import compendium
from foc.files import read_character, read_house_rules
from foc.odds import Duel, Skirmish, Terms, percent
from foc.odds.contests import contest_rank
from foc.odds.skirmishes import RUNS
from foc.rules import BadInput, Character, HouseRules, Track
from foc.rules.names import fold, nearest
from foc.rules.skills import skill_spellings

from .foresight import as_data, bars
from .layout import bullets, columns
from .output import json_option, print_json, say
from .setting import house_option, state_of


@click.command()
@click.argument("characters", nargs=-1, required=True)
@click.option("--vs", "foes", multiple=True, metavar="CHARACTER", help="A foe of them all. May be repeated.")
@click.option("--mental", is_flag=True, help="A mental conflict: Influence against Will.")
@click.option("--contest", metavar="SKILL[,SKILL]", help="A contest in this skill, or in one skill for each side.")
@click.option("--runs", type=click.IntRange(1, 1_000_000), help=f"How often to simulate it.  [default: {RUNS}]")
@click.option("--seed", type=int, default=0, show_default=True, help="The simulation's dice.")
@click.option("--campaign", metavar="FILE", help="Take the house rules, and characters by name, from this campaign.")
@house_option
@json_option
def duel(
    characters: tuple[str, ...],
    foes: tuple[str, ...],
    mental: bool,
    contest: str | None,
    runs: int | None,
    seed: int,
    campaign: str | None,
    settings: tuple[str, ...],
    as_json: bool,
) -> None:
    """Give the odds of a fight or a contest between character files, or a campaign's characters.

    \b
      foc duel linda.yaml thomas.yaml
      foc duel linda.yaml mark.yaml --vs cultists.yaml --vs thomas.yaml
      foc duel linda.yaml thomas.yaml --contest Stealth,Notice
      foc duel Linda Thomas --campaign friday.foc

    A contest and a fight between two are exact. With a mob, with more than two, or with --runs, a fight is simulated.
    """
    if not foes and len(characters) != 2 and not (contest and len(characters) > 2):
        raise click.UsageError("Name two characters, or put --vs before each foe.")
    if contest is not None and (mental or runs):
        raise click.UsageError("--mental and --runs are for fights, not contests.")
    state = state_of(campaign)
    house, content = read_house_rules(settings, state.house), compendium()
    terms = Terms(kind=Track.MENTAL if mental else Track.PHYSICAL, house=house, known=content.specialities)
    party, others = (
        [_character(typed, state if campaign else None, house) for typed in paths]
        for paths in ((characters, foes) if foes else (characters[:1], characters[1:]))
    )
    if contest is not None:
        data, lines = _contest([party, others] if foes else [[one] for one in party + others], contest, terms)
    elif not runs and [one.members for one in party + others] == [1, 1]:
        exact = odds.duel(party[0], others[0], terms)
        data, lines = {"method": "exact", **as_data(exact)}, _duel_lines(exact)
    else:
        played = odds.skirmish(party, others, terms, runs=runs or RUNS, seed=seed)
        data, lines = skirmish_data(played), _skirmish_lines(played)
    if as_json:
        print_json(data)
    else:
        say("\n".join(lines))


def _character(typed: str, state: State | None, house: HouseRules) -> Character:
    """A file, if there is one of that name; or else someone in the campaign."""
    if state is None or os.path.isfile(typed):  # noqa: PTH113 - Path.is_file raises on a name that no file could have
        return read_character(typed, house=house, compendium=compendium())
    found: Character = pick_nearest(typed, "character", people, Reading(Sight(state, KEEPER), compendium()))
    return found


def skirmish_data(played: Skirmish) -> dict[str, object]:
    return {"method": "simulated", "verdict": str(played.verdict), **as_data(played)}


def _duel_lines(exact: Duel) -> Iterator[str]:
    if exact.exchanges is None:
        yield "Neither can harm the other."
    else:
        yield "The exact chance of winning:"
        yield from bars((side.name, side.wins) for side in exact.sides)
        yield f"It lasts {float(exact.exchanges):.1f} exchanges on average. Consequences to expect:"
        rows = [[side.name, *(f"{float(n):.2f}" for n in side.taken.values())] for side in exact.sides]
        yield from columns([["", *exact.sides[0].taken], *rows], range(1, 4))
    yield from ("Assumed:", *bullets(exact.assumptions))


def _skirmish_lines(played: Skirmish) -> Iterator[str]:
    yield str(played.verdict)
    yield from bars([("Won", played.wins), ("Lost", played.losses), ("Undecided", played.undecided)])
    yield f"It lasts {played.exchanges:.1f} exchanges on average."
    rows = [[one.name, percent(one.taken_out), f"{one.consequences:.2f}"] for one in (*played.party, *played.foes)]
    yield from columns([["", "Taken out", "Consequences"], *rows], [1, 2])
    yield from ("Assumed:", *bullets(played.assumptions))


def _contest(sides: Sequence[Sequence[Character]], typed: str, terms: Terms) -> tuple[dict[str, object], Iterator[str]]:
    everyone = [one for side in sides for one in side]
    skills = [_skill(name.strip(), everyone, terms) for name in typed.split(",")]
    if len(skills) not in (1, len(sides)):
        raise click.UsageError(f"Give --contest one skill, or one for each of the {len(sides)} sides.")
    skills *= len(sides) // len(skills)
    ranks = [contest_rank(side, skill, terms) for side, skill in zip(sides, skills, strict=True)]
    race = odds.contest_odds(ranks, dice=terms.house.dice)
    rows = list(zip((" and ".join(one.name for one in side) for side in sides), skills, ranks, race.wins, strict=True))
    told = [dict(zip(("name", "skill", "rank", "wins"), row, strict=True)) for row in rows]
    data = {"sides": told, "exchanges": race.exchanges, "twists": race.twists, "assumptions": race.assumptions}
    lines = (
        "The exact chance of winning:",
        *bars((f"{name}, {skill} {rank:+d}", wins) for name, skill, rank, wins in rows),
        f"It lasts {float(race.exchanges):.1f} exchanges on average, with {float(race.twists):.1f} twists.",
        "Assumed:",
        *bullets(race.assumptions),
    )
    return {"method": "exact", **as_data(data)}, iter(lines)


def _skill(typed: str, everyone: Sequence[Character], terms: Terms) -> str:
    names = {field: field for one in everyone for field in one.education} | skill_spellings(terms.house.extra_skills)
    if found := next((skill for name, skill in names.items() if fold(name) == fold(typed)), None):
        return found
    refusal = BadInput("unknown-name", "“{name}” is neither a skill nor a field of theirs.", name=typed)
    raise refusal.instead("Did you mean {meant}?", meant=meant) if (meant := nearest(typed, names)) else refusal
