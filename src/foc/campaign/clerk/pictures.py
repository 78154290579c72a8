"""Giving things their pictures: one at a time, or all that come with a chapter."""

import re
from collections.abc import Iterable, Mapping
from hashlib import sha256
from itertools import count

from foc.rules.chapters import Chapter, is_packed
from foc.rules.names import fold
from foc.rules.refusal import Refusal

from ..events import event
from ..labels import label
from ..pictures import is_creature, picture_of
from ..sight import is_public
from ..state import State
from ..table import Table
from ..things import Person, Picture, Plan, Thing
from ..treatments import AS_IT_IS, Treatment

NO_PICTURES = event(
    "chapter.no-pictures", "No picture came for {files:and}. Put each beside the chapter, or zip them with it."
)
LOST = event("chapter.lost-pictures", "Lost: the pictures {files:and}.", loss=True)
NONE = "-"


def give_picture(table: Table, owner: Thing, file: str, treatment: Treatment = AS_IT_IS) -> None:
    """As a `--file` is typed: nothing leaves the picture as it is, and a dash takes it off."""
    if file == NONE:
        take_off(table, owner)
    elif file:
        digest = _keep(table, table.shelf.read_picture(file, treatment))
        _put(table, owner, digest, _free_name(table, owner, digest, file))


def take_off(table: Table, owner: Thing) -> None:
    if picture := picture_of(table, owner.id):
        table.drop(picture)


def copy_picture(table: Table, original: Thing, copy: Thing) -> None:
    if picture := picture_of(table, original.id):
        table.change(_put(table, copy, picture.digest, picture.file), hidden=picture.hidden)


def tidy_pictures(table: Table, before: State) -> None:
    """An NPC who is made a creature out of sight has its picture withheld too. In sight, that would give it away."""
    for person in table.with_waiting(Person):
        was = before.things.get(person.id)
        if was is person or not was or is_creature(was) or not is_creature(person):
            continue
        if (picture := picture_of(table, person.id)) and not (is_public(before, was) and before.is_onstage(person)):
            table.change(picture, hidden=True)


def take_pictures(table: Table, file: str, named: Iterable[tuple[Thing, str]]) -> None:
    """Give each thing the picture that the chapter `file` names for it, or none.

    One that did not come stays as it was kept, since a chapter's text may be sent without its pictures.
    """
    names = {owner.id: (owner, name) for owner, name in named}
    before = [picture for id in names if (picture := picture_of(table, id)) and picture.digest]
    wanted = list(dict.fromkeys(name for _, name in names.values() if name))
    plans = [name for owner, name in names.values() if isinstance(owner, Plan)]
    came = table.shelf.read_pictures(file, wanted, plans) if wanted else {}
    digests = {one.file: one.digest for one in before if one.file in wanted}
    digests |= {name: _keep(table, data) for name, data in came.items()}
    for owner, name in names.values():
        if name:
            _put(table, owner, digests.get(name, ""), name)
        else:
            take_off(table, owner)
    if missing := [name for name in wanted if name not in digests]:
        table.whisper(NO_PICTURES, files=missing)
    if lost := [one.file for one in before if one.digest not in digests.values()]:
        table.whisper(LOST, files=list(dict.fromkeys(lost)))


def write_with_pictures(table: Table, file: str, chapter: Chapter, owners: Iterable[Thing]) -> None:
    """`owners` are the things that the chapter was written from. Only a zip holds their pictures."""
    pictures = [picture for owner in owners if (picture := picture_of(table, owner.id))]
    digests = {one.file: one.digest for one in sorted(pictures, key=lambda one: one.digest)}
    if twin := next((one for one in pictures if one.digest not in ("", digests[one.file])), None):
        refusal = Refusal("name-taken", "Two pictures, from two chapters, are both called {file}.", file=twin.file)
        raise refusal.instead("Choose the one for {what} again.", what=label(table.things[str(twin.parent)]))
    held = _stored(table, digests) if is_packed(file) else {}
    table.shelf.write_chapter(file, chapter, table.house, held)
    table.answer("{who} is written to {file}.", who=chapter.title, file=file)
    if lacking := [name for name in digests if name not in held]:
        table.answer("It names pictures, and does not hold them: keep {files:and} beside it.", files=lacking)
    if any(digests.values()) and not is_packed(file):
        table.answer("A file whose name ends in .zip holds its pictures too.")


def _stored(table: Table, digests: Mapping[str, str]) -> dict[str, bytes]:
    return {name: data for name, digest in digests.items() if (data := table.context.history.picture(digest))}


def _keep(table: Table, data: bytes) -> str:
    digest = sha256(data).hexdigest()
    table.context.pictures[digest] = data
    return digest


def _put(table: Table, owner: Thing, digest: str, name: str) -> Picture:
    """Only an NPC's is ever hidden by itself. Any other is as secret as its owner."""
    picture = picture_of(table, owner.id)
    if picture and picture.digest == digest:
        return table.change(picture, file=name)
    owner = table.fresh(owner)
    is_kept_back = (table.secret and not owner.hidden) or bool(picture and picture.hidden)
    hidden = is_creature(owner) or (is_kept_back and isinstance(owner, Person) and owner.is_npc)
    picture = picture or table.add(Picture(parent=owner.id, digest=digest))
    return table.change(picture, digest=digest, file=name, hidden=hidden)


def _free_name(table: Table, owner: Thing, digest: str, file: str) -> str:
    """A second `scan.jpg` must not pass for the first when a chapter is written with both."""
    taken = {fold(one.file) for one in table.all(Picture) if one.parent != owner.id and one.digest != digest}
    name = re.split(r"[/\\:]", file)[-1].strip(". ") or "picture"
    stem = name.rsplit(".", 1)[0]
    names = (f"{stem}{f'-{n}' * (n > 1)}{name.removeprefix(stem)}" for n in count(1))
    return next(one for one in names if fold(one) not in taken)
