"""The Sanity losses in a scene's notes, and the horrors and creatures that they are."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from foc.rules.chapters import Chapter, Horror, Npc, Scene, Shock
from foc.rules.ladder import Rank
from foc.rules.lexicon import Lexicon
from foc.rules.names import in_turn
from foc.rules.words import Phrase, Translate, english

from .model import Doubt, Loss
from .notes import Spot, read_notes
from .phrases import parts
from .sights import is_of

Fright = Horror | Shock | Npc
_FOUND = "loss:"  # begins the key of a horror that was found in a text


def frights_of(spots: list[Spot], scene: Scene) -> dict[str, Fright]:
    """By the keys of the losses. A horror is one loss's: that which it names, or else one of its value.

    A loss that is told of a creature in the scene, and has its value, is that creature's. It takes only a horror
    that the Keeper has written or sorted, and that no other loss has.
    """
    losses = {spot.key: spot.found for spot in spots if isinstance(spot.found, Loss)}
    left: list[Horror | Shock] = [*scene.horrors, *scene.shocks]
    left.sort(key=lambda one: (len(one.key), one.key))  # `loss:1/1D6` comes before `loss:1/1D6 2`, sorted or not
    creatures: dict[str, Fright] = {
        key: npc for key, loss in losses.items() for npc in reversed(scene.npcs) if _is_for_seeing(npc, loss)
    }
    found = _paired({key: loss for key, loss in losses.items() if key not in creatures}, left)
    meant = [one for one in left if one not in found.values() and not (isinstance(one, Horror) and one.unsorted)]
    return creatures | found | _paired({key: losses[key] for key in creatures}, meant)


def _paired(losses: dict[str, Loss], sights: list[Horror | Shock]) -> dict[str, Fright]:
    found: dict[str, Fright] = {}
    left = list(sights)
    for fits in (_names, _is_worth):
        for key, loss in losses.items():
            if key not in found and (fitting := [one for one in left if fits(one, loss)]):
                found[key] = best = max(fitting, key=partial(_words_shared, loss))
                left.remove(best)
    return found


def _words_shared(loss: Loss, sight: Horror | Shock) -> int:
    """One that was read from a document has its sentence as its notes, which tells it from another of its value."""
    return len(loss.sight.words.intersection(parts(sight.notes)))


def _is_for_seeing(npc: Npc, loss: Loss) -> bool:
    sheet = npc.sheet
    is_worth = loss.value in (sheet.sanity_value, sheet.shock_value)
    return is_worth and is_of(loss.sight, f"{sheet.name} {sheet.true_name}")


def is_from_a_text(thing: object) -> bool:
    return isinstance(thing, Horror | Shock) and thing.key.startswith(_FOUND)


def value_of(sight: Horror | Shock) -> Rank | None:
    return sight.shock_value if isinstance(sight, Shock) else sight.sanity_value


def loss_as(value: Rank, *, shock: bool) -> Phrase:
    return Phrase("Shock, {value:ladder}", value=value) if shock else Phrase("Sanity, {value:ladder}", value=value)


def _names(sight: Horror | Shock, loss: Loss) -> bool:
    """By its key, which ends in the loss and perhaps a number: `loss:1/1D6 2`, `loss:the-crypt:1/1D6~2`."""
    return re.split("[ ~]", sight.key.rpartition(":")[2])[0] == loss.loss


def _is_worth(sight: Horror | Shock, loss: Loss) -> bool:
    return value_of(sight) == loss.value and not is_from_a_text(sight)


def with_losses(scene: Scene, lexicon: Lexicon, translate: Translate = english, *, was: str = "") -> Scene:
    """With a horror for each loss that has none, and without those whose loss has left the notes.

    A loss that the notes had before, as it `was`, is left alone: the Keeper has struck out its horror.
    """
    spots = read_notes(scene.notes, lexicon).spots
    frights, known = frights_of(spots, scene), {spot.key for spot in read_notes(was, lexicon).spots if _is_loss(spot)}
    horrors = [one for one in scene.horrors if one in frights.values() or not is_from_a_text(one)]
    shocks = [one for one in scene.shocks if one in frights.values() or not is_from_a_text(one)]
    for spot in spots:
        if isinstance(spot.found, Loss) and spot.key not in frights and (spot.mended or spot.key not in known):
            horrors.append(as_horror(spot.found, [*horrors, *shocks], translate))
    return replace(scene, horrors=tuple(horrors), shocks=tuple(shocks))


def _is_loss(spot: Spot) -> bool:
    return isinstance(spot.found, Loss)


def as_horror(loss: Loss, others: Sequence[Horror | Shock], translate: Translate) -> Horror:
    """The players see its name, so that tells nothing."""
    taken = {word for one in others for word in (one.name, one.key)}
    name, key = (
        next(one for one in in_turn(stem) if one not in taken)
        for stem in (Phrase("Something dreadful").say(translate), f"{_FOUND}{loss.loss}")
    )
    return Horror(name=name, key=key, sanity_value=loss.value, unsorted=True)


def chapter_with_losses(chapter: Chapter, lexicon: Lexicon, translate: Translate = english) -> Chapter:
    """One that was read from a document has had its losses reviewed."""
    if chapter.source:
        return chapter
    return replace(chapter, scenes=tuple(with_losses(scene, lexicon, translate) for scene in chapter.scenes))


def caveats(scenes: Sequence[Scene], lexicon: Lexicon | None) -> Iterator[Phrase]:
    """What a forecast of these should own up to."""
    if unsorted := sum(horror.unsorted for scene in scenes for horror in scene.horrors):
        yield Phrase(
            "{n:loss|losses} from the text, still unsorted, counted as Mythos: a shock costs no Sanity.", n=unsorted
        )
    if lexicon is None:
        return
    spots = (spot for scene in scenes for spot in read_notes(scene.notes, lexicon).spots)
    unread = Counter(spot.found.kind for spot in spots if isinstance(spot.found, Doubt))
    if unread["loss"]:
        yield Phrase("Not counted: {n:Sanity loss|Sanity losses} in the text that could not be read.", n=unread["loss"])
    if unread["check"]:
        yield Phrase("{n:check|checks} in the text could not be read.", n=unread["check"])
