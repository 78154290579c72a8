"""Reading what follows a block's characteristics, section by section."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from msgspec.structs import replace

from foc.rules.words import Phrase, translatable

from ..dice import DIE
from ..statblock import Rating
from ..vocabulary import WORD, any_of, is_known, key, words
from .lines import Line
from .losses import has_several, labelled_loss, unlabelled_loss
from .members import Member, share
from .ratings import read_ratings
from .rosters import as_row
from .runs import Row, Run, is_one_value, split_line
from .sections import Marker, marker_at
from .sentences import is_sentence, stated_ratings
from .spells import mentioned_spells, noted_spells, read_spells
from .tables import is_column_headings, under
from .unwrap import unwrap
from .wordings import LISTS, Setting, as_entries

_COUNT = re.compile(rf"\d(?:$| ?\(| {any_of('per')} )")  # `Attacks: 2`
_OF_EACH_FORM = re.compile(r"(?<=[^\W\d]|\)):? (\d{1,3})%? ?/ ?(\d{1,3})%(?! ?/)")  # `Dodge 25%/45%`
_ROW = re.compile(
    rf"(\D{{2,40}}?|[^%]{{2,40}}?(?=\s\d+%))\s((?:(?:\d{{1,3}}%?|[-–—])\s){{0,39}}(?:\d{{1,3}}%?|[-–—]))(,?\s[^%\d]{{0,12}}{DIE}[^%]{{0,60}})?"
)


class Body:
    def __init__(self, members: list[Member], language: str, about: frozenset[str], *, by_column: bool = False) -> None:
        self.members = members
        self.about = about  # the words by which a sentence may speak of them
        self.language = language
        self.by_column = by_column  # a row has had a value for each of them

    def read(self, lines: list[Line]) -> None:
        lines = list(self._without_own_cells(lines))
        sections: list[tuple[Marker, str, list[Line]]] = [(Marker("", 0), "", [])]
        for line, below in zip(lines, [*lines[1:], Line(".")], strict=False):
            # `Language` above `(French) 40%` is the first word of a skill.
            begins_skill = ": " not in line.text and is_known(line.text) and re.match(r"\(|\d+%", below.text)
            if line.ratings is not None:
                if not line.ratings and sections[-1][0].section not in LISTS:
                    sections.append((Marker("", 0), "", []))
                sections[-1][2].append(line)
            elif (marker := marker_at(line.text)) and not begins_skill:
                rest = line.text[marker.end :].removeprefix(". ").strip()
                sections.append((marker, line.text, [Line(rest)] if rest else []))
            else:
                sections[-1][2].append(line)
        for marker, opening, section in sections:
            self._section(marker, opening, section)

    def _without_own_cells(self, lines: list[Line]) -> Iterator[Line]:
        """Under a group's characteristics, a table may have a row or a column for each of them."""
        by_name = {key(member.name): member for member in self.members if member.name}
        header: tuple[str, ...] = ()
        for line, below in pairwise([*lines, Line("")]):
            member = by_name.get(key(line.cells[0])) if line.cells else None
            if member and (cells := under(header, line.cells)):
                self.read_row(member, as_row(zip(header[1:], cells[1:], strict=True)))
            elif line.cells and below.cells and not member and key(below.cells[0]) in by_name:
                header = line.cells
            elif line.cells and [key(cell) for cell in line.cells[1:]] == list(by_name):
                self.by_column = True
            elif self._has_a_cell_each(line):
                self.by_column = True
                for one, cell in zip(self.members, line.cells[1:], strict=True):
                    self.read_row(one, as_row([(line.cells[0], cell)]))
            else:
                yield line

    def _has_a_cell_each(self, line: Line) -> bool:
        """Until the columns are known to be theirs, it takes an empty cell to tell: `_row` reads the full rows."""
        fits = len(line.cells) == len(self.members) + 1 > 2 and line.ratings is None and bool(line.cells[0])
        return fits and (self.by_column or not all(line.cells))

    def read_row(self, member: Member, row: Row) -> None:
        """A character's own cells in a table."""
        alone = Body([member], self.language, self.about)
        for text in row.fields:
            if ":" in text[:30]:
                alone.read([Line(text)])
            else:
                section = "attacks" if re.search(DIE, text) else "skills"
                alone._line(text, Setting(self.language, section, labelled=True), [member])

    def _section(self, marker: Marker, opening: str, lines: list[Line]) -> None:
        whose = self._named_in(marker.whose)
        for member in whose if len(whose) < len(self.members) and "#" not in marker.whose else ():
            member.is_form = True
        section, headed = marker.section, marker.end < len(opening)
        had = len(self.members[0].skills)
        if section == "spells":
            entries, lines = read_spells(lines, self.language, headed=headed)
            self._spells(entries, whose)
            section = ""
        lines = unwrap(
            [line for line in lines if not is_column_headings(line.text)], Setting(self.language, section, headed)
        )
        if section in ("loss", "armour", "notes"):
            lines = self._remark(section, opening[: marker.end].strip(), lines, whose)
        for index, line in enumerate(lines):
            if line.ratings is not None:
                for member in whose:
                    member.skills += line.ratings
                continue
            if section == "notes" and ((line.spaced and line.item is False) or "%" in line.text):
                section = "notes" if not read_ratings(line.text, Setting(self.language))[0] else "attacks"
            listed = section if section in (*LISTS, "notes") else ""
            self._line(line.text, Setting(self.language, listed, index == 0 and section in LISTS), whose)
        if marker.whose and len(self.members) == 1:
            whose[0].skills[had:] = [replace(one, whose=marker.whose) for one in whose[0].skills[had:]]

    def _remark(self, section: str, heading: str, lines: list[Line], whose: list[Member]) -> list[Line]:
        """Take the text that a heading opens, and return what is left."""
        if not lines:
            return lines
        text, rest = lines[0].text, lines[1:]
        if re.search(r"\d% ?\(\d", text) and (ratings := read_ratings(text, Setting(self.language))[0]):
            cut = max(0, text.rfind(ratings[0].name, 0, text.find(f"{ratings[0].percent}%")))
            text, rest = text[:cut].strip(), [Line(text[cut:]), *rest]
        if not text:
            return rest
        for sentence, stated, _ in stated_ratings(text, self.about, self.language):
            self._stated(sentence, stated, whose, whole=True)  # the remark itself is kept
        if section == "notes":
            self._spells(list(noted_spells(text, self.language)), whose)
        if section == "loss":
            whose = self._named_in(text) if whose is self.members else whose
            self._loss(text, whose)
        for member in whose:
            if section == "armour":
                member.armour += [] if text in words("absent") else [text.rstrip(".")]
            elif text.rstrip(".") != member.loss and text not in words("absent"):
                member.notes.append(f"{heading} {text}")
        return rest

    def _loss(self, text: str, whose: list[Member]) -> None:
        """A clause that names a member is that one's. What names none is not for a creature's everyday form."""
        clauses = [(self._named_in(clause), clause) for clause in text.split("; ")] if len(whose) > 1 else []
        for member in whose:
            own = next((clause for named, clause in clauses if len(named) == 1 and named[0] is member), None)
            if member.loss or (not own and member.is_everyday and len(whose) > 1):
                continue
            member.loss = labelled_loss(own or text)
            if member.loss and has_several(own or text):
                member.doubts.append(Phrase("Several Sanity losses are given: {loss} is used.", loss=member.loss))

    def _spells(self, entries: list[tuple[str, str]], whose: list[Member]) -> None:
        entries = [("", f"{name} {note}") if self._is_clause(name) else (name, note) for name, note in entries]
        for member in whose:
            member.spells |= {name: note for name, note in entries if name}
            member.unread += [note for name, note in entries if not name]

    def _is_clause(self, name: str) -> bool:
        """`Mott favours Wax Sleep`: the character, some verb and a spell."""
        found = [word for word in name.split() if word not in words("links", self.language)]
        return (
            len(found) > 2 and key(found[0]) in self.about and found[1].islower() and not "".join(found[2:]).islower()
        )

    def _line(self, text: str, setting: Setting, whose: list[Member]) -> None:
        owner, colon, rest = text.partition(":")
        if colon and len(owner) < 40 and len(named := self._named_in(owner)) < len(self.members):
            text, whose = rest.strip(), named
        if not text or self._row(text, setting):
            return
        sentences = stated_ratings(text, self.about, self.language)
        for stated, group in groupby(sentences, lambda one: _is_prose(one[0], one[1], setting)):
            alike = list(group)
            if stated:
                for sentence, ratings, whole in alike:
                    self._stated(sentence, ratings, whose, whole=whole)
            else:
                self._pieces(" ".join(sentence for sentence, _, _ in alike), setting, whose)

    def _stated(self, sentence: str, ratings: list[Rating], whose: list[Member], *, whole: bool) -> None:
        if not ratings:
            return
        template = translatable("Read from a sentence, which may be about someone else: {skills}.")
        for member in self._named_in(sentence) if whose is self.members else whose:
            member.skills += ratings
            member.doubts.append(Phrase(template, skills=[one.written for one in ratings]))
            member.unread += [] if whole else [sentence]

    def _pieces(self, text: str, setting: Setting, whose: list[Member]) -> None:
        for piece in split_line(Line(text)):
            if isinstance(piece, Run) and not piece.characteristics:
                for pair in piece.pairs:
                    share(pair, whose)
            else:
                self._text(piece.text if isinstance(piece, Line) else piece.line.text, setting, whose)

    def _row(self, text: str, setting: Setting) -> bool:
        """A skill with a value for each column of the group's table. With too few, nothing tells whose they are."""
        row = _ROW.fullmatch(re.sub(r" ?\(\d{1,3}/\d{1,2}\)", "", text)) if len(self.members) > 1 else None
        if not row or isinstance(next(split_line(Line(text))), Run):
            return False
        values = row[2].split()
        if len(values) != len(self.members):
            short = (self.by_column and "\t" in text) if len(values) == 1 else not is_one_value(values)
            for member in self.members if short else ():
                member.unread.append(text)
            return short
        self.by_column = True
        for member, value in zip(self.members, values, strict=True):
            if value[0].isdigit():
                self._text(f"{row[1]} {value.rstrip('%')}%{row[3] or ''}", setting, [member])
        return True

    def _text(self, text: str, setting: Setting, whose: list[Member]) -> None:
        if len(whose) > 1 and whose[0].is_form and _OF_EACH_FORM.search(text):
            for side, member in enumerate(whose[:2], 1):
                self._text(_OF_EACH_FORM.sub(rf" \{side}%", text), setting, [member])
            return
        text = as_entries(text, setting)
        ratings, unread = read_ratings(text, setting)
        rest = ". ".join(unread) if ratings else text
        spells_in = noted_spells if setting.section == "notes" and not ratings else mentioned_spells
        loss, spells = unlabelled_loss(rest, self.language), list(spells_in(rest, self.language))
        self._spells(spells, whose)
        counted = setting.section == "attacks" and _COUNT.match(text)
        noted = not ratings and (loss or spells or counted or setting.section == "notes" or _is_personal(text))
        for member in whose:
            member.skills += [one for one in ratings if any(member is meant for meant in self._meant_by(one))]
            member.hinted_loss = member.hinted_loss or loss
            if noted:
                member.notes.append(f"Attacks: {text}" if counted else text)
            elif not (is_column_headings(text) or text in words("absent")):
                member.unread += unread if ratings else [text]

    def _named_in(self, text: str) -> list[Member]:
        """The members that a text names, or else all of them."""
        if len(self.members) == 1 or not text:
            return self.members
        found = _spelt_out(text)
        named = [member for member in self.members if WORD.search(own := _spelt_out(member.name)) and own in found]
        numbers = {int(number) for number in re.findall(r"#(\d{1,2})\b", text)}
        return named or [one for number, one in enumerate(self.members, 1) if number in numbers] or self.members

    def _meant_by(self, rating: Rating) -> list[Member]:
        """`Revolver (#2 only) 40%`."""
        aside = re.search(r"\(([^()]{1,40})\)", f"{rating.name} {rating.detail}") if len(self.members) > 1 else None
        return self._named_in(aside[1]) if aside else self.members


def _spelt_out(text: str) -> str:
    return "".join(f" {key(word)} " for word in re.findall(r"[^\W_]+", text) if word not in words("form"))


def _is_personal(text: str) -> bool:
    return ":" in text and text.partition(":")[0] in words("personal")


def _is_prose(sentence: str, stated: list[Rating], setting: Setting) -> bool:
    """Is this better read as a sentence than as a list?"""
    return (
        bool(stated)
        and len(stated) >= len(read_ratings(sentence, setting)[0])
        and is_sentence(sentence, setting.language)
    )
