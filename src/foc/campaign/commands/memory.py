"""The Keeper's memory"""

from collections.abc import Iterator
from itertools import islice

from foc.rules.education import split_field
from foc.rules.names import unaccented
from foc.rules.refusal import Refusal
from foc.rules.skills import Skill
from foc.rules.specialities import Training, are_related, speciality_modifier, training
from foc.rules.words import Phrase

from ..clerk.debts import debt_line, loose_ends
from ..events import event, worded
from ..language.references import DebtName, Who
from ..language.values import Date, Days, Name, Positive, Text
from ..language.verbs import verb
from ..reading import log_lines
from ..recap import recap as recap_of
from ..seats import KEEPER, SCREEN
from ..table import Table
from ..things import Debt
from ..views.building import view
from .characters import languages_of
from .downtime import later

NOTED = event("debt.noted", "Noted, for the Keeper alone: {debt}")
SETTLED = event("debt.settled", "Settled: {debt}")
NOTE = event("note", "Note: {text}", memorable=True)
NOTE_FOR = event("note.for", "Note, for {who}: {text}", memorable=True)
NOTE_BY = event("note.by", "{who} notes: {text}", memorable=True)

_FOUND_IN_THE_LOG = 30


@verb(
    "debt",
    "debt add",
    "secret cost",
    examples=["debt The Pharaoh has noticed her --for Linda", "debt The telegram arrives --in 2 weeks"],
)
def add_debt(
    table: Table, text: Text, *, for_: Who | None = None, on: Date | None = None, in_: Days | None = None
) -> None:
    """Note a secret cost or a ruling. It comes back when the one that it is --for next rolls, or --on its date."""
    if in_ is not None:
        if not table.game.date:
            raise Refusal("no-date", "The story has no date yet.").instead("Set one with “date”.")
        on = later(table.game.date, in_)
    debt = table.add(
        Debt(text=text, person=for_.id if for_ else None, due=on.isoformat() if on else "", hidden=True, raised=True)
    )
    table.whisper(NOTED, debt=debt_line(table, debt))


@verb("debt settle", "debt remove", examples=["debt settle The porter"])
def settle_debt(table: Table, debt: DebtName) -> None:
    """Strike a debt off the ledger."""
    table.whisper(SETTLED, debt=debt_line(table, debt))
    table.drop(debt)


@verb("debts", "loose ends", question=True, examples=["debts"])
def debts(table: Table) -> None:
    """List the ledger, and what the sheets show to be unfinished."""
    for debt in table.all(Debt):
        table.answer(
            "{debt} (due {date})" if debt.due else "{debt}", debt=worded(debt_line(table, debt)), date=debt.due
        )
    for end in loose_ends(table):
        table.answer("{end}", end=worded(end))
    if not table.answers:
        table.answer("There are no debts and no loose ends.")


@verb(
    "note",
    players=True,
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
        for text in filter(matches, texts):
            table.answer("{name}" if text == name else "{name}: {text}", name=name, text=text)
    lines = log_lines(table.context.history, table.seat, table.context.translate)
    found = ((line, text) for line in lines if not line.undone for text in line.told if matches(text))
    for line, text in islice(found, _FOUND_IN_THE_LOG):
        table.answer("Entry {n}: {text}" if line.entry else "In the log: {text}", n=line.entry, text=text)
    if not table.answers:
        table.answer("Nothing is found for “{words}”.", words=words)


def _searchable(table: Table) -> Iterator[tuple[str, list[str]]]:
    """Taken from the seat's view, so that a search finds nothing that the view would not show."""
    seen = view(table, table.seat, table.context.translate)
    keeper = seen.keeper
    for card in (*seen.investigators, *seen.npcs, *seen.archive):
        texts = [card.name, card.true_name, card.description, card.notes, *(aspect.text for aspect in card.aspects)]
        if card.sheet:
            texts += [f"{stunt.name}: {stunt.text}" for stunt in card.sheet.stunts]
            texts += [spell.name for spell in card.sheet.spells]
        yield card.name, texts
    for item in seen.items:
        yield item.name, [item.name, item.text, item.notes]
    for aspect in (*seen.aspects, *(aspect for zone in seen.zones for aspect in zone.aspects)):
        yield aspect.text, [aspect.text]
    yield from ((debt.text, [debt.text]) for debt in (keeper.debts if keeper else ()))
    yield from ((horror.name, [horror.name, horror.notes]) for horror in (keeper.horrors if keeper else ()))


@verb("who speaks", question=True, examples=["who speaks Slovene"])
def who_speaks(table: Table, language: Name) -> None:
    """Who has a language, and who has one near enough to try at -2."""
    language, known = language.rstrip("?"), table.context.compendium.specialities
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
            table.answer("{who}: through {near:or}, at {rank:ladder} after the -2.", who=who, near=near, rank=rank)
    if not table.answers:
        table.answer("Nobody speaks {language}, or anything near it.", language=language)


@verb("who knows", question=True, examples=["who knows Medicine"])
def who_knows(table: Table, subject: Name) -> None:
    """Who has an Education field, a neighbouring one, a speciality or a spell of this name."""
    subject = subject.rstrip("?")
    wanted = unaccented(subject)
    disciplines = {split_field(field)[0] for field in table.context.compendium.fields if wanted in unaccented(field)}
    for person in table.investigators():
        fields = [field for field in person.education if wanted in unaccented(field) or field in disciplines]
        known = [Phrase("{name} {rank:ladder}", name=field, rank=person.rank(field)) for field in fields]
        for skill, names in person.specialities.items():
            named = (name for name in names if wanted in unaccented(name))
            known += [Phrase("{name} {rank:ladder}", name=name, rank=person.rank(skill)) for name in named]
        known += [Phrase("{name}", name=spell.name) for spell in person.spells if wanted in unaccented(spell.name)]
        if known:
            table.answer(
                "{who} (absent): {known}." if person.absent else "{who}: {known}.", who=person.name, known=known
            )
    if not table.answers:
        table.answer("Nobody has studied {subject}: anyone may try at +0.", subject=subject)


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
