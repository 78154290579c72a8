"""A compiled region says what Jinja says, whatever it said before; and what cannot be kept true is refused."""

import pytest
from jinja2 import DictLoader, TemplateAssertionError
from msgspec.structs import replace

from foc.store import Campaign
from foc.web.screens.environment import environment
from foc.web.screens.keeping import Compiler, Page
from tests.web.visiting import visit_of

LARGE = "{{ '.' }}" * 100  # enough to be kept as a piece
OTHERS = {
    "inner.html": "{{ outer }}",
    "p.html": "{% macro show(it, end='!') %}{{ it }}{{ base }}{{ end }}" + LARGE + "{% endmacro %}",
}
BASES = ["ab", "ab", "“Å”🐙", "<b a='\"'>{{ 1 }}\\\n", "", "ba", "ab"]


def _environment(region, language="en"):
    return environment(language).overlay(loader=DictLoader(OTHERS | {"region.html": region}), cache_size=0)


@pytest.mark.parametrize(
    "region",
    [
        "{{ base }} {{ base|length }} {{ base[:1] }} {{ base ~ '<' }} {{ base or '<none>' }} {{ base and 1 }}",
        "'''\"\"\" \\n {{ \"'\\\\\" }} {{ 'yes' if base }} {{ not base }} {{ -1 if 'a' in base else 1 + 1 }}",
        "{{ _('Scene') }} {{ _('{who} is taken out.', who=base) }}",
        "{% if not base %}1{% elif base == 'ab' %}{% set n = 2 %}{{ n }}{% else %}3{% endif %}",
        "{% for c in base %}{{ c }}{{ loop.index }}{{ '[' if loop.first }}{{ loop.last }}{% else %}no{% endfor %}",
        "{% for c in base if c != 'a' %}{{ c }}{{ loop.index }}{{ loop.last }}" + LARGE + "{% endfor %}",
        "{% for a, b in [(1, base), (1, 2)] %}{{ a }}{{ b }}" + LARGE + "{% endfor %}",
        "{% for c in base %}{% for d in base %}{{ c }}{{ d }}{{ loop.index }}" + LARGE + "{% endfor %}{% endfor %}",
        "{% set outer = base %}{% for n in (1, 1) %}{% include 'inner.html' %}" + LARGE + "{% endfor %}",
        "{% if base %}{% set n = base %}{% endif %}{% if 1 %}{{ n if base }}" + LARGE + "{% endif %}",
        "{% set html %}<i>{{ base }}</i>{% endset %}{{ html }}{{ html ~ base }}",
        "{% macro own() %}{{ base }}{% endmacro %}{% for n in (1,) %}{{ own() }}" + LARGE + "{% endfor %}",
        "{% import 'p.html' as p with context %}{{ p.show(1) }}{{ p.show(true, end='?') }}{{ p.show(p.show(base)) }}",
        "{{ base|select('eq', 'a')|join }}{{ base|reject('in', base[:1])|list|length }}{{ base|map('upper')|join }}",
        "{{ view.investigators|rejectattr('npc')|map(attribute='name')|join('&') }}{{ view.no|default(base) }}",
    ],
)
@pytest.mark.parametrize("language", ["en", "sv"])
def test_as_jinja_has_it(region, language):
    campaign, jinja, page = Campaign.in_memory(), _environment(region, language), Page()
    campaign.do("investigator add <Ada>")
    compiled, first = {"one": Compiler(jinja).region("region.html")}, visit_of(campaign)
    for visit in (replace(first, base=base) for base in BASES):
        expected = jinja.get_template("region.html").render(base=visit.base, view=visit.view).strip()
        assert page.render(visit, compiled) == {"one": expected.encode("ascii", "xmlcharrefreplace").decode()}


def test_a_region_outlasts_what_it_did_not_read_and_survives_what_has_gone():
    campaign, page, made = Campaign.in_memory(), Page(), []
    jinja = _environment("{{ made() }}{{ view.conflict.kind if view.conflict }}")
    jinja.globals = jinja.globals | {"made": lambda: made.append(1) or ""}
    compiled = {"one": Compiler(jinja).region("region.html")}
    seen = []
    for line in ("investigator add Ada", "npc add Ghoul", "conflict start Ada Ghoul", "place Vienna", "undo 4"):
        campaign.do(line)
        seen.append((page.render(visit_of(campaign), compiled)["one"], len(made)))
    assert seen == [("", 1), ("", 1), ("physical", 2), ("physical", 2), ("", 3)]


def test_a_length_survives_that_what_it_measured_has_gone():
    page, visit = Page(), visit_of(Campaign.in_memory())
    compiled = {"one": Compiler(_environment("{{ base|length if base }}")).region("region.html")}
    assert [page.render(replace(visit, base=base), compiled)["one"] for base in ("ab", None, "a")] == ["2", "", "1"]


@pytest.mark.parametrize(
    "region",
    [
        "{{ visit }}",
        "{{ visit.campaign.path }}",
        "{{ visit.state.things }}",
        "{{ as_seat('screen') }}",
        "{{ unheard_of }}",
        "{% set n = 1 %}{% for c in base %}{% set n = 2 %}{% endfor %}",
        "{% macro around() %}({{ caller() }}){% endmacro %}{% call around() %}{{ base }}{% endcall %}",
        "{% set outer = base %}{% macro own() %}{{ outer }}{% endmacro %}{{ own() }}",
    ],
)
def test_what_cannot_be_followed_is_refused(region):
    with pytest.raises(TemplateAssertionError, match="A region of the table cannot have"):
        Compiler(_environment(region)).region("region.html")
