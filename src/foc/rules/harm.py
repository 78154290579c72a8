"""Taking a hit: stress boxes, consequences and Psychoses, and every way to pay with them."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from msgspec import Struct
from msgspec.structs import replace

from .character import FURTHER_ASPECTS, NAMELESS_PEAK, C, Character, Role
from .house import BY_THE_BOOK, HouseRules
from .ladder import SUPERB
from .refusal import Book, Refusal
from .skills import Skill
from .tracks import SLOTS, Box, Consequence, Psychosis, Severity, Track

MOST_BOXES = 8  # the highest then absorbs as much as an extreme consequence

_GOVERNED_BY = {Track.PHYSICAL: Skill.PHYSIQUE, Track.MENTAL: Skill.WILL}


class Payment(Struct, frozen=True):
    """At most one box, and any consequences (Psychoses, on the Sanity track)."""

    box: int = 0
    slots: tuple[Severity, ...] = ()

    @property
    def absorbs(self) -> int:
        return self.box + sum(slot.shifts for slot in self.slots)

    def is_lean(self, shifts: int) -> bool:
        """Whether every part of it is needed."""
        return all(self.absorbs - part < shifts for part in (self.box, *(s.shifts for s in self.slots)) if part)


def track_for(character: Character, harm: Track) -> Track:
    """Nameless NPCs have one track for every kind of harm."""
    return Track.PHYSICAL if character.is_nameless else harm


def box_count(character: Character, track: Track, house: HouseRules = BY_THE_BOOK) -> int:
    """Those that the sheet earns, with those that the Keeper has granted or taken away."""
    return min(MOST_BOXES, max(0, _earned_boxes(character, track, house) + _extra_boxes(character, track)))


def _extra_boxes(character: Character, track: Track) -> int:
    return sum(n for harm, n in character.extra_boxes.items() if track_for(character, harm) == track)


def _earned_boxes(character: Character, track: Track, house: HouseRules) -> int:
    if character.is_nameless:
        return NAMELESS_PEAK[character.role] - 1 if track is Track.PHYSICAL else 0
    if track is Track.SANITY:  # Table 3
        return 2 if house.sanity_boxes == "two" else min(4, max(2, character.sanity))
    rank = character.rank(_GOVERNED_BY[track])
    return 2 + (rank >= 1) + (rank >= 3)


def box_count_refusal(count: int) -> Refusal | None:
    if 0 <= count <= MOST_BOXES:
        return None
    return Refusal("box-count", "A track has from 0 to {most} boxes, not {n}.", Book.CORE, most=MOST_BOXES, n=count)


def with_box_count(character: C, track: Track, count: int, house: HouseRules = BY_THE_BOOK) -> C:
    """The Keeper's grant is kept as a difference, so the track still follows Physique, Will or Sanity."""
    change = count - _earned_boxes(character, track, house) - _extra_boxes(character, track)
    extra = character.extra_boxes | {track: character.extra_boxes.get(track, 0) + change}
    return resize_tracks(replace(character, extra_boxes={harm: n for harm, n in extra.items() if n}), house)


def open_boxes(character: Character, harm: Track, house: HouseRules = BY_THE_BOOK) -> list[int]:
    track = track_for(character, harm)
    values = range(1, box_count(character, track, house) + 1)
    return [value for value in values if Box(track, value) not in character.stress]


def consequence_slots(character: Character) -> tuple[Severity, ...]:
    """The slots that physical and mental harm share."""
    if character.consequence_slots is not None:
        return character.consequence_slots
    if character.is_nameless:
        return ()
    return (Severity.MILD,) if character.role is Role.SUPPORTING else SLOTS


def has_extra_mild(character: Character, track: Track) -> bool:
    """Superb Physique or Will adds a mild slot, for that kind of harm only."""
    return not character.is_nameless and character.rank(_GOVERNED_BY[track]) >= SUPERB


def psychosis_slots(character: Character) -> tuple[Severity, ...]:
    slots = () if character.is_nameless else (*SLOTS, *character.extra_psychosis_slots)
    return tuple(sorted(slots, key=lambda slot: slot.shifts))


def spare_slots(character: Character, track: Track) -> Counter[Severity]:
    """How many slots of each size are left for this kind of harm; negative where a sheet holds too many."""
    if track is Track.SANITY:
        spare = Counter(psychosis_slots(character))
        spare.subtract(psychosis.severity for psychosis in character.psychoses)
        return spare
    spare = Counter(consequence_slots(character))
    extra = {kind for kind in _GOVERNED_BY if has_extra_mild(character, kind)}
    for consequence in character.consequences:
        if consequence.severity is Severity.MILD and consequence.track in extra:
            extra.remove(consequence.track)
        else:
            spare[consequence.severity] -= 1
    spare[Severity.MILD] += track in extra
    spare[Severity.EXTREME] += character.role in (Role.INVESTIGATOR, Role.MAIN) and not _extreme_spent(character)
    return spare


def _extreme_spent(character: Character) -> bool:
    """A major milestone restores the option, whether or not the old one has been renamed yet."""
    return bool(character.extreme) and not character.milestones.extreme_renames


