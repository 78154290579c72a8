"""Reading a text for all that plays in it."""

import re
from collections import Counter
from collections.abc import Iterator

from foc.rules.house import BY_THE_BOOK, HouseRules
from foc.rules.lexicon import Lexicon

from . import phrases
from .calls import calls_in
from .doubts import doubts_in
from .foundry import in_link
from .losses import losses_in
from .model import Call, Doubt, Loss, Mention, Prose, TomesLoss
from .tokens import Tokens, tokenise

_NUMBER = re.compile(r"\d{1,3}|[A-Z]|[IVX]{1,4}")


def read_prose(text: str, lexicon: Lexicon, house: HouseRules = BY_THE_BOOK, *, language: str = "") -> Prose:
    """The text may be Markdown. Its language is told from its words, unless it is given, as `language_of` names it."""
    if not lexicon.languages:  # that of a bare compendium
        return Prose()
    language = language or language_of(text, lexicon)
    spoken = phrases.language(next(words for words in lexicon.languages if words.language == language), lexicon)
    tokens = tokenise(text, spoken)
    linked = (
        one for at, token in enumerate(tokens) if "foundry" in token.tags for one in in_link(tokens, at, spoken, house)
    )
    found = sorted([*calls_in(tokens, spoken, house), *losses_in(tokens, spoken), *linked], key=lambda one: one.start)
    calls, losses = [one for one in found if isinstance(one, Call)], [one for one in found if isinstance(one, Loss)]
    doubts = [*(one for one in found if isinstance(one, Doubt)), *doubts_in(tokens, calls, losses, spoken)]
    return Prose(
        calls=tuple(calls),
        losses=tuple(losses),
        tomes=tuple(one for one in found if isinstance(one, TomesLoss)),
        handouts=tuple(_mentions(tokens, spoken)),
        doubts=tuple(sorted(doubts, key=lambda one: one.start)),
    )


def language_of(text: str, lexicon: Lexicon) -> str:
    """The language whose lists have most of the text's words. A tie goes to English."""
    counts = Counter(phrases.parts(text))
    return max(
        lexicon.languages, key=lambda words: sum(counts[word] for word in counts.keys() & phrases.telltales(words))
    ).language


def _mentions(tokens: Tokens, language: phrases.Language) -> Iterator[Mention]:
    """`Handout 3`, `Player Aid #2`, `Handout: Lightless 4`."""
    for at, token in enumerate(tokens):
        if "handout" not in token.tags:
            continue
        for count, other in enumerate(tokens.after(at, 5), 1):
            is_lettered = not other.has("number")
            if _NUMBER.fullmatch(other.text) and not (is_lettered and (count > 1 or other.text == "I")):
                yield Mention(start=token.start, end=other.end, number=other.text)
                break
            is_a_title = other.is_capitalised and tokens.beside(at, 1).has(":")
            if not (is_a_title or other.has("#", ":", ".") or other.text.lower() in language.number_signs):
                break
