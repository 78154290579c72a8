"""A seeded random player. It builds lines from the verbs' own parameters, so it plays new verbs by itself."""

import random
from collections import Counter
from contextlib import contextmanager
from functools import cache

from foc.campaign import KEEPER, SCREEN, player
from foc.campaign.language.lexer import quote, split
from foc.campaign.language.verbs import VERBS, Reading, Span
from foc.campaign.sight import Sight
from foc.campaign.things import Compel, Fighter, Hit, Person, Roll, Side
from foc.content import compendium
from foc.files import chapter_from_bytes, chapter_from_data, chapter_to_bytes
from foc.rules import Character, Refusal
from foc.store.database import FileTrouble
from tests.campaign.playing import PARTY, Game

ALL_VERBS = list(dict.fromkeys(VERBS.values()))
STAGE = f"""{PARTY}
investigator add Åsa O'Brien Magic 3 Will 3 Education 2 Notice 2 Influence 1
spell teach Åsa Agony of Leng
spell teach Thomas The Poison of a Viper
spell teach Thomas Agony of Leng
mob add Cultists 3 fair Fight 2
tome add Liber Noctis --language English --study 3 days --sanity 2 --mythos 1 --spells Agony --to Linda
aspect add Shadows --free 2 --for Linda
zone add Altar, Loft
date 5 January 1923
"""
# Each game begins in the middle of something that chance alone would seldom set up.
OPENINGS = [
    "session start\nscene start The barn\nconflict start\nattack Mark Thomas fight with knife dice +2",
    "session start\nmilestone major\nmilestone significant\nmilestone minor\nconsequence add Mark mild Cut hand",
    "conflict start\ncast Thomas Viper at Mark --ask\nrecognise Linda dice +3 vs -2\ndone",
    "horror The thing in the roof 6\npsychosis add Linda mild Shadows hide enemies\nhit Mark 7 sanity",
    "contest start Linda Mark vs Thomas\ncompel Linda trouble She follows him in\nread Linda Liber --skim",
    "challenge start Hold the chapel\ntask add Bar the doors crafts 3\ncast Thomas Agony at Linda dice +2",
    "investigator add Dr. med. Stein\nhouse weapon_ratings on\nattack Mark Thomas Cultists shoot with rifle dice +3",
    "spell add Drown --kind resisted --sanity 1\nspell teach Thomas Drown\ncast Thomas Drown at Linda Mark dice +2",
    "tray add Carvings 2\ndebt The porter\ninvestigator add Edmund\ndie Edmund\nnote Oops\nundo",
    "mob add Sailors 2 fair Fight 2\nline add Spiders\npass 3 days study Linda Liber\nhit Linda 2",
    "chapter load chapel.yaml\nstage\nhorror Carvings\ninsane Mark",
    "psychosis add Linda mild Voices\nconsent Linda on\nhandout add Letter --text Come at once --to Linda",
    f"handout add Report --text {'It was a long night. ' * 200}\nhandout show Report",
    "time 21:30\ntrack add The ritual 3\ntrack mark ritual\nevent add Bell --when every night\n"
    "chapter load chapel.yaml\nstage\ntime +1 hour",
    "scene start Barn\nconflict start\nscene split Loft --with Mark Cultists\nattack Mark Cultists fight dice +1",
    "chapter load chapel.yaml\nscene split nave --with Linda --out-of-earshot\nhorror Carvings\nroll Mark will",
    "chapter add Ice\nplan scene Pond --notes A Dreaming roll or a Spot Hidden roll: A door, Shadows, 1/1d6.\nstage",
    "session start\nclue add Ticket --to Linda\nboard add Who stopped the clocks? --pin Thomas\nboard add Shadows\n"
    "board answer Shadows\nnote He lied --about Thomas\nnote A door",
    "chapter load chapel.yaml\nsession start --absent Mark\nstage\nclue add Boot --to Linda\ngive Boot to party\n"
    "revelation add The verger drowned --clues Boot\nsession end\nrecap strike Boot",
    "npc add Gug main Fight 3\nset Gug sanity value 3\npicture Gug --file g.png\npicture Thomas --file t.png --hidden",
]
CHAPTER = chapter_from_data(
    {
        "title": "The Salt Chapel",
        "tracks": [{"Tide": 4}, {"name": "Candles", "length": 20, "pool": True, "hidden": True, "scene": "The crypt"}],
        "events": [{"Flood": "Tide is full"}, {"Ship": "day 2 at dawn"}],
        "scenes": [
            {
                "name": "The nave",
                "aspects": ["Salt on every surface", "Something drips (hidden)"],
                "zones": [{"name": "Aisle", "borders": ["Gallery"], "box": "0,0,500,500"}, "Gallery"],
                "plan": "nave.png",
                "npcs": [{"name": "The verger", "zone": "Gallery", "skills": {"Fight": 2}}],
                "horrors": [{"name": "Carvings", "sanity_value": 5}],
                "handouts": [{"name": "Telegram", "text": "Come at once", "picture": "telegram.png"}],
                "rest": "none",
            },
            {"name": "The crypt", "npcs": ["The verger"], "shocks": [{"A corpse": 2}], "tomes": ["The Tide Psalter"]},
        ],
    }
)
TEXTS = [
    "Thick fog",
    "Shadows",
    "~ quick",
    "Dr. med.",
    "O'Brien",
    "Åsa",
    "{0} {x}",
    "<b>&",
    "A door",
    'Say "no"',
    "Latin",
]
VALUES = [*"0 1 1 1 2 2 2 3 3 4 -1 -2 7 999".split(), "+0-", "--+", "+++", "0 0 0", "2 weeks", "a day", "1923-03-01"]  # noqa: SIM905


