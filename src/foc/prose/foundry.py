"""The links of Foundry's Call of Cthulhu system: `@coc7.check[name:Listen,difficulty:+]{…}`."""

import re
from collections.abc import Iterator

from foc.rules.checks import Level, difficulty, old_name, way_of
from foc.rules.house import HouseRules

from .losses import priced
from .model import Call, Check, Doubt, Loss
from .phrases import Language
from .sights import sight_at
from .tokens import Tokens

_LABELLED = re.compile(r"@coc7\.\w{1,12}\[[^\]\n]{0,400}\]\{([^}\n]{0,200})\}")
_LEVELS = {"+": Level.HARD, "2": Level.HARD} | dict.fromkeys(("++", "+++", "3", "4"), Level.EXTREME)


def in_link(tokens: Tokens, at: int, language: Language, house: HouseRules) -> Iterator[Call | Loss | Doubt]:
    token, lexicon = tokens[at], language.lexicon
    kind, _, rest = token.text.removeprefix("@coc7.").partition("[")
    options = {key: value.strip() for key, value in re.findall(r"(\w+):([^,]*)", rest.partition("]")[0])}
    start, end, name = token.start, token.end, options.get("name", "")
    if kind == "sanloss":
        loss = f"{options.get('sanMin') or 0}/{options.get('sanMax', '')}".upper()
        yield from priced(loss, start, end, sight_at(tokens, at, language))
    elif kind == "check" and (old := old_name(name, lexicon)):
        level, way = _LEVELS.get(options.get("difficulty", ""), Level.REGULAR), way_of(old, lexicon, house)
        modifier = options.get("modifier", "")
        dice = int(modifier) if re.fullmatch(r"[+-]?[012]", modifier) else 0
        check = Check(start=start, end=end, skill=old, level=level, way=way, against=difficulty(level, dice, way.rolls))
        yield Call(start=start, end=end, checks=(check,), bonus_dice=dice)
    elif kind == "check":
        yield Doubt(start=start, end=end, kind="loss" if name.casefold() == "san" else "check")


def as_printed(text: str) -> str:
    """With each link as its label, as Foundry shows it."""
    return _LABELLED.sub(lambda link: link[1].strip(), text)
