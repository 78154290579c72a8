"""The `foc` command. A subcommand's module is imported only when it is wanted, so that each starts quickly."""

from importlib import import_module
from itertools import takewhile
from typing import Any

import click

from foc import __version__
from foc.rules.names import nearest

from .errors import explained
from .output import tolerate_any_console

__all__ = ["main"]

# A command's name, and the module of this package that defines a click command by that name.
COMMANDS = {
    "backup": "safekeeping",
    "casebook": "casebook",
    "check": "check",
    "convert": "convert",
    "demo": "serve",
    "do": "do",
    "duel": "duel",
    "export": "safekeeping",
    "forecast": "forecast",
    "import": "safekeeping",
    "log": "log",
    "new": "new",
    "odds": "odds",
    "play": "play",
    "print": "paper",
    "restore": "safekeeping",
    "roll": "roll",
    "rules": "rules",
    "scenario": "scenario",
    "seats": "serve",
    "serve": "serve",
    "sheet": "paper",
    "show": "show",
    "template": "template",
    "undo": "do",
    "verify": "safekeeping",
}


class _Commands(click.Group):
    def main(self, *args: Any, **options: Any) -> Any:
        tolerate_any_console()
        # On Windows click would expand `~`, `*` and `%NAME%` in words that are the game's text.
        return super().main(*args, windows_expand_args=False, **options)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(COMMANDS)

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        if name not in COMMANDS:
            return None
        defined = vars(import_module(f".{COMMANDS[name]}", __name__))
        command: click.Command = defined.get(f"{name}_") or defined[name]  # Python has its own `print` and `import`
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in COMMANDS and not args[0].startswith("-") and not ctx.resilient_parsing:
            meant = nearest(args[0], COMMANDS)
            ctx.fail(f"There is no command {args[0]!r}." + (f" Did you mean {meant!r}?" if meant else ""))
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        # Looked for here, since a mistake in usage can come before click has reached the option.
        with explained(as_json="--json" in takewhile(lambda word: word != "--", ctx.args)):
            return super().invoke(ctx)


@click.group("foc", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(__version__, prog_name="foc")
def main() -> None:
    """Play Fate of Cthulhu.

    The exit status is 0 when done, 1 when a rule refuses, and 2 for bad usage or unreadable input.
    """
