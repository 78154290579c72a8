"""Whether a list of names calls for an investigator's roll, judged by the words round it."""

from functools import cached_property
from itertools import pairwise

from .lists import LEVELS, Listed
from .phrases import NAMES, Language
from .tokens import Token, Tokens, any_has

_ROLLS = ("roll", "rolling")
_ADJECTIVES = (*LEVELS, "success", "failure", "pushed", "combined", "opposed", "difficulty", "skill", "again")
_WORDS_OF_A_CALL = (*_ADJECTIVES, *_ROLLS, "link", "definite", "against", "making", "asking", "two", "three")
_LEADING = (*_WORDS_OF_A_CALL, ":", "(")


class Setting:
    """A list of names where it stands."""

    def __init__(self, listed: Listed, tokens: Tokens, language: Language) -> None:
        self.listed, self.tokens, self.language = listed, tokens, language
        self.head = listed.names[0].token
        self.previous, self.next = self._before(1), self._after(1)
        self.is_several = len(listed.names) > 1
        self.capitals_tell = not language.words.capitalises_nouns

    def _before(self, count: int) -> Token:
        return self.tokens.beside(self.listed.first, -count)

    def _after(self, count: int) -> Token:
        return self.tokens.beside(self.listed.last, count)

    def _back(self, *tags: str, reach: int = 9) -> tuple[list[Token], Token]:
        """The words just before the list that have these tags, the nearest first, and the word before those."""
        row = self.tokens.stretch(self.listed.first, -1, *tags, reach=reach)
        return row, self._before(len(row) + 1)

    @cached_property
    def lead(self) -> list[Token]:
        """The words of the call before its names: `make a successful Hard`."""
        return self._back(*_LEADING)[0]

    @cached_property
    def trail(self) -> list[Token]:
        """And after them, up to the word for a roll: `skill check`."""
        row = self._aside()
        row += self.tokens.stretch(self.listed.last + len(row), 1, "skill", "opposed", ")", *LEVELS, reach=2)
        closing = self._after(len(row) + 1)
        begins_anew = closing.opens and closing.is_capitalised and not closing.text.isupper()
        verb_is_last = closing.has("rolling") and self.previous.has("link") and not self.capitals_tell
        return [*row, closing] if (closing.has("roll") and not begins_anew) or verb_is_last else []

    def _aside(self) -> list[Token]:
        """`(Arctic)`, or `or other appropriate`."""
        ahead = list(self.tokens.after(self.listed.last, 7))
        if any_has(ahead[:2], "(") and ahead[0].has("(", "or") and not any_has(ahead, "percent"):
            return next((ahead[:count] for count, token in enumerate(ahead, 1) if token.has(")")), [])
        if any_has(ahead[:2], "similar"):
            return self.tokens.stretch(self.listed.last, 1, ",", "similar", "link")
        return []

    @property
    def start(self) -> int:
        return self.listed.first - len(self.lead)

    @property
    def end(self) -> int:
        return self.listed.last + len(self.trail)

    @cached_property
    def is_emphasised(self) -> bool:
        """By itself, and not as part of a line in bold."""
        others = (one for one in (self.previous, self.next) if one.emphasised)
        return self.head.emphasised and not any(one.has("word", "players", "definite") for one in others)

    @property
    def stands_out(self) -> bool:
        """It is written as the name of a skill, and not as a word like any other."""
        return self.head.is_capitalised or self.is_emphasised or self.head.has("unmistakable")

    @property
    def _is_everyday(self) -> bool:
        return all(
            (named.token.has("everyday") or not named.token.has("name", "characteristic"))
            and not (named.old.subject and named.last > named.first)
            for named in self.listed.names
        )

    def is_called_for(self) -> bool:
        if (
            self.previous.has("(")
            and self.next.has(")")
            and self._before(2).has("roll")
            and self._before(3).has(*NAMES)
        ):
            return False  # it only explains that other roll: a Luck roll (POW x5)
        if self._has_roll():
            return not (self._is_everyday and self.capitals_tell and self.previous.is_proper)  # Dream Lore
        if any(named.is_multiplied for named in self.listed.names):
            return not self.next.has("other_cost")
        if self.head.in_heading or self.figure() is not None or self._is_in_a_proper_name():
            return False
        if self.listed.is_in_own_terms:
            return False  # its difficulty is told elsewhere, and is not to be guessed
        if self._is_everyday:
            return self.head.has("name") and self.is_emphasised and self._has_level()
        if not self.stands_out:
            return self.previous.has("success") and self._before(2).has("link") and not self.next.has("word", "link")
        return self._has_level() or self._is_bare()

    def may_be_called_for(self) -> bool:
        """A skill's name, written as one, that nothing round it explains."""
        is_a_term = self.capitals_tell and self.head.is_capitalised and not (self.head.opens or self.head.in_heading)
        if is_a_term and self.head.has("characteristic"):  # roll less than the investigator's POW
            before = list(self.tokens.before(self.listed.first, 14))
            return any_has(before[:5], "limit") and any_has(before, *_ROLLS) and self.figure() is None
        if any(one.has("negation") and other.has("roll") for one, other in pairwise(self.tokens.after(self.end, 6))):
            return False
        is_a_topic = self.head.has("topics") and not any_has([self.previous, self.next], "(")
        if not is_a_term or not self.head.has("name") or is_a_topic or self._is_everyday:
            return False
        if (
            self.previous.has("definite", "again", "amount")
            or self._before(2).has("others")
            or self.listed.is_in_own_terms
        ):
            return False
        return not (self._is_had() or self._is_in_a_proper_name() or self.figure() is not None)

    def _has_roll(self) -> bool:
        if self.trail:
            return self.stands_out or not self.head.has("tongue")
        if self.previous.has("purpose"):  # a roll to dodge
            return self._before(2).has("roll") and self._before(3).has("link") and not self._is_everyday
        reach = next((count for count, token in enumerate(self.lead) if token.has(*_ROLLS)), None)
        if reach is None:
            return False
        between = self.lead[:reach]
        if self._before(reach + 2).has(*NAMES, "sanity") and self.lead[reach].has("roll"):
            return False  # the roll is that other skill's
        if any_has(between, ":", "(") and not self.stands_out:
            return False
        if any_has(between, "definite") and not any_has([*between, self.next], "skill"):  # one checks the library
            return self.stands_out and self.capitals_tell and not self._is_everyday
        return self.stands_out or not self._is_everyday or self.head.has("characteristic")

    def _has_level(self) -> bool:
        if any(named.level for named in self.listed.names):
            return True
        if any_has(self.lead, "definite") and not any_has(self.lead, "success"):
            return False
        if not (self.capitals_tell or self._is_distinct):
            return any_has(self.lead, "success") and not self.head.has("topics")
        return any_has(self.lead, *LEVELS, "success", "making", "asking", "failure", "opposed") or self.next.has(
            "success"
        )

    @property
    def _is_distinct(self) -> bool:
        """More than a capital sets it apart."""
        is_a_choice = self.is_several and any_has(self.listed.joints, "or", "/")
        return self.is_emphasised or is_a_choice or " " in self.head.text or self.head.has("unmistakable")

    def _is_bare(self) -> bool:
        """`Medicine: …`, `Biology reveals…`, `with Fast Talk or Law`."""
        if self._is_had() or self.previous.has("possessive", "others", "amount", "again"):
            return False
        if self.previous.has("definite"):
            return self.next.has("skill")
        if self.next.has("cell") and self._after(2).has("number", "other_cost", "sanity", *NAMES):
            return False  # a table of figures
        if self.previous.has("(") and self.next.has(")"):
            return not self._before(2).has(*NAMES) and (self._is_distinct or not self.head.has("topics"))
        if self.head.opens and (
            self.next.has(":", "-", "cell") or (self.previous.has("cell") and self.next.has("edge"))
        ):
            return self.is_several or not self.head.has("topics")
        if self.head.opens and self._heads_an_item():
            return not self.head.has("topics", "characteristic")
        is_used = self.previous.has("using") and not self._before(2).has("others")
        if self.head.has("characteristic") and not self.is_several:
            return self.is_emphasised or (is_used and self.next.has("yields") and self.capitals_tell)
        if self.previous.has("using"):
            return is_used and (self.capitals_tell or not self.head.has("topics"))
        if self.head.opens or not self.capitals_tell:
            is_marked = self._is_distinct and not self.head.has("topics") and not self.next.has("edge", ".")
            return is_marked or (self.next.has("yields") and not self._is_an_order())
        is_a_verb = self.previous.has("players", "modal") and not self.head.has("topics")
        return self._is_distinct or is_a_verb or self.next.has("yields", "skill")

    def _heads_an_item(self) -> bool:
        """`Listen at the door: …`"""
        return self.next.has("link") and any_has(self.tokens.after(self.listed.last, 6), ":")

    def _is_an_order(self) -> bool:
        """`Listen to me`: a skill that is a verb too, at the head of its sentence."""
        return self.next.has("purpose") and not self._after(2).has("word", "yields", *NAMES)

    def _is_in_a_proper_name(self) -> bool:
        """`the Natural History Museum`."""
        if not self.capitals_tell or self.is_emphasised:
            return False
        return self.previous.is_proper or self.next.is_proper

    def _is_had(self) -> bool:
        """A skill that one has, gains or gets a bonus to."""
        row, beyond = self._back("link", "definite", "skill", "modal", "having", "limit", reach=4)
        is_gained = beyond.has("percent", "gain") and not self.previous.has("using")
        is_modified = self._after(2).has("modifier") and self._after(3).has("yields")  # Listen +20% reveals
        return any_has(row, "having") or is_gained or (self.next.has("+", "amount") and not is_modified)

    def figure(self) -> int | None:
        """Of `Listen (50%)`, `STR 14` and `Sneak check (45%)`."""
        row = self.tokens.stretch(self.end, 1, "(", ":", "skill", "link", "limit", "having", reach=3)
        number, unit = (self.tokens.beside(self.end, len(row) + count) for count in (1, 2))
        is_figure = number.has("percent") or not (self.trail or unit.has("other_cost", "points"))
        return int(number.tags["number"]) if number.has("number") and is_figure else None

    def belongs_to_another(self) -> bool:
        """`the porter's Listen`, `the ghoul makes a Listen roll`, or one whose chance is printed."""
        row, subject = self._back(*_LEADING, "modal")
        ahead = list(self.tokens.after(self.end, 5))
        if subject.has("possessive") and not any_has(row, "making", *_ROLLS):
            return not self._before(len(row) + 2).has("players")
        if subject.has("others") and not row:
            return True
        if self.figure() is not None and not any_has(ahead, "bonus", "penalty"):
            return not self.trail or ahead[0].has("(")
        if any_has(ahead[:1], "behalf") and (
            any_has(ahead[1:3], "others") or self._is_rolled_by_the_keeper(ahead[1:2])
        ):
            return True
        if subject.has("for_another") or (any_has(ahead[:1], "for_another") and not any_has(ahead[1:2], "purpose")):
            return True
        if subject.has("keeper") and not self.trail and self.next.has("word") and self.language.words.endings:
            return True  # the next word is its owner, in the genitive
        return self._is_anothers_deed(row, subject)

    def _is_rolled_by_the_keeper(self, for_whom: list[Token]) -> bool:
        is_named = any(self.capitals_tell and one.has("word") and one.is_capitalised for one in for_whom)
        return is_named and any_has(self.tokens.before(self.listed.first, 8), "keeper")

    def _is_anothers_deed(self, row: list[Token], subject: Token) -> bool:
        if not row or not row[-1].has("making", "modal", *_ROLLS) or row[-1].has("purpose"):
            return False
        if not any_has(row, "making", *_ROLLS) or any_has(row, "asking") or not self._opens_a_clause(len(row) + 1):
            return False
        if subject.has("others") and not subject.has("pronoun"):
            return True
        if subject.has("others"):  # older books call an investigator “he”
            return not any_has(self.tokens[max(0, self.listed.first - 40) : self.listed.first], "players")
        is_one = subject.has("word") and subject.is_capitalised and row[-1].has("singular")
        is_proper = self.capitals_tell and (is_one or subject.text in self.tokens.proper_names)
        return is_proper and not any_has(self.tokens.before(self.listed.first, 30), "players")

    def _opens_a_clause(self, back: int) -> bool:
        """`the old guard` and `Mrs Crane` do, but not `bitten by the ghoul` or `watching Corbitt`."""
        words = [self._before(back + count) for count in (1, 2, 3)]
        if words[0].has("word") and (words[1].has("definite") or words[0].text in self.language.words.titles):
            del words[0]
        if words[0].has("definite", "article"):
            del words[0]
        return words[0].has("edge", ",", ";", ":", "(", "and", "condition", "modal", "having")

    def is_waved_away(self) -> bool:
        """`no Climb roll`, `a bonus die on all Listen rolls`, `the pushed Charm roll`, `gain a skill check in Law`."""
        row, beyond = self._back(*_WORDS_OF_A_CALL)
        acts = any_has(row, "making", "success")
        if any_has(row, "pushed") or (beyond.has("negation") and not acts):
            return True
        if self.tokens.beside(self.end, 1).has("needless") or (beyond.has("gain") and any_has(row, "skill")):
            return True
        is_of_all = self.head.opens and any_has(self.trail, "rolls")
        if is_of_all and any_has(self.tokens.after(self.end, 6), "bonus", "penalty"):
            return True
        row, beyond = self._back("link", "definite", "purpose", "having", "roll", "skill")
        is_modified = beyond.has("bonus", "penalty", "percent") or any_has(row, "having")
        is_one_roll = any_has(row, "article") or self._is_for_a_purpose()
        return is_modified and bool(row) and not is_one_roll and not row[-1].has("roll") and not acts

    def _is_for_a_purpose(self) -> bool:
        """`a bonus die to the Stealth roll needed to slip past`."""
        is_one = self.previous.has("definite") and not any_has(self.trail, "rolls")
        return is_one and any_has(self.tokens.after(self.end, 2), "purpose")

    def refers_back(self) -> bool:
        """If its skill has just been called for: `if the Listen roll fails`."""
        near, _ = self._back(*_LEADING, reach=4)
        if any_has([*near, *self.tokens.after(self.end, 2)], "failure") and not any_has(
            self.tokens.after(self.end, 2), ","
        ):
            return True
        return any_has(near, "definite", "failure") or (any_has(near, "again") and not any_has(near, *_ROLLS))
