"""Call of Cthulhu: read stat blocks from text, PDFs and exports, and convert them (chapter 8)."""

from foc.rules.conversion import sanity_value, skill_rank

from .conversion import convert
from .costs import spell_cost
from .fits import Fit
from .reading import read_stat_blocks
from .statblock import Rating, StatBlock
from .working import Basis, Conversion, Step

__all__ = [
    "Basis",
    "Conversion",
    "Fit",
    "Rating",
    "StatBlock",
    "Step",
    "convert",
    "read_stat_blocks",
    "sanity_value",
    "skill_rank",
    "spell_cost",
]
