"""What the Keeper has changed in a recap. The rest of it is assembled from the log whenever it is read."""

from .placed import Id, Placed


class RecapEdits(Placed, frozen=True, kw_only=True, tag="recap edits"):
    session: int
    foreword: str = ""
    lines: dict[Id, str] = {}  # the new words of each; none: it is struck
