"""The cast: stat blocks with their descriptions, and where the text names them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from foc.coc import StatBlock
from foc.coc.conversion import named_apart
from foc.coc.vocabulary import WORD, Terms, key, words
from foc.documents.model import Heading, Picture
from foc.documents.outline import could_be_title, unnumbered
from foc.rules.names import lettered

from .layout import Layout, as_name, distinct, slug
from .proposal import Member


def cast_of(layout: Layout, stat_blocks: Sequence[StatBlock], played: set[int]) -> list[Member]:
    """`played` has the blocks in which something is rolled."""
    printed = _printed_once(stat_blocks)
    figures = {at for block in stat_blocks for at in range(*block.place)}
    converted = _converted(layout, stat_blocks)
    cast = [
        _member(layout, block, [at for twin in twins for at in _entry(layout, twin, played)])
        for block, twins in zip(named_apart(twins[0] for twins in printed), printed, strict=True)
    ]
    cast = _with_sections(layout, cast, figures, played)
    cast = sorted((_described(layout, member, converted) for member in cast), key=lambda member: member.at)
    cast = [replace(member, known_as=_alias(layout, member)) for member in cast]
    mentions = _mentions(layout, cast)
    keys = distinct(member.key for member in cast)
    return [
        replace(member, key=next(keys), mentions=tuple(sorted({member.at, *mentions[index]})))
        for index, member in enumerate(_as_met(layout, cast))
    ]


def _as_met(layout: Layout, cast: Sequence[Member]) -> Iterator[Member]:
    """People go by their names, without what follows a comma or a bracket. What a creature is must be found out."""
    aliases: set[str] = set()
    borne = Counter(_name_in(member.name) for member in cast)
    for member in cast:
        if _is_creature(member) and not member.known_as:
            alias = next(one for one in lettered(layout.wording.names["creature"], member.name) if one not in aliases)
            aliases.add(alias)
            yield replace(member, known_as=alias)
        else:
            yield replace(member, name=name) if borne[name := _name_in(member.name)] == 1 else member


def _alias(layout: Layout, member: Member) -> str:
    """Another name that their entry gives, if the rest of the text prefers it. If not, that is the secret one."""
    told = f"{member.name} {member.figures.description if member.figures else ''}"
    found = re.search(rf"\b(?i:{layout.wording.pattern('alias')}) [\"“”„«']?([A-ZÀ-ÞŁŚŻ][^\"“”»(),;]{{1,40}})", told)
    if not found:
        return ""
    alias, text = as_name(found[1]), " ".join(one for at, one in enumerate(layout.texts) if at not in member.entry)
    uses, own_uses = (text.count(name.split()[-1]) for name in (alias, _name_in(member.name)))
    return alias if uses > own_uses else ""


def _is_creature(member: Member) -> bool:
    """One that has an education passes for a person, and to call it anything else would give it away."""
    block = member.figures
    return bool(block and block.sanity_loss and "EDU" not in block.characteristics)


def _with_sections(layout: Layout, found: Sequence[Member], figures: set[int], played: set[int]) -> list[Member]:
    """A section that is about someone is theirs, unless it is a scene. In a list of the cast, it needs no figures."""
    cast, names = list(found), _names(layout, found)
    for heading, section in layout.sections.items():
        own = [at for at in section if at == heading or layout.above[at][-1] == heading]
        within = [index for index, member in enumerate(cast) if member.at in section]
        named = _named_by(layout, heading, names)
        is_listed = layout.is_under(heading, "cast") and not layout.topics[heading]
        is_one_entry = is_listed and len(own) == len(section) > 1
        if named is not None and set(within) <= {named} and (is_listed or (within and played.isdisjoint(section))):
            cast[named] = replace(cast[named], blocks=(*cast[named].blocks, *(section if within else own)))
        elif is_one_entry and len(within) == 1:
            cast[within[0]] = replace(cast[within[0]], blocks=(*cast[within[0]].blocks, *section))
        elif is_one_entry and figures.isdisjoint(section) and _is_entry(layout, heading, cast):
            name = as_name(_name_in(layout.texts[heading]))
            cast.append(Member(key=f"npc:{slug(name)}", name=name, at=heading, blocks=tuple(section)))
    return cast


def _printed_once(blocks: Sequence[StatBlock]) -> list[list[StatBlock]]:
    """A block may be printed in its scene, and again at the back."""
    alike: dict[object, list[StatBlock]] = {}
    for index, block in enumerate(blocks):
        same = (key(block.name), *block.characteristics.items(), block.skills) if block.name else index
        alike.setdefault(same, []).append(block)
    return list(alike.values())


def _entry(layout: Layout, block: StatBlock, played: set[int]) -> range:
    """Its figures, with any description between those and a name that heads no section, unless that is a scene."""
    start, stop = block.place
    if block.heading is None or block.heading in layout.sections or block.name_in_doubt:
        return range(start, stop)
    return range(min(block.heading, start) if played.isdisjoint(range(block.heading, start)) else start, stop)


def _member(layout: Layout, block: StatBlock, places: list[int]) -> Member:
    name = as_name(block.name or "")
    boxes = [at for place in places[:1] for at in layout.boxes.get(place, ())]
    return Member(key=f"npc:{slug(name)}", name=name, at=block.place[0], blocks=(*boxes, *places), figures=block)


def _converted(layout: Layout, blocks: Sequence[StatBlock]) -> dict[int, bool]:
    """For each block that holds figures, whether it holds nothing else."""
    read: dict[int, set[str]] = defaultdict(set)
    for block in blocks:
        said = set(WORD.findall(" ".join((block.name or "", block.description, *block.lines))))
        for at in range(*block.place):
            read[at] |= said
    return {at: set(WORD.findall(layout.texts[at])) <= said for at, said in read.items()}


def _described(layout: Layout, member: Member, converted: dict[int, bool]) -> Member:
    """A paragraph that is partly figures stays where it is, unless it is in the member's own section."""
    counts = Counter(member.blocks)
    blocks = sorted(at for at in counts if converted.get(at, True) or counts[at] > 1)
    pictures = (at for at in blocks if isinstance(block := layout.blocks[at], Picture) and (block.data or block.area))
    return replace(member, blocks=tuple(blocks), entry=tuple(sorted(counts)), picture=next(pictures, None))


