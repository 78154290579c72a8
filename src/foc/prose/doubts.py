"""What looks like a check or a loss, and was not read as one."""

from bisect import bisect_left
from collections.abc import Iterator

from .lists import LEVELS
from .losses import is_a_test
from .model import Call, Doubt, Loss
from .phrases import Language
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


def _asks_for_a_loss(tokens: Tokens, at: int) -> bool:
    """A Sanity roll or a loss with no amount. One whose amount was passed over is a tome's or a spell's."""
    near = [*tokens.before(at, 6), *tokens.after(at, 6)]
    if any_has(near, "negation", "amount", "gain", "foundry") or tokens[at].in_heading:
        return False
    return is_a_test(tokens, at) or (tokens[at].is_capitalised and any_has(near, "lose"))


def _unknown_skill(tokens: Tokens, at: int, language: Language) -> list[Token]:
    """`a Dreaming roll`, `un jet de Rêve`."""
    links = tokens.stretch(at, 1, "link", *LEVELS, reach=2)
    following = tokens.beside(at, len(links) + 1)
    is_english = language.words is language.lexicon.languages[0]
    word = tokens.beside(at, -1) if is_english or not links else following
    is_apt = word.has("word") and word.is_capitalised and not word.opens
    if is_english:
        is_apt = is_apt and any_has(tokens.before(at, 4), "link", "success", *LEVELS) and not tokens[at].is_capitalised
    return [word] if is_apt else []
