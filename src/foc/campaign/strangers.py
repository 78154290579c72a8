"""Whom the party might run into here."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from foc.rules.strangers import Stranger, Strangers
from foc.rules.words import Translate

from .progress import chapter_in_hand
from .state import State
from .things import Person, Scene

_ANYWHERE = ["English"]


def local_languages(state: State, lists: Strangers) -> list[str]:
    """A place that no list has is taken to be at home."""
    native = [one.native_language for one in state.investigators() if one.native_language in lists.names]
    return next(filter(None, map(lists.spoken_in, _whereabouts(state))), native or _ANYWHERE)


def _whereabouts(state: State) -> Iterator[str]:
    """A cellar says nothing of its country, but the scenes before it may."""
    for scene in (state.scene, *sorted(state.all(Scene), key=lambda one: -one.begun)):
        yield scene.place
    if chapter := chapter_in_hand(state):
        yield chapter.title


def stranger(state: State, lists: Strangers, say: Translate, *, nth: int, language: str = "") -> Stranger:
    """The same one until somebody is added or the scene changes, so that a page can show them while play goes on."""
    seed = f"{state.game.title} {state.focus} {len(state.with_waiting(Person))} {nth}"
    return drawn_by(seed, state, lists, say, language=language)


def drawn_by(seed: str, state: State, lists: Strangers, say: Translate, *, language: str = "") -> Stranger:
    people, random = state.with_waiting(Person), Random(seed)
    languages = [language] if language else local_languages(state, lists)
    drawn = lists.draw(languages, random, (name for one in people for name in (one.name, one.true_name)))
    return replace(drawn, trade=say(drawn.trade), manner=say(drawn.manner), want=say(drawn.want))
