"""However a source is marked up, each of its words is in the document once; and Markdown gives back its text."""

import re

from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from foc.documents.markdown import as_markdown
from foc.documents.model import Paragraph, Span
from foc.documents.reading import read_document

TAGS = ["p", "div", "b", "u", "h1", "h3", "ul", "ol", "li", "table", "tr", "td", "caption", "blockquote", "pre", "nav"]
MARKS = {
    "a.html": [*(f"<{tag}>" for tag in TAGS), *(f"</{tag}>" for tag in TAGS), "<br>", "&nbsp;", "<!-- -->", "< "],
    "a.md": [
        *("\n", "\n\n", "\n# ", "\n> ", "\n- ", "\n1. ", "\n    ", "**", "*", "`", "\n```\n", "\n---\n", "|"),
        *("\n|-|-|\n", "\n{{note\n", "\n}}\n", "\n\\page\n", "[[", "]]", "\n> [!note] ", "\n<div>\n", "<", "=="),
    ],
    "a.txt": ["\n", "\n\n", ".\n", "\n7\n", "\n8\n", "\f", "\n    ", "\n• ", "\n1. ", "\n====\n", ":\n", "\t"],
}


@st.composite
def sources(draw):
    name = draw(st.sampled_from(sorted(MARKS)))
    marks = draw(st.lists(st.sampled_from([" ", *MARKS[name]]), min_size=1, max_size=40))
    words = [
        draw(st.sampled_from([str.lower, str.upper, str.title]))(f"zq{chr(97 + n // 9)}{chr(97 + n % 9)}")
        for n in range(len(marks))
    ]
    return name, words, "".join(f"{word} {mark}" for word, mark in zip(words, marks, strict=True))


@settings(derandomize=True, max_examples=200, deadline=None)
@given(sources())
def test_no_word_is_lost_or_doubled(source):
    name, words, text = source
    document = read_document(text.encode(), name)
    kept = " ".join(block.text for block in (*document.blocks, *document.furniture))
    assert sorted(re.findall(r"(?i)zq[a-z]{2}", kept)) == sorted(words)


AWKWARD = st.lists(st.sampled_from([*"ab1 \n*_`[]()<>#-+.!|\\&;:~=", "&amp;", "<b>", "1. ", "---"]), max_size=8)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.builds(Span, AWKWARD.map("".join), st.booleans(), st.booleans()), max_size=4))
def test_markdown_gives_back_the_text_and_makes_no_markup_of_it(spans):
    paragraph = Paragraph(spans=tuple(spans))
    tokens = MarkdownIt().enable(["table", "strikethrough"]).parse(as_markdown([paragraph]))
    assert {token.type for token in tokens} <= {"paragraph_open", "inline", "paragraph_close"}
    shown = [part.content if part.type == "text" else "" for token in tokens for part in token.children or ()]
    assert "".join("".join(shown).split()) == "".join(paragraph.text.split())
