"""The calendar, therapy and treatment"""

import datetime
from collections.abc import Sequence
from typing import Annotated, Unpack

from foc.rules.actions import Action
from foc.rules.possessions import PossessionKind
from foc.rules.recovery import (
    pass_days,
    start_recovery,
    study_days_left,
    study_refusal,
    therapy_days_left,
    therapy_order,
    therapy_refusal,
    treating_skills,
    treatment_difficulty,
    treatment_refusal,
)
from foc.rules.refusal import BadInput, Book, Refusal
from foc.rules.tracks import Psychosis

from ..clerk.debts import remind_of_dates
from ..clerk.rolls import keep_unseen, open_roll, opposing
from ..clerk.settling import TREATED
from ..clerk.sheets import revise, tell_healed
from ..events import event
from ..labels import label
from ..language.references import Own, Rollable, Who, aspects, named, people, things
from ..language.values import Date, Days, Name, RankValue, Words
from ..language.verbs import verb
from ..sheet_aspects import wound_of, wounds
from ..table import Table
from ..things import Aspect, AspectKind, Item, Person, Roll, RollKind
from .clocks import in_the_open
from .options import BARE, KEEPER_ONLY, How, acting_side, carry_out
from .sanity import SANE, length_of

DATE = event("time.date", "It is now {date}.", memorable=True)
PLACE = event("time.place", "The place is {place}.", memorable=True)
PASSED = event("time.passed", "Time passes: {time}.", memorable=True)
STILL_INSANE = event("insanity.lasts", "{who} is insane for {time} more.")
BANKED = event("therapy.banked", "{who} has {done} of therapy for {aspect}, with {left} to go.", memorable=True)
STUDIED = event("study.banked", "{who} has {left} of study left on {tome}.")
FINISHED = event("study.finished", "{who} has reached the end of {tome}: “read” opens its Sanity test.")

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
Student = Annotated[Person | Item, named("character or tome", people, things(Item), hint="WHO|TOME")]
Wound = Annotated[
    Aspect,
    named("consequence", aspects(AspectKind.CONSEQUENCE, AspectKind.PSYCHOSIS, of="patient"), hint="CONSEQUENCE"),
]


@verb("date", examples=["date 5 January 1923"])
def date(table: Table, day: Date) -> None:
    """Set the date in the story. No therapy or study is counted: that is what “pass” does."""
    table.say(DATE, date=table.change(table.game, date=day.isoformat()).date)
    remind_of_dates(table)


@verb("place", examples=["place Vienna"])
def place(table: Table, name: Name) -> None:
    """Say where the party is."""
    table.say(PLACE, place=table.change(table.game, place=name).place)


@verb(
    "pass",
    "downtime",
    "time pass",
    bare="therapy study",
    previewed=True,
    examples=["pass 3 days", "pass six weeks therapy all --place Vienna", "pass 6 weeks therapy Linda study Mark"],
)
def pass_(
    table: Table, time: Days, *, therapy: Sequence[Patient] = (), study: Sequence[Student] = (), place: Name = ""
) -> None:
    """Let days go by for everyone. Insanity runs out first; the days that are left go to therapy, then to study.

    In “therapy”, the Psychosis nearest its cure comes first unless you name one, and unfinished weeks are banked.
    To “study” is to read the tome that one holds.
    """
    in_the_open(table)
    table.say(PASSED, time=length_of(time))
    tomes = dict(_reader(table, student) for student in study)
    for person in table.living():
        _spend_days(table, person, time, _course(table, person, therapy), tomes.get(person.id))
    if place:
        table.say(PLACE, place=table.change(table.game, place=place).place)
    if table.game.date:
        date(table, later(table.game.date, time))


def later(today: str, days: int) -> datetime.date:
    try:
        return datetime.date.fromisoformat(today) + datetime.timedelta(days=days)
    except OverflowError:
        raise BadInput("date", "That is past the end of the calendar.") from None


def _course(table: Table, person: Person, therapy: Sequence[Person | Aspect | str]) -> list[Psychosis]:
    chosen = [wound_of(person, one) for one in therapy if isinstance(one, Aspect) and one.parent == person.id]
    if not (chosen or person in therapy or ("all" in therapy and person.psychoses and not person.is_npc)):
        return []
    table.obey(therapy_refusal(person, table.house))
    return sorted(therapy_order(person), key=lambda one: chosen.index(one) if one in chosen else len(chosen))


def _reader(table: Table, student: Person | Item) -> tuple[str, Item]:
    reader = student if isinstance(student, Person) else table.find(Person, student.parent)
    if reader is None:
        raise Refusal("tome-unheld", "Nobody holds {tome}.", tome=student.name).instead("“give” it to its reader.")
    held = [item for item in table.children(Item, reader.id) if item.kind is PossessionKind.TOME]
    unread = [tome for tome in held if not study_refusal(reader, tome) and study_days_left(reader, tome)]
    tomes = [student] if isinstance(student, Item) else sorted(unread, key=lambda tome: tome.name not in reader.studies)
    if not tomes:
        raise Refusal("no-tome", "{who} holds no tome that is left to study.", Book.SKILLS, who=reader.name)
    table.obey(study_refusal(reader, tomes[0]))
    return reader.id, tomes[0]


def _spend_days(table: Table, before: Person, days: int, therapy: list[Psychosis], tome: Item | None) -> None:
    after = pass_days(before, days, therapy=therapy, study=tome)
    if before.is_insane:
        table.say_of(before, STILL_INSANE if after.is_insane else SANE, time=length_of(after.insane_days or 0))
    tell_healed(table, before, after)
    after = revise(table, after)
    for id, wound in wounds(after):
        if isinstance(wound, Psychosis) and wound not in before.psychoses and (aspect := table.aspect(id)):
            done, left = length_of(wound.therapy_days), length_of(therapy_days_left(wound))
            table.say_of(after, BANKED, aspect=label(aspect), done=done, left=left)
    if tome and (days_left := study_days_left(after, tome)):
        table.say_of(after, STUDIED, tome=tome, left=length_of(days_left))
    elif tome:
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
    wound: Wound,
    skill: Rollable | None = None,
    *,
    as_: Words = "",
    vs: RankValue | None = None,
    **how: Unpack[How],
) -> None:
    """Treat a consequence, by default with the healer's best skill for it.

    Success starts its recovery, and may rename it --as something better. The slot stays full for one whole scene,
    game session or scenario.
    """
    keep_unseen(table, who, patient)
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
def recover(table: Table, patient: Who, wound: Wound, *, as_: Words = "") -> None:
    """Start a consequence's recovery without a roll. To clear it at once, use “consequence remove”."""
    hurt = wound_of(patient, wound)
    table.obey(treatment_refusal(hurt, house=table.house))
    revise(table, start_recovery(patient, hurt, as_))
    table.say(TREATED, who=patient, aspect=table.aspect(wound.id))
