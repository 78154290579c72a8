"""What cannot be read is refused with its line and its cause, and nothing else is ever raised."""

import random
from contextlib import suppress
from pathlib import Path

import pytest

from foc.content import compendium
from foc.files import Unreadable, character_from_bytes, character_from_data, read_character


def refusal(data):
    with pytest.raises(Unreadable) as raised:
        character_from_bytes(data if isinstance(data, bytes) else data.encode(), "a.yaml", compendium=compendium())
    return raised.value


def test_every_fault_is_told_at_once():
    text = "name: A\ntrubble: Debts\nskills:\n  Notise: 2\n  Will: Grand\nstunts:\n  - {nmae: X, text: Y}\n"
    assert refusal(text).message.splitlines() == [
        "a.yaml, line 2: There is no key “trubble” here. Did you mean trouble?",
        "a.yaml, line 4: There is no skill called “Notise”. Did you mean Notice?",
        "a.yaml, line 5: “Grand” is neither a whole number nor a rank. Write it as 3, +3, Good or Good (+3).",
        "a.yaml, line 7: There is no key “nmae” here. Did you mean name?",
        "a.yaml, line 7: `name` is missing or empty.",
    ]


@pytest.mark.parametrize(
    ("lines", "rule", "line", "advice"),
    [
        ("skills:\n  Deceive: 1", "unknown-skill", 3, "part of Influence"),
        ("skills:\n  empaty: 1", "unknown-skill", 3, "Empathy is part of Notice"),
        ("skills:\n  Uptäcka: 1", "unknown-skill", 3, "Did you mean Notice?"),
        ("skills:\n  Resources: 1", "unknown-skill", 3, "extra_skills"),
        ("skills:\n  Sanity: 3", "unknown-skill", 3, "`sanity`"),
        ("age: 33", "unknown-key", 2, "description"),
        ("skills:\n  Medicine: 1", "unknown-skill", 3, "`education`"),
        ("skills:\n  Language (French): 1", "unknown-skill", 3, "`specialities`"),
        ("skills:\n  Good:\n    - Will\n    - Stelth", "unknown-skill", 5, "Stealth"),
        ("stunts: [{name: S, skill: Notcie}]", "unknown-skill", 2, "Notice"),
        ("skills:\n  Will: Good (+2)", "rank", 3, "Good (+2)"),
        ("skills:\n  Will: 2.5", "rank", 3, "2.5"),
        ("skills: [Will]", "shape", 2, "“Will” has no value"),
        ("Name: B", "repeated-key", 2, "line 1"),
        ("trouble:\ntrouble: B", "repeated-key", 3, "line 2"),
        ("skills:\n  Will: 1\n  will: 1", "repeated-key", 4, "line 3"),
        ("skills:\n  Will: 1\n  Vilja: 2", "repeated-key", 4, "“Will”"),
        ("skills:\n  Good: Will\n  Fair: Will", "repeated-key", 4, "line 3"),
        ("specialities: {}\nspecialties: {}", "repeated-key", 3, "line 2"),
        ("education:\n  Law/Tax: 1\n  law / tax: 2", "repeated-key", 4, "line 3"),
        ("skills: {Mythos: 1}\nmythos: 1", "repeated-key", 3, "`skills`"),
        ("format: 1\nformat: 1", "repeated-key", 3, "twice"),
        ("format: 2\nnovelty: 1", "format", 2, "newer version"),
        ("format: yaml", "format", 2, "must be 1"),
        ("refresh: 5", "refresh", 2, "comes to 3"),
        ("role: suporting", "choice", 2, "supporting"),
        ("dead: perhaps", "choice", 2, "neither yes nor no"),
        ("spells: Agony of Lang", "unknown-name", 2, "Agony of Leng"),
        ("spells: [{name: S, defence: Will}]", "missing", 2, "attack or resisted"),
        ("stunts: [{name: S, text: Calm, or so it seems}]", "unknown-key", 2, "needs quotes"),
        ("trouble: [One, Two]", "shape", 2, "One value"),
        ("milestones: 2", "shape", 2, "major"),
        ('trouble: "Debts\nsanity: 3', "syntax", 2, "never closed"),
        ('trouble: "C:\\docs"', "syntax", 2, "backslash"),
        ("aspects: [One, Two\nskills: {Will: 3}", "syntax", 3, "opened on line 2"),
        ("trouble Debts\nsanity: 3", "syntax", 2, "colon"),
        ("skills:\n    Will: 3\n  Fight: 1", "syntax", 4, "indentation"),
        ("trouble: *sigh", "syntax", 2, "in quotes"),
        ("trouble: @home", "syntax", 2, "in quotes"),
        ("trouble: !Danger here", "syntax", 2, "in quotes"),
        pytest.param(f"trouble: \x1b[31m{'red ' * 40}", "syntax", 2, "U+001B", id="control character"),
        ("---\nname: B", "syntax", 3, "second document"),
    ],
)
def test_a_fault_has_its_line_and_advice(lines, rule, line, advice):
    (fault,) = refusal(f"name: A\n{lines}").faults
    assert (fault.refusal.rule, fault.line) == (rule, line)
    assert advice in fault.say()


