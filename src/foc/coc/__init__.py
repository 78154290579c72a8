"""Call of Cthulhu: read stat blocks from text, PDFs and exports, and convert them (chapter 8)."""

from foc.rules.conversion import SanityValue, sanity_value, skill_rank

from .conversion import convert
from .costs import SpellCost, spell_cost
from .fits import Fit
from .reading import no_block, read_stat_blocks
from .statblock import Rating, StatBlock
from .working import Basis, Conversion, Step

__all__ = [
    "Basis",
    "Conversion",
    "Fit",
    "Rating",
    "SanityValue",
    "SpellCost",
    "StatBlock",
    "Step",
    "convert",
    "no_block",
    "read_stat_blocks",
    "sanity_value",
    "skill_rank",
    "spell_cost",
]
