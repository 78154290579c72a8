"""A stat block as a character of this game, with the working shown (chapter 8)."""

import re
from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from foc.rules import BOOK_SPELLS, FAIR, GOOD, MEDIOCRE, BadInput, Character, HouseRules, Role, Skill, Spell, sanity_cap
from foc.rules.conversion import sanity_value
from foc.rules.house import BY_THE_BOOK
from foc.rules.names import clipped, fold
from foc.rules.possessions import Possession
from foc.rules.words import Phrase, translatable

from .costs import spell_cost
from .counterparts import carried
from .dice import DIE
from .fits import Fit, fitted
from .skills import Ranks, convert_skills
from .statblock import StatBlock
from .vocabulary import key, words
from .working import Basis, Conversion, Step

UNNAMED = "Unnamed"
_SHAKEN = 40  # SAN under this starts at Fair


def convert(
    block: StatBlock, *, fit: Fit | None = None, shock: bool = False, house: HouseRules = BY_THE_BOOK
) -> Conversion:
    """Convert by the tables to a supporting NPC, then fit the result to a role if one is asked for.

    With `shock`, the block's Sanity loss is for a sight that is horrid but mundane.
    """
    ranks = convert_skills(block, house)
    mythos = ranks.skills.pop(Skill.MYTHOS, MEDIOCRE)
    working = [_edition(block), *ranks.working]
    warnings = [*block.doubts, *ranks.warnings]
    if block.name_in_doubt:
        warnings.insert(0, _ask_for_the_name(block.name or UNNAMED))
    weapons = dict.fromkeys(name for rating in block.skills for name in carried(rating))
    character = Character(
        name=clipped(block.name or UNNAMED),
        role=Role.SUPPORTING,
        high_concept=clipped(_concept(block.description)),
        native_language=clipped(ranks.native_language),
        skills=ranks.skills,
        specialities=ranks.specialities,
        education=ranks.education,
        mythos=mythos,
        spells=tuple(_spell(name, block, working) for name in block.spells),
        possessions=tuple(Possession(name=clipped(name)) for name in weapons),
        notes="\n".join(_notes(block, ranks)),
    )
    character = _with_sanity(character, block, working)
    character = _with_sanity_value(character, block, working, warnings, shock=shock)
    if fit:
        character, changes = fitted(character, fit, house)
        working += changes
    elif strong := [skill for skill, rank in character.skills.items() if rank >= GOOD]:
        template = translatable(
            "Table 6 is generous: {skills:term and} would equal or outdo a new investigator's best, {best:ladder}."
        )
        warnings.append(Phrase(template, skills=strong, best=GOOD))
    if not block.edition_cues:
        warnings.append(Phrase("Nothing shows which edition this is, and the characteristics depend on it."))
    return Conversion(block, character, tuple(working), tuple(warnings))


def named_apart(blocks: Iterable[StatBlock], taken: Iterable[str] = ()) -> list[StatBlock]:
    """Namesakes numbered, as a campaign needs them. A block with no name also keeps clear of those `taken`."""
    blocks = list(blocks)
    written = {fold(block.name) for block in blocks if block.name}
    avoided, met, counts = {*written, *map(fold, taken)}, set(), Counter[str]()
    named = []
    for block in blocks:
        stem = name = block.name or UNNAMED
        if not block.name or fold(name) in met:
            while fold(name) in avoided:
                counts[stem] += 1
                name = f"{stem} {counts[stem] + 1}"
        met.add(fold(name))
        avoided.add(fold(name))
        named.append(replace(block, name=name))
    return named


def _ask_for_the_name(name: str) -> Phrase:
    if name.startswith(UNNAMED):
        return Phrase("It has no name.")
    return Phrase("“{name}” may not be its name.", name=name)


def _edition(block: StatBlock) -> Step:
    if not block.edition_cues:
        return Step(Phrase("Edition {edition} is assumed", edition=block.edition), Basis.ESTIMATE)
    return Step(Phrase("Edition {edition}: {cues}", edition=block.edition, cues=block.edition_cues[:2]))


def _concept(description: str) -> str:
    """The heading's description without its age or its Sanity loss."""
    parts = [part.strip() for part in description.split(",")]
    aged = [part for part in parts if re.search(r"\d", part) and (part.isdecimal() or words("age").occur_in(part))]
    concept = ", ".join(part for part in parts if part not in aged and not re.search(DIE, part))
    return concept[:1].upper() + concept[1:]


