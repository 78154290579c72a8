"""How a command ends when it cannot do what was asked: a plain message and an exit status."""

from collections.abc import Iterator
from contextlib import contextmanager

import click

from foc.rules import BadInput, Refusal

from .output import harmless, print_json, say

REFUSED, BAD_INPUT, INTERRUPTED = 1, 2, 130


def refusal_text(refusal: Refusal) -> str:
    """What is wrong, what would be allowed, the chapter, and the way past it."""
    chapter = f" ({refusal.chapter})" if refusal.chapter else ""
    remedy = f"\nTo get past it: {refusal.remedy}" if refusal.remedy else ""
    return f"{refusal.message}{chapter}{remedy}"


def refusal_data(refusal: Refusal) -> dict[str, object]:
    """A refusal for `--json`: `rule` and `message`, then whichever of the rest it has."""
    known = {"allowed": refusal.allowed or refusal.hint, "chapter": refusal.chapter, "remedy": refusal.remedy}
    data: dict[str, object] = {"rule": refusal.rule, "message": refusal.message}
    data |= {key: str(value) for key, value in known.items() if value}
    # Asked by name: importing foc.files for its Unreadable would slow the start of every command.
    if faults := getattr(refusal, "faults", None):
        data["faults"] = [{"file": f.source, "line": f.line or None, **refusal_data(f.refusal)} for f in faults]
    return data


def report(refusal: Refusal, *, as_json: bool = False) -> int:
    """Print a refusal, and give the exit status that goes with it."""
    if as_json:
        print_json(refusal_data(refusal))
    else:
        say(refusal_text(refusal), err=True)
    return status_of(refusal)


def status_of(refusal: Refusal) -> int:
    return BAD_INPUT if isinstance(refusal, BadInput) else REFUSED


@contextmanager
def explained(*, as_json: bool) -> Iterator[None]:
    """End the command without a traceback if its user, or their disk, is the cause."""
    try:
        yield
    except Refusal as refusal:
        raise SystemExit(report(refusal, as_json=as_json)) from None
    except click.UsageError as mistake:
        message = mistake.format_message()
        if as_json:
            raise SystemExit(report(_bad("usage", message), as_json=True)) from None
        if harmless(message) != message:
            raise click.UsageError(harmless(message), mistake.ctx) from None
        raise
    except (KeyboardInterrupt, click.Abort):
        say(err=True)
        raise SystemExit(INTERRUPTED) from None
    except BrokenPipeError:
        raise  # click ends quietly on it
    except OSError as error:
        cause = f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror or error}."
        raise SystemExit(report(_bad("system", cause), as_json=as_json)) from None


def _bad(rule: str, cause: str) -> BadInput:
    return BadInput(rule, "{cause}", cause=cause)