def test_json_has_line_numbers_and_no_overwriting_either():
    (fault,) = refusal('{\n "name": "A",\n "name": "B"\n}').faults
    assert (fault.refusal.rule, fault.line) == ("repeated-key", 3)


BOMB = "a: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 25))
TOWER = "a: &a0 [x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 40))


@pytest.mark.parametrize(
    ("data", "rule"),
    [
        pytest.param(b"", "empty", id="empty"),
        pytest.param(b"# only a comment\n", "empty", id="comment"),
        pytest.param(b"Dear Keeper", "shape", id="letter"),
        pytest.param(b"trouble: Debts", "missing", id="nameless"),
        pytest.param(b"{\\rtf1\\ansi name: A}", "encoding", id="rich text"),
        pytest.param(b"name: " + b"a" * 1_000_000, "too-large", id="size"),
        pytest.param(b"name: " + b"[" * 500, "too-deep", id="nesting"),
        pytest.param(BOMB, "too-large", id="aliases"),
        pytest.param("name: A\nskills: " + "a," * 60_000, "too-large", id="comma list"),
        pytest.param(TOWER, "too-deep", id="nested aliases"),
        pytest.param("name: &a [*a]", "syntax", id="circle"),
    ],
)
def test_a_file_that_is_no_character(data, rule):
    assert refusal(data).rule == rule


def test_data_that_holds_itself():
    data = {"name": "A"}
    data["aspects"] = data
    with pytest.raises(Unreadable, match="nested"):
        character_from_data(data)


def test_a_flood_of_faults_is_cut_short():
    lines = refusal("name: A\n" + "".join(f"key{n}: 1\n" for n in range(60))).message.splitlines()
    assert (len(lines), lines[-1]) == (51, "And 10 more faults.")


def test_a_path_that_is_no_file(tmp_path):
    with pytest.raises(Unreadable, match=r"lost\.yaml: There is no such file"):
        read_character(tmp_path / "lost.yaml")
    with pytest.raises(Unreadable, match="a folder"):
        read_character(tmp_path)


def test_a_mangled_file_is_read_or_refused():
    chance = random.Random(1)
    samples = [
        path.read_text("utf-8") for path in sorted((Path(__file__).parents[2] / "examples/characters").iterdir())
    ]
    marks = [*"{}[]:,-?*&!|>'\"“”#%@`~\\\t\n ", ": ", "- ", "\n  ", "<<: ", "---\n", "null", ""]
    read = 0
    for _ in range(250):
        text = chance.choice(samples)
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(text))
            text = text[:at] + chance.choice(marks) + text[at + chance.choice((0, 1, 9)) :]
        with suppress(Unreadable):
            read += bool(character_from_bytes(text.encode()).name)
    assert 0 < read < 250
