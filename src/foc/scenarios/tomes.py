"""Tomes, by their figures, and spells, by their costs."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import accumulate, pairwise, takewhile

from msgspec.structs import replace

from foc.coc import StatBlock, convert, spell_cost
from foc.coc.dice import AMOUNT
from foc.coc.vocabulary import TONGUES, WORD, Terms, is_known, key
from foc.documents.model import Document, Heading, Paragraph
from foc.documents.outline import could_be_title, unnumbered
from foc.rules import BadInput, Rank, Spell
from foc.rules.conversion import sanity_value
from foc.rules.possessions import Possession, PossessionKind

from .layout import Layout, as_name, distinct, slug
from .proposal import Lore, Member

Losses = Sequence[tuple[int, Rank]]  # those for reading a book: the block of each, and its value

_PERCENT_A_STEP = 10  # of Cthulhu Mythos. The book converts no tomes, so this is our suggestion.
_LABELLED = re.compile(r"[^:.]{2,30}:")
_SENTENCE_END = re.compile(r"(?:(?<=\w{3}[.!?:])|(?<=\d\d\.)) ")
_GAINED = r"(\d{1,2})(?![\dDdWwTtKk]) ?%?(?: ?/ ?\+?(\d{1,2}))?"
_TITLE_LAST = re.compile(r"(?<!\S)[A-ZÀ-Þ][^\s,(]*(?: (?:[^\W\dA-Z]{1,4} ){0,2}[A-ZÀ-Þ][^\s,(]*){0,8}$")
_LONGEST = 3000  # characters of a paragraph in which a second book is looked for
_REACH = 8  # blocks of figures, on either side


def lore_of(
    layout: Layout, cast: Sequence[Member], losses: Losses, played: set[int]
) -> tuple[list[Lore], list[Member], set[int]]:
    """The tomes and the loose spells; the cast, with their spells' costs; and the sections that describe such lore."""
    taken = {at for member in cast if member.figures for at in range(*member.figures.place)}
    described = dict(_described_spells(layout, taken))
    notes = {key(name): text for name, (_, text) in described.items()}
    lore = sorted(_tomes(layout, taken, notes, losses, played), key=lambda tome: tome.at)
    known = {key(spell.name) for tome in lore for spell in tome.possession.spells}
    known |= {key(spell) for member in cast if member.figures for spell in member.figures.spells}
    for name, (at, _) in described.items():
        if key(name) not in known:
            spell = Possession(name=name, kind=PossessionKind.TOME, spells=_spells({name: ""}, notes))
            lore.append(Lore(key=f"spell:{slug(name)}", name=name, at=at, possession=spell))
    names = Terms((name, str(index)) for index, one in enumerate(lore) for name in _called(layout, one))
    mentions: list[set[int]] = [{one.at} for one in lore]
    for at, text in enumerate(layout.texts if lore else ()):
        for index, _, _ in names.within(text):
            mentions[int(index)].add(at)
    placed = zip(lore, distinct(one.key for one in lore), mentions, strict=True)
    lore = [replace(one, key=unique, mentions=tuple(sorted(places))) for one, unique, places in placed]
    headings = (*(one.at for one in lore), *(at for at, _ in described.values()))
    entries = {at for heading in headings for at in layout.sections.get(heading, ())}
    return lore, [_knowing(member, notes) for member in cast], entries


def _called(layout: Layout, one: Lore) -> Iterator[str]:
    """The Daybook of Josiah Gilley is also the daybook."""
    if not _is_a_title(layout, one.name):
        return
    words = [word for word in WORD.findall(one.name) if word not in layout.wording["articles"]]
    yield one.name
    if one.key.startswith("tome") and words and len(words[0]) > 4:
        yield from (f"{article} {words[0]}" for article in layout.wording.own["definite"])


def _knowing(member: Member, notes: dict[str, str]) -> Member:
    if not (block := member.figures):
        return member
    told = {name: notes[key(name)] for name in block.spells if key(name) in notes}
    return replace(member, figures=replace(block, spell_notes=told | block.spell_notes))


def _spells(costs: dict[str, str], notes: dict[str, str]) -> tuple[Spell, ...]:
    told = {name: cost or notes.get(key(name), "") for name, cost in costs.items()}
    return convert(StatBlock(spells=tuple(told), spell_notes=told)).character.spells


def _described_spells(layout: Layout, taken: set[int]) -> Iterator[tuple[str, tuple[int, str]]]:
    """A name, and under or after it a line that begins with the cost."""
    cost = re.compile(rf"(?im)(?:^|(?<=[.:] ))\W{{0,3}}(?:{layout.wording.pattern('cost')}) ?: *(.+)")
    for at, block in enumerate(layout.blocks):
        text = "\n".join(block.lines) if isinstance(block, Paragraph) else ""
        if at in taken or not (found := cost.search(text)) or not spell_cost(found[1]):
            continue
        lead = text[: found.start()].strip().split("\n")[-1].strip(".:–—- ")
        titles = (near for near in (at - 1, at - 2) if not lead and near >= 0 and _is_title(layout, near))
        named_at = next(titles, at)
        name = lead if named_at == at else layout.texts[named_at]
        if could_be_title(name):
            name = re.sub(rf"(?i)^(?:\w+ )?(?:{layout.wording.pattern('spells')}) ?: ", "", unnumbered(name))
            yield as_name(name), (named_at, found[1].strip())