def open_slots(character: Character, track: Track) -> list[Severity]:
    return sorted(spare_slots(character, track).elements(), key=lambda slot: slot.shifts)


def ways_to_absorb(character: Character, track: Track, shifts: int, house: HouseRules = BY_THE_BOOK) -> list[Payment]:
    """Every legal payment: the least lasting harm first, then the smallest box, then the fewest slots."""
    return list(_ways(tuple(open_boxes(character, track, house)), tuple(open_slots(character, track)), shifts))


@lru_cache(maxsize=1000)
def _ways(boxes: tuple[int, ...], slots: tuple[Severity, ...], shifts: int) -> list[Payment]:
    choices = {chosen for count in range(len(slots) + 1) for chosen in combinations(slots, count)}
    payments = (Payment(box, chosen) for box in (0, *boxes) for chosen in choices)
    return sorted(
        (payment for payment in payments if payment.absorbs >= shifts),
        key=lambda p: (p.absorbs - p.box, p.box, len(p.slots), [slot.shifts for slot in p.slots]),
    )


def payment_refusal(
    character: Character, track: Track, shifts: int, payment: Payment, house: HouseRules = BY_THE_BOOK
) -> Refusal | None:
    chapter = Book.SANITY if track is Track.SANITY else Book.CORE
    if payment.box and payment.box not in open_boxes(character, track, house):
        return Refusal(
            "box-not-open",
            "{who} has no open {track:term} box {box}.",
            chapter,
            who=character.name,
            track=track,
            box=payment.box,
        )
    if lacking := Counter(payment.slots) - spare_slots(character, track):
        return Refusal(
            "slot-not-open",
            "{who} has no open {slots:term and} slot for {track:term} harm.",
            chapter,
            who=character.name,
            slots=list(lacking),
            track=track,
        )
    if payment.absorbs < shifts:
        return Refusal(
            "hit-not-absorbed",
            "That absorbs {absorbs} of {shifts:shift|shifts}: {short} short.",
            chapter,
            absorbs=payment.absorbs,
            shifts=shifts,
            short=shifts - payment.absorbs,
        )
    return None


def absorb(character: C, track: Track, payment: Payment, texts: Sequence[str] = (), replacing: str = "") -> C:
    """Mark a payment on the sheet. `texts` word its slots; an extreme consequence is `replacing` an aspect."""
    if payment.box:
        character = mark(character, Box(track_for(character, track), payment.box))
    for number, slot in enumerate(payment.slots):
        text = texts[number] if number < len(texts) else ""
        if track is Track.SANITY:
            character = replace(character, psychoses=(*character.psychoses, Psychosis(slot, text)))
        elif slot is Severity.EXTREME:
            character = _changed_for_good(character, text, replacing)
        else:
            character = replace(character, consequences=(*character.consequences, Consequence(slot, text, track)))
    return character


def replaceable_by_extreme(character: Character) -> list[str]:
    """An extreme consequence takes the place of an aspect, or of a blank where the sheet has one."""
    others = [aspect for aspect in (character.trouble, *character.aspects) if aspect]
    return [*others, ""] if len(character.aspects) < FURTHER_ASPECTS else others


def extreme_refusal(character: Character, text: str, replacing: str) -> Refusal | None:
    replaceable = replaceable_by_extreme(character)
    if not text:
        return Refusal("extreme", "An extreme consequence becomes an aspect, so it needs its words.", Book.CORE)
    if replacing in replaceable:
        return None
    refusal = Refusal("extreme", "An extreme consequence replaces an aspect other than the high concept.", Book.CORE)
    if "" in replaceable:
        return refusal.instead("Name none, and it fills a blank.")
    return refusal.instead("Name the one that it is replacing: {aspects:or}.", aspects=replaceable)


def _changed_for_good(character: C, text: str, replacing: str) -> C:
    milestones = replace(character.milestones, extreme_renames=0)
    character = replace(character, extreme=text, extreme_replaced=replacing, milestones=milestones)
    if replacing and replacing == character.trouble:
        return replace(character, trouble=text)
    if replacing in character.aspects:
        return replace(character, aspects=tuple(text if old == replacing else old for old in character.aspects))
    return replace(character, aspects=(*character.aspects, text))


def mark(character: C, box: Box) -> C:
    return character if box in character.stress else replace(character, stress=(*character.stress, box))


def clear_stress(character: C, tracks: Sequence[Track] = tuple(Track)) -> C:
    return replace(character, stress=tuple(box for box in character.stress if box.track not in tracks))


def cleared_by_a_breather(house: HouseRules) -> tuple[Track, ...]:
    return tuple(Track) if house.sanity_stress_clears == "scene" else (Track.PHYSICAL, Track.MENTAL)


def resize_tracks(character: C, house: HouseRules = BY_THE_BOOK) -> C:
    """A lost box takes its mark with it."""
    kept = tuple(box for box in character.stress if box.value <= box_count(character, box.track, house))
    return replace(character, stress=kept)
