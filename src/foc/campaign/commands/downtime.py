"""Downtime, therapy and treatment"""

import re
from collections.abc import Sequence
from typing import Annotated, Unpack

from msgspec.structs import replace

from foc.rules.actions import Action
from foc.rules.clock import DAY, HOUR
from foc.rules.harm import cleared_by_a_breather
from foc.rules.recovery import (
    DOWNTIME_COUNTS_AS,
    pass_days,
    pass_hours,
    start_recovery,
    study_days_left,
    therapy_days_left,
    therapy_refusal,
    treating_skills,
    treatment_difficulty,
    treatment_refusal,
    unit_passes,
)
from foc.rules.refusal import BadInput, Book, Refusal
from foc.rules.tracks import Psychosis

from ..clerk.calendar import set_clock, span
from ..clerk.rolls import keep_unseen, open_roll, opposing
from ..clerk.scenes import end_every_scene, heal, tell_who_stays
from ..clerk.settling import TREATED
from ..clerk.sheets import revise, tell_healed
from ..clerk.turns import rest
from ..downtime import Lesson, studies, therapies
from ..events import event, worded
from ..labels import label
from ..language.references import Own, Rollable, Who, aspects, named, people, things
from ..language.values import Name, RankValue, While, Words
from ..language.verbs import Kind, Reading, verb
from ..sheet_aspects import wound_of, wounds
from ..table import Table
from ..things import Aspect, AspectKind, Id, Item, Person, Roll, RollKind
from ..timetable import clock_of, minutes_to_the_next
from .clocks import go_to
from .options import BARE, KEEPER_ONLY, How, acting_side, carry_out
from .possessions import open_tome
from .sanity import SANE, length_of

PASSED = event("time.passed", "Time passes: {time}.", memorable=True)
event("time.hours-passed", "Some hours pass.")  # in older entries
STOPPED = event("time.stopped", "Time stops for what is due, with {time} still to pass.")
STILL_INSANE = event("insanity.lasts", "{who} is insane for {time} more.")
BANKED = event("therapy.banked", "{who} has {done} of therapy for {aspect}, with {left} to go.")
STUDIED = event("study.banked", "{who} has {left} of study left on {tome}.", memorable=True)
FINISHED = event("study.finished", "{who} has reached the end of {tome}: to read it now opens its Sanity test.")


Patient = Annotated[
    Person | Aspect | str,
    named(
        "character or Psychosis",
        people,
        aspects(AspectKind.PSYCHOSIS),
        lambda _: [("all", "all")],
        hint="WHO|PSYCHOSIS|all",
    ),
]
_READER_OR_TOME = named("character or tome", people, things(Item))


def _lesson(text: str, reading: Reading) -> Lesson:
    if both := re.fullmatch(r"@(\w+)\.(\w+)", text):
        reader, tome = (_READER_OR_TOME.read(f"@{id}", reading) for id in both.groups())
        if isinstance(reader, Person) and isinstance(tome, Item):
            return Lesson(reader, tome)
    found, earlier = _READER_OR_TOME.read(text, reading), reading.arguments.get("study")
    return Lesson(found, None) if isinstance(found, Person) else Lesson(earlier[-1].reader if earlier else None, found)


Student = Annotated[Lesson, Kind(_lesson, _READER_OR_TOME.suggest, hint="WHO|TOME")]
Wound = Annotated[
    Aspect,
    named("consequence", aspects(AspectKind.CONSEQUENCE, AspectKind.PSYCHOSIS, of="patient"), hint="CONSEQUENCE"),
]


@verb(
    "pass",
    "downtime",
    "time pass",
    "wait",
    bare="therapy study",
    previewed=True,
    reach="table",
    examples=[
        "pass 3 days",
        "pass six weeks therapy all --place Vienna",
        "pass 6 weeks therapy Linda study Mark",
        "pass 20 minutes",
        "pass 2 weeks --stop",
    ],
)
def pass_(
    table: Table,
    time: While,
    *,
    therapy: Sequence[Patient] = (),
    study: Sequence[Student] = (),
    place: Name = "",
    related: bool = False,
    stop: bool = False,
) -> None:
    """Let time go by for everyone. An hour or more ends the scene. Insanity runs out; then come therapy and study.

    “therapy” and “study” take people, each followed by the Psychoses or tomes that the days go to, in order. With
    none named they go to every Psychosis, the nearest to its cure first, or to every tome that they or the party
    have and can read. Unfinished weeks are banked. --related waives a tome's language. A day or more is a whole scene
    of recovery. The time may be “until dawn”. You are told which events and debts fall due on the way, and can --stop
    at the first.
    """
    minutes = min(time, minutes_to_the_next(table) or time) if stop else time
    if is_a_rest := minutes >= HOUR:
        end_every_scene(table, breather=False, time_passes=True)
    table.say(PASSED, time=span(minutes))
    if is_a_rest:
        rest(table, table.living(), cleared_by_a_breather(table.house))
    tomes = _reading_list(table, study, related=related)
    for person in table.living():
        spend_time(table, person, minutes, _course(table, person, therapy), tomes.get(person.id, []), rests=is_a_rest)
    if minutes >= DAY:
        heal(table, unit_passes, DOWNTIME_COUNTS_AS)
    if is_a_rest:
        tell_who_stays(table)
    go_to(table, place)
    set_clock(table, clock_of(table).later(minutes))
    if minutes < time:
        # In whole days if it was asked for so, since only those count for therapy and study.
        table.whisper(STOPPED, time=span(time - (minutes if time % DAY else minutes - minutes % DAY)))


