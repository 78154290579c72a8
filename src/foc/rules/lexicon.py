"""Call of Cthulhu's words in each language that is read, and what its skills are in this game."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from msgspec import Struct

OWN_SUBJECT = "*"


class Counterpart(Struct, frozen=True, kw_only=True):
    """A line of the table that stat blocks are converted by. `*` stands for what the brackets say."""

    skill: str = ""
    speciality: str = ""
    field: str = ""
    extra: str = ""  # a skill that only some campaigns have


@dataclass(frozen=True, eq=False, kw_only=True)
class WordList:
    """One language. Each mapping goes from a phrase, as it is printed, to its English meaning."""

    language: str
    die: str
    skills: Mapping[str, str]
    characteristics: Mapping[str, str]  # with Idea, Know and Luck
    tongues: Mapping[str, str]
    kinds: Mapping[str, str]  # of weapons and vehicles
    own: Mapping[str, str]  # this game's skills and fields
    ladder: Mapping[str, int]
    cues: Mapping[str, tuple[str, ...]]  # the words of running text, by what they do there
    handouts: Mapping[str, tuple[str, ...]]  # what each kind of handout is called
    titles: frozenset[str]  # before a name
    endings: tuple[str, ...]  # that a name may take
    capitalises_nouns: bool


@dataclass(frozen=True, eq=False, kw_only=True)
class Lexicon:
    """Compared by identity, so that what is built from one can be cached."""

    languages: tuple[WordList, ...] = ()  # English first
    skills: Mapping[str, Counterpart] = field(default_factory=dict)
    kinds: Mapping[str, Counterpart] = field(default_factory=dict)
