"""Sanity losses, told apart from rewards, damage, a tome's figures and a spell's cost."""

from collections.abc import Iterator
from itertools import pairwise

from foc.rules.conversion import sanity_value
from foc.rules.refusal import BadInput

from .model import Doubt, Loss, Sight, TomesLoss
from .phrases import Language
from .sights import sight_at
from .tokens import Token, Tokens, any_has

_NUMBERS = {"one": "1", "a_point": "1", "two": "2", "three": "3"}
_CLAUSE = 25  # tokens
_LIST = 40
_TOME = 22
_BOOK = 70


def losses_in(tokens: Tokens, language: Language) -> Iterator[Loss | TomesLoss | Doubt]:
    done = -1
    for at, among_rewards in _amounts(tokens):
        token = tokens[at]
        if at <= done:
            continue
        if token.has("pair"):
            found = (token.tags["amount"], at) if _is_a_pair_of_losses(tokens, at) else None
        else:
            found = _in_words(tokens, at, among_rewards=among_rewards)
        if not found or _is_said_again(tokens, at):
            continue
        if not token.has("pair") and _reads_as_a_spells(tokens, at):
            if not _is_called_a_spells(tokens, at):  # a cursed stone may cost POW too
                yield Doubt(start=token.start, end=tokens[found[1]].end, kind="loss")
            continue
        sight = sight_at(tokens, at, language, since=done)
        may_be_a_tomes = _is_by_a_tomes_figures(tokens, at, found[1])
        if may_be_a_tomes and _is_a_tomes(tokens, at):
            read = priced(found[0], token.start, tokens[found[1]].end, sight)
            yield from (
                TomesLoss(start=one.start, end=one.end, value=one.value) for one in read if isinstance(one, Loss)
            )
            continue
        loss, done = found
        if tokens.beside(at, -1).has("-") and (least := tokens.beside(at, -2)).has("number"):  # 1-3 is no dice
            yield Doubt(start=least.start, end=token.end, kind="loss")
        elif may_be_a_tomes:
            yield Doubt(start=token.start, end=tokens[done].end, kind="loss")
        else:
            yield from priced(loss, token.start, tokens[done].end, sight)


def _amounts(tokens: Tokens) -> Iterator[tuple[int, bool]]:
    """The place of each, and whether it stands among rewards."""
    under_rewards, rewarded = False, -_LIST
    for at, token in enumerate(tokens):
        if "word" in token.tags and not token.in_heading:
            continue
        if token.in_heading:
            under_rewards = token.has("gain") or (under_rewards and not token.opens)
        if token.has("gain", "lose"):
            rewarded = at if token.has("gain") else -_LIST
        if token.has("amount", *_NUMBERS) and not token.has("percent"):
            yield at, under_rewards or at - rewarded < _LIST


def _is_said_again(tokens: Tokens, at: int) -> bool:
    """`A Sanity roll (1/1D6). Those who fail lose 1D6 and flee.`"""
    earlier = tokens[max(0, at - _CLAUSE) : at]
    failing = f"/{tokens[at].tags.get('amount')}"
    return any(one.tags.get("pair", "").endswith(failing) for one in earlier) and any_has(earlier, "failure")


def priced(loss: str, start: int, end: int, sight: Sight) -> Iterator[Loss | Doubt]:
    """Nothing for a loss of 0."""
    try:
        if value := sanity_value(loss):
            yield Loss(start=start, end=end, loss=loss, value=value.rank, sight=sight)
    except BadInput:
        yield Doubt(start=start, end=end, kind="loss")


def _unit(tokens: Tokens, at: int) -> Token:
    """What an amount is of."""
    if tokens[at].has("sanity"):
        return tokens[at]
    return tokens.beside(at, len(tokens.stretch(at, 1, "points", "link", "lose", reach=4)) + 1)


def _is_labelled(tokens: Tokens, at: int) -> bool:
    """`SAN 1/1D6`, `Sanity loss: 1D4`, `a Sanity roll (0/1)`."""
    row = tokens.stretch(at, -1, "points", "link", "lose", "roll", "using", ":", "(", "-", ",", "cell", reach=5)
    return tokens.beside(at, -len(row) - 1).has("sanity")


