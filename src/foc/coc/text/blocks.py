"""Assigning: each core, with its heading and its body, becomes one stat block for each character in it."""

import re
from dataclasses import dataclass
from itertools import groupby, takewhile

from foc.documents.model import Document
from foc.rules.words import Phrase

from ..dice import FIGURE
from ..edition import with_edition
from ..statblock import StatBlock
from ..vocabulary import WORD, language_of
from .body import Body
from .cores import Core, find_cores
from .extent import block_lines
from .figures import with_lost_figures
from .forms import by_form, form_names, with_forms
from .headings import LOOK_BACK, Heading, named_below, take_heading
from .lines import Line, read_lines
from .members import LARGEST_GROUP, Member, first_is_used, members_of, take_column_names
from .names import is_form, is_human, names_nobody
from .sections import marker_at, split_at_markers
from .sentences import OPENS_WITH_RATING, is_prose, subjects
from .tables import is_column_headings
from .tokens import tokenise

_SAMPLE = 40  # lines that tell a block's language


@dataclass(slots=True)
class _Block:
    core: Core
    heading: Heading
    members: list[Member]
    opening: list[Line]  # from the heading to the last characteristic
    level: int  # of its heading, or that a heading would have in its place


def blocks_in(document: Document) -> list[StatBlock]:
    """Every stat block of a document, in reading order. The members of a group share one `place`."""
    titled = [Line(f"title: {document.title}")] if not names_nobody(document.title) else []
    cores, rest = find_cores(tokenise([*titled, *read_lines(document)]))
    stretches = [_by_section(lines) for lines in (*(core.before for core in cores), rest)]
    # Each heading is taken from the stretch before its core, and what remains is the last block's body.
    blocks = [_headed(core, stretches[index], first=not index) for index, core in enumerate(cores)]
    found: list[StatBlock] = []
    listed: list[_Block] = []
    for index, block in enumerate(blocks):
        listed.append(block)
        after, following = stretches[index + 1], blocks[index + 1 : index + 2]
        # One-line characters in a list share whatever follows the last of them.
        in_list = all(one.heading.line.runs_on and not is_form(one.heading.name) for one in (block, *following))
        if after or not (following and in_list) or len(listed) > LARGEST_GROUP:
            found += _read(listed, after)
            listed = []
    return with_forms(found)


def _by_section(lines: list[Line]) -> list[Line]:
    return [part for line in lines for part in split_at_markers(line) if part.text]


def _headed(core: Core, before: list[Line], *, first: bool) -> _Block:
    above = before[-LOOK_BACK - 2 :]
    passed = len(before) - len(above)
    members = _members(core, before)
    heading = take_heading(before, first=first)
    opening = above[min(len(before) - passed, len(above) - heading.line.runs_on) :]
    within = next((line.level + 1 for line in reversed(before) if line.level and not marker_at(line.text)), 0)
    opening += [line for run in core.runs for line in run.source]
    return _Block(core, heading, members, opening, heading.line.level or within)


def _members(core: Core, before: list[Line]) -> list[Member]:
    """Each with the name of its row or, from the lines before, of its column."""
    members = members_of(core.pairs)
    rows = next((run.members for run in core.runs if len(run.members) == len(members)), [])
    for member, row in zip(members, rows, strict=False):
        member.name = "" if re.search(FIGURE, row.name) or is_column_headings(row.name) else row.name
        member.description = row.description
    if len(members) > 1 and not any(member.name for member in members):
        for member, name in zip(members, take_column_names(before, len(members)), strict=False):
            member.name = name
    return members


def _read(listed: list[_Block], after: list[Line]) -> list[StatBlock]:
    """The characters of one block, or of a list of them that shares what follows."""
    last = listed[-1]
    if len(last.members) == 1:
        last.heading = named_below(last.heading, after)
    head = [*last.heading.preface, *(run.line for run in last.core.runs)]
    language = language_of(" ".join(line.text[:400] for line in (*head, *after[:_SAMPLE])))
    about = _subjects(listed, language)
    lines, left = block_lines([*_by_section(last.core.among), *after], last.level, language, about)
    if len(listed) == len(last.members) == 1:
        last.members = _forms(last, lines) or last.members
    for block in listed:
        _read_opening(block, Body(block.members, language, about))
    everyone = [member for block in listed for member in block.members]
    Body(everyone, language, about, by_column=any(run.by_column for run in last.core.runs)).read(lines)
    for member in everyone:
        member.unread += left
        if len(listed) > 1 and lines:
            member.doubts.append(Phrase("What follows the list of characters is given to each of them."))
    group = [_stat_block(block, index, language, lines) for block in listed for index in range(len(block.members))]
    group = with_lost_figures(group, [*(line for block in listed for line in block.opening), *lines])
    cues = " ".join(line.text for line in (*head, *lines))
    return [with_edition(one, cues) for one in group]