def _is_title(layout: Layout, at: int) -> bool:
    block = layout.blocks[at]
    is_line = isinstance(block, Paragraph) and not block.bullet and could_be_title(block.text)
    return isinstance(block, Heading) or (is_line and not block.text.endswith("."))


def _tomes(layout: Layout, taken: set[int], notes: dict[str, str], losses: Losses, played: set[int]) -> Iterator[Lore]:
    """Where Mythos is gained by study; and wherever else a loss was taken for a tome's, so that none is dropped."""
    gains = {at: found for at, text in enumerate(layout.texts) if at not in taken and (found := _gain(layout, text))}
    seen: set[str] = set()
    read: set[int] = set()
    for at in dict.fromkeys((*gains, *(at for at, _ in losses))):
        if at in gains and len(books := _book_by_book(layout, at)) > 1:
            yield from (replace(tome, at=at) for book in books for tome in _alone(layout, book, notes))
            continue
        found, span = gains.get(at), _figures_round(layout, at)
        figures = "\n".join(layout.texts[near] for near in span)
        lost = [value for near, value in losses if near in span]
        days, value = _study_days(layout, figures), max(lost) if lost else _sanity_value(layout, figures)
        before = 0 if span.start < at else found.start() if found else len(layout.texts[at])
        name, named_at = _name(layout, span.start, before)
        told = " ".join((*layout.texts[named_at : span.start], figures))
        tongue = next((tongue for tongue, _, _ in TONGUES.within(told)), "")
        if not tongue and _heads_a_scene(layout, named_at, span, played):
            name, named_at = _kind_in(layout, told), span.start
        # A reward may raise Mythos too, but takes no study and is in no language.
        is_one = lost or (name and (days is not None or (value is not None and tongue)))
        if not is_one or key(name) in seen or (at in read and not (found and name)):
            continue
        read.update(span)
        seen.update([key(name)] if _is_a_title(layout, name) else [])
        percent = sum(int(part or 0) for part in found.groups()) if found else 0
        tome = Possession(
            name=name or layout.wording.own["books"][0].capitalize(),
            kind=PossessionKind.TOME,
            notes=figures,
            language=tongue,
            study_days=days or 0,
            sanity_value=value,
            mythos=(percent + _PERCENT_A_STEP // 2) // _PERCENT_A_STEP,
            spells=_spells(_listed_spells(layout, figures), notes),
        )
        yield Lore(key=f"tome:{slug(tome.name)}", name=tome.name, at=named_at, possession=tome)


def _book_by_book(layout: Layout, at: int) -> list[Paragraph]:
    """A paragraph, cut at each sentence that comes between two gains and begins with a title or names a language."""
    if not isinstance(block := layout.blocks[at], Paragraph) or len(layout.texts[at]) > _LONGEST:
        return []
    text, cuts = "".join(span.text for span in block.spans), [0]
    spans = list(zip(accumulate((len(span.text) for span in block.spans), initial=0), block.spans, strict=False))
    titles = {start for start, span in spans if (span.bold or span.italic) and _could_be_name(layout, span.text)}
    sentences = [found.end() for found in re.finditer(r"[.!?]\s+", text)]
    for start, stop in pairwise([*sentences, len(text)]):
        opens = start in titles or TONGUES.occur_in(text[start:stop])
        if opens and _gain(layout, text[cuts[-1] : start]) and _gain(layout, text[start:]):
            cuts.append(start)
    return [replace(block, spans=block.spans_in([ends])) for ends in pairwise([*cuts, len(text)])]


def _alone(layout: Layout, book: Paragraph, notes: dict[str, str]) -> Iterator[Lore]:
    value = _sanity_value(layout, book.text)
    losses = [] if value is None else [(0, value)]
    return _tomes(Layout(Document(blocks=(book,)), layout.wording), set(), notes, losses, set())


def _heads_a_scene(layout: Layout, at: int, figures: range, played: set[int]) -> bool:
    """Whether this is a heading that speaks of no book, with other text before the figures, and something to roll."""
    is_apart = at in layout.sections and at + 1 < figures.start
    is_played = is_apart and any(near in played and near not in figures for near in layout.sections[at])
    return is_played and not layout.wording["books"].occur_in(layout.texts[at])


def _kind_in(layout: Layout, text: str) -> str:
    kinds = (text[start:end] for _, start, end in layout.wording["books"].within(text))
    return next(kinds, layout.wording.own["books"][0]).capitalize()


def _gain(layout: Layout, text: str) -> re.Match[str] | None:
    """`Mythos +3/+6`, `+2 to Mythos` or `adds 5% to Mythos`."""
    mythos = rf"\b(?:{layout.wording.pattern('mythos')})\b"
    return re.search(
        rf"(?i){mythos}[^\d.;+]{{0,16}}\+ ?{_GAINED}|(?:\+ ?|\b(?=\d+ ?%)){_GAINED}(?: \w+){{0,3}} {mythos}", text
    )


def _figures_round(layout: Layout, at: int) -> range:
    before = list(takewhile(lambda near: _is_figure(layout, near), range(at - 1, max(at - _REACH, -1), -1)))
    after = list(takewhile(lambda near: _is_figure(layout, near), range(at + 1, min(at + _REACH, len(layout.texts)))))
    return range(at - len(before) * _is_figure(layout, at), at + 1 + len(after))


def _is_a_title(layout: Layout, name: str) -> bool:
    """As against Book or Diary, which any other may be called too."""
    return bool(name) and name not in layout.wording["books"]


def _is_figure(layout: Layout, at: int) -> bool:
    block = layout.blocks[at]
    return isinstance(block, Paragraph) and bool(_LABELLED.match(block.text)) and len(block.text) < 300


def _name(layout: Layout, start: int, before: int) -> tuple[str, int]:
    """The words in bold or italics before the figures, or those before its language, or a heading, or what it is.

    A heading is the scene's if the book first comes up some way into a paragraph that lists no figures.
    """
    text = layout.texts[start][:before]
    kind, place = next(((text[a:b], a) for _, a, b in layout.wording["books"].within(text)), ("", before))
    is_listed = any(layout.wording["sanity"].at(sentence) for sentence in _SENTENCE_END.split(layout.texts[start]))
    for at in range(start, max(start - 3, -1), -1):
        block = layout.blocks[at]
        if isinstance(block, Heading):
            if _SENTENCE_END.search(text, 0, place) and not (is_listed or layout.wording["books"].occur_in(block.text)):
                break
            return as_name(unnumbered(block.text)), at
        if not isinstance(block, Paragraph) or (at == start and not before):
            continue
        lead = block.text[:before] if at == start else block.text
        stressed = [" ".join(span.text.split()).strip(",.: ") for span in block.spans if span.bold or span.italic]
        names = [name for name in stressed if name in lead and _could_be_name(layout, name)]
        tongues = [place for _, place, _ in TONGUES.within(lead)]
        sentence = _SENTENCE_END.split(lead[: tongues[-1]] if tongues else "")[-1]
        clauses = reversed(re.split(r"[,(]", sentence)[:-1])
        names += [title for clause in clauses if _could_be_name(layout, title := _title_in(clause.strip()))]
        names += [lead] if at < start and _is_title(layout, at) else []
        if names := [name for name in names if could_be_title(name)]:
            return as_name(names[0]), at
    return kind.capitalize(), start


def _title_in(clause: str) -> str:
    """All of it if it is mostly in capitals, or else those that it ends with."""
    is_whole = 2 * sum(map(str.istitle, clause.split())) > clause.count(" ")
    return clause if is_whole else "".join(_TITLE_LAST.findall(clause))


def _could_be_name(layout: Layout, text: str) -> bool:
    is_label = any(layout.wording[kind].at(text) for kind in ("sanity", "mythos", "spells"))
    return bool(WORD.search(text)) and not (is_label or is_known(text) or TONGUES.at(text) or re.search(r"\d", text))


def _study_days(layout: Layout, figures: str) -> int | None:
    for found in re.finditer(r"\b(\d{1,3}) ", figures):
        if unit := layout.wording.days.at(figures, found.end()):
            return min(int(found[1]) * int(unit[0]), 999)
    return None


def _sanity_value(layout: Layout, figures: str) -> Rank | None:
    sanity, loss = layout.wording.pattern("sanity"), rf"(?:{AMOUNT} ?/ ?)?{AMOUNT}"
    found = re.search(
        rf"(?i)\b(?:{sanity})\b[^\d.;)]{{0,12}}({loss})|\b({loss})(?: \w+){{0,2}} (?:{sanity})\b", figures
    )
    with suppress(BadInput):
        value = sanity_value(found[1] or found[2]) if found else None
        return value.rank if value else None
    return None


def _listed_spells(layout: Layout, figures: str) -> dict[str, str]:
    """Each with what stands in brackets after it."""
    spells_are = rf"\b(?i:{layout.wording.pattern('spells')})(?: ?: *| (?=[A-ZÅÄÖÉ]))"
    label = re.search(spells_are + r"((?:[^.()\n]|\([^()]*\))+)", figures)
    listed = (
        re.sub(rf" (?:{layout.wording.pattern('and')}) (?=[A-ZÅÄÖÉ])(?![^()]*\))", ", ", label[1][:2000])
        if label
        else ""
    )
    spells = {}
    for name, cost in re.findall(r"([^,;()]+)(?:\(([^()]*)\))?", listed):
        if name.strip()[:1].isupper() and name not in layout.wording["none"] and could_be_title(name.strip()):
            spells[as_name(name)] = cost
    return spells
