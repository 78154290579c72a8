"""YAML or JSON into nodes, within limits. JSON is read as the YAML that it is, and so has line numbers too."""

from collections.abc import Iterator

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.reader import ReaderError

from foc.rules import BadInput
from foc.rules.words import translatable

from .disk import decode
from .faults import unreadable
from .nodes import MOST_DEPTH, Items, Node, Null, Pairs, Text, is_blank, too_deep
from .scanning import ForgivingScanner, is_json, tidied
from .spelling import key_of

MOST_VALUES = 50_000  # an alias counts as all that it stands for

_QUOTE_IT = translatable("Put text in quotes if it begins with a sign such as * ! & [ {{ @ % > or |.")


def parse(data: bytes, source: str = "") -> Node:
    """The one document in a file. Raises Unreadable."""
    text = tidied(decode(data, source))
    if text.startswith(("{\\rtf", "%PDF")):
        raise unreadable(source, BadInput("encoding", "This is not plain text.").instead("Save it as plain text."))
    yaml = YAML(typ="safe", pure=True)
    yaml.Scanner = ForgivingScanner
    try:
        return _Composer(yaml.parse(text), source, is_json=is_json(text)).document()
    except ReaderError as error:
        refusal = BadInput("syntax", "There is a control character here (U+{code:04X}).", code=error.character)
        raise unreadable(source, refusal, text.count("\n", 0, error.position) + 1) from None
    except MarkedYAMLError as error:
        raise unreadable(source, *_explained(error)) from None
    except (ValueError, OverflowError, AssertionError):  # how the library meets `"\UFFFFFFFF"` and `%YAML 1.9`
        raise unreadable(source, BadInput("syntax", "This is neither YAML nor JSON.")) from None


def _explained(error: MarkedYAMLError) -> tuple[BadInput, int]:
    context, problem = error.context or "", error.problem or ""
    line = error.problem_mark.line + 1
    opened = error.context_mark.line + 1 if error.context_mark else line
    if "quoted scalar" in context and "end of stream" in problem:
        return BadInput("syntax", "A quotation opens here and is never closed."), opened
    if "double-quoted" in context:
        return BadInput("syntax", "A backslash in double quotes must be doubled."), line
    if "flow" in context:
        refusal = BadInput("syntax", "A comma, a quote or a closing bracket is missing here, or just before.")
        return refusal.instead("The bracket opened on line {n}.", n=opened) if opened != line else refusal, line
    if "simple key" in context:
        return BadInput("syntax", "This line needs a colon after its key, or a dash before it."), opened
    if "block mapping" in context or "block collection" in context or "not allowed here" in problem:
        refusal = BadInput("syntax", "This line does not fit with those above it.")
        return refusal.instead("Look at its indentation, and for a colon or quote missing before it."), line
    return BadInput("syntax", "This cannot be read: {problem}.", problem=problem).instead(_QUOTE_IT), line


class _Composer:
    """Builds nodes from the parser's events, and stops at the first that is past a limit."""

    def __init__(self, stream: Iterator[events.Event], source: str, *, is_json: bool) -> None:
        self.stream = stream
        self.source = source
        self.is_json = is_json
        self.values = 0
        self.deepest = 0
        self.anchors: dict[str, tuple[Node, int, int]] = {}  # each with its count of values and its height

    def document(self) -> Node:
        starts = (event for event in self.stream if isinstance(event, events.DocumentStartEvent))
        documents = [node for _ in starts if not is_blank(node := self._node(next(self.stream), 0))]
        if not documents:
            raise unreadable(self.source, BadInput("empty", "The file is empty."))
        if len(documents) > 1:
            refusal = BadInput("syntax", "A second document begins here, after `---`.")
            raise unreadable(self.source, refusal.instead("Give it a file of its own."), documents[1].line)
        return documents[0]

    def _node(self, event: events.Event, depth: int) -> Node:
        line = event.start_mark.line + 1
        if isinstance(event, events.AliasEvent):
            if event.anchor not in self.anchors:
                refusal = BadInput("syntax", "*{name} refers to nothing above it.", name=event.anchor)
                raise unreadable(self.source, refusal.instead(_QUOTE_IT), line)
            node, values, height = self.anchors[event.anchor]
            self._count(values, depth + height, line)
            return node
        if (tag := getattr(event, "tag", None)) and not str(tag).startswith("tag:yaml.org,2002:"):
            refusal = BadInput("syntax", "{tag} would be read as a YAML tag.", tag=str(tag))
            raise unreadable(self.source, refusal.instead(_QUOTE_IT), line)
        values, deepest, self.deepest = self.values, self.deepest, depth
        self._count(_weight(event.value) if isinstance(event, events.ScalarEvent) else 1, depth, line)
        node = self._scalar(event, line) if isinstance(event, events.ScalarEvent) else self._nest(event, depth, line)
        if anchor := getattr(event, "anchor", None):
            self.anchors[anchor] = (node, self.values - values, self.deepest - depth)
        self.deepest = max(deepest, self.deepest)
        return node

    def _count(self, values: int, depth: int, line: int) -> None:
        self.values += values
        self.deepest = max(self.deepest, depth)
        if depth > MOST_DEPTH:
            raise unreadable(self.source, too_deep(), line)
        if self.values > MOST_VALUES:
            refusal = BadInput("too-large", "The file holds more than {n:,} values.", n=MOST_VALUES)
            raise unreadable(self.source, refusal, line)

    def _scalar(self, event: events.ScalarEvent, line: int) -> Node:
        if not event.style and event.value == ("null" if self.is_json else "~"):
            return Null(line)
        # JSON escapes a rare character as two halves.
        text = event.value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        return Text(text.strip(), line, quoted=event.style in ("'", '"') and not self.is_json)

    def _nest(self, start: events.Event, depth: int, line: int) -> Node:
        nodes = []
        while not isinstance(event := next(self.stream), events.CollectionEndEvent):
            nodes.append(self._node(event, depth + 1))
        if isinstance(start, events.SequenceStartEvent):
            return Items(tuple(nodes), line)
        return Pairs(_merged([(self._key(k), v) for k, v in zip(nodes[::2], nodes[1::2], strict=True)]), line)

    def _key(self, node: Node) -> Text:
        if isinstance(node, Text):
            return node
        raise unreadable(self.source, BadInput("syntax", "A key must be text.").instead(_QUOTE_IT), node.line)


def _weight(text: str) -> int:
    """Text may be a list of its own, and a long one is work to read each time that an alias repeats it."""
    return 1 + len(text) // 100 + sum(map(text.count, ",;\n"))


def _merged(pairs: list[tuple[Text, Node]]) -> tuple[tuple[Text, Node], ...]:
    """YAML's `<<: *other` lends a mapping the keys that it lacks."""
    own: list[tuple[Text, Node]] = []
    lenders: list[Pairs] = []
    for key, value in pairs:
        offered = value.items if isinstance(value, Items) else (value,)
        if key.text == "<<" and not key.quoted and all(isinstance(one, Pairs) for one in offered):
            lenders += [one for one in offered if isinstance(one, Pairs)]
        else:
            own.append((key, value))
    held = {key_of(key.text) for key, _ in own} if lenders else set()
    for lender in lenders:
        own += [(key, value) for key, value in lender.pairs if key_of(key.text) not in held]
        held |= {key_of(key.text) for key, _ in lender.pairs}
    return tuple(own)
