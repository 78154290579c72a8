"""Skills that a sentence gives to the block's own character: `He has Spot Hidden at 45%`.

Prose also speaks of other people's skills, and of those that a task calls for. So a skill counts only while
nothing but small words and other skills lies between it and the subject.
"""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from ..dice import DIE
from ..statblock import Rating
from ..vocabulary import KINDS, LABELS, SKILLS, TONGUES, WORD, grammar, key, words
from .lines import Line
from .ratings import FRACTIONS, PERCENT, runs_backwards, up_to

SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b[A-Z][a-z]\.)(?<!\bMrs\.)\s+(?=[^\W\da-z])")
LABELLED = re.compile(r"[^:\t]{2,25}[:\t]\s?[^\t]")
OPENS_WITH_RATING = re.compile(r"(?:\S+ ){1,3}\(?\d{1,3}%(?:$|[,;)]| ?[(\d])")
_TOKEN = re.compile(rf"(?<![\w+-]){PERCENT}|{DIE}(?: ?\+ ?\w+)*|\.?\w+|[,;]")
_PERCENT = re.compile(PERCENT)
_SPECIALITY = re.compile(r" \([^()\d]{2,30}\)")
_TITLED = re.compile(r"(?:(?:\.\d\d+|[A-Z][a-z/-]{1,20}) ){0,3}[A-Z][a-z/-]{1,20}(?= (?:\w{1,2} |\()?\d{1,3}[%–-])")
_GUN = re.compile(r"\.\d{2,3} |\d{1,2}-")
_HARM = re.compile(rf"[^%.;]{{0,25}}?\b({DIE}(?: ?\+ ?\w+)*)")


def subjects(name: str, language: str, *, person: bool) -> frozenset[str]:
    """The words by which a sentence may speak of a character. Beside a person, `it` is the dog."""
    own = {key(word) for word in WORD.findall(name[:200]) if word not in words("links")}
    return grammar(language)["possessives"] | own | (frozenset() if person else grammar(language)["creature"])


def stated_ratings(text: str, about: frozenset[str], language: str) -> Iterator[tuple[str, list[Rating], bool]]:
    """Each sentence, the ratings that it gives to its subject, and whether that is all that it says."""
    small = grammar(language)
    pronouns = small["pronouns"] | small["unspoken"]
    for sentence in SENTENCE_END.split(text):
        ratings, whole = _read(sentence, about, pronouns, language) if "%" in sentence else ([], False)
        yield sentence, ratings, whole
        opening = key(sentence.partition(" ")[0])
        if opening in small["indefinite"] and not ratings:  # someone new comes in, and `he` is that one
            pronouns, about = frozenset(), about - small["possessives"] - small["creature"]
        elif opening in pronouns & small["pronouns"]:
            pronouns = small["unspoken"] | {opening}


def is_prose(line: Line) -> bool:
    """Running text, as against a labelled line, an entry of a list or a row of a table."""
    if len(line.text) < 50 or line.level or line.item or line.cells or LABELLED.match(line.text):
        return False
    found = WORD.findall(line.text, 0, 300)
    return 5 * sum(map(str.islower, found)) > 2 * len(found) > 14 and not OPENS_WITH_RATING.match(line.text)


def is_sentence(text: str, language: str) -> bool:
    """As against a list that happens to open with a word of the character's name."""
    small = grammar(language)
    return any(
        key(word) in small["having"] or (word.islower() and key(word) in small["filler"]) for word in WORD.findall(text)
    )


def _read(text: str, about: frozenset[str], pronouns: frozenset[str], language: str) -> tuple[list[Rating], bool]:
    small = grammar(language)
    ratings: list[Rating] = []
    position, whole, last = 0, True, ""
    named = False  # the sentence is about the character
    owning = False  # what comes next is the character's
    fresh = True  # a clause begins here
    while token := _TOKEN.search(text, position):
        word, position = key(token[0]), token.end()
        joint, filler = not word or word in small["joints"], word in small["filler"]
        title = fresh and not owning and word in words("titles")
        subject = word in pronouns and not (word in small["unspoken"] and token.start())
        if owning and (found := _rating_at(text, token.start(), language)):
            ratings.append(found[0])
            position = found[1]
        elif word in small["strangers"]:
            return ratings, False
        elif last not in small["supposing"] and (subject or (word in about and (fresh or owning))):
            named = owning = True
        elif word in small["having"] or word in small["excepting"]:  # `no skills except`
            owning = owning or (named and (fresh or word in small["excepting"]))
        elif not (joint or filler or title):
            named, owning, whole = named and not (fresh and last in small["definite"]), False, False
        fresh, last = joint or (fresh and (filler or title)), word
    return ratings, whole


def _rating_at(text: str, start: int, language: str) -> tuple[Rating, int] | None:
    """`Listen at 60%` or `60% in Listen`, and where it ends."""
    if value := _PERCENT.match(text, start):
        begins = _past_filler(text, value.end(), language)
        ends = end = _name_end(text, begins)
    else:
        begins, ends = start, _name_end(text, start)
        value = _PERCENT.match(text, _past_filler(text, ends, language))
        end = value.end() if value else 0
    if not value or ends == begins or runs_backwards(value):
        return None
    after = text[value.end() : value.end() + 40].lstrip(" )")
    if after.startswith("+") or (words("odds", language).at(after) and not words("hitting").at(after)):
        return None
    end = halves.end() if (halves := FRACTIONS.match(text, end)) else end
    name, harm = text[begins:ends], _HARM.match(text, end)
    armed = KINDS.occur_in(name) and name not in SKILLS
    rating = Rating(name, int(value["percent"]), up_to=up_to(value))
    if harm and (armed or SKILLS.get(name) in (None, "Brawl", "Fighting")):
        return replace(rating, listed_as="attack", detail=harm[1]), harm.end()
    return rating, end


def _name_end(text: str, start: int) -> int:
    calibre = _GUN.match(text, start)
    begins = calibre.end() if calibre else start
    ends = [found[1] for terms in (SKILLS, TONGUES, KINDS) if (found := terms.at(text, begins))]
    if (titled := _TITLED.match(text, start)) and titled[0] not in LABELS:
        ends.append(titled.end())
    speciality = _SPECIALITY.match(text, max(ends)) if ends else None
    return speciality.end() if speciality else max(ends, default=start)


def _past_filler(text: str, position: int, language: str) -> int:
    """Where the next thing starts, after the few words that tie a skill to its value: `skill is a`."""
    for _ in range(4):
        position += len(gap[0]) if (gap := re.match(r"[ \t:('’]+", text[position : position + 4])) else 0
        word = WORD.match(text, position)
        if not word or word[0].istitle() or key(word[0]) not in grammar(language)["filler"]:
            break
        position = word.end()
    return position
