"""The rules on two pages. The explanations are the glossary's, so they follow the house rules as it does."""

from foc.campaign.house_settings import SETTINGS, written
from foc.content.glossary import glossary
from foc.odds import percent, roll_odds
from foc.rules import HouseRules, Outcome
from foc.rules.actions import STYLE_SHIFTS
from foc.rules.house import BY_THE_BOOK
from foc.rules.ladder import LADDER
from foc.rules.words import Phrase

from .pieces import rung, signed, term
from .press import Data, Document

# Each page's sections, and the glossary's terms in each.
_PAGES = (
    (
        (Phrase("Rolling"), ("roll", "difficulty", "cost", "teamwork", "skill", "speciality", "field", "discipline")),
        (Phrase("Aspects and fate points"), ("invoke", "free invoke", "boost", "compel", "fate point", "refresh")),
        (Phrase("Conflict"), ("exchange", "turn order", "zone", "weapon", "weapon rating", "full defence", "contest")),
    ),
    (
        (
            Phrase("Harm"),
            ("hit", "stress", "consequence", "extreme consequence", "treatment", "concede", "taken out", "shock"),
        ),
        (
            Phrase("Sanity"),
            ("Sanity test", "preparing", "Sanity stress", "Psychosis", "therapy", "insanity", "Sanity cap"),
        ),
        (Phrase("Mythos and magic"), ("Mythos", "tome", "spell", "Power drain", "resisted spell")),
        (Phrase("Between games"), ("game session", "milestone", "skill point")),
    ),
)

_OUTCOMES = (
    (
        Phrase("Overcome"),
        Phrase("Fail, or succeed at a serious cost"),
        Phrase("Succeed at a minor cost"),
        Phrase("You do it"),
        Phrase("You do it, and gain a boost"),
    ),
    (
        Phrase("Create an advantage"),
        Phrase("No aspect, or the other side has its free invoke"),
        Phrase("A boost; on an aspect already there, a free invoke"),
        Phrase("The aspect, with one free invoke"),
        Phrase("The aspect, with two free invokes"),
    ),
    (
        Phrase("Attack"),
        Phrase("No harm"),
        Phrase("No harm, but a boost"),
        Phrase("A hit of that many shifts"),
        Phrase("A hit; you may trade one shift for a boost"),
    ),
    (
        Phrase("Defend"),
        Phrase("You suffer what they tried"),
        Phrase("They have what their tie brings"),
        Phrase("You avoid it"),
        Phrase("You avoid it, and gain a boost"),
    ),
    (
        Phrase("Sanity test"),
        Phrase("A hit on your Sanity, or insanity"),
        Phrase("You hold"),
        Phrase("You hold"),
        Phrase("You hold, and gain a boost"),
    ),
)
_RATED_TIE = Phrase("The weapon's rating as a hit, or else a boost")


def rules_summary(house: HouseRules = BY_THE_BOOK) -> Document:
    explained = {one.name: one.explanation for one in glossary(house)}
    if not house.weapon_ratings:
        del explained["weapon rating"]
    title = Phrase("The rules in brief")
    content = {
        "title": title,
        "ladder": [rung(rank) for rank in LADDER],
        "outcomes": _outcomes(house),
        "odds": _odds(house),
        "pages": [
            [
                {"title": heading, "terms": [(term(name), explained[name]) for name in names if name in explained]}
                for heading, names in sections
            ]
            for sections in _PAGES
        ],
        "house": _house_rules(house),
        "credit": Phrase("Fate of Cthulhu is by Jonas Steverud, and builds on Fate Core."),
    }
    return Document("summary", title, content)


def _outcomes(house: HouseRules) -> Data:
    rows = [list(row) for row in _OUTCOMES]
    if house.weapon_ratings:
        rows[2][2] = _RATED_TIE
    return {
        "heads": [
            (Phrase("Fail"), Phrase("below")),
            (Phrase("Tie"), Phrase("equal")),
            (Phrase("Success"), Phrase("up to {n} above", n=STYLE_SHIFTS - 1)),
            (Phrase("With style"), Phrase("{n} or more above", n=STYLE_SHIFTS)),
        ],
        "rows": rows,
    }


def _odds(house: HouseRules) -> Data:
    edges = range(-3, 4)
    chances = [roll_odds(edge, 0, dice=house.dice) for edge in edges]
    return {
        "title": Phrase("The odds with {n} dice", n=house.dice),
        "rows": [
            [Phrase("Skill less difficulty"), *map(signed, edges)],
            [Phrase("Tie or better"), *(percent(1 - odds[Outcome.FAIL]) for odds in chances)],
            [Phrase("Success or better"), *(percent(odds[Outcome.SUCCESS] + odds[Outcome.STYLE]) for odds in chances)],
        ],
    }


def _house_rules(house: HouseRules) -> Data:
    changed = [
        (meaning, term(written(getattr(house, name))) if choices else written(getattr(house, name)))
        for name, (choices, meaning) in SETTINGS.items()
        if getattr(house, name) != getattr(BY_THE_BOOK, name)
    ]
    note = (
        Phrase("These pages follow the table's own choices:")
        if changed
        else Phrase("None: these pages follow the usual rules.")
    )
    return {"title": Phrase("House rules"), "note": note, "changed": changed}
