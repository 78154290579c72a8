"""`foc forecast`: what a chapter will do to a party's Sanity."""

from collections.abc import Iterator, Sequence
from typing import Any

import click

from foc import odds
from foc.campaign.chapters import scenes_of
from foc.content import compendium, lexicon
from foc.files import read_character, read_house_rules
from foc.files.chapters import read_chapter
from foc.odds import Adjust, Assign, Forecast, Move, Pause, Skip, Terms, WhatIf, cost_phrase, omens, percent, remarks
from foc.odds.descents import Descent
from foc.odds.forecasts import Outlook
from foc.odds.prospects import campaign_forecast, chapter_called, scene_cast
from foc.odds.sentences import CASE_NAMES, harmless
from foc.odds.skirmishes import scene_fight
from foc.prose.horrors import chapter_with_losses
from foc.rules import on_ladder
from foc.rules.chapters import Rest
from foc.rules.words import Phrase

from .duel import skirmish_data
from .foresight import as_data
from .layout import bullets, columns
from .output import json_option, print_json, say
from .setting import house_option, state_of


@click.command()
@click.argument("chapter", required=False)
@click.argument("characters", nargs=-1)
@click.option("--campaign", metavar="FILE", help="Take the party and the house rules from this campaign.")
@click.option("--title", metavar="TITLE", help="Which of the campaign's chapters.  [default: the one in hand]")
@click.option("--whole", is_flag=True, help="Also count what the campaign has played of its chapter.")
@house_option
@click.option("--move", nargs=2, multiple=True, metavar="WHAT TO", help="What if WHAT took the place of TO?")
@click.option("--skip", multiple=True, metavar="WHAT", help="What if it were left out?")
@click.option("--up", multiple=True, metavar="HORROR", help="What if its value were one higher?")
@click.option("--down", multiple=True, metavar="HORROR", help="What if its value were one lower?")
@click.option("--rest", multiple=True, metavar="WHAT", help="What if all stress cleared after it?")
@click.option("--no-rest", multiple=True, metavar="SCENE", help="What if no breather followed it?")
@click.option(
    "--only", nargs=2, multiple=True, metavar="HORROR WHO,…", help="What if only these saw it, or read the tome?"
)
@click.option("--all-apply", is_flag=True, help="Add a third case, in which every Psychosis applies.")
@click.option("--fights", is_flag=True, help="Also simulate a fight with each scene's NPCs.")
@json_option
def forecast(
    chapter: str | None,
    characters: tuple[str, ...],
    campaign: str | None,
    title: str | None,
    whole: bool,
    settings: tuple[str, ...],
    all_apply: bool,
    fights: bool,
    as_json: bool,
    **what_ifs: Any,
) -> None:
    """Foresee what a chapter will do to a party's Sanity.

    \b
      foc forecast chapel.yaml linda.yaml mark.yaml
      foc forecast chapel.yaml --campaign friday.foc --move 2.2 2.1 --rest nave
      foc forecast --campaign friday.foc

    With no CHAPTER file it takes what is left to play of the campaign's own chapter.
    WHAT is a horror, a tome or a scene: its number in the forecast, or the beginning of its name.
    Each what-if may be repeated. Nothing is changed, in the chapter or in the campaign.
    """
    if not characters and not campaign:
        raise click.UsageError("Name a chapter file and the party's character files, or a --campaign.")
    if chapter and (title or whole):
        raise click.UsageError("--title and --whole are for a campaign's own chapter: leave out the chapter file.")
    state = state_of(campaign)
    if not state.whole_party() and not characters:
        raise click.UsageError("That campaign has no investigator present.")
    house, content = read_house_rules(settings, state.house), compendium()
    if chapter:
        prepared = chapter_with_losses(read_chapter(chapter, house=house, compendium=content), lexicon())
        party = [*state.whole_party(), *(read_character(path, house=house, compendium=content) for path in characters)]
        casts = [[npc.sheet for npc in scene.npcs] for scene in prepared.scenes]
        seen = odds.forecast(prepared, party, house, _what_ifs(**what_ifs), all_apply=all_apply, lexicon=lexicon())
    else:
        kept = chapter_called(state, title or "")
        party, casts = [*state.whole_party()], [scene_cast(state, scene) for scene in scenes_of(state, kept)]
        seen = campaign_forecast(
            state, kept, _what_ifs(**what_ifs), all_apply=all_apply, whole=whole, house=house, lexicon=lexicon()
        )
    scenes = [(leg.name, casts[int(leg.id) - 1]) for leg in seen.scenes] if fights else []
    terms = Terms(house=house, known=content.specialities)
    fought = [(name, played) for name, cast in scenes if (played := scene_fight(party, cast, terms))]
    if as_json:
        judged = [{"scene": name, **skirmish_data(played)} for name, played in fought]
        print_json(_as_data(seen) | ({"fights": judged} if fights else {}))
        return
    say("\n".join(_lines(seen)))
    if fights:
        verdicts = [f"{name}: {played.verdict}" for name, played in fought] or ["No scene has anyone to fight."]
        say("\n".join(("", "If they fight all of a scene's NPCs, and spend no fate points", *bullets(verdicts))))


