"""What looks like a check or a loss, and was not read as one."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import takewhile

from .lists import LEVELS
from .losses import is_a_test
from .model import Call, Doubt, Loss
from .phrases import NAMES, Language
from .tokens import Token, Tokens, any_has

_NEAR_A_LOSS = 240  # characters


def doubts_in(tokens: Tokens, calls: list[Call], losses: list[Loss], language: Language) -> Iterator[Doubt]:
    lost, ends = [loss.start for loss in losses], [call.end for call in calls]
    for at, token in enumerate(tokens):
        if "sanity" in token.tags and _asks_for_a_loss(tokens, at):
            nearest = bisect_left(lost, token.start - _NEAR_A_LOSS)
            if nearest == len(lost) or lost[nearest] > token.end + _NEAR_A_LOSS:
                words = [token, *tokens.stretch(at, 1, "roll", "points", "lose", reach=2)]
                yield Doubt(start=token.start, end=words[-1].end, kind="loss")
        elif "roll" in token.tags and not token.in_heading and (words := _unknown_skill(tokens, at, language)):
            start, end = min(one.start for one in (token, *words)), max(one.end for one in (token, *words))
            nearest = bisect_left(ends, start + 1)
            if nearest == len(ends) or calls[nearest].start >= end:
                yield Doubt(start=start, end=end, kind="check")
        elif token.is_proper and _is_an_unknown_choice(tokens, at, language):
            yield Doubt(start=token.start, end=token.end, kind="check")


def _asks_for_a_loss(tokens: Tokens, at: int) -> bool:
    """A Sanity roll or a loss with no amount. One whose amount was passed over is a tome's or a spell's."""
    near = [*tokens.before(at, 6), *tokens.after(at, 6)]
    if any_has(near, "negation", "amount", "gain", "foundry") or tokens[at].in_heading:
        return False
    return is_a_test(tokens, at) or (tokens[at].is_capitalised and any_has(near, "lose"))


def _unknown_skill(tokens: Tokens, at: int, language: Language) -> list[Token]:
    """`a Dream Lore roll`, `roll Dreaming`, `un jet de Rêve`, `a social skill roll`."""
    between = tokens.stretch(at, -1, "skill", reach=1)
    if (kind := tokens.beside(at, -len(between) - 1)).has("vague"):
        return [kind]
    links = tokens.stretch(at, 1, "link", *LEVELS, "skill", reach=3)
    following, next_but_one = (tokens.beside(at, len(links) + count) for count in (1, 2))
    if links and not language.is_english:
        return [following] if following.is_proper or following.has("vague") else []
    name = list(takewhile(lambda one: one.is_capitalised and one.has("word", *NAMES), tokens.before(at, 3)))
    if any(one.is_proper for one in name):
        is_a_call = any_has(tokens.before(at, 5), "link", "success", *LEVELS) and not tokens[at].is_capitalised
        return [one for one in name if not one.opens] if is_a_call or not language.is_english else []
    is_an_order = tokens[at].text.lower() == language.words.cues["roll"][0] and not (name or links)
    return [following] if is_an_order and following.is_proper and not next_but_one.has("possessive") else []


def _is_an_unknown_choice(tokens: Tokens, at: int, language: Language) -> bool:
    """The first of `a Dreaming or Occult roll`."""
    ahead = list(tokens.after(at, 3))
    is_a_choice = len(ahead) == 3 and ahead[0].has("or", "/") and ahead[1].has(*NAMES) and ahead[2].has("roll")
    return is_a_choice and not language.words.capitalises_nouns