def _with_sanity(character: Character, block: StatBlock, working: list[Step]) -> Character:
    points, cap = block.number("SAN"), sanity_cap(character.mythos)
    if points == 0:
        working.append(Step(Phrase("SAN 0 → already insane")))
        return replace(character, sanity=MEDIOCRE, already_insane=True)
    usual = FAIR if points is not None and points < _SHAKEN else GOOD
    if points is None and block.sanity_loss:
        working.append(Step(Phrase("A horror with no SAN → takes no Sanity tests"), Basis.SUGGESTION))
        return replace(character, sanity=min(usual, cap), already_insane=True)
    source = Phrase("No SAN") if points is None else Phrase("SAN {points}", points=points)
    if cap < usual:
        template = translatable("{source} → Sanity {sanity:ladder}, the most that Mythos {mythos:ladder} allows")
    else:
        template = translatable("{source} → Sanity {sanity:ladder}")
    phrase = Phrase(template, source=source, sanity=min(usual, cap), mythos=character.mythos)
    working.append(Step(phrase, Basis.SUGGESTION))
    return replace(character, sanity=min(usual, cap))


def _with_sanity_value(
    character: Character, block: StatBlock, working: list[Step], warnings: list[Phrase], *, shock: bool
) -> Character:
    if not block.sanity_loss:
        return character
    try:
        step, rank = loss_working(block.sanity_loss, shock=shock)
    except BadInput as refusal:
        warnings.append(refusal.problem)
        return character
    working.append(step)
    return replace(character, shock_value=rank) if shock else replace(character, sanity_value=rank)


def loss_working(loss: str, *, shock: bool = False) -> tuple[Step, int | None]:
    """A Sanity loss as a value, and how Table 2 gives it."""
    value = sanity_value(loss)
    if value is None:
        return Step(Phrase("Sanity loss {loss} → no test", loss=loss)), None
    what = Phrase("a mundane shock of") if shock else Phrase("Sanity value")
    template = translatable("Sanity loss {loss} → {what} {rank:ladder}, Table 2 (row {row})")
    if value.added:
        template = translatable(
            "Sanity loss {loss} → {what} {rank:ladder}, Table 2 (row {row}, {added:signed} for the loss on a success)"
        )
    phrase = Phrase(template, loss=loss, what=what, rank=value.rank, row=value.row, added=value.added)
    return Step(phrase, Basis.ESTIMATE if value.estimate else Basis.BOOK), value.rank


def _spell(name: str, block: StatBlock, working: list[Step]) -> Spell:
    note = block.spell_notes.get(name, "")
    cost = spell_cost(note, block.edition)
    known = next((spell for spell in BOOK_SPELLS if key(spell.name) == key(name)), None)
    if known and not cost:
        working.append(Step(Phrase("{spell} → the book's own spell", spell=name)))
        return known
    spell = known or Spell(name=clipped(name), text=note, estimated=("kind", "difficulty", "range"))
    guessed = tuple(part for part in spell.estimated if part not in ("sanity_value", "power"))
    if cost is None:
        template = translatable("{spell}, with no cost printed → Sanity value {rank:ladder}, Power drain {rank:ladder}")
        working.append(Step(Phrase(template, spell=name, rank=FAIR), Basis.ESTIMATE))
        return replace(spell, sanity_value=FAIR, power=FAIR, estimated=(*guessed, "sanity_value", "power"))
    phrase = Phrase("{spell} ({cost}) → {result}", spell=name, cost=note, result=cost.phrases)
    working.append(Step(phrase, Basis.ESTIMATE if cost.estimate else Basis.BOOK))
    return replace(
        spell,
        sanity_value=cost.sanity_value,
        power=cost.power,
        variable_power=cost.variable_power,
        estimated=(*guessed, "sanity_value") if cost.estimate else guessed,
    )


def _notes(block: StatBlock, ranks: Ranks) -> list[str]:
    """All that has no place on the sheet, so that nothing of the source is lost."""
    both = {
        label: f"{value} [{dice}]" for label, value in block.characteristics.items() if (dice := block.rolls.get(label))
    }
    values = block.characteristics | block.rolls | both | block.derived
    names = (block.name or "", *block.spells, *(rating.name for rating in block.skills))
    notes = [name for name in names if clipped(name) != name]
    notes += [block.description, ", ".join(f"{label} {value}" for label, value in values.items())]
    notes += [f"{rating.written}: {rating.detail}" for rating in block.skills if rating.detail]
    if ranks.unmatched:
        notes.append("No counterpart: " + ", ".join(one.written for one in ranks.unmatched))
    if block.armour:
        notes.append(f"Armour: {block.armour}")
    notes += [note for note in block.notes if note not in block.unread]
    notes += [f"Not understood: {line}" for line in block.unread]
    return [note for note in notes if note]
