"""PDFs for the tests, set with Typst."""

import typst

BLOCKS = [
    [
        "ALDOUS FENN, age 50, verger",
        "STR 45 CON 50 SIZ 55 DEX 40 INT 60",
        "APP 45 POW 55 EDU 60 SAN 55 HP 10",
        "Brawl 25% (12/5), damage 1D3",
        "Skills: History 55%, Psycho-",
        "analysis 40%, Locksmith 30%.",
    ],
    [
        "MARY FENN, age 47, his sister",
        "STR 40 CON 65 SIZ 50 DEX 60 INT 70",
        "APP 50 POW 70 EDU 55 SAN 70 HP 11",
        "Brawl 30% (15/6), damage 1D3",
        "Skills: First Aid 60%, Listen 70%,",
        "Psychology 50%, Swim 35%.",
    ],
]


def lines(texts):
    return " \\\n".join(f'#"{text}"' for text in texts)


def pdf(*pages, setup=""):
    return typst.compile(f"{setup}\n{'#pagebreak()'.join(pages)}".encode(), ignore_system_fonts=True)


def two_pages():
    return pdf(*map(lines, BLOCKS))
