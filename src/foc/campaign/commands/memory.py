"""The Keeper's memory"""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Annotated

from foc.rules.education import split_field
from foc.rules.listed import listed_speciality
from foc.rules.names import unaccented
from foc.rules.party import languages_of
from foc.rules.refusal import Refusal
from foc.rules.skills import Skill
from foc.rules.specialities import Training, are_related, learnt, misspelt, speciality_modifier, training
from foc.rules.words import Phrase

from ..clerk.debts import debt_line, ledger
from ..events import event, worded
from ..language.references import Anyone, Who, named, things
from ..language.values import Date, Days, Name, Positive, Text
from ..language.verbs import Reading, verb
from ..reading import log_lines
from ..recap import recap as recap_of
from ..seats import KEEPER, SCREEN
from ..table import Table
from ..things import Debt, Person
from ..views.building import view
from .downtime import later

NOTED = event("debt.noted", "Noted, for the Keeper alone: {debt}")
SETTLED = event("debt.settled", "Settled: {debt}")
NOTE = event("note", "Note: {text}", memorable=True)
NOTE_FOR = event("note.for", "Note, for {who}: {text}", memorable=True)
NOTE_BY = event("note.by", "{who} notes: {text}", memorable=True)

_FOUND_IN_THE_LOG = 30


def _debtors(reading: Reading) -> Iterator[tuple[str, Debt]]:
    return ((who.name, debt) for debt in reading.sight.all(Debt) if (who := reading.sight.find(Person, debt.person)))


Owed = Annotated[Debt, named("debt", things(Debt, lambda debt: debt.text), _debtors, hint="DEBT|WHO")]


@verb(
    "debt",
    "debt add",
    "secret cost",
    examples=["debt The Pharaoh has noticed her --for Linda", "debt The telegram arrives --in 2 weeks"],
)
def add_debt(
    table: Table, text: Text, *, for_: Anyone | None = None, on: Date | None = None, in_: Days | None = None
) -> None:
    """Note a secret cost or a ruling. It comes back when the one that it is --for next rolls, or --on its date.

    Words that name just one investigator make it theirs.
    """
    for_ = for_ or _named_in(table, text)
    if in_ is not None:
        if not table.game.date:
            raise Refusal("no-date", "The story has no date yet.").typed("Set one with “date”.")
        on = later(table.game.date, in_)
    debt = table.add(
        Debt(text=text, person=for_.id if for_ else None, due=on.isoformat() if on else "", hidden=True, raised=True)
    )
    table.whisper(NOTED, debt=debt_line(table, debt))


def _called(person: Person) -> set[str]:
    """A first name is enough, but “The porter” and “Dr. Marsh” take both words."""
    first, *rest = person.name.split()
    return set(re.findall(r"\w+", person.name if rest and (first == "The" or first.endswith(".")) else first))


def _named_in(table: Table, text: str) -> Person | None:
    words = set(re.findall(r"\w+", text))
    found = [one for one in table.investigators() if set() < _called(one) <= words]
    return found[0] if len(found) == 1 else None


@verb("debt settle", "debt remove", examples=["debt settle The porter"])
def settle_debt(table: Table, debt: Owed) -> None:
    """Strike a debt off the ledger, by its words or by whom it is for."""
    table.whisper(SETTLED, debt=debt_line(table, debt))
    table.drop(debt)


@verb("debts", "loose ends", question=True, examples=["debts"])
def debts(table: Table) -> None:
    """List the ledger, and what the sheets show to be unfinished."""
    for end in ledger(table):
        table.answer("{end}", end=worded(end))
    if not table.answers:
        table.answer("There are no debts and no loose ends.")


@verb(
    "note",
    players=True,
    while_insane=True,
    keeper_only="to",
    examples=["note The porter lied about the time", "note They bribed the guard --public"],
)
def note(table: Table, text: Text, *, public: bool = False, to: Who | None = None) -> None:
    """Write in the log, for yourself unless it is --public or --to one player. The Keeper reads all notes."""
    own = table.sight.own
    code, facts = (NOTE_BY, {"who": own}) if own else (NOTE_FOR, {"who": to}) if to else (NOTE, {})
    if public:
        table.say(code, text=text, **facts)
    else:
        table.whisper(code, own or to, text=text, **facts)


@verb("search", "find", players=True, question=True, examples=["search porter"])
def search(table: Table, words: Text) -> None:
    """Look for words in the log, notes, debts, clues, aspects and characters, as far as the seat may know them."""
    wanted = unaccented(words).split()

    def matches(text: str) -> bool:
        return all(word in unaccented(text) for word in wanted)

    for name, texts in _searchable(table):
        texts = [text for text in texts if text and text != name]
        if matches(name):  # whoever looks up a name wants all that is written under it
            table.answer("{name}: {texts:semicolons}" if texts else "{name}", name=name, texts=texts)
        elif hits := [text for text in texts if matches(f"{name} {text}")]:
            table.answer("{name}: {texts:semicolons}", name=name, texts=hits)
    lines = log_lines(table.context.history, table.seat, table.context.translate)
    found = ((line, text) for line in lines if not line.undone for text in line.told if matches(text))
    for line, text in islice(found, _FOUND_IN_THE_LOG):
        table.answer("Entry {n}: {text}" if line.entry else "In the log: {text}", n=line.entry, text=text)
    if older := sum(1 for _ in found):
        table.answer("And {n:older line|older lines} in the log: one more word narrows it down.", n=older)
    if not table.answers:
        table.answer("Nothing is found for “{words}”.", words=words)


