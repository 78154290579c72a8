"""The manual's examples run, its links lead somewhere, and it names all that is offered to programs."""

import doctest
import re
import shutil
from importlib import import_module
from pathlib import Path

import pytest

from tests.cli.running import data

ROOT = Path(__file__).parents[1]
PAGES = {path: path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
OFFERED = ("campaign", "coc", "content", "files", "odds", "paper", "rules", "store")


def pages_with(text):
    return pytest.mark.parametrize("page", [page for page in PAGES if text in PAGES[page]], ids=lambda page: page.name)


def blocks(page, kind):
    return re.findall(rf"^```{kind}\n(.*?)^```", PAGES[page], re.S | re.M)


def anchors(page):
    """As GitHub makes them: a repeated heading gets a number."""
    titles = re.findall("^#+ (.*)", PAGES[page], re.M)
    slugs = [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles]
    return {f"{slug}-{n}" if (n := slugs[:place].count(slug)) else slug for place, slug in enumerate(slugs)}


@pytest.fixture
def beside_the_examples(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)


@pages_with("```pycon")
def test_the_examples_give_what_they_say(page, beside_the_examples):
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks(page, "pycon")), {}, page.name, str(page), 0)
    result = doctest.DocTestRunner().run(examples)
    assert result.attempted > 0
    assert result.failed == 0


@pages_with("## From Python")
def test_the_programs_run_on_offered_names(page, beside_the_examples):
    programs = blocks(page, "python") + blocks(page, "pycon")
    for package, names in re.findall(r"from (foc\S*) import (.*)", "\n".join(programs)):
        assert set(names.split(", ")) <= set(getattr(import_module(package), "__all__", ())), package
    for program in blocks(page, "python"):
        exec(program, {})


def test_the_example_of_an_export_can_be_imported(tmp_path):
    [export] = blocks(ROOT / "docs" / "safekeeping.md", "json")
    (tmp_path / "orient.json").write_text(export, encoding="utf-8")
    data("import", tmp_path / "orient.json", tmp_path / "orient.foc")
    assert data("log", tmp_path / "orient.foc")["log"][0]["told"] == ["The campaign is called Orient."]


@pages_with("](")
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r'(?:\]\(|src=")(?!https?:)([^)#"]*)#?([^)"]*)', PAGES[page]):
        target = (page.parent / file).resolve() if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES if page.parent != ROOT and page.name not in PAGES[ROOT / "README.md"]] == []


@pytest.mark.parametrize("package", OFFERED)
def test_all_that_is_offered_is_named(package):
    named = set(re.findall(r"\w+", " ".join(re.findall(r"`[^`\n]+`", "\n".join(PAGES.values())))))
    assert sorted(set(import_module(f"foc.{package}").__all__) - named) == []


def test_no_name_is_offered_twice():
    names = [name for package in OFFERED for name in import_module(f"foc.{package}").__all__]
    assert [name for name in names if names.count(name) > 1] == []
