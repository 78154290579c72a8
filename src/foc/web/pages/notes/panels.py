"""What a tap in the notes opens."""

from msgspec import Struct
from msgspec.structs import replace

from foc.campaign.cast import kept
from foc.campaign.handout_text import reading_of
from foc.campaign.mentions import Mentionable
from foc.campaign.notes import Marked, attempts, frights, is_a_challenge, marked, noted, notes_of, ways_of
from foc.campaign.progress import chapter_in_hand
from foc.campaign.state import State
from foc.campaign.things import Handout, Id, Person
from foc.content import compendium
from foc.prose import Call, Loss, as_printed
from foc.prose.horrors import loss_as
from foc.prose.mends import places_of
from foc.rules.checks import ANY_FIELD
from foc.rules.handouts import HandoutKind, Line
from foc.rules.reading import Grasp
from foc.rules.specialities import Training
from foc.rules.words import Phrase
from foc.web.live.visit import KeeperVisit
from foc.web.render.context import Context, Gone

from ..clues.knowledge import in_sight
from ..clues.pointers import Pointers, pointers
from ..parts.choices import Named, named
from ..parts.queries import number_in
from .text import playing

_LONGEST_NAME = 6  # words


class Mending(Struct, frozen=True, kw_only=True):
    source: Id
    words: str
    nth: int
    is_mended: bool = False
    is_read: bool = False


class Trying(Struct, frozen=True, kw_only=True):
    who: Named
    way: Phrase
    rank: int
    is_best: bool
    is_native: bool
    is_unable: bool
    fields: dict[str, int]  # to choose among, for EDU and Know


class CheckPanel(Context, frozen=True, kw_only=True):
    template = "notes/check.html"
    id: Id
    words: str
    converted: Phrase
    is_a_challenge: bool
    dice_for_some: int
    party: list[Trying]
    opponents: list[Named]  # if it is opposed by nobody in particular
    likeliest: list[Id]  # of those, if the text leaves no doubt
    has_unseen: bool
    mending: Mending


class LossPanel(Context, frozen=True, kw_only=True):
    template = "notes/loss.html"
    id: Id
    words: str
    converted: Phrase
    creature: str
    shock: bool
    unsorted: bool
    can_be_sorted: bool
    faced: bool
    witnesses: list[Named]
    mending: Mending


class UnreadPanel(Context, frozen=True, kw_only=True):
    template = "notes/unread.html"
    words: str
    mending: Mending


class GivePanel(Context, frozen=True, kw_only=True):
    template = "notes/give.html"
    handout: Named
    kind: HandoutKind
    lines: tuple[Line, ...]
    lacking: list[Named]
    holders: list[str]
    is_at_hand: bool


class SelectionPanel(Context, frozen=True, kw_only=True):
    template = "notes/selection.html"
    words: str
    name: str
    is_longer: bool  # than the name, which would else be said twice
    pointers: Pointers
    mending: Mending | None


def spot(visit: KeeperVisit, *, id: str) -> CheckPanel | LossPanel | UnreadPanel:
    if not (one := next((one for one in marked(visit.state, compendium()) if one.id == id), None)):
        raise Gone(id)
    found, words = one.spot.found, as_printed(one.spot.words)
    mending = Mending(
        source=one.source.id, words=one.spot.words, nth=one.spot.nth, is_mended=one.spot.mended, is_read=bool(found)
    )
    if isinstance(found, Call):
        return _check(visit, one, found, mending)
    if not isinstance(found, Loss):
        return UnreadPanel(words=words, mending=mending)
    fright = frights(visit.state, one.source, compendium())[one.spot.key]
    return LossPanel(
        id=id,
        words=words,
        converted=loss_as(fright.value, shock=fright.shock),
        creature=fright.thing.name if isinstance(fright.thing, Person) else "",
        shock=fright.shock,
        unsorted=fright.unsorted,
        can_be_sorted=fright.prop is not None,
        faced=fright.faced,
        witnesses=named(who for who in visit.state.party() if not who.is_insane),
        mending=mending,
    )


def _check(visit: KeeperVisit, one: Marked, call: Call, mending: Mending) -> CheckPanel:
    tries = attempts(visit.state, call, compendium())
    margins = [each.rank - each.against for each in tries if each.training is not Training.UNTRAINED]
    by_field = any(way.rolls == ANY_FIELD for way in ways_of(call))
    is_opposed = call.opponent is not None and call.opponent.figure is None
    opponents = [who for who in visit.state.company() if is_opposed and who.is_npc]
    likeliest = _named_beside(visit.state, one, opponents) or opponents
    return CheckPanel(
        id=one.id,
        words=as_printed(one.spot.words),
        converted=call.converted,
        is_a_challenge=is_a_challenge(call),
        dice_for_some=call.bonus_dice * call.dice_for_some,
        party=[
            Trying(
                who=Named(each.who.id, each.who.name),
                way=each.way.phrase,
                rank=each.rank,
                is_best=len(set(margins)) > 1 and each.rank - each.against == max(margins),
                is_native=each.training is Training.NATIVE,
                is_unable=each.training is Training.UNTRAINED,
                fields={name: rank for name, rank in each.who.education.items() if by_field and name != each.way.rolls},
            )
            for each in tries
        ],
        opponents=named(opponents),
        likeliest=[who.id for who in likeliest if len(likeliest) == 1],
        has_unseen=any(who.hidden for who in opponents),
        mending=mending,
    )


def _named_beside(state: State, check: Marked, people: list[Person]) -> list[Person]:
    """In the check's own paragraph."""
    text = playing(state, check.source)
    spots = (spot for passage in text.passages if check.spot in passage.spots for spot in passage.spots)
    meant = {link.arguments.get("who") for spot in spots if (link := text.links.get(spot.key))}
    return [who for who in people if who.id in meant]


def give(visit: KeeperVisit, *, id: str) -> GivePanel:
    if not isinstance(handout := kept(visit.state, id), Handout):
        raise Gone(id)
    return GivePanel(
        handout=Named(handout.id, handout.name),
        kind=handout.kind,
        lines=reading_of(handout.text, handout.kind, Grasp.WHOLE, handout.id)[0],
        lacking=named(who for who in visit.state.party() if who.id not in handout.holders),
        holders=[who.name for who in visit.state.investigators() if who.id in handout.holders],
        is_at_hand=any(one.id == id for one in visit.view.handouts),
    )


def _pointers(state: State, words: str) -> Pointers:
    """If the words name just one of the NPCs who are here, a clue that is made of them is offered as theirs."""
    chapter, near = chapter_in_hand(state), in_sight(state)
    names = Mentionable(state, chapter.id if chapter else None, compendium().lexicon()).by_name
    meant = {one.id for name, one in names.items() if name in words and one in near and isinstance(one, Person)}
    return replace(pointers(state, chapter, None, near), source=meant.pop() if len(meant) == 1 else None)


def selection(visit: KeeperVisit, *, words: str, source: str = "", nth: str = "1") -> SelectionPanel:
    flat, number, state = " ".join(words.split()), number_in(nth), visit.state
    if not (flat and number):
        raise Gone(words)
    texts = (notes_of(state, one.notes, compendium()).text for one in noted(state) if one.id == source)
    can_be_read = "\n" not in words.strip() and any(any(places_of(flat, text)) for text in texts)
    return SelectionPanel(
        words=words.strip(),
        name=" ".join(flat.split()[:_LONGEST_NAME]).rstrip(".,;:"),
        is_longer=len(flat.split()) > _LONGEST_NAME,
        pointers=_pointers(state, flat),
        mending=Mending(source=source, words=flat, nth=number) if can_be_read else None,
    )
