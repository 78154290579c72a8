"""A recap in Markdown."""

import re

from foc.rules.words import Phrase, Translate

from .shapes import Line, Recap

_MARKUP = re.compile(r"[\\`*_\[\]<>|~&#$%=^]")
_BEGINS_A_LIST = re.compile(r"^(\s*\d*)([-+.)])(?=[\s-]|$)")


def as_markdown(recap: Recap, translate: Translate) -> str:
    title = Phrase("{title}: game session {n}", title=recap.title, n=recap.session).say(translate)
    blocks = [f"# {escaped(title if recap.session else recap.title)}", *map(escaped, recap.foreword.splitlines())]
    for section in recap.sections:
        if lines := [f"- {_mark(line, translate)}{escaped(line.text)}" for line in section.lines if not line.struck]:
            blocks += [f"## {escaped(section.heading)}", "\n".join(lines)]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _mark(line: Line, translate: Translate) -> str:
    mark = translate("secret") if line.secret else translate("you were not there") if line.missed else ""
    return mark and f"*({mark})* "


def escaped(text: str) -> str:
    """On one line."""
    return literal(" ".join(text.split()))


def literal(text: str) -> str:
    """Users' text stays text, in Obsidian too."""
    lines = _MARKUP.sub(r"\\\g<0>", text).splitlines(keepends=True)
    return "".join(_BEGINS_A_LIST.sub(r"\1\\\2", line) for line in lines)
