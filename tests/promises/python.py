"""What the library offers: its names, their arguments, and the fields of what they give."""

import inspect
import re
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
INTERNAL = re.compile(  # as docs/library.md says
    r"python .*\.(Campaign\.(state|latest|picture|do takes (shelf|expect))|Press\.(picture|title)"
    r"|(Refusal|BadInput|Forbidden|Unreadable)(\.instead| needs| takes)|Campaign (needs|takes)"
    r"|Pyramid\.(of|blanks|rated|holding)|(?!Fault)\w+\.(made|price|refusal))\b"
)
NOT_LOOKED_INTO = (State, Document, Phrase, View)  # a view is pinned as JSON


def python():
    modules = [import_module(f"foc.{package}") for package in PACKAGES]
    offered = {f"python {one.__name__}.{name}": getattr(one, name) for one in modules for name in one.__all__}
    yield from (line for name, thing in offered.items() for line in described(name, thing) if not INTERNAL.match(line))
    for kind in results(offered.values()):
        yield from fields(f"result {kind.__module__.split('.')[1]}.{kind.__name__}", kind)
    refusal = Refusal("rule", "Message")
    yield from (f"result Refusal.{name}" for name in vars(refusal))
    yield from (f"result Unreadable.{name}" for name in vars(Unreadable([Fault("", 0, refusal)])))
    yield from parameters("result Phrase.say", Phrase.say)


def is_ours(thing):
    return inspect.isclass(thing) and thing.__module__.startswith("foc.")


def members(kind):
    names = {key for base in kind.__mro__ if is_ours(base) for key in vars(base) if not key.startswith("_")}
    return {name: getattr(kind, name) for name in names}


def described(name, thing):
    yield name
    if is_ours(thing):
        for key, member in members(thing).items():
            yield from described(f"{name}.{key}", member)
        if not issubclass(thing, Enum) and not getattr(thing, "_is_protocol", False):
            yield from parameters(name, thing)
    elif isinstance(thing, Enum):
        yield f"{name} is {thing.value}"
    elif inspect.isfunction(thing) or inspect.ismethod(thing) or hasattr(thing, "__wrapped__"):
        yield from parameters(name, thing)


def parameters(name, function):
    taken = [one for one in inspect.signature(function).parameters.values() if one.name != "self"]
    named = [one for one in taken if one.kind not in (one.VAR_POSITIONAL, one.VAR_KEYWORD)]
    yield f"{name} needs ({', '.join(one.name for one in named if one.default is one.empty)})"
    for place, one in enumerate(named):
        yield f"{name} takes {one.name}" + ("" if one.kind == one.KEYWORD_ONLY else f" at {place}")


def results(offered):
    """The classes that a program meets without their being offered, however deep in what it is given."""
    waiting, found = list(offered), []
    while waiting:
        if (thing := waiting.pop()) in found or thing in NOT_LOOKED_INTO:
            continue
        found.append(thing)
        waiting += get_args(thing)
        if is_ours(thing):
            waiting += get_type_hints(thing).values()
            named = {f"python foc.{thing.__name__}.{key}": one for key, one in members(thing).items()}
            waiting += [getattr(one, "fget", one) for name, one in named.items() if not INTERNAL.match(name)]
        elif inspect.isroutine(thing) and hasattr(thing, "__annotations__"):
            # foc.coc imports that name only for the type checker.
            waiting.append(get_type_hints(thing, localns={"Progress": object}).get("return"))
    return [thing for thing in found if is_ours(thing) and thing not in offered]


def fields(name, kind):
    if issubclass(kind, Enum):
        return [f"{name} may be {member.value}" for member in kind]
    return [f"{name}.{key}" for key, member in members(kind).items() if not inspect.isroutine(member)]
