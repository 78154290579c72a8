"""The regions of the live table, rendered again only where something that they read has changed.

Jinja parses the templates, and says what they mean: `tests/web/test_keeping.py` holds this to its output. Here they are
compiled to plain functions, which note what they read of a visit and keep their larger parts as pieces.
"""

from .page import Page, Region
from .statements import Compiler

__all__ = ["Compiler", "Page", "Region"]
