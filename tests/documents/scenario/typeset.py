"""Sets the scenario by three programs, each with and without bookmarks: `python -m tests.documents.scenario.typeset`.

It needs Chromium, and Debian's texlive-latex-extra, texlive-fonts-recommended, fonts-liberation and
fonts-linuxlibertine. The PDFs are committed, so the tests need none of them.
"""

import html
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
import typst
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from playwright.sync_api import sync_playwright

from .art import DRAWINGS
from .editions import HERE, MARKDOWN, edition

# How each kind of thing is written for typst, Chromium and LaTeX.
FORMS = {
    "h1": ("#title[{0}]\n", "<h1>{0}</h1>", "\\twocolumn[\\centering\\Huge\\bfseries {0}\\bigskip\\bigskip]\n"),
    "h2": ("== {0}\n", "<h2>{0}</h2>", "\\section{{{0}}}\n"),
    "h3": ("=== {0}\n", "<h3>{0}</h3>", "\\subsection{{{0}}}\n"),
    "paragraph": ("{0}\n\n", "<p>{0}</p>", "{0}\n\n"),
    "opening": ("#opening([{0}], ({3},))\n\n", "<p class=opening>{0}{1} {2}</p>", "\\lettrine{{{0}}}{{{1}}} {2}\n\n"),
    "lines": ("#lines[{0}]\n", "<p class=lines>{0}</p>", "\\lines{{{0}}}\n"),
    "strong": ("#strong[{0}];", "<b>{0}</b>", "\\textbf{{{0}}}"),
    "em": ("#emph[{0}];", "<i>{0}</i>", "\\emph{{{0}}}"),
    "hardbreak": ("\\ ", "<br>", "\\\\ "),
    "gap": ("#h(0.9em);", "&emsp;", "\\quad "),
    "bullet_list": ("#list({0})\n", "<ul>{0}</ul>", "\\begin{{itemize}}{0}\\end{{itemize}}\n"),
    "ordered_list": ("#enum({0})\n", "<ol>{0}</ol>", "\\begin{{enumerate}}{0}\\end{{enumerate}}\n"),
    "list_item": ("[{0}],", "<li>{0}</li>", "\\item {0}"),
    "aloud": ("#aloud[{0}]\n", "<blockquote>{0}</blockquote>", "\\begin{{quote}}\\itshape {0}\\end{{quote}}\n"),
    "sidebar": ("#sidebar[{0}][{1}]\n\n", "<aside><h4>{0}</h4>{1}</aside>", "\\sidebar{{{0}}}{{{1}}}\n\n"),
    "handout": ("#handout[{0}]\n", "<div class=handout>{0}</div>", "\\handout{{{0}}}\n"),
    "back": ("#back[{0}]", "</main><main class=back>{0}", "\\clearpage {0}"),
    "picture": (
        '#picture("{0}.svg", [{1}], false)\n',
        '<figure><img src="{0}.jpg"><figcaption>{1}</figcaption></figure>',
        "\\begin{{figure}}[!ht]\\art{{{0}.jpg}}{{{1}}}\\end{{figure}}\n\n",
    ),
    "map": (
        '#picture("{0}.svg", [{1}], true)\n\n',
        '<figure class=wide><img src="{0}.svg"><figcaption>{1}</figcaption></figure>',
        "\\begin{{figure*}}[t]\\art{{{0}.pdf}}{{{1}}}\\end{{figure*}}\n\n",
    ),
    "table": (
        "#rows({0})\n",
        "<table>{0}</table>",
        "\\begin{{center}}\\footnotesize\\begin{{tabular}}{{lll}}\\toprule "
        "{0}\\bottomrule\\end{{tabular}}\\end{{center}}\n",
    ),
    "tr": ("[{0}], [{1}], [{2}],", "<tr><td>{0}<td>{1}<td>{2}", "{0} & {1} & {2} \\\\\n"),
}
PROGRAMS = ("typst", "chromium", "latex")


