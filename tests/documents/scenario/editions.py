"""Where the scenario is: its Markdown, and the PDFs that `typeset.py` makes of it."""

from pathlib import Path

HERE = Path(__file__).parent
MARKDOWN = HERE / "what-the-ice-kept.md"
SHIPPED = HERE.parents[2] / "src" / "foc" / "content" / "scenarios" / "what-the-ice-kept.pdf"


def edition(program, bookmarks):
    if program == "typst" and bookmarks:
        return SHIPPED
    return HERE / f"{program}{'' if bookmarks else '-no-bookmarks'}.pdf"
