"""The log."""

from foc.campaign.reading import LogLine

from .page import BRASS, HARM, QUIET, TYPED, Page, ink, phrase, stacked, tag


def draw_log(page: Page, lines: list[LogLine]) -> None:
    if not lines:
        page.line("Nothing has happened yet.", QUIET)
    width = len(str(lines[-1].entry)) if lines else 0
    for line in lines:
        told = stacked(ink(text, QUIET if line.undone else "") for text in line.told if text != line.line)
        if line.entry is None:
            page.line(told)
        else:
            typed = phrase(ink(line.line, TYPED), tag("a player" if line.by else ""), tag("undone" * line.undone, HARM))
            page.columns([(ink(f"{line.entry:>{width}}", BRASS), stacked([typed, told]))], indent=0)
