"""How much, and how often. Each is far above what a table needs."""

from collections import OrderedDict
from math import ceil
from time import monotonic

from msgspec import Struct
from starlette.requests import Request
from starlette.types import Message

from foc.rules.refusal import BadInput
from foc.store import exporting


class Rate(Struct, frozen=True):
    burst: int
    per_second: float


class Limits(Struct, frozen=True, kw_only=True):
    form_bytes: int = 4_000
    command_bytes: int = 250_000
    picture_bytes: int = 16_500_000  # a player's command with a photograph, in base64
    keeper_command_bytes: int = 135_000_000  # room for a chapter's zip of 100 MB, in base64
    keeper_upload_bytes: int = 300_000_000  # a whole campaign book, as a PDF
    campaign_bytes: int = exporting.MOST_BYTES  # ten years of play export as about 630 MB
    seat_rate: Rate = Rate(200, 20)
    keeper_rate: Rate = Rate(5_000, 1_000)
    picture_rate: Rate = Rate(30, 0.05)  # for each player, since every portrait stays in the file for undo
    join_rate: Rate = Rate(100, 10)  # for each address
    wrong_code_rate: Rate = Rate(10, 0.1)  # likewise
    sockets: int = 64  # for each seat
    log_lines: int = 500
    investigators: int = 12  # past this, the join code starts no more
    knocks: int = 20


class TooLarge(BadInput):
    def __init__(self, most: int) -> None:
        super().__init__("too-large", "That is too large: this request may hold {n:,} bytes.", n=most)


class TooOften(BadInput):
    def __init__(self, wait: int) -> None:
        super().__init__("too-often", "That is too much at once. Try again in {n:second|seconds}.", n=wait)
        self.wait = wait


class Allowance:
    """A bucket for each caller, which refills at a steady rate."""

    _MOST_CALLERS = 1_000

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def require(self, caller: str) -> float:
        left, then = self._buckets.get(caller, (self._rate.burst, monotonic()))
        left = min(self._rate.burst, left + (monotonic() - then) * self._rate.per_second)
        if left < 1:
            raise TooOften(ceil((1 - left) / self._rate.per_second))
        return left

    def spend(self, caller: str) -> None:
        self._buckets[caller] = self.require(caller) - 1, monotonic()
        self._buckets.move_to_end(caller)
        if len(self._buckets) > self._MOST_CALLERS:
            self._buckets.popitem(last=False)


def bounded(request: Request, most: int) -> Request:
    """The same request, whose body is refused once it passes `most` bytes, whatever length it declared."""
    if int(request.headers.get("content-length", 0)) > most:
        raise TooLarge(most)
    received = 0

    async def receive() -> Message:
        nonlocal received
        message = await request.receive()
        if (received := received + len(message.get("body", b""))) > most:
            raise TooLarge(most)
        return message

    return Request(request.scope, receive)
