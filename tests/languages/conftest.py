import re

import pytest
from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from foc.content import compendium, translations
from tools.messages import collect

_FIELD_OR_LETTERS = re.compile(r"\{\w+(?::[^|}]*)?\}|\{\w+:|([A-Za-z]+)")


@pytest.fixture(scope="session")
def messages():
    return collect()


@pytest.fixture(scope="module")
def crossed_out(messages, tmp_path_factory):
    """The code of a language, added as one .po file, in which every letter is ж. What can still be read bypassed it."""
    catalogue, folder = Catalog(fuzzy=False), tmp_path_factory.mktemp("locales")
    for text in messages:
        catalogue.add(text, _FIELD_OR_LETTERS.sub(lambda it: "ж" * len(it[0]) if it[1] else it[0], text))
    with (folder / "xx.po").open("wb") as file:
        write_po(file, catalogue)
    with pytest.MonkeyPatch.context() as patch:
        compendium()  # as it is without this language, whose names are all alike
        patch.setattr(translations, "LOCALES", folder)
        translations.languages.cache_clear()
        yield "xx"
    for cached in (translations.languages, translations.translator):
        cached.cache_clear()
