"""What a Sanity loss is for: a creature, which has the loss on its sheet too, or something else."""

from collections.abc import Iterator
from itertools import islice, takewhile

from .model import Sight
from .phrases import Language, parts, shared_start
from .tokens import Token, Tokens

_REACH = 120  # tokens
_SENTENCES = 3
_ENDING = 2  # letters in which two forms of a word may differ
_SHORTEST_NAME = 3


def sight_at(tokens: Tokens, at: int, language: Language, *, since: int = -1) -> Sight:
    """Its own sentence tells, or else the nearest earlier one that does, back to the loss before it."""
    said: set[str] = set()
    for sentence in islice(_sentences_back(tokens, at, since), _SENTENCES):
        words = [word for token in sentence for word in parts(token.text)]
        kinds: dict[str, list[str]] = {}
        place = 0
        while place < len(words):
            count, tags = language.sights.longest(words, place)
            for kind in tags:
                kinds.setdefault(kind, []).extend(words[place : place + count])
            place += count or 1
        if "remains" in kinds:
            return Sight(words=frozenset((*said, *kinds["remains"])), kind="remains")
        said.update(word for token in sentence if not token.has("definite", "link") for word in parts(token.text))
        if kinds:
            return Sight(words=frozenset(said), kind="creature")
    return Sight(words=frozenset(said))


def _sentences_back(tokens: Tokens, at: int, since: int) -> Iterator[list[Token]]:
    """What follows the loss counts up to the next clause, as in `0/1D6 for seeing it`."""
    sentence = list(takewhile(lambda one: not one.has(",", ";", "and", "pair"), tokens.after(at, 12)))[::-1]
    number = tokens[at].sentence
    for token in reversed(tokens[max(since + 1, at - _REACH) : at]):
        if token.sentence != number:
            yield sentence[::-1]
            sentence, number = [], token.sentence
        sentence.append(token)
    yield sentence[::-1]


def is_of(sight: Sight, name: str) -> bool:
    """Whether it is the sight of a creature with this name. In doubt it is not, so that no loss goes uncounted."""
    own = [word for word in parts(name) if len(word) >= _SHORTEST_NAME]
    return sight.kind == "creature" or any(_are_alike(word, other) for word in own for other in sight.words)


def _are_alike(one: str, other: str) -> bool:
    return one == other or shared_start(one, other) >= max(4, len(one) - _ENDING, len(other) - _ENDING)
