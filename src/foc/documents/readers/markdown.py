"""Markdown, with what Homebrewery and Obsidian add to it. It is made into HTML, and read as that."""

import re
from collections.abc import Iterator
from html import escape
from itertools import pairwise
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from msgspec.structs import replace

from ..model import Document, Paragraph, Span
from ..outline import could_be_title
from .elements import BLOCKS, UNSEEN
from .html import Pictures, read_html

PICTURE_NAME = re.compile(r"\.(?:png|jpe?g|webp|gif|bmp|tiff?)$", re.IGNORECASE)
WIKI_LINK = re.compile(r"(!?)\[\[(?!/)([^\[\]|\n]{1,200}?)(?:\\?\|([^\[\]\n]{0,200}))?\]\]")

_FRONT_MATTER = re.compile(r"\A\s{0,9}---[ \t]*\n(?=[\w-]+:)(.*?)\n(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL)
_METADATA = re.compile(r"\A\s{0,9}```metadata\n(.*?)\n```", re.DOTALL)  # Homebrewery's
_TITLE = re.compile(r"^title: *[\"']?(.*?)[\"']?$", re.MULTILINE)
_KNOWN_TAGS = BLOCKS | UNSEEN | {"a", "b", "big", "br", "cite", "code", "em", "font", "i", "img", "mark", "s", "small"}
_KNOWN_TAGS |= {"span", "strong", "sub", "sup", "u"}
_TAG = re.compile(r"</?([A-Za-z][A-Za-z0-9-]*+)(?![:@.])")
_STYLES = r"""((?:[\w,#%:.()=-]|"[^"\n]{0,200}"){0,300})"""
_CURLY_BLOCK = re.compile(r"\s*\{\{" + _STYLES + r"\s*")
_CURLY_SPAN = re.compile(r"\{\{" + _STYLES + r"((?: [^{}]{0,2000})?)\}\}")
_INJECTED_STYLE = re.compile(r"(?:^|(?<=[)*_]))\{[\w-]{1,40}[:,][^{}]{0,300}\}| \{#[\w-]{1,80}\}$")
_LAYOUT = re.compile(r"\s*(?:\\column(?:break)?|:+|`{4,}|\{(?:wide|flow)\})\s*")
_PAGE = re.compile(r"\s*\\page(?:break\w*)?\s*(?:\{.*)?")
_CALLOUT = re.compile(r"((?:> ?){1,9})\[!([\w-]+)[^\]]{0,40}\][+-]? *(.*)")
_FENCE = re.compile(r" {0,3}(```|~~~)(?!`)[^`]*")
_STRAY_BRACKET = re.compile(r"(?:!?\[(?!(?:[^\[\]]|\[[^\[\]]*+\])*+\]))+")
_QUOTING_CALLOUTS = {"quote", "cite", "read", "read-aloud", "readaloud", "aloud", "boxed-text", "narration"}
_COLUMNS = {"wide", "column-count", "columnwrapper"}
_NEXT_PAGE = '\n<hr data-page="next">\n'


def read_markdown(text: str, pictures: Pictures = lambda name: b"") -> Document:
    front, text = front_matter(text)
    lines = text.split("\n")
    first_page = [_NEXT_PAGE] if any(map(_PAGE.fullmatch, lines)) else []
    document = read_html(_PARSER.render("\n".join([*first_page, *_as_commonmark(lines)])), pictures)
    if not front:
        return document
    # Figures in front matter may be a stat block. Otherwise it is about the file, and no part of the text.
    kept, title = Paragraph(spans=(Span(front),)), _TITLE.search(front)
    document = replace(document, title=title[1] if title else "")
    if len(re.findall(r": *\d{1,3}$", front, re.MULTILINE)) >= 3:
        return replace(document, blocks=(kept, *document.blocks))
    return replace(document, furniture=(kept, *document.furniture))


def front_matter(text: str) -> tuple[str, str]:
    found = _FRONT_MATTER.match(text) or _METADATA.match(text)
    return (found[1], text[found.end() :]) if found else ("", text)


def _as_commonmark(lines: list[str]) -> Iterator[str]:
    fence, curlies = "", 0
    for above, line in pairwise(["", *lines]):
        if fence:
            fence = "" if line.strip().startswith(fence) else fence
            yield line
        elif opened := _FENCE.fullmatch(line):
            fence = opened[1]
            yield line
        elif curly := _CURLY_BLOCK.fullmatch(line):
            curlies += 1
            yield f'\n<div class="{_classes(curly[1], "box")}">\n'
        elif line.strip() == "}}" and curlies:
            curlies -= 1
            yield "\n</div>\n"
        elif line.strip() == "---" and (above.endswith(".") or not could_be_title(above)):  # a rule, and no underline
            yield "\n---"
        else:
            yield _line(line)


def _line(line: str) -> str:
    if _PAGE.fullmatch(line):
        return _NEXT_PAGE
    if _LAYOUT.fullmatch(line):
        return ""
    if callout := _CALLOUT.fullmatch(line):
        quote, kind, title = callout.groups()
        role = "" if kind.lower() in _QUOTING_CALLOUTS else "callout"
        title = title.strip("* ") or (kind.capitalize() if role else "")
        line = f'{quote}<b class="{role}">{title}</b>\n{quote}'
    line = _TAG.sub(lambda tag: tag[0] if tag[1].lower() in _KNOWN_TAGS else f"&lt;{tag[0][1:]}", line)
    line = _CURLY_SPAN.sub(_span, _INJECTED_STYLE.sub("", line))
    line = WIKI_LINK.sub(_wiki_link, line)
    line = re.sub(r"(?<=\S)( ?):: ", " ", line) if "** ::" in line or ":** ::" in line else line
    line = re.sub(r"==(?=\w)([^=]{1,500})==|%%(?=\D)([^%]{1,500})%%| \^[a-z0-9]{6}$", r"\1\2", line)
    line = re.sub(r"^(#{2,6}|#(?=[A-Z]\w* ))(?=[^\s#])", r"\1 ", line)  # older Homebrewery asks for no space
    # Markdown goes on inside a division, which CommonMark allows only after an empty line.
    return re.sub(r"</?div\b[^<>]{0,500}>", "\n\n\\g<0>\n\n", line)


def _classes(styles: str, *more: str) -> str:
    names = {style.partition(":")[0].lower() for style in styles.split(",")}
    return escape(" ".join(sorted(names if names <= _COLUMNS | {""} else {*names, *more})))


def _span(found: re.Match[str]) -> str:
    return f'<span class="{_classes(found[1])}">{found[2]}</span>' if found[2] or "," in found[1] else found[1]


def _wiki_link(link: re.Match[str]) -> str:
    embedded, target, label = link.groups()
    if embedded and PICTURE_NAME.search(target):
        caption = label if label and not label[0].isdigit() else PICTURE_NAME.sub("", target.rpartition("/")[2])
        return f'<img src="{escape(target)}" alt="{escape(caption)}">'
    return label or target.rpartition("/")[2].strip("#").replace("#", ": ")


def _indented(renderer: Any, tokens: Any, index: int, options: Any, env: Any) -> str:
    """In a scenario, what is indented is a letter or a text to read aloud, and not code."""
    return f"<blockquote><pre>{escape(tokens[index].content)}</pre></blockquote>"


def _fenced(renderer: Any, tokens: Any, index: int, options: Any, env: Any) -> str:
    token = tokens[index]
    return "" if token.info.strip() == "css" else f"<aside><pre>{escape(token.content)}</pre></aside>"


def _text(renderer: Any, tokens: Any, index: int, options: Any, env: Any) -> str:
    """Wide gaps are kept, since they part a stat block's columns."""
    return re.sub(r" {3,}|\t", "&emsp; ", escape(tokens[index].content, quote=False))


def _stray_bracket(state: StateInline, silent: bool) -> bool:
    """One that opens no link's label is text at once. The parser would look far and deep for the end of each."""
    stray = _STRAY_BRACKET.match(state.src, state.pos, state.posMax)
    if stray:
        state.pending += "" if silent else stray[0]
        state.pos = stray.end()
    return bool(stray)


_PARSER = MarkdownIt("commonmark", {"breaks": True, "maxNesting": 60}).enable(["table", "strikethrough"])
_PARSER.inline.ruler.before("link", "stray_bracket", _stray_bracket)
_PARSER.add_render_rule("code_block", _indented)
_PARSER.add_render_rule("fence", _fenced)
_PARSER.add_render_rule("text", _text)
