"""Character sheets of our own design, written straight into a PDF: flat, as a form, or typed onto a flat one."""

from dataclasses import dataclass, field

SKILLS = [
    *("Accounting (05%)", "Art/Craft (05%)", "", "Charm (15%)", "Climb (20%)", "Dodge (half DEX)", "Drive Auto (20%)"),
    *("Fighting (Brawl) (25%)", "Firearms (Handgun) (20%)", "History (05%)", "Language (Other) (01%)", ""),
    *(
        "Language (Own) (EDU)",
        "Listen (20%)",
        "Occult (05%)",
        "Operate Heavy\nMachinery (01%)",
        "Science (01%)",
        "Survival (10%)",
    ),
    *("Spot Hidden (25%)", "Swim (20%)", ""),
]
CHARACTERISTICS = {"STR": 45, "CON": 60, "SIZ": 55, "DEX": 70, "APP": 50, "INT": 80, "POW": 65, "EDU": 75}
# By row: what is written in, and the value.
FILLED = {0: ("", 5), 1: ("Etching", 55), 2: ("Glassblowing", 30), 5: ("", 35), 8: ("", 40), 10: ("Latin", 45)}
FILLED |= {11: ("Tok Pisin", 21), 12: ("Welsh", 75), 13: ("", 50), 15: ("", 26), 16: ("Geology", 61), 18: ("", 70)}
FILLED |= {17: ("Arctic", 41), 19: ("", 20), 20: ("Hypnosis", 33)}


@dataclass
class Page:
    labels: list = field(default_factory=list)
    values: list = field(default_factory=list)
    sideways: str = ""

    def label(self, x, y, text, size=8):
        self.labels += [(x, y + at * size, line, size) for at, line in enumerate(text.split("\n")) if line]

    def value(self, x, y, text, size=9):
        self.values += [(x, y, str(text), size)] if text != "" else []

    def rated(self, x, y, value, *, stacked):
        self.value(x, y, value)
        places = [(x + 20, y - 4), (x + 20, y + 3)] if stacked else [(x + 20, y), (x + 38, y)]
        for place, part in zip(places, (2, 5), strict=True):
            self.value(*place, value // part, 6)

    def moved(self, down):
        return Page(*([(x, y + down, *rest) for x, y, *rest in marks] for marks in (self.labels, self.values)))


def front(name="Ysolde Marrack", *, stacked=True, under=False, filled=True):
    """With `under`, values stand under their labels and not after them."""
    page = Page(sideways="CHARACTERISTICS")
    page.label(40, 30, "Investigator Sheet", 16)
    for at, (label, value) in enumerate({"Name": name, "Occupation": "Surveyor", "Age": 34}.items()):
        page.label(40 + 170 * at, 52, label)
        page.value(*((40 + 170 * at, 64) if under else (95 + 170 * at, 52)), value)
    for at, (label, value) in enumerate(CHARACTERISTICS.items()):
        x, y = 50 + at % 4 * 130, 92 + at // 4 * 36
        page.label(x, y, label, 11)
        for step, caption in enumerate(("Reg", "Half", "Fifth")):
            page.label(x + 35 + 19 * step, y - 11, caption, 5)
        page.rated(*((x, y + 15) if under else (x + 35, y)), value, stacked=stacked)
    for at, (label, value) in enumerate({"Hit Points": 11, "Sanity": 38, "Damage Bonus": "+1D4"}.items()):
        page.label(50 + 150 * at, 165, label)
        page.value(115 + 150 * at, 165, value)
    for number in range(1, 21):
        page.label(150 + 14 * number, 177, f"{number:02}", 6)
    for at, label in enumerate(SKILLS):
        x, y = 30 + at // 7 * 185, 200 + at % 7 * 22
        page.label(x, y, label)
        written, value = FILLED.get(at, ("", 0))
        page.value(x + 4, y + 9 * bool(label), written, 8)
        if value:
            page.rated(x + 120, y + 2, value, stacked=stacked)
    columns = (30, 150, 195, 230, 280, 350)
    for x, header, cell, unarmed in zip(
        columns,
        ("Weapon", "Regular", "Hard", "Extreme", "Damage", "Range"),
        (".32 Revolver", 40, 20, 8, "1D8", "15 yards"),
        ("Unarmed", "", "", "", "1D3 + DB", ""),
        strict=True,
    ):
        page.label(x, 365, header)
        page.label(x, 379, unarmed)
        page.value(x, 393, cell)
    return page if filled else Page(page.labels)


def back():
    page = Page()
    told = {"Traits": "Counts her steps", "Spells": "Wax Sleep", "Gear": "Theodolite", "Notes": "Flares do 1D10"}
    for at, (label, value) in enumerate(told.items()):
        page.label(40 + at % 2 * 270, 60 + at // 2 * 90, label, 10)
        page.value(40 + at % 2 * 270, 76 + at // 2 * 90, value)
    return page


def pdf(*pages, values="drawn"):
    """`values` are `drawn` after all the labels, or are a `form`'s fields, or are `typed` on as annotations."""
    objects = ["", "", "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>"]
    kids, fields = [], []

    def add(body):
        objects.append(body)
        return f"{len(objects)} 0 R"

    def string(text):
        return f"<{text.encode('cp1252').hex()}>"

    for page in pages:
        drawn = page.labels + (page.values if values == "drawn" else [])
        text = "".join(f"BT /F {size} Tf {x} {842 - y} Td {string(text)} Tj ET\n" for x, y, text, size in drawn)
        text += f"BT /F 9 Tf 0 1 -1 0 25 690 Tm {string(page.sideways)} Tj ET"
        own = []
        for x, y, value, size in page.values if values != "drawn" else ():
            kind = f"/Widget/FT/Tx/T(f{len(objects)})/V" if values == "form" else "/FreeText/Contents"
            box = f"{x} {840 - y} {x + max(16, 5 * len(value))} {842 - y + size}"
            own.append(add(f"<</Type/Annot/Rect[{box}]/Subtype{kind}{string(value)}>>"))
        fields += own
        content = add(f"<</Length {len(text)}>>stream\n{text}\nendstream")
        frame = "/Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<</F 3 0 R>>>>"
        kids.append(add(f"<<{frame}/Contents {content}/Annots[{' '.join(own)}]>>"))
    form = f"/AcroForm<</Fields[{' '.join(fields)}]>>" if values == "form" else ""
    objects[:2] = f"<</Type/Catalog/Pages 2 0 R{form}>>", f"<</Type/Pages/Count {len(kids)}/Kids[{' '.join(kids)}]>>"
    body = "".join(f"{number} 0 obj\n{one}\nendobj\n" for number, one in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF".encode()
