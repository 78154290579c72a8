"""The mark by which we know a PDF as our own, and as unchanged since it was printed.

It is a comment that holds the hash of all the rest. A name in the metadata would outlast a player's notes on the page.
"""

from hashlib import sha256

_MARK = b"%Printed by foc "
_END = b"startxref"  # all that a PDF points to comes before this, so a line put here moves none of it


def sealed(pdf: bytes) -> bytes:
    body, end, rest = pdf.rpartition(_END)
    return body + _MARK + sha256(pdf).hexdigest().encode() + b"\n" + end + rest


def is_sealed(pdf: bytes) -> bool:
    body, _, rest = pdf.rpartition(_MARK)
    return sealed(body + rest.partition(b"\n")[2]) == pdf
