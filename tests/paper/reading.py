"""Reading a PDF back with another program than the one that set it, and things to print."""

import re

import pypdfium2

from foc.content import compendium
from foc.files import chapter_from_data, character_from_data
from foc.paper import Press

# No two words alike, so that any that goes missing is missed.
LONG = " ".join(f"word{n:03}" for n in range(250)) + "."
MARKUP = r'#panic("no") *bold* _it_ $x^2$ <b>tag</b> @ref [box] `raw` \ // gone /* too */ {name} = head ~ --- ]'


def pages(pdf):
    return [" ".join(page.get_textpage().get_text_bounded().split()) for page in pypdfium2.PdfDocument(pdf)]


def squeezed(text):
    """Small capitals and spaced letters come back in either case and with stray spaces, and hyphens as a mark."""
    return re.sub(r"[\s\u200b\u00ad\x02\ufffe]", "", text).casefold()


class Text:
    def __init__(self, pdf):
        self.pdf, self.pages = pdf, pages(pdf)
        self._all = squeezed("".join(self.pages))

    def __contains__(self, words):
        return squeezed(words) in self._all

    def count(self, words):
        return self._all.count(squeezed(words))

    def __repr__(self):
        return "\n".join(self.pages)


def printed(document, paper="a4", language="en"):
    made = Press(paper, language).print(document)
    assert not made.missing
    return Text(made.pdf)


def wordy(paper="a4"):
    """A press for a language whose every word is a third longer."""
    press = Press(paper)
    word = re.compile(r"\{[^}]*\}|([A-Za-z]+)")
    press.translate = lambda text: word.sub(lambda it: it[0] + "n" * (round(len(it[0]) / 3) if it[1] else 0), text)
    return press


def strays(pdf, margin=4):
    """The letters that stand within `margin` millimetres of the paper's edge or beyond it, where no printer reaches."""
    edge, found = margin * 72 / 25.4, []
    for page in pypdfium2.PdfDocument(pdf):
        (width, height), text = page.get_size(), page.get_textpage()
        for n in range(text.count_chars()):
            left, bottom, right, top = text.get_charbox(n)
            if min(left, bottom, width - right, height - top) < edge:
                found.append(text.get_text_range(n, 1).strip())
    return "".join(found)


def character(name="Linda Marsh", **traits):
    return character_from_data({"name": name, **traits}, compendium=compendium())


def chapter(scenes, horrors):
    """Of so many scenes, each with so many horrors."""
    written = [
        {
            "name": f"Scene {n}",
            "horrors": [
                {"name": f"The thing behind door {n}{'abcdef'[k]}", "sanity_value": 3 + (n + 2 * k) % 5}
                for k in range(horrors)
            ],
        }
        for n in range(1, scenes + 1)
    ]
    return chapter_from_data({"title": "The Salt Chapel", "scenes": written})


VETERAN = {
    "name": "Åsa Şahin-Достоевская of the Royal Geographical Society",
    "player": "Gudrun Wilhelmina Östergren",
    "native_language": "Old Church Slavonic",
    "description": "Tall, grey before her time, and never without the oilskin that she wore in the chapel.",
    "high_concept": "Alienist with a doubt that has by now grown a good deal larger than her practice in Uppsala",
    "trouble": "Cannot leave a question alone",
    "aspects": ["Trained in Vienna", "Я помню чудное мгновенье", "Kaşık düşmanı"],
    "skills": {"Will": 5, "Education": 4, "Language": 4, "Notice": 3, "Influence": 3, "Magic": 3, "Shoot": 2}
    | {"Drive": 2, "Investigate": 2, "Physique": 1, "Stealth": 1, "Athletics": 1, "Crafts": 1, "Fight": 1},
    "specialities": {"Language": ["French", "German", "Turkish", "Russian", "Latin"], "Shoot": ["Pistol and revolver"]},
    "education": {"Psychology": 2, "Psychology/Psychoanalysis": 4, "Medicine": 2, "Medicine/Psychiatry": 3}
    | {"Mathematics": 1, "Mathematics/Statistics": 1, "Anthropology": 1, "Archaeology": 1},
    "stunts": ["Bedside Manner", "Elder Sign"],
    "spells": ["Agony of Leng", "Blessing of the Black Pharaoh"],
    "possessions": [
        "A doctor's bag",
        {"name": "The Tide Tables", "kind": "tome", "language": "Latin", "study_days": 40},
    ],
    "sanity": 3,
    "mythos": 2,
    "in_play": True,
    "fate_points": 7,
    "skill_points": 1,
    "stress": [{"track": "physical", "value": 2}, {"track": "sanity", "value": 1}],
    "consequences": [{"severity": "moderate", "text": "Cracked ribs from the belfry stair", "track": "physical"}],
    "psychoses": [{"severity": "moderate", "text": "The shadows lean towards me", "therapy_days": 35}],
}