def _is_a_pair_of_losses(tokens: Tokens, at: int) -> bool:
    token, unit = tokens[at], _unit(tokens, at)
    if tokens.beside(at, -1).has("+", "/") or tokens.beside(at, 1).has("/"):
        return False
    if unit.has("sanity") or _is_labelled(tokens, at):
        success, _, failure = token.tags["amount"].partition("/")
        return token.has("dice") or int(success) <= min(int(failure), 10)
    if unit.has("other_cost", "magic") or any_has(tokens.before(at, 2), "other_cost"):
        return False
    # Nothing else in the game is written like 1/1D6, or like 0/1.
    return "D" in token.tags["amount"].partition("/")[2] or (
        token.text.startswith("0") and any_has(tokens.round(at, _CLAUSE), "sanity")
    )


def _in_words(tokens: Tokens, at: int, *, among_rewards: bool) -> tuple[str, int] | None:
    """A single amount, or two that make a pair. With the place of the last."""
    token, unit = tokens[at], _unit(tokens, at)
    before, after = list(tokens.before(at, _CLAUSE)), list(tokens.after(at, _CLAUSE))
    if not token.has("amount", "a_point") and not tokens.beside(at, 1).has("points"):
        is_compound = tokens.beside(at, 1).has("sanity") and tokens.beside(at, 2).has("points")
        if not (is_compound or (tokens.beside(at, 1).has("sanity") and any_has(before[:1], "lose"))):
            return None
    amount = token.tags.get("amount") or next(_NUMBERS[tag] for tag in _NUMBERS if tag in token.tags)
    tested = _follows_a_test(tokens, at)
    is_implied = (
        tested
        and any_has(before[:3], "lose", "success", "failure")
        and not unit.has("other_cost", "magic", "characteristic")
    )
    if not (unit.has("sanity") or (_is_labelled(tokens, at) and not unit.has("other_cost", "magic")) or is_implied):
        return None
    if not _is_lost(token, before, after, is_tested=tested, among_rewards=among_rewards):
        return None
    if pair := _other_outcome(tokens, at, amount):
        return pair
    on_failure = any_has(before[:5], "or") or any_has([*before, *after[:8]], "failure") or any_has(before[:2], "roll")
    return f"0/{amount}" if tested and on_failure else amount, at


def _follows_a_test(tokens: Tokens, at: int) -> bool:
    """Whether a Sanity roll is called for just before, and has no amount yet."""
    for place in range(at - 1, max(at - _CLAUSE - 10, -1), -1):
        token = tokens[place]
        if token.has("pair", "dice") or token.sentence < tokens[at].sentence - 1:
            break
        if is_a_test(tokens, place):
            return True
    return False


def is_a_test(tokens: Tokens, at: int) -> bool:
    """`Sanity roll`, `test de SAN`."""
    if not tokens[at].has("sanity"):
        return False
    lead = tokens.stretch(at, -1, "link", "against", "success", reach=3)
    return tokens.beside(at, 1).has("roll") or tokens.beside(at, -len(lead) - 1).has("roll", "rolling")


def _is_lost(token: Token, before: list[Token], after: list[Token], *, is_tested: bool, among_rewards: bool) -> bool:
    sign = before[0] if before else token
    if sign.has("+") or any_has(before[:2], "limit") or any_has(after[:4], "limit"):
        return False
    if sign.has("-") and sign.end == token.start:
        return True
    if any_has(after[:4], "lose") and not any_has(before[:3], "gain") and not any_has(after[:4], "and", ",", "or"):
        return True
    verb = next((one for one in (*before, *after) if one.has("lose", "gain")), None)
    if verb:
        return verb.has("lose")
    return not among_rewards and (token.has("dice") or is_tested or (sign.has("(") and len(token.text) == 1))


