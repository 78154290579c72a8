"""Whether a list of names calls for an investigator's roll, judged by the words round it."""

from functools import cached_property

from .lists import LEVELS, Listed
from .phrases import NAMES, Language
from .tokens import Token, Tokens, any_has

_ADJECTIVES = (*LEVELS, "success", "failure", "pushed", "combined", "opposed", "difficulty", "skill", "again")
_LEADING = (*_ADJECTIVES, "link", "definite", "against", "roll", "rolling", "making", "two", "three", ":", "(")
_ROLLS = ("roll", "rolling")


class Setting:
    """A list of names where it stands."""

    def __init__(self, listed: Listed, tokens: Tokens, language: Language) -> None:
        self.listed, self.tokens, self.language = listed, tokens, language
        self.head = listed.names[0].token
        self.previous, self.next = tokens.beside(listed.first, -1), tokens.beside(listed.last, 1)

    @cached_property
    def lead(self) -> list[Token]:
        """The words of the call before its names, the nearest first: `make a successful Hard`."""
        return self.tokens.stretch(self.listed.first, -1, *_LEADING, reach=9)

    @cached_property
    def trail(self) -> list[Token]:
        """And after them, up to the word for a roll: `skill check`."""
        row = self.tokens.stretch(self.listed.last, 1, "skill", "opposed", ")", *LEVELS, reach=2)
        closing = self.tokens.beside(self.listed.last, len(row) + 1)
        return [*row, closing] if closing.has("roll") and not (closing.opens and closing.is_capitalised) else []

    @property
    def end(self) -> int:
        return self.listed.last + len(self.trail)

    @property
    def stands_out(self) -> bool:
        """It is written as the name of a skill, and not as a word like any other."""
        return self.head.is_capitalised or self.head.emphasised

    def is_called_for(self) -> bool:
        if self._has_roll() or any(named.is_multiplied for named in self.listed.names):
            return True
        if self.head.in_heading or not self.stands_out or self.figure() is not None or self._is_in_a_proper_name():
            return False
        if all(
            named.token.has("everyday") or not named.token.has("name", "characteristic") for named in self.listed.names
        ):
            return (
                any(named.old.subject and named.last > named.first for named in self.listed.names) and self._is_bare()
            )
        return self._has_level() or self._is_bare()

    def _has_roll(self) -> bool:
        if self.trail:
            return self.stands_out or not self.head.has("tongue")
        reach = next((count for count, token in enumerate(self.lead) if token.has(*_ROLLS)), None)
        if reach is None:
            return False
        between, plain = self.lead[:reach], not self.stands_out or self.language.words.capitalises_nouns
        if any_has(between, ":", "(") and not self.stands_out:
            return False
        # One checks the library, and rolls in the hide.
        if any_has(between, "definite") and not any_has([*between, self.next], "skill"):
            return not plain and not self.head.has("everyday", "tongue", "kind")
        return self.stands_out or not self.head.has("tongue", "everyday") or self.head.has("characteristic")

    def _has_level(self) -> bool:
        if any(named.level for named in self.listed.names):
            return True
        if any_has(self.lead, "definite") and not any_has(self.lead, "success"):
            return False
        after = self.tokens.stretch(self.listed.last, 1, *LEVELS, "success", reach=2)
        if self.language.words.capitalises_nouns and not self._is_unmistakable():
            return any_has(self.lead, "success") and not self.head.has("topics")
        return any_has(self.lead, *LEVELS, "success", "making", "failure", "opposed") or bool(after)

    def _is_unmistakable(self) -> bool:
        return self.head.emphasised or " " in self.head.text or len(self.listed.names) > 1

    def _is_bare(self) -> bool:
        """`Medicine: …`, `Biology reveals…`, `with Fast Talk or Law`."""
        if self.is_had() or self.previous.has("definite", "possessive", "others", "amount", "again"):
            return self.previous.has("definite") and self.next.has("skill") and not self.is_had()
        if self.next.has("amount") or (
            self.next.has("cell") and self.tokens.beside(self.listed.last, 2).has("number", *NAMES)
        ):
            return False
        several = len(self.listed.names) > 1
        if self.previous.has("(") and self.next.has(")"):
            return not self.head.has("topics") or self.head.emphasised
        if self.head.opens and (
            self.next.has(":", "-", "cell") or (self.previous.has("cell") and self.next.has("edge"))
        ):
            return several or not self.head.has("topics")
        if self.head.has("characteristic") and not several:
            return self.previous.has("using") and self.next.has("yields")
        if self.head.opens or self.language.words.capitalises_nouns:
            marked = self._is_unmistakable() and not self.head.opens and not self.head.has("topics")
            return marked or self.previous.has("using") or (self.next.has("yields") and not self._is_an_order())
        by_context = self.previous.has("using") or self.next.has("yields", "skill")
        return (
            by_context or (self._is_unmistakable() and not any_has(self.listed.joints, "and")) or self.head.emphasised
        )

    def _is_an_order(self) -> bool:
        """`Listen to them`, `Jump to scene 3`: a skill that is a verb too, at the head of its sentence."""
        following = self.tokens.beside(self.listed.last, 2)
        return self.next.has("modal") and len(self.next.text) <= 2 and not following.has("word", *NAMES, "yields")

    def _is_in_a_proper_name(self) -> bool:
        """`the Natural History Museum`."""
        if self.language.words.capitalises_nouns or self.head.emphasised:
            return False
        return any(one.has("word") and one.is_capitalised and not one.opens for one in (self.previous, self.next))

    def is_had(self) -> bool:
        """A skill that one has, gains or gets a bonus to."""
        row = self.tokens.stretch(self.listed.first, -1, "link", "definite", "skill", "modal", "having", reach=4)
        beyond = self.tokens.beside(self.listed.first, -len(row) - 1)
        return any_has(row, "having") or beyond.has("percent", "gain") or self.next.has("+")

    def figure(self) -> int | None:
        """Of `Listen (50%)`, `STR 14` and `Sneak check (45%)`."""
        row = self.tokens.stretch(self.end, 1, "(", ":", "skill", "link", "limit", "having", reach=3)
        number = self.tokens.beside(self.end, len(row) + 1)
        is_figure = number.has("percent") or not (
            self.trail or self.tokens.beside(self.end, len(row) + 2).has("other_cost")
        )
        return int(number.tags["number"]) if number.has("number") and is_figure else None

    def belongs_to_another(self) -> bool:
        """`the porter's Listen`, `the ghoul makes a Listen roll`, or one whose chance is printed."""
        first = self.listed.first
        row = self.tokens.stretch(first, -1, *_LEADING, "modal")
        subject = self.tokens.beside(first, -len(row) - 1)
        if subject.has("possessive") and not any_has(row, "making", *_ROLLS):
            return not self.tokens.beside(first, -len(row) - 2).has("players")
        if self.figure() is not None and not any_has(
            self.tokens.after(self.end, 5), "bonus", "penalty", "lose", "gain"
        ):
            return not self.trail or (self.next is self.trail[-1] and self.tokens.beside(self.end, 1).has("("))
        if not row or not row[-1].has("making", "modal", "rolling", "roll") or not any_has(row, "making", *_ROLLS):
            return False
        if any_has(self.tokens.before(first, 30), "players") or row[-1].text == "to":
            return False
        is_proper = subject.has("word") and subject.is_capitalised and not self.language.words.capitalises_nouns
        return subject.has("others") or (is_proper and (not subject.opens or row[-1].has("modal")))

    def is_waved_away(self) -> bool:
        """`no Climb roll is needed`, `a bonus die on all Listen rolls`, `the pushed Charm roll`."""
        near = self.tokens.stretch(self.listed.first, -1, *(tag for tag in _LEADING if tag not in ":("))
        beyond = self.tokens.beside(self.listed.first, -len(near) - 1)
        if beyond.has("negation") and not any_has(near, "making", "success"):
            return True
        is_modified = beyond.has("having", "bonus", "penalty", "percent") or (
            beyond.has("modal") and self.tokens.beside(self.listed.first, -len(near) - 2).has("percent")
        )
        acts = any_has(near, "making", "success", "rolling", *LEVELS) or any(one.text in ("a", "an") for one in near)
        return any_has(near, "pushed") or (is_modified and not acts and not (near and near[-1].has("roll")))

    def refers_back(self) -> bool:
        """If its skill has just been called for: `if the Listen roll fails`."""
        near = self.tokens.stretch(self.listed.first, -1, *_LEADING, reach=4)
        if any_has(self.tokens.after(self.end, 2), "failure") or any_has(near, "failure"):
            return True
        return any_has(near, "definite") or (any_has(near, "again") and not any_has(near, "rolling", "roll"))
