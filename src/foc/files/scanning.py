"""YAML as people type it. Where a plain reader would fail or keep stray marks, this one takes the evident meaning."""

import re

from ruamel.yaml.scanner import Scanner
from ruamel.yaml.tokens import ScalarToken

_LONGEST_LINE = 4000
_INDENT = re.compile(r"^[ \t\xa0]+", re.M)
_SPACE_INDENT = re.compile(r"^ +(?=[^\s#])", re.M)
_FENCED = re.compile(r"\s*(```\w*)(\n.*\n)```\s*", re.S)
_JSON_COMMENT = re.compile(r"^ *//.*", re.M)
_FIRST_MARK = re.compile(r"^ *(?!#|//)(\S)", re.M)
_ODD_GAP = re.compile(r"\t|(?<=[:,-])\xa0")

_CURLY = r"(?:[“”„](?P<double>[^“”\n]*)[“”]|[‘‚](?P<single>[^‘\n]*?)’)"
_CURLY_IN_BLOCK = re.compile(_CURLY + r"(?= *(?:[\n\0]|:[ \n\0]| #))")
_CURLY_IN_FLOW = re.compile(_CURLY + r"(?= *(?:[\n\0:,\]}]| #))")
_REST_OF_LINE = re.compile(r"[^\n\0]*?(?= #(?!\d)|[\n\0]|\Z)")
_NUMBERED = re.compile(r" #\d")
_COLON = re.compile(r":(?: |$)")
_QUOTE_AND_MORE = re.compile(r"""(?:"[^"\\\n]*"|'[^'\n]*'(?!')) *[^ :#\n\0]""")
_WORDS = r"""[^][{}(),:#"\n\0]*"""
_BRACKETS_IN_FLOW = re.compile(rf"(?:{_WORDS}\({_WORDS}(?:,{_WORDS})*\))+{_WORDS}(?=[,\]}}]|: )")
_KEY_WITHOUT_GAP = re.compile(r"[^\W\d](?:[^\W\d]|[ /-]){0,60}:(?=[^ \n\0/])")


def tidied(text: str) -> str:
    """The same lines, less a Markdown fence and JSON's `//` comments, and with spaces where YAML wants them."""
    if fenced := _FENCED.fullmatch(text):
        text = text[: fenced.start(1)] + fenced[2]
    # A tab is one step of the file's own indentation, or else as wide as a list's "- ".
    step = min(8, min(map(len, _SPACE_INDENT.findall(text)), default=2))
    text = _INDENT.sub(lambda indent: indent[0].replace("\xa0", " ").expandtabs(step), text)
    text = _ODD_GAP.sub(" ", text)
    return _JSON_COMMENT.sub("", text) if is_json(text) else text


def is_json(text: str) -> bool:
    first = _FIRST_MARK.search(text)
    return first is not None and first[1] in "{["


class ForgivingScanner(Scanner):
    """Also reads `“Curly quotes”`, `trouble: Motto: never again`, `"Doc" Hale`, `Enemy #1` and `name:Linda`.

    A comma in round brackets does not end an item: `[Salt, Trapdoor (hidden, Notice 2)]` has two.
    """

    def fetch_plain(self) -> None:
        ahead = self.reader.prefix(_LONGEST_LINE)
        line = "" if self.flow_level else _rest_of_line(ahead)
        if curly := (_CURLY_IN_FLOW if self.flow_level else _CURLY_IN_BLOCK).match(ahead):
            self._take(curly["double"] or curly["single"] or "", curly.end(), style='"')
            if ahead[curly.end() :].startswith(":"):
                self.fetch_value()
        elif self._may_be_key() and (key := _KEY_WITHOUT_GAP.match(ahead)) and not _COLON.search(line):
            self._take(key[0][:-1], key.end() - 1)
            self.fetch_value()
        elif self.flow_level and (words := _BRACKETS_IN_FLOW.match(ahead)):
            self._take(words[0], words.end())
        elif self._is_all_text(line):
            self._take(line, len(line))
        else:
            super().fetch_plain()

    def fetch_flow_scalar(self, style: str) -> None:
        ahead = "" if self.flow_level else self.reader.prefix(_LONGEST_LINE)
        if _QUOTE_AND_MORE.match(ahead):
            line = _rest_of_line(ahead)
            self._take(line, len(line))
        else:
            super().fetch_flow_scalar(style)

    def _is_all_text(self, line: str) -> bool:
        """A colon is text where no key can begin, and a # before a digit is no comment."""
        return not self.allow_simple_key if _COLON.search(line) else bool(_NUMBERED.search(line))

    def _may_be_key(self) -> bool:
        """At a line's start or in braces. An item of a list, such as `- Room B:12`, is text."""
        if self.flow_level:
            return bool(self.allow_simple_key) and self.flow_context[-1] == "{"
        start = self.reader.pointer - self.reader.column
        return bool(self.allow_simple_key) and not self.reader.buffer[start : self.reader.pointer].strip()

    def _take(self, text: str, length: int, style: str | None = None) -> None:
        self.save_possible_simple_key()
        self.allow_simple_key = False
        start = self.reader.get_mark()
        self.reader.forward(length)
        self.tokens.append(ScalarToken(text, style is None, start, self.reader.get_mark(), style))


def _rest_of_line(ahead: str) -> str:
    found = _REST_OF_LINE.match(ahead)
    return found[0] if found else ""
