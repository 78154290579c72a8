"""House rules and the table"""

from typing import Annotated

from foc.rules.words import translatable

from ..clerk.sheets import revise
from ..events import event
from ..house_settings import SETTINGS, read_setting, written
from ..language.naming import pick
from ..language.references import named
from ..language.values import Anything, Name, Switch, Words
from ..language.verbs import verb
from ..table import Table
from ..things import Person

HOUSE_RULE = event("house.changed", "House rule: {setting} is now {value}.")
TITLE = event("campaign.titled", "The campaign is called {title}.")
CURTAIN_DOWN = event("curtain.down", "The curtain is down.")
CURTAIN_UP = event("curtain.up", "The curtain is up.")
LINE = event("safety.line", "A line, never to be crossed: {text}")
VEIL = event("safety.veil", "A veil, kept off the stage: {text}")
LIFTED = event("safety.lifted", "No longer a line or a veil: {text}")

Setting = Annotated[
    str,
    named(
        "house rule",
        lambda _: (
            (typed, name) for name in SETTINGS for typed in (name, name.replace("_", " "), name.replace("_", "-"))
        ),
        hint="SETTING",
    ),
]


@verb(
    "house", reach="table", examples=["house sanity_die on", "house dice 4", "house extra_skills Contacts, Resources"]
)
def house(table: Table, setting: Setting, value: Anything) -> None:
    """Change a house rule. “house rules” lists them."""
    old, new = table.house, read_setting(setting, value)
    table.change(old, **{setting: new})
    table.say(HOUSE_RULE, setting=setting, value=written(new))
    for person in table.all(Person):
        with table.secretly(person.dead):
            revise(table, person, old_house=old)


@verb("house rules", players=True, question=True, examples=["house rules"])
def house_rules(table: Table) -> None:
    """List the house rules, with their choices."""
    for name, (choices, meaning) in SETTINGS.items():
        value = written(getattr(table.house, name))
        others = [choice for choice in choices if choice != value]
        template = translatable("{name}: {value} (or {others}). {meaning}") if others else "{name}: {value}. {meaning}"
        table.answer(template, name=name, value=value, others=others, meaning=meaning)


@verb("title", reach="table", examples=["title Night Train to Stamboul"])
def title(table: Table, name: Name) -> None:
    """Name the campaign."""
    table.say(TITLE, title=table.change(table.game, title=name).title)


@verb("curtain", reach="table", examples=["curtain", "curtain off"])
def curtain(table: Table, down: Switch = True) -> None:
    """Blank the shared screen, or show it again."""
    table.whisper(CURTAIN_DOWN if table.change(table.game, curtain=down).curtain else CURTAIN_UP)


@verb("line add", reach="table", examples=["line add Harm to children"])
def add_line(table: Table, text: Words) -> None:
    """Note something that the group will not have in the game."""
    table.change(table.game, lines=tuple(dict.fromkeys((*table.game.lines, text))))
    table.say(LINE, text=text)


@verb("veil add", reach="table", examples=["veil add Surgery"])
def add_veil(table: Table, text: Words) -> None:
    """Note something that may happen, but only off the stage."""
    table.change(table.game, veils=tuple(dict.fromkeys((*table.game.veils, text))))
    table.say(VEIL, text=text)


@verb("line remove", "veil remove", reach="table", examples=["line remove Spiders"])
def lift(table: Table, text: Words) -> None:
    """Strike out a line or a veil."""
    game = table.game
    gone = pick(text, "line or veil", ((one, one) for one in (*game.lines, *game.veils)))
    table.change(
        game,
        lines=tuple(one for one in game.lines if one != gone),
        veils=tuple(one for one in game.veils if one != gone),
    )
    table.say(LIFTED, text=gone)
