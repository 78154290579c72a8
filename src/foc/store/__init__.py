"""A campaign in its file."""

from .campaign import Campaign, Receipt

__all__ = ["Campaign", "Receipt"]
