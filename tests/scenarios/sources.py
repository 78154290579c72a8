"""A small scenario, and the ways from a text to its chapter."""

from foc.documents.reading import read_document
from foc.scenarios.chapter import as_chapter
from foc.scenarios.proposing import propose

FIGURES = "STR 60 CON 50 SIZ 65 DEX 50 INT 70 POW 55 HP 11"

SALT = f"""\
# The Salt Chapel

## Keeper's Background

The verger drowned the whole congregation at Easter.

## The Quay

> You smell the sea long before you see it.

The harbourmaster hands over Handout 1. A Spot Hidden roll finds a boot.

Later that night a body washes in. The sight costs 0/1D3 Sanity points.

## Ambush in the Nave

Thrale waits behind the font. Seeing the Bellringer costs 1/1D8 Sanity points.

### The Font

It is full of eels, and whoever looks in loses 1/1D4 Sanity points.

## Conclusion

Each survivor gains 1D6 Sanity points.

## Dramatis Personae

### Amos Thrale

A murderer with wet cuffs.

{FIGURES}

### The Bellringer

{FIGURES}

Sanity Loss: 1/1D8

## Handouts

### Handout 1: The Murderer's List

It is a forgery.

> Buried this day, forty souls.
"""


def proposed(text=SALT, name="salt.md"):
    return propose(read_document(text.encode(), name), name)


def chapter(text=SALT, name="salt.md"):
    return as_chapter(proposed(text, name))


def names(things):
    return [thing.name for thing in things]
