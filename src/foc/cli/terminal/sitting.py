"""One seat at a campaign: the command language, and the few words that only a terminal has."""

import re

from foc.campaign import Seat, View
from foc.campaign.language.lexer import split
from foc.rules import BadInput
from foc.rules.names import nearest
from foc.store import Campaign, Receipt
from foc.store.shelf import DiskShelf

from ..campaigns import asking_for_help
from .entries import draw_log
from .page import Page
from .sheet import draw_subject, look_up
from .table import draw_table

OWN_WORDS = {
    "show": "Show the table; “show NAME” shows one sheet.",
    "log": "Tell the latest entries; “log 50” tells more.",
    "quit": "Leave. Every command is saved already.",
}
_LOG_LENGTH = 12
_LEAVING = ("quit", "exit")
_LOOKING = ("show", "look", "status", "sheet", "table", "party", "aspects", "npcs")


class Sitting:
    def __init__(self, campaign: Campaign, seat: Seat) -> None:
        self.campaign, self.seat, self.page = campaign, seat, Page()

    @property
    def view(self) -> View:
        return self.campaign.view(self.seat)

    def is_leaving(self, line: str) -> bool:
        return line.strip().casefold() in _LEAVING

    def draw(self, line: str) -> bool:
        """Carry out a line if it only asks to look, and say whether it did."""
        word, *rest = [word.text for word in split(line)] or [""]
        about = " ".join(rest)
        if word.casefold() in _LOOKING and about:
            draw_subject(self.page, *look_up(self.campaign, self.seat, about))
        elif word.casefold() in _LOOKING:
            draw_table(self.page, self.view)
        elif word.casefold() == "log" and re.fullmatch(r"[0-9]{0,9}", about):
            draw_log(self.page, self.campaign.log(self.seat, int(about or _LOG_LENGTH)))
        else:
            return False
        return True

    def do(self, line: str, *, ask: bool = False) -> Receipt:
        line = asking_for_help(line)
        words = line.casefold().split()
        if words[:1] == ["help"] and (own := OWN_WORDS.get(" ".join(words[1:]))):
            return Receipt([own])
        if words == ["save"]:
            return Receipt(["Every command is saved at once: there is nothing to do."])
        try:
            return self.campaign.do(line, self.seat, shelf=DiskShelf(), ask=ask)
        except BadInput as mistake:
            if mistake.rule == "unknown-command" and (meant := nearest(words[0], OWN_WORDS)):
                mistake.instead("Did you mean {name}?", name=meant)
            raise
