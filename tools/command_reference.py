"""Write the reference part of docs/commands.md from the verbs: `python tools/command_reference.py`."""

import re
from collections.abc import Iterator
from pathlib import Path

from foc.campaign.commands.helping import topics
from foc.campaign.language.verbs import Verb

PAGE = Path(__file__).resolve().parents[1] / "docs" / "commands.md"
MARK = "<!-- What follows is written by tools/command_reference.py. -->"


def up_to_date(page: str) -> str:
    return "\n\n".join([page.partition(MARK)[0] + MARK, _contents(), *_topics()]) + "\n"


def _contents() -> str:
    rows = (
        f"| {title} | {', '.join(f'[{verb.name}](#{_anchor(verb)})' for verb in verbs)} |"
        for title, verbs in topics().items()
    )
    return "\n".join(["| Topic | Commands |", "| --- | --- |", *rows])


def _anchor(verb: Verb) -> str:
    """A heading that repeats an earlier one, such as `undo` under Undo, is numbered."""
    repeats = verb.name in map(str.casefold, topics())
    return verb.name.replace(" ", "-") + "-1" * repeats


def _topics() -> Iterator[str]:
    for title, verbs in topics().items():
        yield f"## {title}"
        for verb in verbs:
            yield f"### {verb.name}"
            yield f"`{verb.usage}`"
            yield re.sub(r"(?<![\w`“-])--[a-z][\w-]*", r"`\g<0>`", verb.help)
            yield "\n".join(f"    {example}" for example in verb.examples)
            if remarks := " ".join(_remarks(verb)):
                yield remarks


def _remarks(verb: Verb) -> Iterator[str]:
    if verb.names[1:]:
        yield f"Also called {_listed(verb.names[1:])}."
    if verb.players:
        own = tuple(one.word for one in verb.parameters if one.word in verb.keeper_only)
        yield f"Players may use it{f', but not {_listed(own)}' if own else ''}."
    if verb.previewed:
        yield "The prompt previews it and asks."


def _listed(words: tuple[str, ...]) -> str:
    return ", ".join(f"`{word}`" for word in words)


if __name__ == "__main__":
    PAGE.write_text(up_to_date(PAGE.read_text(encoding="utf-8")), encoding="utf-8", newline="\n")
