"""Telling this installation's table from anything else that holds its port, before the Keeper's link is sent there."""

import hmac
import secrets
from contextlib import closing
from http.client import HTTPConnection, HTTPException

from foc.web.http.addresses import LOOPBACK

from .keys import Installation

PATH = "/api/proof"
_PATIENCE = 10  # seconds; a table listens a while before it answers


def proof(installation: Installation, port: int, challenge: str) -> str:
    """It names the port, so that a stranger cannot pass on the answer of a table on another."""
    return hmac.digest(installation.key("", "proof"), f"{port}\n{challenge}".encode(), "sha256").hex()


def is_our_table(installation: Installation, port: int) -> bool:
    challenge = secrets.token_hex(16)
    expected = proof(installation, port, challenge).encode()
    try:
        with closing(HTTPConnection(LOOPBACK, port, timeout=_PATIENCE)) as connection:
            connection.request("GET", f"{PATH}?challenge={challenge}")
            return hmac.compare_digest(connection.getresponse().read(len(expected)), expected)
    except (OSError, HTTPException):
        return False
