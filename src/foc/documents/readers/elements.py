"""HTML as a tree of elements, and how each of them looks."""

import re
from dataclasses import dataclass, field
from html import unescape
from html.parser import HTMLParser
from typing import NamedTuple

HEADINGS = {f"h{level}": level for level in range(1, 7)}
BLOCKS = frozenset(
    "address article aside blockquote body caption center dd details div dl dt fieldset figcaption figure footer form "  # noqa: SIM905
    "header hr html li main nav ol p pre section summary table tbody td tfoot th thead tr ul".split()
) | set(HEADINGS)
UNSEEN = frozenset({"script", "style", "title", "template", "noscript", "svg", "iframe", "object", "xml"})

_VOID = frozenset({"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "wbr"})
_CELL = ({"td", "th"}, {"table"})
_TERM = ({"dd", "dt"}, {"dl"})
# Which open elements a tag ends, and within which.
_ENDS = {"li": ({"li"}, {"ul", "ol"}), "tr": ({"tr"}, {"table"}), "td": _CELL, "th": _CELL, "dd": _TERM, "dt": _TERM}
_DEEPEST = 80
_POINTS = {"pt": 1.0, "px": 0.75, "in": 72.0, "cm": 28.35, "mm": 2.835, "rem": 12.0}
_FONT_SIZES = dict(zip("1234567", (8, 10, 12, 14, 18, 24, 36), strict=True))
_NAMED_SIZES = {"small": 10, "medium": 12, "large": 14, "x-large": 18, "xx-large": 24}
_TAG_STYLES = {
    **dict.fromkeys(("b", "strong"), "font-weight:bold"),
    **dict.fromkeys(("i", "em", "cite"), "font-style:italic"),
    "u": "text-decoration:underline",
    "big": "font-size:120%",
}

Style = dict[str, str]


@dataclass(slots=True)
class Element:
    tag: str
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["Element | str"] = field(default_factory=list)

    @property
    def classes(self) -> list[str]:
        return self.attributes.get("class", "").split()

    @property
    def elements(self) -> list["Element"]:
        return [child for child in self.children if isinstance(child, Element)]


class Look(NamedTuple):
    size: float = 12.0  # in points
    bold: bool = False
    italic: bool = False
    underlined: bool = False

    @property
    def is_stressed(self) -> bool:
        return self.bold or self.underlined

    def styled(self, style: Style) -> "Look":
        if not style:
            return self
        size, weight, slant = style.get("font-size", ""), style.get("font-weight"), style.get("font-style")
        return Look(
            round(_NAMED_SIZES.get(size) or points(size, self.size) or self.size, 1),
            self.bold if weight is None else weight.startswith(("bold", "6", "7", "8", "9")),
            self.italic if slant is None else slant != "normal",
            self.underlined or "underline" in style.get("text-decoration", ""),
        )


def points(length: str, em: float = 12.0) -> float:
    found = re.match(r"(\d{0,4}\.?\d{1,4})(pt|px|in|cm|mm|rem|em|%)", length)
    return float(found[1]) * {**_POINTS, "em": em, "%": em / 100}[found[2]] if found else 0.0


class Tree(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.root = Element("html")
        self.title = ""
        self._open = [self.root]
        self._rules: dict[str, Style] = {}
        self.feed(html)
        # What is left never ends its tag. `close` would search it again from every `<`, in quadratic time.
        self.handle_data(unescape(self.rawdata))

    def style(self, element: Element) -> Style:
        """What the tag, the style sheet's simple selectors and the element itself say."""
        tag = element.tag
        style = _declared(_TAG_STYLES.get(tag, ""))
        if tag == "font" and (size := _FONT_SIZES.get(element.attributes.get("size", ""))):
            style["font-size"] = f"{size}pt"
        for selector in (tag, *(f"{of}.{name}" for name in element.classes for of in ("", tag))):
            style |= self._rules.get(selector, {})
        return style | _declared(element.attributes.get("style", ""))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in BLOCKS:
            self._end({"p"}, BLOCKS)
        if tag in _ENDS:
            self._end(*_ENDS[tag])
        element = Element(tag, {name: value or "" for name, value in attrs})
        self._open[-1].children.append(element)
        if tag not in _VOID and (len(self._open) < _DEEPEST or tag in self.CDATA_CONTENT_ELEMENTS):
            self._open.append(element)

    def handle_endtag(self, tag: str) -> None:
        self._end(set(HEADINGS) if tag in HEADINGS else {tag}, set())

    def handle_data(self, data: str) -> None:
        within = self._open[-1]
        within.children.append(data)
        if within.tag == "title":
            self.title = self.title or " ".join(data.split())
        elif within.tag == "style":
            for rule in data.split("}"):
                selectors, _, declarations = rule.rpartition("{")
                style = _declared(declarations[:2000])
                for selector in re.split(r"[;>/]|<!--", selectors)[-1].split(","):
                    self._rules.setdefault(selector.strip(), {}).update(_of_note(style))

    def parse_marked_section(self, i: int, report: object = True) -> int:
        """Browsers take any `<![…>` for a comment, where the standard parser raises."""
        end = self.rawdata.find(">", i)
        return end + 1 if end >= 0 else -1

    def _end(self, tags: set[str], within: set[str] | frozenset[str]) -> None:
        for depth in range(len(self._open) - 1, 0, -1):
            if self._open[depth].tag in tags:
                del self._open[depth:]
                return
            if self._open[depth].tag in within:
                return


def _declared(declarations: str) -> Style:
    pairs = (declaration.partition(":") for declaration in declarations.lower().split(";"))
    return {name.strip(): value.strip() for name, colon, value in pairs if colon}


def _of_note(style: Style) -> Style:
    names = ("font-size", "font-weight", "font-style", "text-decoration", "margin-left")
    return {name: style[name] for name in names if name in style}