def _course(table: Table, person: Person, therapy: Sequence[Person | Aspect | str]) -> list[Psychosis]:
    """The Psychoses to treat, in order; none if this is not one of the patients."""
    held = {one.aspect: one.psychosis for one in therapies(person)}
    chosen = [held[one.id] for one in therapy if isinstance(one, Aspect) and one.id in held]
    named = any(isinstance(one, Person) and one.id == person.id for one in therapy)
    if not (chosen or named or ("all" in therapy and person.psychoses and not person.is_npc)):
        return []
    table.obey(therapy_refusal(person, table.house))
    return chosen or list(held.values())


def _reading_list(table: Table, study: Sequence[Lesson], *, related: bool) -> dict[Id, list[Item]]:
    """Each reader's tomes, in order."""
    asked: dict[Id, list[Item]] = {}
    for reader, tome in study:
        if reader:
            asked.setdefault(reader.id, []).extend([tome] if tome else [])
        elif tome:
            asked.setdefault(_holder(table, tome).id, []).append(tome)
    for id, tomes in asked.items():
        reader = table.get(Person, id)
        chosen = tomes or _tomes_at_hand(table, reader, related=related)
        asked[id] = [open_tome(table, reader, tome, related=related) for tome in chosen]
    return asked


def _holder(table: Table, tome: Item) -> Person:
    if holder := table.find(Person, tome.parent):
        return holder
    raise Refusal("tome-unheld", "Nobody holds {tome}.", tome=tome.name).instead("Name its reader before it.")


def _tomes_at_hand(table: Table, reader: Person, *, related: bool) -> list[Item]:
    """If they can read none, the first, so that the refusal names its language."""
    if not (unread := studies(table, reader, table.context.compendium.specialities)):
        raise Refusal("no-tome", "{who} has no tome that is left to study.", Book.SKILLS, who=reader.name)
    return [one.tome for one in unread if one.legible or related] or [unread[0].tome]


def spend_time(
    table: Table, before: Person, minutes: int, therapy: list[Psychosis], tomes: list[Item], *, rests: bool
) -> None:
    """Hours add up towards a day of insanity, but never of therapy or study. The shortest bout ends if one `rests`."""
    days, odd = divmod(minutes, DAY)
    if not (days or before.is_insane):
        return
    after = pass_days(pass_hours(before) if rests else before, days, therapy=therapy, study=tomes)
    further, gone = divmod(before.insane_minutes + odd, DAY) if after.insane_days else (0, 0)
    after = pass_days(after, further)
    after = replace(after, insane_minutes=gone if after.is_insane else 0)
    if before.is_insane and (rests or after.insane_days != before.insane_days):
        table.say_of(before, STILL_INSANE if after.is_insane else SANE, time=length_of(after.insane_days or 0))
    tell_healed(table, before, after)
    after = revise(table, after)
    for id, wound in wounds(after):
        if isinstance(wound, Psychosis) and wound not in before.psychoses and (aspect := table.aspect(id)):
            done, left = length_of(wound.therapy_days), length_of(therapy_days_left(wound))
            table.say_of(after, BANKED, aspect=label(aspect), done=done, left=left)
    for tome in tomes:
        if days_left := study_days_left(after, tome):
            table.say_of(after, STUDIED, tome=tome, left=length_of(days_left))
        else:
            table.whisper(FINISHED, who=after, tome=tome)


@verb(
    "treat",
    players=True,
    bare=f"vs {BARE}",
    keeper_only=f"{KEEPER_ONLY} vs",
    examples=["treat Linda Mark mild", "treat Linda Mark Cut hand --as Bandaged hand"],
)
def treat(
    table: Table,
    who: Own,
    patient: Who,
    wound: Wound | None = None,
    skill: Rollable | None = None,
    *,
    as_: Words = "",
    vs: RankValue | None = None,
    **how: Unpack[How],
) -> None:
    """Treat a consequence, by default with the healer's best skill for it.

    The first named is the healer, and the second the patient. Success starts its recovery, and may rename it --as
    something better. The slot stays full for one whole scene, game session or scenario.
    """
    keep_unseen(table, who, patient)
    wound = wound or _only_wound(table, patient)
    hurt = wound_of(patient, wound)
    skill = skill or treating_skills(who, hurt)[0]
    table.obey(treatment_refusal(hurt, skill, table.house))
    if table.sight.fighter(who.id):
        table.obey(Refusal("not-calm", "Treatment needs calm, and a conflict is running.", Book.CORE))
    difficulty = treatment_difficulty(hurt.severity, own=who.id == patient.id) if vs is None else vs
    side = acting_side(table, who, skill, Action.OVERCOME, how)
    made = Roll(kind=RollKind.TREATMENT, target=wound.id, text=as_)
    carry_out(table, open_roll(table, made, side, opposing(table, difficulty)), how)


@verb("recover", examples=["recover Mark Cut hand"])
def recover(table: Table, patient: Who, wound: Wound | None = None, *, as_: Words = "") -> None:
    """Start a consequence's recovery without a roll. To clear it at once, use “consequence remove”."""
    wound = wound or _only_wound(table, patient)
    hurt = wound_of(patient, wound)
    table.obey(treatment_refusal(hurt, house=table.house))
    revise(table, start_recovery(patient, hurt, as_))
    table.say(TREATED, who=patient, aspect=table.aspect(wound.id))


def _only_wound(table: Table, patient: Person) -> Aspect:
    treatable = (id for id, wound in wounds(patient) if not treatment_refusal(wound, house=table.house))
    found = [aspect for id in treatable if (aspect := table.sight.aspect(id))]
    if not found:
        raise Refusal("no-wound", "{who} has no consequence that waits for treatment.", Book.CORE, who=patient.name)
    if len(found) > 1:
        raise BadInput("usage", "Say which: {wounds:or}.", wounds=[worded(label(aspect)) for aspect in found])
    return found[0]
