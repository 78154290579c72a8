"""Handouts"""

from collections.abc import Sequence
from typing import Annotated

from foc.prose.kinds import suggested_kind
from foc.rules.handouts import HandoutKind
from foc.rules.refusal import BadInput, Refusal

from ..clerk.pictures import give_picture
from ..clerk.showing import take_screen
from ..events import event
from ..language.listed import Language
from ..language.references import Own, PsychosisName, Who, named, things
from ..language.values import Amount, Anything, File, Name, Positive, Switch, Text, choice
from ..language.verbs import verb
from ..table import Table
from ..things import Handout, Insertion
from ..views.handouts import as_shown

PREPARED = event("handout.prepared", "The handout {handout} waits in the tray.")
CHANGED = event("handout.changed", "The handout {handout} is changed.")
RECEIVED = event("handout.received", "{who} is handed {name}.")
SHARED = event("handout.shared", "{names:and} are handed {name}.")
WITHDRAWN = event("handout.withdrawn", "{handout} is taken back from {names:and}.")
SHOWN = event("handout.shown", "On the screen: {name}.")
CLEARED = event("handout.cleared", "The screen shows no handout.")
TURNED = event("handout.turned", "The screen shows page {page} of {handout}.")
REMOVED = event("handout.removed", "The handout {handout} is gone.")
INSERTED = event("handout.inserted", "In {handout}, only {who} reads: {text}")
RESTORED = event("handout.restored", "{handout} reads as it was written.")
CONSENTS = event("consent.given", "{who}'s player lets a Psychosis put words into handouts.")
DECLINES = event("consent.withdrawn", "{who}'s player wants handouts as they were written.")

HandoutName = Annotated[Handout, named("handout", things(Handout), hint="HANDOUT", wary=True)]
HandoutKindName = Annotated[HandoutKind, choice("kind", HandoutKind)]


@verb("handout add", examples=["handout add The telegram --text Come at once. Tell nobody. --language German"])
def add(
    table: Table,
    name: Name,
    *,
    text: Text = "",
    kind: HandoutKindName | None = None,
    language: Language = "",
    file: File = "",
    to: Sequence[Who] = (),
) -> None:
    """Prepare a handout: a --text, a picture from a --file, or both. It waits in the tray unless it is --to someone.

    Who has the text's --language reads it all, who has a related one gets fragments, and the rest see only that it
    is foreign. A picture is seen whole by all who get it. Its --kind is plain, telegram, newspaper, letter, report,
    diary, ticket, card or tome. If none is given, its name and its words suggest one.
    """
    if not (text or file):
        raise BadInput("usage", "A handout needs a text or a picture.").typed("Typed: --text, --file.")
    kind = kind or suggested_kind(name, text, table.context.compendium.lexicon())
    handout = table.add(Handout(name=name, kind=kind, text=text, language=language, hidden=True))
    table.whisper(PREPARED, handout=handout)
    give_picture(table, handout, file)
    if to:
        give(table, handout, to=to)


@verb("handout edit", examples=["handout edit Telegram --language French"])
def edit(
    table: Table,
    handout: HandoutName,
    *,
    name: Name = "",
    text: Anything | None = None,
    kind: HandoutKindName | None = None,
    language: Language = "",
    file: File = "",
    to: Sequence[Who] = (),
) -> None:
    """Change a handout, in every casebook that has it. A dash for the --language makes it one that all can read.

    It can be given --to someone at the same time.
    """
    given = {"name": name, "kind": kind, "text": "-" if text == "" else text, "language": language}
    give_picture(table, handout, file)
    traits = {trait: "" if value == "-" and trait != "name" else value for trait, value in given.items() if value}
    table.whisper(CHANGED, handout=table.change(handout, **traits))
    if to:
        give(table, table.fresh(handout), to=to)