def _reads_as_a_spells(tokens: Tokens, at: int) -> bool:
    before, after = list(tokens.before(at, _CLAUSE)), list(tokens.after(at, _CLAUSE))
    sentence = [*before, *after]
    verb = next((one for one in (*before, *after) if one.has("lose", "cost")), None)
    is_paid = bool(verb and verb.has("cost"))
    if any_has([*before[:7], *after[:8]], "magic") and any_has(sentence, "amount"):
        return is_paid or any_has(sentence, "spell") or not any_has(before, "lose")
    is_a_label = len(before) > 1 and before[0].has(":") and before[1].has("cost") and before[1].opens
    return is_a_label or (is_paid and any_has(before, "spell") and not any_has(sentence, "seeing"))


def _is_called_a_spells(tokens: Tokens, at: int) -> bool:
    """A spell or the Mythos is spoken of nearby, or `Cost` opens the sentence or its brackets, as in a list."""
    before = [*tokens.before(at, _CLAUSE), None]
    is_listed = any(one.has("cost") and (not lead or lead.has("(", ":", "-")) for one, lead in pairwise(before) if one)
    return is_listed or any_has(tokens.round(at, _BOOK), "spell") or any(map(_is_mythos, tokens.round(at, _TOME)))


def _other_outcome(tokens: Tokens, at: int, amount: str) -> tuple[str, int] | None:
    """`1 point on a success, and 1D6 on a failure`, or the other way about."""
    outcomes = [one for one in tokens.round(at, 12) if one.has("success", "failure")]
    for place in range(at + 1, min(at + 18, len(tokens))):
        other = tokens[place]
        if other.has("amount"):
            if other.has("pair", "percent") or _unit(tokens, place).has("other_cost", "magic"):
                return None
            outcomes += [one for one in tokens.round(place, 7) if one.has("success", "failure")]
            is_instead = any_has(tokens.before(place, 2), "or") and any_has(tokens.after(place, 5), "success")
            if not (is_instead or (any_has(outcomes, "success") and any_has(outcomes, "failure"))):
                return None
            lesser, greater = sorted((amount, other.tags["amount"]), key=lambda one: ("D" in one, len(one), one))
            return f"{lesser}/{greater}", place
    return None


def _is_by_a_tomes_figures(tokens: Tokens, at: int, last: int) -> bool:
    """The Mythos that a book gives, or the time that it takes to study. Those beyond the next loss are that one's."""
    before, after = list(tokens.before(at, _CLAUSE)), list(tokens.after(at, _CLAUSE))
    if any_has(before, "seeing") and not any(one.has("book", "tome") or _is_mythos(one) for one in (*before, *after)):
        return False
    ahead = range(last + 1, min(at + _TOME + 1, len(tokens)))
    later = (place for place in ahead if tokens[place].sentence > tokens[at].sentence and tokens[place].has("dice"))
    stop = next((place for place in later if _is_labelled(tokens, place)), ahead.stop)
    near = range(max(0, at - _TOME), stop)
    if any(tokens[place].has("tome") and abs(tokens[place].sentence - tokens[at].sentence) <= 3 for place in near):
        return True
    teaches = any(
        _is_mythos(tokens[place])
        and any_has(figures := tokens.round(place, 4), "+", "percent", "points", "gain")
        and any_has(figures, "amount")
        and (tokens[place].paragraph == tokens[at].paragraph or tokens[place].opens)
        for place in near
    )
    return teaches and (_is_labelled(tokens, at) or any_has(tokens.round(at, _BOOK), "book"))


def _is_mythos(token: Token) -> bool:
    return token.tags.get("name") == "Cthulhu Mythos"


def _is_a_tomes(tokens: Tokens, at: int) -> bool:
    """A vision may teach Mythos too. So the loss must be a label's among a book's figures, or be told of a book."""
    sentence = [*tokens.before(at, _CLAUSE), *tokens.after(at, _CLAUSE)]
    telling = tokens.round(at, _BOOK) if _is_labelled(tokens, at) else sentence
    return any_has(telling, "book", "tome") and not any_has(sentence, "seeing")
