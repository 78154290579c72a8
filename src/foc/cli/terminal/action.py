"""What is under way: a conflict, contest or challenge, open rolls and tests, hits and compels."""

from collections.abc import Iterator

from rich.text import Text

from foc.campaign.views.shapes import ConflictView, Price, RollView, SideView, TaskView, TeamView, View
from foc.rules import on_ladder
from foc.rules.actions import Outcome
from foc.rules.tracks import Track

from .cards import counted
from .page import BOON, BRASS, HARM, NAME, QUIET, Page, Row, ink, joined, phrase, secret, stacked, tag

_FACES = {1: "[+]", 0: "[ ]", -1: "[-]"}
_OUTCOMES = {
    Outcome.FAIL: ("failed", HARM),
    Outcome.TIE: ("tied", BRASS),
    Outcome.SUCCESS: ("succeeded", BOON),
    Outcome.STYLE: ("succeeded with style", BOON),
}


def draw_action(page: Page, view: View) -> None:
    if conflict := view.conflict:
        state = "over" if conflict.over else f"exchange {conflict.exchange}"
        page.section(f"A {conflict.kind} conflict, {state}", _turns(conflict))
    if contest := view.contest:
        page.section(
            f"{contest.name or 'A contest'}, exchange {contest.exchange}",
            map(_team, contest.teams),
        )
    if challenge := view.challenge:
        page.section(challenge.name or "A challenge", [_task(task) for task in challenge.tasks] or [["No tasks yet."]])
    for roll in reversed(view.rolls):
        page.heading(phrase(ink(f"Open roll: {roll.heading}", f"bold {BRASS}"), secret(roll.hidden)))
        page.columns(_sides(roll))
    for test in reversed(view.tests):
        title = f"{'Shock' if test.shock else 'Sanity test'}: {test.name}, {on_ladder(test.value)}"
        page.heading(phrase(ink(title, f"bold {BRASS}"), secret(test.hidden), tag("waits for the Keeper" * test.held)))
        page.columns(map(_witness, test.rows))
    page.section("Hits", ((phrase(ink(hit.name, NAME), secret(hit.hidden)), _price(hit)) for hit in view.hits))
    page.section(
        "Compels", ((ink(one.name, NAME), joined([ink(one.aspect, "italic"), one.text])) for one in view.compels)
    )


def harm(price: Price) -> str:
    track = "Sanity" if price.track is Track.SANITY else price.track
    return f"a {track} hit of {counted(price.shifts, 'shift')}"


def _turns(conflict: ConflictView) -> Iterator[Row]:
    for turn in conflict.order:
        is_next = turn.who == conflict.next and not conflict.over
        state = [ink(turn.out, HARM) if turn.out else "has acted" * turn.acted, "full defence" * turn.guarding]
        yield (
            ink(f"{'>' if is_next else ' '} {turn.name}", NAME if is_next else QUIET if turn.acted or turn.out else ""),
            ink(turn.side, QUIET),
            joined(state),
        )


def _team(team: TeamView) -> Row:
    lead = tag("in the lead" if team.leads else "tied" if team.tied else "")
    state = phrase(team.result, lead, "to roll" * team.to_roll)
    return ink(team.name, NAME), counted(team.victories, "victory", "victories"), state


def _task(task: TaskView) -> Row:
    state = ink(*_OUTCOMES[task.outcome]) if task.outcome else ink("rolling" if task.rolling else "to roll", QUIET)
    bought = ink("achieved at a serious cost", BRASS)
    return task.name, f"{task.skill} against {on_ladder(task.difficulty)}", bought if task.bought else state


def _effort(side: SideView) -> Text:
    if side.waiting:
        return ink("has yet to roll", QUIET)
    dice = ink("".join(_FACES[face] for face in side.faces), BRASS)
    return phrase(dice, side.arithmetic, tag("done" if side.ready else ""))


def _verdict(side: SideView) -> Text:
    return ink(side.verdict, _OUTCOMES[side.outcome][1]) if side.outcome else Text()


def _sides(roll: RollView) -> Iterator[Row]:
    yield ink(roll.actor.name, NAME), _effort(roll.actor)
    for side in roll.opposition:
        yield phrase(ink("against", QUIET), ink(side.name, NAME)), _effort(side)
        if side.outcome:
            yield "", phrase(roll.actor.name, _verdict(side))
    if roll.buying_off or roll.trading:
        yield (
            "",
            ink("would succeed at a serious cost" if roll.buying_off else "would trade a shift for a boost", BRASS),
        )
    for price in roll.prices:
        yield ink(f"{price.name} faces", QUIET), _price(price)


def _witness(row: RollView) -> Row:
    [horror] = row.opposition
    result = phrase(_verdict(horror), ink(f"against {horror.arithmetic}", QUIET)) if horror.outcome else ""
    return ink(row.actor.name, NAME), stacked([_effort(row.actor), result, *map(_ways, row.prices)])


def _price(price: Price) -> Text:
    return stacked([ink(harm(price), HARM), _ways(price)])


def _ways(price: Price) -> Text:
    if price.ways is None:
        return Text()
    if not price.ways:
        return ink("nothing on the sheet is enough", HARM)
    return phrase(ink("pay with", QUIET), joined((way.text for way in price.ways if way.lean), " | "))