def _what_ifs(
    move: Sequence[tuple[str, str]],
    skip: Sequence[str],
    up: Sequence[str],
    down: Sequence[str],
    rest: Sequence[str],
    no_rest: Sequence[str],
    only: Sequence[tuple[str, str]],
) -> Iterator[WhatIf]:
    yield from (Move(what, to) for what, to in move)
    yield from map(Skip, skip)
    yield from (Adjust(what, by) for names, by in ((up, 1), (down, -1)) for what in names)
    yield from (Pause(what, kind) for names, kind in ((rest, Rest.FULL), (no_rest, Rest.NONE)) for what in names)
    yield from (Assign(what, tuple(filter(None, map(str.strip, who.split(","))))) for what, who in only)


def _as_data(seen: Forecast) -> dict[str, object]:
    investigators = [
        {"name": one.name, "fate_points": one.fate_points, "tested": one.tested, "start": one.start}
        | {case.value: descent for case, descent in one.cases.items()}
        for one in seen.investigators
    ]
    sentences = {case.value: omens(seen, case) for case in seen.cases} | {"remarks": remarks(seen)}
    told = {"investigators": investigators, "scenes": seen.scenes, "harmless": harmless(seen), "sentences": sentences}
    return {"title": seen.title, **as_data(told)}


def _lines(seen: Forecast) -> Iterator[str]:
    yield seen.title or "The forecast"
    for outlook in seen.investigators:
        if rows := _rows(seen, outlook):
            held = Phrase("{n:fate point|fate points}", n=outlook.fate_points)
            yield f"\n{outlook.name}: Sanity {on_ladder(outlook.start.sanity)}, {held}"
            yield from columns(
                [["", "", "Value", *(case.replace("_", " ").capitalize() for case in seen.cases)], *rows]
            )
    for case in seen.cases:
        yield from ("", str(CASE_NAMES[case]), *bullets(omens(seen, case)))
    if told := remarks(seen):
        yield from ("", "In any case", *bullets(told))


def _rows(seen: Forecast, outlook: Outlook) -> list[list[str]]:
    costs = [_costs(descent) for descent in outlook.cases.values()]
    return [
        [id, dread.name, "" if dread.value is None else f"{dread.value:+d}", *(cost.get(id, "-") for cost in costs)]
        for id, dread in seen.dreads.items()
        if any(id in cost for cost in costs)
    ]


def _costs(descent: Descent) -> dict[str, str]:
    costs = {step.dread: str(cost_phrase(step)) for step in descent.steps}
    for risk in descent.chances.risks if descent.chances else ():
        if risk.breaks:
            costs[risk.dread] = f"{costs.get(risk.dread, '-')} (breaks {percent(risk.breaks)})"
    return costs
