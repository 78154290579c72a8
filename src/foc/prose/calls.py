"""Calls for a roll: their skills, levels, dice and opponents."""

from collections.abc import Iterator
from itertools import takewhile

from foc.rules.checks import Level, OldName, Way, dice_of_modifier, difficulty, opposition, way_of
from foc.rules.house import HouseRules
from foc.rules.ladder import Rank

from .evidence import Setting
from .lists import LEVELS, Named, level_in, lists_in
from .model import Call, Check, Doubt, Opponent
from .phrases import NAMES, Language
from .tokens import Token, Tokens, any_has

_REMEMBERED = 250  # tokens, within which a skill that is named again may be the same roll
_REACH = 45  # tokens after a call, within which its level and its dice may be told
_TO_OPPONENT = 14
_TO_DICE = 6
_WORDS_OF_A_CALL = (*LEVELS, "combined", "opposed", "roll")


def calls_in(tokens: Tokens, language: Language, house: HouseRules) -> Iterator[Call | Doubt]:
    settings = [Setting(listed, tokens, language) for listed in lists_in(tokens, language.lexicon)]
    wanted = list(_wanted(settings))
    called: dict[str, Named] = {}
    for at, (setting, opponent) in enumerate(wanted):
        is_own = _stated_rank(setting) is not None
        if is_own or not all(_is_repeated(named, setting, called) for named in setting.listed.names):
            stop = wanted[at + 1][0].start if at + 1 < len(wanted) else len(tokens)
            yield _call(setting, opponent, tokens[setting.end + 1 : min(stop, setting.end + _REACH)], house)
        called |= {named.old.name: named for named in setting.listed.names}
    yield from _unexplained(settings, [setting for setting, _ in wanted])


def _unexplained(settings: list[Setting], wanted: list[Setting]) -> Iterator[Doubt]:
    """A skill that is named for no reason that could be read, and not by way of a roll just called for."""
    read, last_called = set(wanted), dict[str, int]()
    for previous, setting in zip([None, *settings], settings, strict=False):
        listed = setting.listed
        if setting in read:
            last_called |= {named.old.name: named.first for named in listed.names}
        elif setting.may_be_called_for() and not (setting.belongs_to_another() or setting.is_waved_away()):
            is_new = listed.first - last_called.get(listed.names[0].old.name, -_REMEMBERED) >= _REMEMBERED
            if is_new and not (previous and _are_opposed(previous, setting)):
                yield Doubt(start=setting.head.start, end=setting.tokens[listed.last].end, kind="check")


def _wanted(settings: list[Setting]) -> Iterator[tuple[Setting, Opponent | None]]:
    """The lists that an investigator rolls, each with its opponent."""
    taken = None
    for setting, following in zip(settings, [*settings[1:], None], strict=False):
        if setting is taken:
            continue
        if following and _are_opposed(setting, following):
            taken = following
            is_second = setting.belongs_to_another() and not following.belongs_to_another()
            ours, theirs = (following, setting) if is_second else (setting, following)
            if not (ours.belongs_to_another() and ours.figure() is not None):
                yield ours, Opponent(skill=theirs.listed.names[0].old, figure=theirs.figure())
        elif _stated_rank(setting) is not None:
            yield setting, None
        elif (setting.is_called_for() or _resists(setting)) and not (
            setting.belongs_to_another() or setting.is_waved_away()
        ):
            yield setting, _unnamed_opponent(setting)


def _are_opposed(one: Setting, other: Setting) -> bool:
    if other.listed.first - one.end > _TO_OPPONENT or one.head.sentence != other.head.sentence:
        return False
    if _stated_rank(one) is not None or not (one.is_called_for() or (one.stands_out and other.stands_out)):
        return False
    between = one.tokens[one.end + 1 : other.listed.first]
    joint = next((at for at, token in enumerate(between) if token.has("against")), None)
    return joint is not None and not any_has(between[joint:], "roll", "rolling", "making", ",", ";", "or")


