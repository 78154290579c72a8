"""Taking out Markdown, wiki text, BBCode and HTML, as they come in pasted text. A table's cells get tabs between."""

import html
import re
import unicodedata
from collections.abc import Callable

from ..vocabulary import any_of

_CHARACTERS = str.maketrans(
    dict.fromkeys("\u200b\u200c\u2060\ufeff\0¹²³⁴†‡®™`")
    | dict.fromkeys("‐‑−", "-")
    | {"×": "x", "│": "|", "·": "•", "´": "'"}
)
_BBCODE = "[bius]|size|color|font|center|list|quote|spoiler|code|url|table|t[rdh]"

_Rewrite = tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]]

_WHOLE_TEXT: list[_Rewrite] = [
    (re.compile(r"\x1b\[[\d;]{0,20}m|^ {0,3}(?:```|~~~)\w{0,20} *$", re.MULTILINE), ""),
    (re.compile(r"[\xad\x02\ufffe](?=[\r\n])"), "-"),
    (re.compile(r"[\xad\x01-\x08\x0e-\x1b\x7f\ufffe]"), ""),
    (re.compile(r"- name: ([^\r\n]{1,60})\s{1,10}(?:desc|description|value): "), r"- \1: "),  # a list in YAML
    (re.compile(r"- name: ([^\r\n]{1,60})\s{1,10}(?:skill|chance|percent): (\d{1,3})%?"), r"- \1 \2%"),
    (re.compile(r"^\| ?\w{1,20} ?=.*", re.MULTILINE), lambda field: re.sub(r",? ?<br ?/?>", ", ", field[0])),
    (
        re.compile(r"^.{1,40} [—-] (?:\w{1,9} at|[\d/.-]{8,10},?) \d\d?:\d\d(?: [AP]M)?\r?$", re.MULTILINE),
        "---",
    ),  # chat
    (re.compile(r"\[\*\]"), "\n• "),
    (re.compile(r"!?\[\[[^\[\]|]{1,100}\.(?:jpe?g|png|gif|webp|svg)[^\[\]]{0,200}\]\]|__[A-Z]{0,9}TOC__"), ""),
    (re.compile(r"<ref[^<>/]{0,60}>[^<>]{0,300}</ref>|^(?:\[\[[a-z]{2}:[^\[\]]{1,80}\]\] ?)+$", re.MULTILINE), ""),
    (re.compile(rf"\[(/?(?:{_BBCODE}))(?:=[^\[\]\n]{{0,200}})?\](?!\()", re.IGNORECASE), r"<\1>"),
    (re.compile(r"</t[dh]>\s{0,20}", re.IGNORECASE), "\t"),
    (re.compile(r"<(?:br ?/?|/p|/tr|/li|/h\d|/div)>", re.IGNORECASE), "\n"),
    (re.compile(r"</?[a-zA-Z][^<>\n]{0,200}>"), ""),
]
_LINE: list[_Rewrite] = [
    (re.compile(r"^\[[ xX✓]?\]|[☐☑☒□✓✔]"), ""),
    (
        re.compile(
            rf"\[(?:{any_of('edit')}|\^?\d{{1,2}})\]|^(?i:{any_of('edit')})$"
            r"|^\[!\w{1,20}\][+-]?|^\\(?:column|page)$|\\(?=[^\w\s]|$)"
        ),
        "",
    ),
    (re.compile(r"\[\[(?:[^\[\]|]{0,80}\|)?([^\[\]]{0,80})\]\]"), r"\1"),
    (re.compile(r"!?\[([^\[\]]{0,80})\]\((?:https?:|#|/|\.)[^()]{0,300}\)"), r"\1"),
    (re.compile(r"^\{\{[^|}]{0,60}|\}\}$"), ""),
    (re.compile(r"(?<=[\d)]) ?\* ?(?=5\b)|(?<=\b5)\*(?=\(?\d)"), "x"),
    (re.compile(r"^\*{2,3}([^*.:]{3,40})(?:\.\*{2,3}|\*{2,3}\.) "), r"\1: "),  # a heading that runs in
    (re.compile(r"\*+|'{2,}|~~|(?<!\w)_{1,3}(?=[^\W_])|(?<=[^\s_])_{1,3}(?!\w)"), ""),
    (re.compile(r"^(?:[\u2600-\u27bf\ufe0f\u200d\U0001f300-\U0001faff] ?)+|(?<=[A-Z]{3} \d),(?=\d{3}\b)"), ""),
    (re.compile(r"(?<=[a-z])_(?=[a-z])"), " "),
    (re.compile(r"::+| ?(?:=>?|→|->) ?"), ": "),
    (re.compile(rf"(?<=\d) ?{any_of('percent')}\b"), "%"),
    (re.compile(r"^\|\+?|\|$"), ""),
    (re.compile(r"\|\|(?= )|\||!!|(?:\. ?){3,}| \. \. |_{3,}"), "\t"),
    (re.compile(r"\s{2,}|[^\S \t]"), lambda gap: "\t" * gap[0].count("\t") or ("\t" if len(gap[0]) > 2 else " ")),
    (re.compile(r" (?=[%:;,])|\t(?=[:;,])"), ""),
]


def plain_text(text: str) -> str:
    """Without the markup that may span lines or make them."""
    text = re.sub(r"&#?\w{1,7};", lambda entity: html.unescape(entity[0]), _rewritten(text, _WHOLE_TEXT))
    return unicodedata.normalize("NFKC", text.translate(_CHARACTERS))


def plain_line(text: str) -> str:
    return _rewritten(text, _LINE)


def _rewritten(text: str, rewrites: list[_Rewrite]) -> str:
    for pattern, replacement in rewrites:
        text = pattern.sub(replacement, text)
    return text
