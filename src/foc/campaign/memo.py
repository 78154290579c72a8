"""Work that is done again only if something that it read has changed.

A piece of work reads its source only by asking questions, and is kept together with the answers that it got. It is
used again only where the same questions get the same answers, so it can be neither stale nor another seat's.
"""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from msgspec import Struct

T = TypeVar("T")
Question = tuple[Any, ...]  # a function, then its arguments after the source


class Answers(dict[Question, Any]):
    """What has been asked of one source, which must not change."""

    def __init__(self, source: Any) -> None:
        self.source = source
        self.mark = object()  # stands for these answers without keeping them alive

    def __missing__(self, question: Question) -> Any:
        answer = self[question] = question[0](self.source, *question[1:])
        return answer


class _Kept(Struct):
    given: object
    held: object
    asked: dict[Question, Any]
    result: Any
    checked: object  # the mark of the answers that last bore it out


class Memo:
    """The pieces most lately used. For one thread at a time."""

    def __init__(self, size: int = 1000) -> None:
        self.size = size
        self.latest: dict[Hashable, Answers] = {}  # for whoever can tell which of them still hold
        self.kept: OrderedDict[Hashable, _Kept] = OrderedDict()


class Inquiry:
    """One pass over a source. Pieces nest, and the outer has asked all that the inner have."""

    def __init__(self, answers: Answers, memo: Memo) -> None:
        self.source, self._answers, self._memo = answers.source, answers, memo
        self._asked: dict[Question, Any] = {}
        self._outside = self._asked  # what is asked outside every piece concerns nobody

    def ask(self, *question: Any) -> Any:
        answer = self._asked[question] = self._answers[question]
        return answer

    def piece(self, key: Hashable, make: Callable[[], T], given: object = None, held: object = None) -> T:
        """What `make` gives. It must read nothing but answers, `given`, and what `key` stands for.

        `held` is only kept alive, for a key that stands for it by its id.
        """
        answers, kept = self._answers, self._memo.kept.get(key)
        if not (
            kept
            and kept.given == given
            and (kept.checked is answers.mark or [*map(answers.__getitem__, kept.asked)] == [*kept.asked.values()])
        ):
            return self._make(key, make, given, held, kept)
        kept.checked = answers.mark
        self._memo.kept.move_to_end(key)
        if self._asked is not self._outside:
            self._asked.update(kept.asked)
        result: T = kept.result
        return result

    def _make(self, key: Hashable, make: Callable[[], T], given: object, held: object, old: _Kept | None) -> T:
        outer, self._asked = self._asked, {}
        try:
            result = make()
        finally:
            asked, self._asked = self._asked, outer
            if outer is not self._outside:
                outer.update(asked)
        if old and old.result == result:
            result = old.result  # so that what is made from it is seen at a glance to stand
        kept = self._memo.kept
        kept[key] = _Kept(given, held, asked, result, self._answers.mark)
        kept.move_to_end(key)
        if len(kept) > self._memo.size:
            kept.popitem(last=False)
        return result
