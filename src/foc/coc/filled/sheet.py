"""One character's sheet, of one page or more, as a stat block."""

from dataclasses import dataclass, field
from statistics import median

from msgspec.structs import replace

from foc.documents.model import Document, Paragraph, Span

from ..counterparts import counterpart
from ..dice import with_figures
from ..edition import with_edition
from ..statblock import CHARACTERISTICS, Rating, StatBlock
from ..text.blocks import blocks_in
from ..text.names import names_nobody
from ..vocabulary import SECTIONS, SKILLS, language_of
from .labels import is_caption, is_printed, label_of, personal, with_handwriting
from .marks import Mark
from .notes import particulars, sections
from .places import Owned, Side, above, below, beside, by_habit, in_order, owned, quoted, right, under, value_among
from .skills import take_skills
from .weapons import take_weapons

_SMALL = 0.7  # of the labels' size: smaller print is a caption to a box


@dataclass(slots=True)
class _Read:
    particulars: dict[str, tuple[str, str]] = field(default_factory=dict)  # by label: its purpose, and what is written
    characteristics: dict[str, int] = field(default_factory=dict)
    derived: dict[str, str] = field(default_factory=dict)
    skills: list[Rating] = field(default_factory=list)
    sections: list[tuple[str, str]] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    title: str = ""  # the largest print that may be a name

    def particular(self, purpose: str) -> str:
        return next((text for its, text in self.particulars.values() if its == purpose), "")


def read_sheet(pages: list[list[Mark]]) -> StatBlock | None:
    """None for a sheet that is blank."""
    pages = with_handwriting(pages)
    read, is_form = _Read(), any(mark.typed for page in pages for mark in page)
    for marks in pages:
        _read_page(marks, read, is_form=is_form)
    if not read.characteristics:
        return None
    name, age = read.particular("name"), read.particular("age")
    others = [(label, text) for label, (purpose, text) in read.particulars.items() if purpose == "personal"]
    printed = " ".join(mark.text for page in pages for mark in page if not mark.typed)
    block = StatBlock(
        name=name or read.title or None,
        name_in_doubt=not name,
        description=", ".join(filter(None, (age and f"age {age}", read.particular("occupation")))),
        language=language_of(printed),
        characteristics=read.characteristics,
        derived=read.derived,
        skills=tuple(read.skills),
        unread=tuple(read.unread),
    )
    block = with_edition(_with_sections(block, others + read.sections), "")
    trained = (one for rating in block.skills if (one := _trained(rating, block)))
    return replace(block, skills=tuple(dict.fromkeys(trained)))


def _read_page(marks: list[Mark], read: _Read, *, is_form: bool) -> None:
    weapons, marks = take_weapons(marks, read.unread)
    taken = set[Mark]()
    for label, [value] in ({} if read.characteristics else particulars(marks)).items():
        read.particulars.setdefault(label.text.rstrip(":"), (personal(label) or "", value.text))
        taken |= {label, value}
    marks = [mark for mark in marks if mark not in taken]
    phrases, figures = _labels(marks), [mark for mark in marks if mark.is_figure]
    taken |= _read_derived(phrases, figures, beside, read)
    if not read.characteristics:
        names = (mark for mark in phrases if not is_printed(mark) and not names_nobody(mark.text))
        largest = max(names, key=lambda mark: mark.size, default=None)
        read.title = largest.text if largest and largest.size > 1.3 * median(one.size for one in phrases) else ""
        taken |= _read_characteristics(phrases, [one for one in figures if one not in taken], read)
    skills, used = take_skills(phrases, [one for one in figures if one not in taken], read.unread)
    read.skills += skills + weapons
    taken |= used
    taken |= _read_derived(phrases, [one for one in figures if one not in taken], under, read)
    strays = owned(phrases, [one for one in figures if one not in taken], right) if taken else {}
    for label, own in strays.items():
        if label.text not in SECTIONS and (not is_form or any(one.typed for one in own)):
            read.unread.append(quoted(label.text, own))
            taken |= {label, *own}
    rest = [one for one in marks if one not in taken and (one.text in SECTIONS or not is_printed(one))]
    read.sections += sections(rest, is_form=is_form).items()