def _subjects(listed: list[_Block], language: str) -> frozenset[str]:
    everyone = [member for block in listed for member in block.members]
    names = " ".join([listed[-1].heading.name or "", *(member.name for member in everyone)])
    return subjects(names, language, person=any("EDU" in member.characteristics for member in everyone))


def _read_opening(block: _Block, body: Body) -> None:
    """What stands between the heading and the characteristics, and among them."""
    body.read(_without_prose(block))
    for run in block.core.runs:
        body.read([Line(stray, item=True) for stray in run.strays])
        for member, row in zip(block.members, run.members, strict=False):
            body.read_row(member, row)


def _forms(block: _Block, body: list[Line]) -> list[Member]:
    """A member for each side of the slashes in `STR 40/110`, if the block says that they are forms."""
    pairs = by_form(block.core.pairs)
    names = form_names([line.text for line in block.opening], [line.text for line in body]) if pairs else []
    forms = members_of(pairs) if names else []
    for form, name in zip(forms, names, strict=False):
        form.name, form.is_form = name, True
        form.doubts.append(Phrase("Values given in pairs are read as two forms: see that each has its own."))
    return forms


def _without_prose(block: _Block) -> list[Line]:
    """Paragraphs between a heading and its figures describe the character, and are no part of the block."""
    preface = block.heading.preface
    paragraphs = {at: " ".join(line.text for line in lines) for at, lines in groupby(preface, lambda line: line.at)}
    prose = {at for at, text in paragraphs.items() if is_prose(Line(text))} - {block.core.runs[0].line.at}
    apart = [count for count, line in enumerate(preface, 1) if line.at in prose]
    end = max([len(list(takewhile(_describes, preface))), *apart])
    if any(
        marker_at(line.text) or OPENS_WITH_RATING.match(line.text) for line in preface[:end] if line.at not in prose
    ):
        return preface
    for member in block.members:
        member.notes += [line.text for line in preface[:end]]
    if apart:
        block.opening = [line for line in block.opening if (line.at or 0) > (preface[apart[-1] - 1].at or 0)]
    return preface[end:]


def _describes(line: Line) -> bool:
    return is_prose(line) and line.text.endswith(".") and not re.search(FIGURE, line.text)


def _stat_block(block: _Block, index: int, language: str, body: list[Line]) -> StatBlock:
    member, heading = block.members[index], block.heading
    name, description = _name(block, index)
    in_doubt = not name or (heading.in_doubt and name != member.name)
    loss = member.loss or heading.loss or member.hinted_loss
    if loss and not (member.loss or heading.loss):
        member.doubts.append(
            Phrase("The Sanity loss {loss} has no heading, and may belong to something else.", loss=loss)
        )
    member.doubts += [first_is_used(rating.written) for rating in member.skills if rating.up_to]
    places = [line.at for line in (*block.opening, *body) if line.at is not None]
    return StatBlock(
        name=name,
        name_in_doubt=in_doubt,
        description=description,
        language=language,
        characteristics=member.characteristics,
        rolls=member.rolls,
        derived=member.derived,
        skills=tuple(dict.fromkeys(member.skills)),
        sanity_loss=loss,
        spells=tuple(member.spells),
        spell_notes={spell: note for spell, note in member.spells.items() if note},
        armour="; ".join(member.armour),
        notes=tuple(member.notes),
        doubts=tuple(member.doubts),
        unread=tuple(" ".join(line.split()) for line in member.unread),
        lines=tuple(line.text for line in (*block.opening, *body)),
        place=(min(places), max(places) + 1),
        heading=heading.line.at,
    )


def _name(block: _Block, index: int) -> tuple[str | None, str]:
    """A character's name and description, from its own label in a table and the heading over them all."""
    member, heading = block.members[index], block.heading
    own, description = member.name, member.description or heading.description
    if len(block.members) == 1 and not WORD.search(own):
        return heading.name, description
    if heading.name and any(one.is_form or is_form(one.name) or is_human(one.name) for one in block.members):
        return f"{heading.name} ({own})" if own else heading.name, description
    if WORD.search(own):
        return own, member.description or ", ".join(filter(None, (heading.name, description)))
    return f"{heading.name} {own or index + 1}" if heading.name else None, description