class Markup:
    def __init__(self, program):
        self.program = program

    def form(self, kind, *parts):
        return FORMS[kind][PROGRAMS.index(self.program)].format(*parts)

    def text(self, text):
        text = text.replace("'", "’")
        escaped = {
            "typst": re.sub(r"[-+/#*_@$<\[\]]", r"\\\g<0>", text),
            "chromium": html.escape(text),
            "latex": text.replace("%", "\\%"),
        }
        return escaped[self.program].replace("  ", self.form("gap"))

    def book(self):
        nodes = SyntaxTreeNode(MarkdownIt().enable("table").parse(MARKDOWN.read_text(encoding="utf-8"))).children
        back = max(index for index, node in enumerate(nodes) if node.tag == "h2")
        return self.all(nodes[:back]) + self.form("back", self.all(nodes[back:]))

    def all(self, nodes):
        return "".join(map(self.one, nodes))

    def one(self, node):
        if node.type == "text":
            return self.text(node.content)
        if node.type in ("paragraph", "blockquote"):
            return getattr(self, node.type)(node)
        if node.type == "tr":
            return self.form("tr", *map(self.one, node.children))
        kind = node.tag if node.type == "heading" else node.type
        return self.form(kind, self.all(node.children)) if kind in FORMS else self.all(node.children)

    def paragraph(self, node):
        parts, before = node.children[0].children, node.previous_sibling
        if parts[0].type == "image":
            name = Path(parts[0].attrs["src"]).stem
            return self.form("map" if name == "map" else "picture", name, self.all(parts[0].children))
        if before and before.tag == "h2":
            return self.opening(parts)
        source = node.children[0].content
        is_figures = "\\\n" in source or "%" in source or source.startswith("**")
        return self.form("lines" if is_figures else "paragraph", self.all(parts))

    def opening(self, parts):
        """With a drop capital. typst measures its lines off word by word."""
        capital, (word, rest) = parts[0].content[0], parts[0].content[1:].split(" ", 1)
        words = re.findall(r"(?:#\w+\[.*?\]|\S)+", self.all(parts)[1:])
        listed = ", ".join(f"[{word}]" for word in words)
        return self.form("opening", capital, self.text(word), self.text(rest) + self.all(parts[1:]), listed)

    def blockquote(self, node):
        first, *rest = node.children
        if first.type == "heading":
            return self.form("sidebar", self.all(first.children), self.all(rest))
        return self.form("handout" if node.previous_sibling.type == "heading" else "aloud", self.all(node.children))


def draw(folder):
    for name, drawing in DRAWINGS.items():
        (file := folder / name).write_text(drawing(), encoding="utf-8")
        page = f"#set page(width: auto, height: auto, margin: 0pt)\n#image({json.dumps(name)})"
        (folder / "art.typ").write_text(page)
        file.with_suffix(".pdf").write_bytes(pdf := typst.compile(folder / "art.typ", ignore_system_fonts=True))
        pypdfium2.PdfDocument(pdf)[0].render(scale=2).to_pil().save(file.with_suffix(".jpg"), quality=60)


def source(folder, name, program, bookmarks):
    template = (HERE / name).read_text(encoding="utf-8").replace("BOOKMARKS", str(bookmarks).lower())
    (folder / name).write_text(template.replace("BODY", Markup(program).book()), encoding="utf-8")
    return folder / name


def by_typst(folder, bookmarks):
    inputs = {"bookmarks": "yes" if bookmarks else "no"}
    return typst.compile(source(folder, "book.typ", "typst", bookmarks), sys_inputs=inputs, ignore_system_fonts=True)


def by_chromium(folder, bookmarks):
    with sync_playwright() as playwright:
        found = os.environ.get("FOC_CHROMIUM") or shutil.which("chromium-headless-shell") or shutil.which("chromium")
        page = playwright.chromium.launch(executable_path=found).new_page()
        page.goto(source(folder, "book.html", "chromium", bookmarks).as_uri())
        return page.pdf(prefer_css_page_size=True, print_background=True, outline=bookmarks, tagged=bookmarks)


def by_latex(folder, bookmarks):
    file = source(folder, "book.tex", "latex", bookmarks)
    for _ in range(2):  # the second run has the first one's bookmarks
        subprocess.run(["pdflatex", "-interaction=batchmode", file.name], cwd=folder, check=True, capture_output=True)
    return file.with_suffix(".pdf").read_bytes()


def main(programs):
    for program in programs:
        for bookmarks in (True, False):
            with TemporaryDirectory() as scratch:
                draw(folder := Path(scratch))
                setter = {"typst": by_typst, "chromium": by_chromium, "latex": by_latex}[program]
                edition(program, bookmarks).write_bytes(setter(folder, bookmarks))


if __name__ == "__main__":
    main(sys.argv[1:] or PROGRAMS)