def _name_in(title: str) -> str:
    return re.split(r"[,(:]| [-–—] ", unnumbered(title))[0].strip() or title


def _named_by(layout: Layout, heading: int, names: Terms) -> int | None:
    """Whose name the heading is, apart from any title before it."""
    name = _name_in(layout.texts[heading])
    for meaning, start, end in names.within(name):
        if not WORD.search(name, end) and all(_is_title(layout, word) for word in WORD.findall(name[:start])):
            return int(meaning.partition(" ")[0])
    return None


def _is_entry(layout: Layout, heading: int, cast: Sequence[Member]) -> bool:
    """Whether it is someone's own heading in a list of the cast, and not a part of another's entry."""
    taken = any(heading in member.blocks for member in cast)
    return not taken and layout.topics[layout.above[heading][-1]] == "cast" and heading not in layout.boxes


def _is_title(layout: Layout, word: str) -> bool:
    return word in words("titles") or word in layout.wording["articles"]


def _names(layout: Layout, cast: Sequence[Member]) -> Terms:
    """What each is called, meaning its index and how it must be written. What two are called names neither."""
    common = layout.common_words if cast else set()
    called: dict[str, dict[int, str]] = defaultdict(dict)
    whole: list[tuple[str, str]] = []
    for index, member in enumerate(cast):
        name = [word for word in WORD.findall(_name_in(member.name)) if not _is_title(layout, word)]
        whole += [(member.name, f"{index} any"), (" ".join(name), f"{index} {'any' if len(name) > 1 else 'one'}")]
        for word in name[-1:] if _is_creature(member) else name:  # a brine husk is a husk, but no brine
            if len(word) > 2 and word[0].isupper() and (word.lower() not in common or word in (name[0], name[-1])):
                called[word.casefold()][index] = "one" if word.lower() in common else "capital"
        if member.known_as:
            whole.append((member.known_as, f"{index} any"))
            called[member.known_as.split()[-1].casefold()].setdefault(index, "capital")
        for phrase in _roles(layout, member):
            called[phrase.casefold()].setdefault(index, "role")
    alone = [(phrase, f"{index} {how}") for phrase, by in called.items() if len(by) == 1 for index, how in by.items()]
    endings = ("", *layout.wording.own["endings"])
    return Terms((phrase + ending, meaning) for ending in endings for phrase, meaning in (*whole, *alone))


def _roles(layout: Layout, member: Member) -> list[str]:
    """A night attendant is also the attendant."""
    parts = re.split(r"[,;().]", member.figures.description if member.figures else "")
    first = next((part for part in parts if part.strip() and not re.search(r"\d", part)), "")
    role = [word for word in WORD.findall(first) if word not in layout.wording["articles"]]
    return [" ".join(role), role[-1]] if 0 < len(role) <= 2 and len(role[-1]) > 3 else []


def _mentions(layout: Layout, cast: Sequence[Member]) -> dict[int, set[int]]:
    names, definite = _names(layout, cast), layout.wording.own["definite"]
    mentions: dict[int, set[int]] = defaultdict(set)
    for at, text in enumerate(layout.texts if cast else ()):
        for meaning, start, _ in names.within(text):
            index, how = meaning.split()
            before = text[max(start - 12, 0) : start]
            is_definite = not definite or "".join(WORD.findall(before)[-1:]).lower() in definite
            # A name that is also a common word proves nothing by its capital where a sentence begins.
            begins = not isinstance(layout.blocks[at], Heading) and not re.search(r"[\w,;] $|[A-Z]\w{1,3}\. $", before)
            is_capital = text[start].isupper()
            is_meant = {"any": True, "capital": is_capital, "role": is_definite}.get(
                how, is_definite or (is_capital and not begins)
            )
            if is_meant and (how == "any" or not _is_a_relative(layout, cast[int(index)], text[:start][-40:])):
                mentions[int(index)].add(at)
    for member, at in _group_mentions(layout, cast):
        mentions[member].add(at)
    return mentions


def _is_a_relative(layout: Layout, member: Member, before: str) -> bool:
    """Whether a surname follows another's first name: a capital in mid-sentence that is no title and has no article."""
    found = re.search(r"(\w+)(?:[,;]|(?<=[A-Z]\w\w)\.)? (\w+) $", before)
    if not found or not found[2].istitle() or found[1] in layout.wording["articles"] or _is_title(layout, found[2]):
        return False
    own = f"{member.name} {member.figures.description if member.figures else ''}"
    return found[2].casefold() not in own.casefold() and found[2].lower() not in layout.common_words


def _group_mentions(layout: Layout, cast: Sequence[Member]) -> Iterator[tuple[int, int]]:
    """Those who share a table of figures are all meant by the name over it."""
    groups: dict[int, list[int]] = defaultdict(list)
    for index, member in enumerate(cast):
        if member.figures:
            groups[member.figures.place[0]].append(index)
    titles = {at: layout.texts[at] for at, group in groups.items() if len(group) > 1}
    names = Terms((_name_in(title), str(at)) for at, title in titles.items() if could_be_title(title))
    for at, text in enumerate(layout.texts if titles else ()):
        yield from ((index, at) for start, _, _ in names.within(text) for index in groups[int(start)])