@verb("handout give", bare="to", examples=["handout give Telegram", "handout give Telegram to Linda"])
def give(table: Table, handout: HandoutName, *, to: Sequence[Who] = ()) -> None:
    """Put a handout into casebooks, by default the party's. Nobody else is told."""
    people = [person for person in to or table.party() if person.id not in handout.holders]
    if not people or any(person.is_npc for person in people):
        raise Refusal("handout", "Name an investigator who does not have it yet.")
    received = {person.id: table.context.number for person in people}
    table.change(handout, holders=(*handout.holders, *received), received=handout.received | received)
    if not to and len(people) > 1:
        table.whisper(SHARED, *people, names=people, name=handout.name)
        return
    for person in people:  # those who are singled out do not learn of each other
        table.whisper(RECEIVED, person, who=person, name=handout.name)


@verb("handout withdraw", bare="from", examples=["handout withdraw Letter from Linda"])
def withdraw(table: Table, handout: HandoutName, *, from_: Sequence[Who]) -> None:
    """Take a handout out of someone's casebook."""
    gone = {person.id for person in from_}
    table.change(handout, holders=tuple(id for id in handout.holders if id not in gone))
    table.whisper(WITHDRAWN, handout=handout, names=list(from_))


@verb("handout show", examples=["handout show Telegram", "handout show"])
def show(table: Table, handout: HandoutName | None = None) -> None:
    """Put one handout on the shared screen, or with no name clear it.

    A foreign one shows only what every investigator present can read.
    """
    if handout and table.scene.out_of_earshot:
        refusal = Refusal("out-of-earshot", "This scene is out of earshot, and everyone sees the screen.")
        table.obey(refusal.instead("Give it to those who are here."))
    take_screen(table)
    if handout:
        table.change(handout, on_screen=True, page=1)
        table.say(SHOWN, name=handout.name)
    else:
        table.whisper(CLEARED)


@verb("handout page", examples=["handout page 2", "handout page"])
def turn(table: Table, page: Positive | None = None) -> None:
    """Turn the handout on the shared screen to one of its pages, by default the next."""
    if not (handout := next((one for one in table.all(Handout) if one.on_screen), None)):
        raise Refusal("handout", "The screen shows no handout.")
    shown = as_shown(table, handout, table.context.compendium)
    page = page or shown.page + 1
    if page > shown.pages:
        raise Refusal("handout", "On the screen, {name} has {n:page|pages}.", name=handout.name, n=shown.pages)
    table.whisper(TURNED, handout=table.change(handout, page=page), page=page)


@verb("handout remove", examples=["handout remove Telegram"])
def remove(table: Table, handout: HandoutName) -> None:
    """Strike out a handout, from every casebook."""
    table.whisper(REMOVED, handout=handout)
    table.drop(handout)


@verb("handout insert", examples=["handout insert Letter Linda mild --text It is not too late to get off the train"])
def insert(
    table: Table, handout: HandoutName, who: Who, psychosis: PsychosisName, *, text: Text, after: Amount = 1
) -> None:
    """Add a line that only the bearer of a Psychosis reads, unmarked, --after so many of its paragraphs.

    It takes that player's “consent”, and goes when they withdraw it or are cured.
    """
    if psychosis.parent != who.id:
        raise Refusal("psychosis", "That Psychosis is someone else's.")
    if not who.consents:  # no game rule, so no override
        raise (
            Refusal("consent", "{who}'s player has not agreed to this.", who=who.name)
            .instead("They can in their casebook.")
            .typed("Typed: “consent”.")
        )
    table.add(Insertion(parent=handout.id, who=who.id, aspect=psychosis.id, text=text, after=after, hidden=True))
    table.whisper(INSERTED, handout=handout, who=who, text=text)


@verb("handout restore", examples=["handout restore Letter"])
def restore(table: Table, handout: HandoutName) -> None:
    """Take every inserted line out of a handout."""
    for insertion in table.children(Insertion, handout.id):
        table.drop(insertion)
    table.whisper(RESTORED, handout=handout)


@verb("consent", players=True, while_insane=True, examples=["consent Linda on"])
def consent(table: Table, who: Own, given: Switch = True) -> None:
    """Say whether a player lets the Keeper slip unmarked lines into their handouts. Numbers on a sheet never lie."""
    person = table.change(who, consents=given)
    table.whisper(CONSENTS if given else DECLINES, person, who=person)
