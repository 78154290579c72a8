"""Assigning: each core, with its heading and its body, becomes one stat block for each character in it."""

from dataclasses import dataclass

from foc.documents.model import Document
from foc.rules.words import Phrase

from ..edition import with_edition
from ..statblock import StatBlock
from ..vocabulary import language_of
from .body import Body, Member
from .cores import Column, Core, columns, find_cores, first_is_used
from .extent import block_lines
from .grids import is_column_headings, tokenise
from .headings import Heading, take_column_names, take_heading
from .lines import Line, read_lines
from .sections import split_at_markers
from .sentences import subjects

_SAMPLE = 40  # lines that tell a block's language


@dataclass(slots=True)
class _Block:
    core: Core
    heading: Heading
    members: list[Member]
    opening: list[Line]  # from the heading to the last characteristic


def find_blocks(document: Document) -> list[StatBlock]:
    cores, rest = find_cores(tokenise(read_lines(document)))
    stretches = [_by_section(lines) for lines in (*(core.before for core in cores), rest)]
    # Each heading is taken from the stretch before its core, and what remains is the last block's body.
    blocks = [_headed(core, stretches[index], first=not index) for index, core in enumerate(cores)]
    found: list[StatBlock] = []
    listed: list[_Block] = []
    for index, block in enumerate(blocks):
        listed.append(block)
        after, following = stretches[index + 1], blocks[index + 1 : index + 2]
        # One-line characters in a list share whatever follows the last of them.
        if after or not (block.heading.inline and following and following[0].heading.inline) or len(listed) > 40:
            found += _read(listed, after)
            listed = []
    return found


def _by_section(lines: list[Line]) -> list[Line]:
    return [part for line in lines for part in split_at_markers(line) if part.text]


def _headed(core: Core, before: list[Line], *, first: bool) -> _Block:
    group, above = columns(core), before[:]
    rows = next((run.members for run in core.runs if len(run.members) == len(group)), [])
    names = [row.text.partition("\t")[0] for row in rows]
    if len(group) > 1 and not any(names):
        names = take_column_names(before, len(group))
    if len(group) == 1 and names and is_column_headings(names[0]):
        names = []
    members = [Member(names[at] if names else "", column) for at, column in enumerate(group)]
    heading = take_heading(before, first=first)
    opening = [
        *above[min(len(before), len(above) - heading.inline) :],
        *(one for run in core.runs for one in run.source),
    ]
    return _Block(core, heading, members, opening)


def _read(listed: list[_Block], after: list[Line]) -> list[StatBlock]:
    last = listed[-1]
    sample = [*last.heading.preface, *(run.line for run in last.core.runs), *after[:_SAMPLE]]
    language = language_of(" ".join(line.text[:400] for line in sample))
    everyone = [member for block in listed for member in block.members]
    names = " ".join([last.heading.name or "", *(member.name for member in everyone)])
    about = subjects(names, person=any("EDU" in member.column.characteristics for member in everyone))
    lines, furniture = block_lines([*_by_section(last.core.among), *after], last.heading.level, language, about)
    for block in listed:
        own = Body(block.members, language, about)
        own.read(block.heading.preface)
        for run in block.core.runs:
            own.read([Line(stray, item=True) for stray in run.strays])
            for member, row in zip(block.members, run.members, strict=False):
                own.own_line(member, row.text.partition("\t")[2])
    Body(everyone, language, about).read(lines)
    for member in everyone:
        member.column.unread += furniture
        if len(listed) > 1 and lines:
            member.column.doubts.append(Phrase("What follows the list of characters is given to each of them."))
    cues = " ".join(line.text for line in (*sample[: -_SAMPLE or None], *(r.line for r in last.core.runs), *lines))
    return [
        with_edition(_stat_block(block, index, language, lines), cues)
        for block in listed
        for index in range(len(block.members))
    ]


def _stat_block(block: _Block, index: int, language: str, body: list[Line]) -> StatBlock:
    member, heading = block.members[index], block.heading
    column: Column = member.column
    name, description = _name(block, index)
    loss = member.loss or heading.loss or member.hinted_loss
    if loss and not (member.loss or heading.loss):
        column.doubts.append(
            Phrase("The Sanity loss {loss} has no heading, and may belong to something else.", loss=loss)
        )
    column.doubts += [first_is_used(rating.written) for rating in member.skills if rating.up_to]
    places = [line.at for line in (*block.opening, *body) if line.at is not None]
    return StatBlock(
        name=name,
        name_in_doubt=not name,
        description=description,
        language=language,
        characteristics=column.characteristics,
        rolls={label: dice for label, dice in column.rolls.items() if label not in column.characteristics},
        derived=column.derived,
        skills=tuple(dict.fromkeys(member.skills)),
        sanity_loss=loss,
        spells=tuple(member.spells),
        spell_notes={spell: note for spell, note in member.spells.items() if note},
        armour="; ".join(member.armour),
        notes=tuple(member.notes),
        doubts=tuple(column.doubts),
        unread=tuple(" ".join(line.split()) for line in column.unread),
        place=(min(places), max(places) + 1),
        lines=tuple(line.text for line in (*block.opening, *body)),
    )


def _name(block: _Block, index: int) -> tuple[str | None, str]:
    """A character's name and description, from its own label in a table and the heading over them all."""
    own, heading = block.members[index].name, block.heading
    if len(block.members) == 1 and not (own and any(map(str.isalpha, own))):
        return heading.name, heading.description
    if heading.name and any(member.is_form for member in block.members):
        return f"{heading.name} ({own})", heading.description
    if any(map(str.isalpha, own)):
        return own, ", ".join(filter(None, (heading.name, heading.description)))
    return f"{heading.name or ''} {own or index + 1}".strip(), heading.description