def _resists(setting: Setting) -> bool:
    """`CON against POT 12`, or any characteristic that is taken to the Resistance Table."""
    if not (setting.head.has("characteristic") and setting.stands_out):
        return False
    opponent = _unnamed_opponent(setting)
    is_opposed = any_has(setting.tokens.before(setting.listed.first, 4), "opposed")
    return is_opposed or _on_the_table(setting) or bool(opponent and opponent.figure)


def _on_the_table(setting: Setting) -> bool:
    tokens = setting.tokens
    return any_has([*tokens.before(setting.listed.first, 25), *tokens.after(setting.end, 25)], "resistance_table")


def _unnamed_opponent(setting: Setting) -> Opponent | None:
    ahead = list(setting.tokens.after(setting.end, 9))
    if any_has(ahead[:2], "against") and (figure := next((one for one in ahead if one.has("number")), None)):
        name = setting.listed.names[0].old
        return Opponent(skill=name if figure.has("percent") else None, figure=int(figure.tags["number"]))
    return Opponent() if any_has([*setting.lead, *setting.trail, *ahead[:1]], "opposed") else None


def _stated_rank(setting: Setting) -> tuple[Rank, int] | None:
    """The difficulty of `Notice at Fair (+2)`, and the place of its last token."""
    tokens, at = setting.tokens, setting.end + 1
    if not setting.head.is_capitalised or not tokens.beside(setting.end, 1).has("at", "(", ","):
        return None
    word, ahead = tokens.beside(at, 1), list(tokens.after(at, 5))
    if word.has("rank") and word.is_capitalised:
        numbered = len(ahead) == 5 and ahead[1].has("(") and ahead[3].has("number") and ahead[4].has(")")
        return int(word.tags["rank"]), at + (5 if numbered else 1)
    if tokens[at].has("at") and word.has("+") and tokens.beside(at, 2).has("number") and len(ahead[1].text) == 1:
        return int(ahead[1].tags["number"]), at + 2
    return None


def _is_repeated(named: Named, setting: Setting, called: dict[str, Named]) -> bool:
    earlier = called.get(named.old.name)
    if not earlier or named.first - earlier.first > _REMEMBERED or named.old.subject not in ("", earlier.old.subject):
        return False
    is_plain = not (named.level or level_in(setting.lead))
    return setting.refers_back() or (is_plain and earlier.token.sentence == named.token.sentence)


def _call(setting: Setting, opponent: Opponent | None, sequel: list[Token], house: HouseRules) -> Call:
    tokens, listed, stated = setting.tokens, setting.listed, _stated_rank(setting)
    sequel = [
        one for one in sequel if one.paragraph == setting.head.paragraph and one.sentence <= setting.head.sentence + 1
    ]
    dice, for_some = _bonus_dice(setting, sequel)
    shared = level_in([*setting.lead, *setting.trail]) or _level_near(setting, sequel)
    checks = []
    for named in listed.names:
        level = Level.REGULAR if opponent else named.level or shared or Level.REGULAR
        own = named.token.tags.get("own") if stated and named.old.name != "EDU" and not named.old.subject else None
        way = Way(own) if own else way_of(named.old, setting.language.lexicon, house)
        bonus = 0 if for_some else dice
        against = stated[0] if stated else difficulty(level, bonus, way.rolls)
        if opponent and opponent.figure is not None:
            name = opponent.skill.name if opponent.skill else ""
            against = opposition(name, opponent.figure, resistance_table=_on_the_table(setting)) - bonus
        skill = OldName(own) if own else named.old
        checks.append(
            Check(
                start=named.token.start, end=tokens[named.last].end, skill=skill, level=level, way=way, against=against
            )
        )
    opening = [one for one in setting.lead if one.has(*_WORDS_OF_A_CALL)]
    is_joined = any_has(listed.joints, "and") and not any_has(listed.joints, "or", "/")
    return Call(
        start=(opening[-1] if opening else setting.head).start,
        end=tokens[stated[1] if stated else setting.end].end,
        checks=tuple(checks),
        combined=len(checks) > 1 and (is_joined or any_has(setting.lead, "combined")),
        bonus_dice=dice,
        dice_for_some=for_some,
        opponent=opponent,
        is_converted=not (stated or listed.is_in_own_terms) or any(one.skill.name != one.way.rolls for one in checks),
    )


