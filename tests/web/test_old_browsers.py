"""A TV's own browser is never updated, and an iPhone 7 stops at iOS 15. What each loads is read for what it lacks."""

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
CHROMIUM_79_LACKS = {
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
IOS_15_LACKS = {  # from 15.4
    ".css": [
        r"@(container|property|scope|starting-style)|[{;]\s*&|:(modal|popover-open|user-invalid)|\(width\s*[<>]",
        r"\d(cq[whib]|r?lh)\b|\b(color-mix|light-dark)\(|\bsubgrid\b|\bsafe center|overflow:\s*clip",
        r"[{;]\s*(container|field-sizing)(-\w+)?\s*:",
        r"text-decoration:\s*[\w-]+ [^;}]",  # WebKit drops it if it has a style, a width or a colour
        r"\{(?![^}]*-webkit-)[^}]*\b(user-select|backdrop-filter|hyphens)\s*:",
    ],
    ".js": [
        r"\.(requestSubmit|toSorted|toReversed|toSpliced|groupBy|withResolvers|checkVisibility|show(Picker|Popover))\(",
        r"new FormData\(\w+,|AbortSignal\.any|\brequestIdleCallback|\bOffscreenCanvas|\(\?<[=!]|\bstatic \{",
    ],
}


def too_new(text, suffix, lacks=CHROMIUM_79_LACKS):
    code = re.sub(r"/\*.*?\*/", "", text, flags=re.S) if suffix == ".css" else re.sub(r"(^| )// .*", "", text)
    return [found[0] for pattern in lacks[suffix] for found in re.finditer(pattern, code, re.M)]


def with_imports(names):
    imported = {one for name in names for one in re.findall(r'"\./(\S+\.js)"', (STATIC / name).read_text("utf-8"))}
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


def test_a_phone_loads_nothing_that_ios_15_lacks():
    site = SITES["player"]
    assets = [site.assets, *(page.assets for page in site.pages.values())]
    named = {f"{name}.css" for one in assets for name in one.styles} | {"theme.css", "base.css", "plain.js"}
    loaded = with_imports(named | {f"{name}.js" for one in assets for name in one.scripts})
    assert {"player.css", "table.js", "drafts.js", "build.js", "pictures.js", "cropper.js"} <= loaded
    found = {name: too_new((STATIC / name).read_text("utf-8"), Path(name).suffix, IOS_15_LACKS) for name in loaded}
    assert {name: faults for name, faults in found.items() if faults} == {}
    assert too_new("form.requestSubmit()", ".js", IOS_15_LACKS)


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
