"""The dread forecast's page."""

from collections.abc import Mapping
from functools import partial
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from foc.campaign.state import State
from foc.campaign.things import Id, KeptChapter
from foc.odds import Case, remarks
from foc.odds.adopting import can_keep_all, lines_to_keep
from foc.odds.course import Dread, Faced, Played
from foc.odds.prospects import progress, stale_scene
from foc.rules import BadInput, Rank
from foc.rules.words import Phrase, Translate
from foc.web.live.visit import KeeperVisit
from foc.web.render.context import Context, Later

from .cases import ToldCase, told_case
from .itinerary import SceneStop, itinerary
from .what_ifs import Query, Question, read_question


class Switch(Struct, frozen=True):
    is_on: bool
    toggled: Query


class Heading(Struct, frozen=True, kw_only=True):
    chapter: Id
    title: str
    has_others: bool
    whole: Switch | None  # once some of the chapter has been played


class NoForecast(Context, frozen=True, kw_only=True):
    template = "forecast/nothing.html"
    why: Literal["no-chapter", "garbled", "played", "quiet", "nobody"]
    heading: Heading | None = None
    fault: str = ""
    has_investigators: bool = False
    caveats: tuple[Phrase, ...] = ()


class Witness(Struct, frozen=True, kw_only=True):
    name: str
    sanity: Rank
    fate_points: int


class Changes(Struct, frozen=True, kw_only=True):
    """What can be done with the what-ifs that are being tried."""

    to_keep: list[str]  # command lines
    can_keep_all: bool
    reset: Query


class ForecastPage(Context, frozen=True, kw_only=True):
    template = "forecast/page.html"
    heading: Heading
    query: Query
    all_apply: Switch
    scenes: list[SceneStop]
    changes: Changes | None
    stale: tuple[Id, str] | None  # the running scene, if the tray has its horrors as they were written before
    cases: list[ToldCase]
    witnesses: list[Witness]
    ledger: list[tuple[Dread, ...]]  # by scene
    has_therapy: bool
    remarks: list[Phrase]


def forecast_page(visit: KeeperVisit) -> Later:
    return partial(_page, visit.state, visit.query, visit.translate)


def _page(state: State, query: Mapping[str, str], translate: Translate) -> ForecastPage | NoForecast:
    if not state.all(KeptChapter):
        return NoForecast(why="no-chapter")
    try:
        return _foreseen(state, read_question(state, query))
    except BadInput as fault:
        return NoForecast(why="garbled", fault=fault.say(translate))


def _foreseen(state: State, asked: Question) -> ForecastPage | NoForecast:
    seen, scenes, heading = asked.forecast(state), itinerary(state, asked), _heading(state, asked)
    tested = [outlook for outlook in seen.investigators if outlook.tested]
    if not any(scene.horrors for scene in scenes):
        return NoForecast(why="played" if seen.behind else "quiet", heading=heading, caveats=seen.caveats)
    if not tested:
        return NoForecast(why="nobody", heading=heading, has_investigators=bool(state.investigators()))
    written = replace(asked, what_ifs=()).forecast(state) if asked.what_ifs else seen
    stale = stale_scene(state, asked.chapter)
    return ForecastPage(
        heading=heading,
        query=asked.query,
        all_apply=Switch(asked.all_apply, replace(asked, all_apply=not asked.all_apply).query),
        scenes=scenes,
        changes=_changes(state, asked) if asked.all_apply or seen.scenes != written.scenes else None,
        stale=(stale.id, stale.name) if stale else None,
        cases=[told_case(seen, written, case) for case in (Case.KIND, seen.cases[-1])],
        witnesses=[Witness(name=one.name, sanity=one.start.sanity, fate_points=one.fate_points) for one in tested],
        ledger=[scene.dreads for scene in seen.scenes if scene.dreads],
        has_therapy=seen.house.psychosis_recovery == "therapy",
        remarks=remarks(seen),
    )


def _heading(state: State, asked: Question) -> Heading:
    is_begun = any(isinstance(step, Played | Faced) for step in progress(state, asked.chapter))
    return Heading(
        chapter=asked.chapter.id,
        title=asked.chapter.title,
        has_others=len(state.all(KeptChapter)) > 1,
        whole=Switch(asked.whole, replace(asked, whole=not asked.whole).query) if is_begun else None,
    )


def _changes(state: State, asked: Question) -> Changes:
    return Changes(
        to_keep=lines_to_keep(state, asked.chapter, asked.what_ifs, whole=asked.whole) if asked.what_ifs else [],
        can_keep_all=can_keep_all(state, asked.chapter, asked.what_ifs, whole=asked.whole),
        reset=replace(asked, what_ifs=(), all_apply=False).query,
    )
