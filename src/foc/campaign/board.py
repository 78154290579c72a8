"""The players' board, which is the same for every seat. It is no part of a view, so a year's questions slow nothing."""

from msgspec import Struct

from .state import State
from .things import Pin, Question


class Board(Struct, frozen=True):
    """The latest question first."""

    open: list[Question]
    answered: list[Question]

    @property
    def questions(self) -> list[Question]:
        return [*self.open, *self.answered]

    @property
    def pins(self) -> list[Pin]:
        return [pin for question in self.questions for pin in question.pins]

    def pinned_to(self, page: str) -> list[Question]:
        return [question for question in self.questions if pin_on(question, page)]


def board(state: State) -> Board:
    """Any seat's sight will do for the state."""
    questions = state.all(Question)[::-1]
    return Board([one for one in questions if not one.answered], [one for one in questions if one.answered])


def pin_on(question: Question, page: str) -> Pin | None:
    return next((pin for pin in question.pins if pin.page == page), None)
