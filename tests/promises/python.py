"""What the library offers: its names, their members and arguments, and the fields of what they give."""

import inspect
from enum import Enum
from importlib import import_module
from typing import get_args, get_type_hints

from foc.campaign import View
from foc.campaign.state import State
from foc.files import Fault, Unreadable
from foc.paper.press import Document
from foc.rules import Refusal
from foc.rules.words import Phrase

PACKAGES = ("campaign", "coc", "content", "files", "odds", "paper", "rules", "store")
NOT_LOOKED_INTO = (State, Document, View)  # a view is pinned as JSON


def python():
    modules = [import_module(f"foc.{package}") for package in PACKAGES]
    yield from ((f"python {one.__name__}", name) for one in modules for name in one.__all__)
    offered = {name: getattr(one, name) for one in modules for name in one.__all__}
    for name, thing in offered.items():
        yield from arguments(name, thing)
    for kind in filter(is_ours, reached([*offered.values(), Phrase])):
        for key, member in members(kind).items():
            yield f"python {kind.__name__}", key
            yield from arguments(f"{kind.__name__}.{key}", member)
    refusal = Refusal("rule", "Message")
    for error in (refusal, Unreadable([Fault("", 0, refusal)])):
        yield from ((f"python {type(error).__name__}", name) for name in vars(error))


def is_ours(thing):
    return inspect.isclass(thing) and thing.__module__.startswith("foc.")


def members(kind):
    names = {key for base in kind.__mro__ if is_ours(base) for key in vars(base) if not key.startswith("_")}
    return {name: getattr(kind, name) for name in names}


def arguments(name, thing):
    is_made = is_ours(thing) and not issubclass(thing, Enum) and not getattr(thing, "_is_protocol", False)
    if is_made or inspect.isfunction(thing) or inspect.ismethod(thing) or hasattr(thing, "__wrapped__"):
        taken = [one for one in inspect.signature(thing).parameters.values() if one.name != "self"]
        for place, one in enumerate(taken, 1):
            yield f"python {name}()", one.name if one.kind == one.KEYWORD_ONLY else f"{place} {one.name}"


def reached(offered):
    """These, and the classes that a program meets in what they give it, however deep."""
    waiting, found = list(offered), []
    while waiting:
        if (thing := waiting.pop()) in found or thing in NOT_LOOKED_INTO:
            continue
        found.append(thing)
        waiting += get_args(thing)
        if is_ours(thing):
            waiting += get_type_hints(thing).values()
            waiting += [getattr(one, "fget", one) for one in members(thing).values()]
        elif inspect.isroutine(thing) and hasattr(thing, "__annotations__"):
            # foc.coc imports that name only for the type checker.
            waiting.append(get_type_hints(thing, localns={"Progress": object}).get("return"))
    return found