class Shelf:
    def read_character(self, name, house):
        return Character(name="Edmund", skills={"Will": 2}, trouble="Owes money")

    def read_spells(self, name, house):
        return list(compendium().spells[:1])

    def write_character(self, name, character, house):
        pass

    def read_picture(self, name, treatment=None):
        return name.encode()

    def read_pictures(self, chapter, names, exact=()):
        return {name: name.encode() for name in names}

    def read_chapter(self, name, house):
        return CHAPTER

    def write_chapter(self, name, chapter, house, pictures=None):
        """Whatever has been planned, a file can hold it."""
        assert (
            chapter_from_bytes(chapter_to_bytes(chapter, house=house), house=house, compendium=compendium()) == chapter
        )

    def write_text(self, name, text):
        pass


def staged(seed, campaign=None):
    game = Game(STAGE, seed=seed, campaign=campaign)
    game.play(OPENINGS[seed % len(OPENINGS)], shelf=Shelf())
    return game.campaign


def seats(campaign):
    return [KEEPER, SCREEN, *(player(person.id) for person in campaign.state.all(Person) if not person.is_npc)]


def attempt(campaign, line, seat=KEEPER):
    """The receipt or the refusal. Anything else is a fault, and so is trouble with the file."""
    try:
        return campaign.do(line, seat, shelf=Shelf())
    except FileTrouble:
        raise
    except Refusal as refusal:
        assert refusal.message
        return refusal


@contextmanager
def showing_the_script(campaign, lines=()):
    """Adds to a failure the lines that led to it, and then the last that was tried."""
    try:
        yield
    except Exception as error:
        played = [f"[{one.by}] {one.line}" if one.by else one.line for one in campaign.log()]
        error.add_note("\n".join([*played, *map(str, lines[-1:])]))
        raise