def _level_near(setting: Setting, sequel: list[Token]) -> Level | None:
    return _level_after(setting) or _level_before(setting) or _later_level(setting, sequel)


def _level_before(setting: Setting) -> Level | None:
    """`An Extreme success is needed on a Locksmith roll`."""
    clause = list(takewhile(lambda one: not one.has(",", ";", "roll", *NAMES), setting.tokens.before(setting.start, 8)))
    for at, token in enumerate(clause):
        if token.has(*LEVELS) and (_is_a_term(token, setting) or any_has(clause[max(0, at - 1) : at], "success")):
            return level_in([token])
    return None


def _is_a_term(level: Token, setting: Setting) -> bool:
    return level.is_capitalised and not level.opens and setting.capitals_tell


def _level_after(setting: Setting) -> Level | None:
    """`roll (Hard)`, `at Hard difficulty`, `un test de Force difficile`, or the next cell of a table."""
    tokens = setting.tokens
    row = tokens.stretch(setting.end, 1, *LEVELS, "(", ",", "-", ":", "cell", "link", "difficulty", "success", reach=6)
    at = next((count for count, token in enumerate(row, 1) if token.has(*LEVELS)), None)
    if at is None:
        cell = tokens.stretch(setting.listed.first, -1, "cell", *LEVELS, reach=2)
        return level_in(cell)
    following = tokens.beside(setting.end, at + 1)
    is_another_adjective = at > 1 and following.has("word", "success") and not any_has(row[:at], "(", "difficulty")
    depends = any_has(tokens.after(setting.end + at, 3), "condition") and any_has(row[:at], "(", ",")
    return None if is_another_adjective or depends else level_in(row)


def _later_level(setting: Setting, sequel: list[Token]) -> Level | None:
    """`It takes a hard success to see…`, unless that only adds to what a plain success gives."""
    if any_has(setting.lead, "success") or (any_has(sequel[:1], "yields") and not sequel[0].has("purpose", "modal")):
        return None
    for at, token in enumerate(sequel):
        near = sequel[max(0, at - 3) : at + 3]
        is_a_term = _is_a_term(token, setting) and not any_has(sequel[at + 1 : at + 2], "word")
        if token.has(*LEVELS) and (is_a_term or any_has(near, "success", "roll", "difficulty")):
            sentence = [one for one in sequel if one.sentence == token.sentence]
            depends = any_has(sentence, "condition") and not any_has(near, "success")
            return None if depends or any_has(sentence, "also", "pushed", "sanity") else level_in([token])
        if token.has("success") and not any_has(sequel[at : at + 5], *LEVELS):
            return None
    return None


def _bonus_dice(setting: Setting, sequel: list[Token]) -> tuple[int, bool]:
    """How many, and whether only some get them. Those are for all only if they close the call's own clause."""
    if (before := setting.tokens.beside(setting.start, -1)).has("modifier"):
        return dice_of_modifier(int(before.tags["modifier"])), False
    for at, token in enumerate(sequel):
        if token.has("bonus", "penalty"):
            count = 2 if at and (sequel[at - 1].has("two") or sequel[at - 1].text == "2") else 1
            dice = count if token.has("bonus") else -count
        elif token.has("modifier") and not any_has(sequel[at + 1 : at + 3], *NAMES):
            dice = dice_of_modifier(int(token.tags["modifier"]))
        else:
            continue
        following = [one for one in sequel[at + 1 : at + 4] if not one.has("modifier")][:2]
        is_open = any_has(following, "condition", "players", "behalf") or any_has(sequel[:at], "condition")
        return dice, is_open or at > _TO_DICE or token.sentence != setting.head.sentence
    return 0, False