def _searchable(table: Table) -> Iterator[tuple[str, list[str]]]:
    """Taken from the seat's view, so that a search finds nothing that the view would not show."""
    say = table.context.translate
    seen = view(table, table.seat, table.context.compendium, say)
    for card in (*seen.investigators, *seen.npcs, *seen.archive):
        texts = [card.true_name, card.description, card.hidden_description, card.notes]
        texts += [aspect.text for aspect in card.aspects]
        if card.sheet:
            texts += [f"{say(one.name)} ({say(one.text)})" if one.text else say(one.name) for one in card.sheet.stunts]
            texts += [say(spell.name) for spell in card.sheet.spells]
        yield card.name, texts
    yield from ((handout.name, [handout.name, *handout.paragraphs]) for handout in seen.handouts)
    for item in seen.items:
        yield item.name, [item.text, item.notes, *map(say, item.spells)]
    for aspect in (*seen.aspects, *(aspect for zone in seen.zones for aspect in zone.aspects)):
        yield aspect.text, []
    if keeper := seen.keeper:
        yield from ((Phrase("Debt").say(say), [debt.text]) for debt in keeper.debts if not debt.person)
        yield from ((debt.person, [debt.text]) for debt in keeper.debts if debt.person)
        yield from ((horror.name, [horror.notes]) for horror in keeper.horrors)
        yield from ((say(spell.name), [say(spell.text)]) for spell in keeper.spells)


@verb("who speaks", question=True, examples=["who speaks Slovene"])
def who_speaks(table: Table, language: Name) -> None:
    """Who has a language, and who has one near enough to try at -2."""
    known = table.context.compendium.specialities
    language = listed_speciality(Skill.LANGUAGE, language.rstrip("?"), table.context.compendium)
    for person in table.investigators():
        trained = training(person, Skill.LANGUAGE, language, known)
        rank = person.rank(Skill.LANGUAGE) + speciality_modifier(trained)
        who = Phrase("{who} (absent)", who=person.name) if person.absent else person.name
        if trained is Training.NATIVE:
            table.answer("{who}: native tongue, no roll.", who=who)
        elif trained is Training.TRAINED:
            table.answer("{who}: speaks it, at {rank:ladder}.", who=who, rank=rank)
        elif trained is Training.RELATED:
            near = [name for name in languages_of(person) if are_related(Skill.LANGUAGE, name, language, known)]
            table.answer("{who}: through {near:term or}, at {rank:ladder} after the -2.", who=who, near=near, rank=rank)
    if not table.answers:
        table.answer("Nobody speaks {language:term}, or anything near it.", language=language)
        if meant := misspelt(Skill.LANGUAGE, language, known):
            table.answer("Did you mean {name:term}?", name=meant)


@verb("who knows", question=True, examples=["who knows Medicine"])
def who_knows(table: Table, subject: Name) -> None:
    """Who has a skill, an Education field or its discipline, a speciality or a spell of this name."""
    subject = subject.rstrip("?")
    wanted = re.compile(rf"(?<!\w){re.escape(unaccented(subject))}")

    def fits(name: str) -> bool:
        return any(wanted.search(unaccented(spelling)) for spelling in table.context.compendium.spellings(name))

    disciplines = {split_field(field)[0] for field in table.context.compendium.fields if fits(field)}
    for person in table.investigators():
        ranks = person.skills | {Skill.MYTHOS.value: person.mythos} | person.education
        ranks |= {name: person.rank(skill) for skill in person.specialities for name in learnt(person, skill)}
        known = [
            Phrase("{name:term} at {rank:ladder}", name=name, rank=rank)
            for name, rank in ranks.items()
            if (fits(name) or name in disciplines) and (rank or name != Skill.MYTHOS)
        ]
        unranked = (person.native_language, *(spell.name for spell in person.spells))
        known += [Phrase("{name:term}", name=name) for name in unranked if fits(name)]
        if known:
            table.answer(
                "{who} (absent): {known}." if person.absent else "{who}: {known}.", who=person.name, known=known
            )
    if not table.answers:
        table.answer("Nobody knows {subject:term}. A field that nobody has is rolled at +0.", subject=subject)


@verb(
    "recap",
    players=True,
    question=True,
    keeper_only="to",
    bare="to",
    examples=["recap", "recap 1 --players to session-1.md"],
)
def recap(table: Table, session: Positive | None = None, *, players: bool = False, to: Text = "") -> None:
    """Tell a game session in Markdown, by default the latest. The one for the --players holds no secret."""
    seat = KEEPER if table.seat.is_keeper and not players else SCREEN
    text = recap_of(table, table.context.history, seat, session, table.context.translate)
    if to:
        table.shelf.write_text(to, text)
        table.answer("The recap is written to {file}.", file=to)
    else:
        table.answers += text.splitlines()


@verb("log", players=True, question=True, examples=["log", "log 50"])
def log(table: Table, count: Positive = 10) -> None:
    """Show the latest entries. The Keeper's have their numbers, for “undo”."""
    for line in reversed(list(islice(log_lines(table.context.history, table.seat, table.context.translate), count))):
        for text in line.told:
            template = "{text}" if line.entry is None else "{n} (undone)  {text}" if line.undone else "{n}  {text}"
            table.answer(template, n=line.entry, text=text)