class Improviser:
    def __init__(self, campaign, seed, accepted=None):
        self.campaign, self.random = campaign, random.Random(seed)
        self.accepted = Counter() if accepted is None else accepted
        self.tried = []

    def moves(self, turns, verbs=ALL_VERBS):
        """Lines with their seats. Each turn keeps at one verb until the campaign takes it, or patience runs out."""
        for _ in range(turns):
            verb, latest = self._verb(verbs), self.campaign.latest
            for _ in range(3 if self.accepted[verb.name] else 12):
                seat = self._seat(verb)
                self.tried.append((seat, self.line(verb, seat)))
                yield self.tried[-1]
                if self.campaign.latest > latest:
                    self.accepted[verb.name] += 1
                if self.campaign.latest > latest or verb.is_question:
                    break

    def play(self, turns, verbs=ALL_VERBS):
        for seat, line in self.moves(turns, verbs):
            attempt(self.campaign, line, seat)

    def _verb(self, verbs):
        """What is open gets answered, and what has never been accepted gets tried."""
        state = self.campaign.state
        pressing = {"done", "dice", "defend", "invoke"} if state.all(Side) else set()
        pressing |= {"resist"} if any(roll.kind == "resisted" for roll in state.all(Roll)) else set()
        pressing |= {"take", "insane"} if state.all(Hit) else set()
        pressing |= {"accept", "refuse"} if state.all(Compel) else set()

        def weight(verb):
            unplayed = not verb.is_question and not self.accepted[verb.name]
            wrecking = verb.name in ("die", "rewind", "npc remove", "absent", "scene end", "cancel")
            return 8 if unplayed else 6 if verb.name in pressing else 0.3 if wrecking else 1

        return self.random.choices(verbs, [weight(verb) for verb in verbs])[0]

    def _seat(self, verb):
        keeper, *others = seats(self.campaign)
        return self.random.choice(others) if self.random.random() < (0.4 if verb.players else 0.02) else keeper

    def line(self, verb, seat):
        if self.random.random() < 0.1:
            return self.random.choice(verb.examples)
        reading, words = Reading(Sight(self.campaign.state, seat), compendium()), [verb.name]
        lavish = self.random.choice([0, 0.1, 0.3])
        for parameter in verb.parameters:
            if not parameter.required and self.random.random() > (0.55 if parameter.positional else lavish):
                continue
            if not parameter.positional:
                words.append(f"--{parameter.word}")
            for _ in range(self.random.choice([1, 1, 2]) if parameter.many else 1) if parameter.kind else ():
                words.append(self._argument(verb, parameter, reading))
        odds = {"--override": 0.06, "--hidden": 0.06, "--preview": 0.02} if seat.is_keeper else {"--hidden": 0.01}
        return " ".join([*words, *(flag for flag, chance in odds.items() if self.random.random() < chance)])

    def _argument(self, verb, parameter, reading):
        for text in self._candidates(verb, parameter.kind, reading):
            try:
                value = parameter.kind.read(text, reading)
            except Refusal:
                continue
            earlier = reading.arguments.get(parameter.name, [])
            reading.arguments[parameter.name] = [*earlier, value] if parameter.many else value
            if hasattr(value, "id") and (reading.sight.seat.is_keeper or self.random.random() < 0.5):
                return f"@{value.id}"
            return quote(text) if " " in text or parameter.kind.span is Span.TEXT else text
        return "nothing"

    def _candidates(self, verb, kind, reading):
        sight, pick = reading.sight, self.random.choice
        if kind.hint == "ENTRY":
            yield str(max(1, self.campaign.latest - self.random.randrange(8)))
        busy = [thing.who for what in (Side, Hit, Compel, Fighter) for thing in sight.all(what) if thing.who]
        if kind.is_person and busy and self.random.random() < 0.6:
            yield f"@{pick(busy)}"
        who = reading.arguments.get("who")
        if isinstance(who, Person) and who.skills and kind.hint == "SKILL" and self.random.random() < 0.6:
            yield pick(sorted(who.skills))
        if (suggested := [name for name in kind.suggest(reading) if name]) and self.random.random() < 0.85:
            yield pick(suggested)
        pools = [VALUES, TEXTS, _example_phrases(verb)]
        for _ in range(25):
            yield pick(pick(pools))
        yield from suggested[:1]


@cache
def _example_phrases(verb):
    """Runs of words from the verb's examples: among them are values of every kind that it takes."""
    lines = [[word.text for word in split(example)][len(verb.name.split()) :] for example in verb.examples]
    runs = [words[at : at + length] for words in lines for at in range(len(words)) for length in (1, 2, 3)]
    return [" ".join(run) for run in runs if not any(word.startswith("--") for word in run)] or VALUES
