"""A page's controls, as a browser would find them and static/lines.js would spell them."""

import re
from html.parser import HTMLParser
from typing import NamedTuple

from foc.campaign.language.lexer import quote

SAMPLES = {"number": "1", "date": "1923-03-01", "file": "chapel.yaml"}


class Control(NamedTuple):
    line: str
    is_guessed: bool = False  # it holds words that a person would have typed


class Found(HTMLParser):
    def __init__(self):
        super().__init__()
        self.controls, self.links = [], []
        self._form, self._fields, self._buttons, self._select = None, [], [], None

    def handle_starttag(self, tag, attributes):
        given = {name: value or "" for name, value in attributes}
        if tag == "a" and "data-go" in given:
            self.links.append((given["data-go"], given["href"]))
        elif tag == "form" and "data-do" in given:
            self._form, self._fields, self._buttons = given, [], []
        elif tag == "button" and "disabled" not in given:
            if self._form is not None and given.get("type") != "button":
                self._buttons.append(given)
            elif given.get("data-do"):
                self.controls.append(Control(given["data-do"]))
        elif tag in ("input", "textarea", "select") and "name" in given:
            self._fields.append(given | {"tag": tag})
        elif tag == "option" and self._fields and self._fields[-1]["tag"] == "select":
            earlier = self._fields[-1].get("value", given["value"])
            self._fields[-1]["value"] = given["value"] if "selected" in given else earlier

    def handle_data(self, text):
        if self.lasttag == "textarea" and self._fields and text.strip():
            self._fields[-1].setdefault("value", text)

    def handle_endtag(self, tag):
        if tag == "form" and self._form is not None:
            self.controls += [self._submitted(button) for button in self._buttons or [{}]]
            self._form = None

    def _submitted(self, button):
        values, guessed = self._filled_in()
        if "line" in values:
            return Control(values["line"][0] or "help")

        def options(name, source):
            return " ".join(f"--{name} {'' if one is None else quote(one)}" for one in values.get(source, ()))

        if line := button.get("data-do"):
            pattern = r'"(?:""|[^"])*"|--([\w-]+) \$([\w-]+)'
            return Control(
                re.sub(pattern, lambda found: options(found[1], found[2]) if found[1] else found[0], line), True
            )
        if "name" in button:
            values[button["name"]] = [button.get("value")]
        return Control(" ".join([self._form["data-do"], *(options(name, name) for name in values)]), guessed)

    def _filled_in(self):
        """As the form stands, with something in whatever it cannot do without."""
        values, guessed = {}, False
        for field in self._fields:
            name, kind = field["name"], field.get("type")
            if kind in ("checkbox", "radio"):
                if "checked" in field and field.get("value") != "":
                    values.setdefault(name, []).append(field.get("value"))
                elif not any("checked" in other for other in self._fields if other["name"] == name):
                    guessed |= "value" in field  # a choice is still to be made
            elif field.get("value"):
                values.setdefault(name, []).append(field["value"])
            elif "required" in field or kind == "file":
                values[name], guessed = [SAMPLES.get(kind, "Some words")], True
            elif "data-blank" in field:
                values.setdefault(name, [""])
        return values, guessed


def controls_in(html):
    found = Found()
    found.feed(html)
    return found


def turned_to(query, *, in_place):
    """The manner and query of a link into the casebook, as static/address.js follows it."""
    if in_place:
        return "page", query
    return "panel", {"panel": "casebook"} | {f"panel.{key}": value for key, value in query.items()}
