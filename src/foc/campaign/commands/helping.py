"""Help"""

from inspect import getmodule

from foc.rules.names import fold

from ..language.completion import summary
from ..language.lexer import split
from ..language.parser import find_verb
from ..language.values import Text
from ..language.verbs import VERBS, Verb, verb
from ..table import Table


def topics() -> dict[str, list[Verb]]:
    """The verbs under each title of `TOPICS`."""
    from . import TOPICS

    verbs = dict.fromkeys(VERBS.values())
    return {title: [one for one in verbs if getmodule(one.run) is module] for title, module in TOPICS.items()}


@verb("help", players=True, question=True, examples=["help", "help sanity", "help aspect add"])
def help_(table: Table, about: Text = "") -> None:
    """List the commands, or explain a command or a topic."""
    offered = {
        title: [one for one in verbs if table.seat.is_keeper or one.players] for title, verbs in topics().items()
    }
    if not about:
        for title, verbs in offered.items():
            if verbs:
                table.answer("{title:term}: {verbs}", title=title, verbs=[one.name for one in verbs])
        table.answer(
            "“help roll” explains one command, and “help magic” a topic. A name may be cut short; a command may not."
        )
        if table.seat.is_keeper:
            table.answer(
                "Any command takes --preview (show it, do nothing), --hidden (in secret) and --override (past a rule)."
            )
        return
    wanted = fold(about)
    listed = [
        one for title, verbs in offered.items() for one in verbs if wanted in fold(title).replace(",", "").split()
    ]
    listed = listed or [one for verbs in offered.values() for one in verbs if one.name.startswith(f"{wanted} ")]
    if not listed or (wanted in VERBS and VERBS[wanted].name == wanted):
        _explain(table, find_verb(split(about))[0])
        return
    for one in listed:
        table.answer("{name}: {summary}", name=one.name, summary=summary(one))


def _explain(table: Table, one: Verb) -> None:
    table.answers += [one.usage, "", *(" ".join(paragraph.split()) for paragraph in one.help.split("\n\n")), ""]
    table.answers += [f"  {example}" for example in one.examples]
    if one.names[1:]:
        table.answer("Also called: {names}.", names=one.names[1:])
