"""A text as a row of tokens, each tagged with all that it may mean.

Besides the cues of the word lists and `phrases.NAMES`, the tags are `amount`, `number`, `dice`, `pair`, `percent`,
`multiple`, `modifier`, `possessive`, `foundry`, `cell`, `word` for one that no list has, and each mark of punctuation.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from .phrases import NAMES, Language, Tags

_LETTER = r"(?:[^\W\d_]|[\u0300-\u036f])"
_BREAK = r"(?:[\u00ad\ufffe]\s{0,3}|-\n(?=[a-zß-ÿ]))"
_ALIKE = str.maketrans("–—−→[]", "----()")
_SHORT = 3


@lru_cache(maxsize=4)
def _pattern(dice: str) -> re.Pattern[str]:
    die = rf"\d{{0,3}}[{dice}]\d{{1,3}}"
    amount = rf"(?:{die}(?: ?\+ ?(?:{die}|\d{{1,2}}(?![\d%]))|[-–−]\d(?![\d{dice}])){{0,3}}|\d{{1,4}}(?:\+{die})?)"
    return re.compile(
        rf"""(?P<plain>[^\W\d_]{{2,}}+(?=[ ,.;:])(?<![xX]))  # most words, found quickly
        |(?P<foundry>@coc7\.\w{{1,12}}\[[^\]\n]{{0,400}}\](?:\{{[^}}\n]{{0,200}}\}})?)
        |(?P<skipped>\]\([^)\s]{{0,400}}\)|\[(?=[^\]\n]{{0,200}}\]\()|@\w{{1,20}}\[[^\]\n]{{0,200}}\]
            |(?<=\w)-(?=[^\W\d]|[ ,/]))
        |(?P<heading>^\#{{1,6}}[ ])
        |(?P<gap>\n[ \t\r]{{0,40}}(?=\n|[-*•>|\#]+[ ]|\d{{1,2}}[.)][ ]))
        |(?P<line>\n)
        |(?P<multiple>(?:[x×]|(?<=[A-Z])X|\bX|(?<![*])\\?\*)[ ]?\d{{1,2}}(?![\w/])%?)
        |(?P<amount>(?-x:{amount}(?:\s{{0,2}}/\s{{0,2}}{amount})?)(?!\w)(?P<percent>\s?%)?)
        |(?P<possessive>(?<=\w)['’]s\b|(?<=s)['’](?=\s))
        |(?P<word>(?:(?![xX][ ]?\d\b){_LETTER}{_BREAK}?)+|\d+)
        |(?P<emphasis>[*_]+)
        |(?P<cell>[\t|])
        |(?P<mark>[.!?,;:()/&+\#\[\]–—−→•-])""",
        re.VERBOSE | re.MULTILINE,
    )


@dataclass(slots=True)
class Token:
    start: int
    end: int
    text: str
    tags: Tags = field(default_factory=dict)
    sentence: int = 0
    paragraph: int = 0
    opens: bool = False  # a sentence, a line or a cell, so its capital says nothing
    emphasised: bool = False
    in_heading: bool = False

    def has(self, *tags: str) -> bool:
        return not self.tags.keys().isdisjoint(tags)

    @property
    def is_capitalised(self) -> bool:
        return self.text[:1].isupper()

    @property
    def is_proper(self) -> bool:
        """A word that no list has, with a capital in mid-sentence."""
        return "word" in self.tags and not self.opens and self.is_capitalised


_NOTHING = Token(0, 0, "", {"edge": ""})


class Tokens(list[Token]):
    """Every look round a token goes a fixed distance, which keeps reading linear."""

    @cached_property
    def proper_names(self) -> set[str]:
        """The words that have a capital in mid-sentence."""
        return {token.text for token in self if token.is_proper}

    def beside(self, at: int, step: int) -> Token:
        """The token so many places off, if it is in the same sentence."""
        there = at + step
        return self[there] if 0 <= there < len(self) and self[there].sentence == self[at].sentence else _NOTHING

    def before(self, at: int, reach: int) -> Iterator[Token]:
        """In the same sentence, the nearest first."""
        return self._along(at, range(-1, -reach - 1, -1))

    def after(self, at: int, reach: int) -> Iterator[Token]:
        return self._along(at, range(1, reach + 1))

    def round(self, at: int, reach: int) -> list[Token]:
        """In any sentence."""
        return self[max(0, at - reach) : at + reach + 1]

    def stretch(self, at: int, step: int, *tags: str, reach: int = 8) -> list[Token]:
        """The unbroken row of tokens next to this one that have one of these tags."""
        row = []
        for token in self._along(at, range(step, step * (reach + 1), step)):
            if not token.has(*tags):
                break
            row.append(token)
        return row

    def _along(self, at: int, steps: range) -> Iterator[Token]:
        for step in steps:
            if (token := self.beside(at, step)) is _NOTHING:
                return
            yield token


def any_has(tokens: Iterator[Token] | list[Token], *tags: str) -> bool:
    return any(token.has(*tags) for token in tokens)


def tokenise(text: str, language: Language) -> Tokens:
    pieces = list(_pieces(text, language))
    spelt = [piece.text.lower() for piece in pieces]
    stems = list(map(language.stem, spelt))
    tokens, at = Tokens(), 0
    while at < len(pieces):
        token = pieces[at]
        if spelt[at] not in language.cues.first_words and stems[at] not in language.names.first_words:
            tokens.append(token)
            at += 1
            continue
        found = [language.cues.longest(spelt, at), language.names.longest(stems, at)]
        if not _may_be_a_name(token, found[1][1], language):
            found.pop()
        found = [
            (count, tags) for count, tags in found if count and pieces[at + count - 1].paragraph == token.paragraph
        ]
        length = max((count for count, _ in found), default=1)
        for count, tags in found:
            if count == length:
                token.tags.pop("word", None)
                token.tags |= tags
        token.end = pieces[at + length - 1].end
        if length > 1:
            token.text = " ".join(piece.text for piece in pieces[at : at + length])
        tokens.append(token)
        at += length
    _tag_modifiers(tokens)
    return tokens


def _tag_modifiers(tokens: Tokens) -> None:
    """`-20%` and `a 20% penalty` are nobody's chance."""
    for at, token in enumerate(tokens):
        if "percent" not in token.tags or "number" not in token.tags:
            continue
        before, after = tokens.beside(at, -1), tokens.beside(at, 1)
        signs = [before] if before.has("+", "-") and before.end == token.start else []
        signs += [one for one in (after, before) if one.has("easier", "harder")]
        if signs:
            token.tags["modifier"] = "-" * signs[0].has("-", "harder") + token.tags.pop("number")
            if signs[0] is after:  # um 20 % erschwert is not Hard besides
                after.tags = {"modifier": token.tags["modifier"]}


def _may_be_a_name(token: Token, tags: Tags, language: Language) -> bool:
    """FOR and CON are names, but not the French and the Spanish words that are spelt so."""
    if tags.keys().isdisjoint(NAMES):
        return False
    if "abbreviation" in tags and len(token.text) <= _SHORT and not token.text.isupper():
        return language.is_english
    return token.is_capitalised or not ("foreign" in tags or tags.keys() & NAMES == {"own"})


def _pieces(text: str, language: Language) -> Iterator[Token]:
    dice = "".join(words.die + words.die.lower() for words in language.lexicon.languages)
    sentence = paragraph = 0
    opens, emphasised, in_heading, last = True, False, False, ""
    for found in _pattern(dice).finditer(text):
        kind, (start, end) = found.lastgroup or "", found.span()
        if kind == "plain" and not language.joint(last := found[0].lower()):
            yield Token(start, end, found[0], {"word": ""}, sentence, paragraph, opens, emphasised, in_heading)
            opens = False
        elif kind == "gap" or (kind == "line" and (in_heading or last == "|")):
            sentence, paragraph, opens, emphasised, in_heading = sentence + 1, paragraph + 1, True, False, False
        elif kind == "line":
            opens = True
        elif kind == "heading":
            in_heading = True
        elif kind == "emphasis":
            emphasised = text[end : end + 1].isalnum()
        elif kind != "skipped" and not (found[0] == "." and last in language.abbreviations):
            for left, right, word, tags in _parted(found, language):
                yield Token(left, right, word, tags, sentence, paragraph, opens, emphasised, in_heading)
            opens = kind == "cell" or (opens and kind == "mark") or found[0] in ":–—→•"
            if found[0] in ".!?" and not text[end : end + 1].isalnum():
                sentence, opens = sentence + 1, True
            last = found[0].lower()


def _parted(found: re.Match[str], language: Language) -> list[tuple[int, int, str, Tags]]:
    """A word is made whole if a line broke it, and parted if it is a compound."""
    start, end = found.span()
    if found.lastgroup not in ("word", "plain"):
        return [(start, end, found[0], _tags(found))]
    word = re.sub(r"[\u00ad\ufffe\s-]", "", found[0])
    if not (joint := language.joint(word.lower())):
        return [(start, end, word, {"word": ""})]
    middle = end - len(word) + joint
    return [(start, middle, word[:joint], {"word": ""}), (middle, end, word[joint:], {"word": ""})]


def standard_amount(text: str) -> str:
    """`1 / T6` as `1/1D6`."""
    amount = re.sub(r"[\s%]", "", text).replace("–", "-").replace("−", "-")
    return re.sub(r"(\d*)[^\W\d]", lambda die: f"{die[1] or 1}D", amount)


def _tags(found: re.Match[str]) -> Tags:
    kind, text = found.lastgroup or "", found[0]
    if kind == "mark":
        return {text.translate(_ALIKE): ""}
    if kind == "multiple":
        return {kind: re.sub(r"\D", "", text)}
    if kind != "amount":
        return {kind: ""}
    amount = standard_amount(text)
    shapes = {"number": amount.isdecimal(), "dice": "D" in amount, "pair": "/" in amount, "percent": found["percent"]}
    shapes["hard"] = amount == "1/2"
    return {"amount": amount} | {shape: amount for shape, fits in shapes.items() if fits}
