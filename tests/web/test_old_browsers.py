"""A TV's own browser is never updated. What it loads is read for all that Chromium 79 lacks."""

import re
from pathlib import Path

import pytest

import foc.web
from foc.campaign.seats import SCREEN
from foc.web.pages.frame import document
from foc.web.pages.sites import SITES
from foc.web.render.environment import environment
from foc.web.render.regions import Region
from tests.web.visiting import hosting

STATIC = Path(foc.web.__file__).parent / "static"
TOO_NEW = {
    ".css": [
        r":(has|is|where)\(|:focus-visible|:not\([^)]*[ ,]|@(container|layer|property|scope)|[{;]\s*&",
        r"\d([dsl]v[hw]|cq[whib]|lh)\b|\b(color-mix|oklch|oklab|lch|lab|light-dark)\(|\bsubgrid\b|\bsafe center",
        r"[{;]\s*(inset|aspect-ratio|rotate|scale|translate|text-wrap|container|appearance|mask)(-\w+)?\s*:",
        r"(margin|padding|border)-(inline|block)\s*:|overflow:\s*clip",
        r"\{(?=[^}]*display:\s*(inline-)?flex)[^}]*gap\s*:",
    ],
    ".js": [
        r"\?\.(?!\d)|\?\?|\|\|=|&&=",
        r"\.(at|replaceAll|replaceChildren|findLast|findLastIndex|toSorted|toReversed|hasOwn|getAnimations)\(",
        r"\b(structuredClone|Promise\.any)\b|^await |^(const|let) .* = await ",
    ],
}


def too_new(text, suffix):
    code = re.sub(r"/\*.*?\*/", "", text, flags=re.S) if suffix == ".css" else re.sub(r"(^| )// .*", "", text)
    return [found[0] for pattern in TOO_NEW[suffix] for found in re.finditer(pattern, code, re.M)]


def with_imports(names):
    imported = {one for name in names for one in re.findall(r'from "\./(\S+)"', (STATIC / name).read_text("utf-8"))}
    return names if imported <= names else with_imports(names | imported)


def test_the_tv_loads_nothing_that_chromium_79_lacks(tmp_path):
    with hosting(tmp_path) as table:
        regions = {name: Region(html, "") for name, html in table.regions(SCREEN).items()}
        pages = document(SITES["screen"], table.visit(SCREEN), regions, campaign="", base="")
    pages += environment("en").get_template("plain/television.html").render(page={"mark": "12"})
    loaded = with_imports(set(re.findall(r'/static/([\w-]+\.(?:css|js))"', pages)))
    assert {"theme.css", "props.css", "patch.js", "plain.js"} <= loaded
    found = {name: too_new((STATIC / name).read_text("utf-8"), Path(name).suffix) for name in loaded}
    assert {name: faults for name, faults in found.items() if faults} == {}


@pytest.mark.parametrize(
    ("text", "suffix"),
    [
        ("a:has(b) { top: 0; }", ".css"),
        ("a { gap: 1em; display: flex; }", ".css"),
        ("a { top: 0; inset: 0; }", ".css"),
        ("a { height: 100dvh; }", ".css"),
        ("a?.b", ".js"),
        ("a ?? b", ".js"),
    ],
)
def test_what_it_lacks_is_noticed(text, suffix):
    assert too_new(text, suffix)
