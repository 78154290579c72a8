"""Searching"""

from dataclasses import replace
from typing import Annotated

from foc.rules.words import Phrase, translatable

from ..expertise import knowers, speakers
from ..language.values import Name, Positive, Text, choice
from ..language.verbs import verb
from ..search.shapes import HEADINGS, Finding, Kind, Query
from ..search.words import unmarked
from ..table import Table

Among = Annotated[Kind, replace(choice("kind of result", Kind), hint="KIND")]


@verb("search", "find", players=True, question=True, examples=["search porter", "search porter --in log --page 2"])
def search(table: Table, words: Text, *, in_: Among | None = None, page: Positive = 1) -> None:
    """Find words in all that the seat may read: the best few of each kind, or a --page of all that are --in one.

    The kinds are people, places, clues, things, handouts, scenes, board, notes, passed, debts, table and log. A word's
    beginning is enough, and accents and a slip are forgiven.
    """
    results = table.context.search(table.seat, Query(words, in_, page))
    if not results.groups:
        table.answer("Nothing is found for “{words}”.", words=words)
    if results.corrected:
        table.answer("Showing what is found for “{words}”.", words=results.corrected)
    for group in results.groups:
        table.answer("{heading}:", heading=HEADINGS[group.kind])
        for finding in group.findings:
            table.answer("- {finding}", finding=_line(finding))
        if group.more:
            options = f"--in {group.kind}" + (f" --page {group.page + 1}" if in_ else "")
            table.answer("And {n} more: add “{options}”.", n=group.more, options=options)


def _line(finding: Finding) -> Phrase:
    name, texts = unmarked(finding.title), list(map(unmarked, finding.quotes))
    if finding.home and finding.home[0] == "entry":
        return Phrase("Entry {n}: {text}", n=finding.home[1], text=" ".join(texts))
    template = translatable("{name}: {texts:semicolons}") if name and texts else "{name}{texts:semicolons}"
    return Phrase(template, name=name, texts=texts)


@verb("who speaks", question=True, examples=["who speaks Slovene"])
def who_speaks(table: Table, language: Name) -> None:
    """Who has a language, and who has one near enough to try at -2."""
    for line in speakers(table, language, table.context.compendium).lines:
        table.answer("{line}", line=line)


@verb("who knows", question=True, examples=["who knows Medicine"])
def who_knows(table: Table, subject: Name) -> None:
    """Who has a skill, an Education field or its discipline, a speciality or a spell of this name."""
    for line in knowers(table, subject, table.context.compendium).lines:
        table.answer("{line}", line=line)