def _labels(marks: list[Mark]) -> list[Mark]:
    """The phrases that a figure may belong to. `Idea`, in small print under INT, is not one."""
    phrases = [mark for mark in marks if not mark.is_figure and (label_of(mark) or not is_caption(mark.text))]
    usual = median([mark.size for mark in phrases if is_printed(mark)] or [0])
    main = [mark for mark in phrases if label_of(mark) in CHARACTERISTICS]
    return [
        mark
        for mark in phrases
        if mark.typed or is_printed(mark) or mark.size >= _SMALL * usual
        if mark in main or not any(mark.size < one.size and _hangs_on(mark, one) for one in main)
    ]


def _hangs_on(mark: Mark, label: Mark) -> bool:
    return mark.area.touches(label.area.grown(label.size / 2))


def _by_label(found: Owned, wanted: list[Mark]) -> dict[str, list[Mark]]:
    pooled: dict[str, list[Mark]] = {}
    for mark in (mark for mark in wanted if mark in found):
        pooled.setdefault(label_of(mark) or "", []).extend(found[mark])
    return pooled


def _read_characteristics(phrases: list[Mark], figures: list[Mark], read: _Read) -> set[Mark]:
    wanted = [mark for mark in phrases if label_of(mark) in CHARACTERISTICS]
    found = _by_label(by_habit(wanted, phrases, figures, right, below, above), wanted)
    for label, own in found.items():
        value, is_clear = value_among(own)
        if value:
            read.characteristics[label] = value
        if not is_clear:
            read.unread.append(quoted(label, own))
    return {mark for own in found.values() for mark in own}


def _read_derived(phrases: list[Mark], figures: list[Mark], side: Side, read: _Read) -> set[Mark]:
    """These stand in boxes of their own, each after its own fashion. A maximum and a current value are both kept."""
    wanted = [mark for mark in phrases if label_of(mark) not in (None, *CHARACTERISTICS)]
    found = _by_label(owned(phrases, figures, side), [one for one in wanted if label_of(one) not in read.derived])
    for label, own in found.items():
        filled_in = [mark for mark in own if mark.typed] or own
        read.derived[label] = "/".join(dict.fromkeys(mark.text for mark in in_order(filled_in)))
    return {mark for own in found.values() for mark in own}


def _with_sections(block: StatBlock, told: list[tuple[str, str]]) -> StatBlock:
    """Spells, armour and a Sanity loss are running text, and are read as that."""
    lines = {f"{heading}: {text}" if heading else text: SECTIONS.get(heading) for heading, text in told}
    facts = [line for line, section in lines.items() if section in ("spells", "armour", "loss", "skills", "languages")]
    notes = [line for line in lines if line not in facts]
    block = replace(block, notes=tuple(notes), unread=(*block.unread, *with_figures(notes)))
    if not facts:
        return block
    core = " ".join(f"{label} {block.characteristics.get(label, '-')}" for label in CHARACTERISTICS)
    for more in blocks_in(Document(blocks=(Paragraph(spans=(Span("\n".join([core, *facts])),)),)))[:1]:
        return replace(
            block,
            skills=block.skills + more.skills,
            spells=more.spells,
            spell_notes=more.spell_notes,
            armour=more.armour,
            sanity_loss=more.sanity_loss,
            notes=block.notes + more.notes,
            unread=block.unread + more.unread,
        )
    return replace(block, unread=(*block.unread, *facts))


def _trained(rating: Rating, block: StatBlock) -> Rating | None:
    """None for a skill that was left at its base. The own language is a fact if it is named."""
    dexterity, education = (block.characteristics.get(label, 0) for label in ("DEX", "EDU"))
    dodge, own = (dexterity * 2, education * 5) if block.edition == 6 else (dexterity // 2, education)
    found = counterpart(rating)
    if found and found.native:
        return replace(rating, percent=rating.percent or own) if found.specialities or rating.percent > own else None
    if rating.listed_as == "attack" and found and found.base and rating.percent <= found.base:
        return None if SKILLS.get(rating.name) == "Brawl" else replace(rating, untrained=True)
    return None if rating.untrained or (SKILLS.get(rating.name) == "Dodge" and rating.percent <= dodge) else rating
