"""Writes random stat blocks in random mixes of layouts, each with what a reader should find in it."""

import textwrap
from dataclasses import dataclass

KEYS = ["STR", "CON", "SIZ", "DEX", "APP", "INT", "POW", "EDU"]
NAMES = ["Ansa Verrick", "Dr. Osric Lund", "MAEVE O'HARE", "Brother Ulf", "The Weir Keeper", "Åke Brandt-Ek"]
SPELLS = ["Salt Tongue", "Summon/Bind Reed Walker", "Ninth Knock", "Lamp of Dregs", "Unspool", "Moth’s Debt"]
PROSE = [
    "There is a 35% chance that the gate is open, and forcing it takes STR 70.",
    "Anyone with Medicine 40% or more sees the marks. Finding the body costs 1/1D4 Sanity points.",
    "Prices rose 15% that winter, and the book grants Occult +3%.",
]


@dataclass(frozen=True)
class Tongue:
    labels: str  # the eight characteristics, then hit points
    headings: tuple[str, str, str, str]  # attacks, skills, spells, Sanity loss
    damage: str
    die: str
    attacks: str
    skills: str


TONGUES = [
    Tongue(
        "STR CON SIZ DEX APP INT POW EDU HP",
        ("Weapons", "Skills", "Spells", "Sanity Loss"),
        "damage",
        "D",
        "Brawl|.38 Revolver|12-gauge Shotgun|Fist/Punch|Boat Hook|Claws (x2)",
        "Spot Hidden|Library Use|Sleight of Hand|Pilot (Boat)|Psychoanalysis|Art/Craft (Fine Art)|Listen|Whittle Idly",
    ),
    Tongue(
        "STY FYS STO SMI KAR INT VST UTB KP",
        ("Strid", "Färdigheter", "Besvärjelser", "Förlust av sinneshälsa"),
        "skada",
        "T",
        "Handgemäng|Hagelgevär|Slidkniv",
        "Finna dolda ting|Första hjälpen|Bibliotekskunskap|Övertyga|Språk (tyska)|Simma",
    ),
    Tongue(
        "ST KO GR GE ER IN MA BI TP",
        ("Kampf", "Fertigkeiten", "Zauber", "Stabilitätsverlust"),
        "Schaden",
        "W",
        "Handgemenge|Taschenpistole|Großer Knüppel",
        "Verborgenes erkennen|Bibliotheksnutzung|Erste Hilfe|Überzeugen|Steuern (Boot)|Horchen",
    ),
    Tongue(
        "FOR CON TAI DEX APP INT POU ÉDU PV",
        ("Armes", "Compétences", "Sortilèges", "Perte de SAN"),
        "dégâts",
        "D",
        "Corps à corps|Fusil de chasse|Morsure",
        "Trouver Objet Caché|Écouter|Premiers soins|Mythe de Cthulhu|Piloter (avion)|Discrétion",
    ),
    Tongue(
        "FUE CON TAM DES APA INT POD EDU PV",
        ("Armas", "Habilidades", "Hechizos", "Pérdida de Cordura"),
        "daño",
        "D",
        "Pelea|Cuchillo grande|Escopeta",
        "Buscar libros|Mitos de Cthulhu|Charlatanería|Ciencia (Química)|Descubrir|Sigilo",
    ),
    Tongue(
        "S KON BC ZR WYG INT MOC WYK PW",
        ("Walka", "Umiejętności", "Zaklęcia", "Utrata Poczytalności"),
        "obrażenia",
        "K",
        "Walka Wręcz (Bijatyka)|Nóż|Rewolwer",
        "Spostrzegawczość|Wiedza o Naturze|Pierwsza Pomoc|Nasłuchiwanie|Nauka (Chemia)|Ukrywanie",
    ),
]


def random_block(random):
    tongue, edition = random.choice(TONGUES), random.choice([6, 7])
    values = {key: random.randint(6, 18) * (5 if edition == 7 else 1) for key in KEYS}
    hit_points = (values["CON"] + values["SIZ"]) // (10 if edition == 7 else 2)
    attacks = {name: random.randint(11, 99) for name in random.sample(tongue.attacks.split("|"), random.randint(0, 3))}
    skills = {name: random.randint(1, 99) for name in random.sample(tongue.skills.split("|"), random.randint(1, 6))}
    spells = random.sample(SPELLS, random.randint(0, 4))
    loss = random.choice([None, f"0/1{tongue.die}4", f"1{tongue.die}3/2{tongue.die}6+1"])
    name, markdown = random.choice(NAMES), random.random() < 0.3

    def headed(index, text):
        return (f"**{tongue.headings[index]}:** " if markdown else f"{tongue.headings[index]}: ") + text

    cells = list(zip(tongue.labels.split(), [*values.values(), hit_points], strict=True))
    random.shuffle(cells)
    lines = [f"## {name}" if markdown else name + random.choice(["", ", age 40, lamplighter"])]
    lines += _characteristics(random, cells)
    sections = [_listed(random, headed(1, ""), [_rated(random, *skill) for skill in skills.items()])]
    if attacks:
        blows = [f"{_rated(random, *attack)}, {tongue.damage} 1{tongue.die}6" for attack in attacks.items()]
        sections.append([headed(0, blows[0]), *blows[1:]])
    if spells:
        sections.append(_listed(random, headed(2, ""), spells))
    if loss:
        sections.append([headed(3, loss)])
    random.shuffle(sections)
    lines += [line for section in sections for line in section]
    return "\n".join(lines), (name, edition, values, attacks | skills, loss, spells)


def _characteristics(random, cells):
    match random.choice(["rows", "rows", "header", "table", "stack"]):
        case "header":
            return [" ".join(str(cell[part]) for cell in cells) for part in (0, 1)]
        case "table":
            labels, values = (f"| {' | '.join(str(cell[part]) for cell in cells)} |" for part in (0, 1))
            return [labels, "|---" * len(cells) + "|", values]
        case "stack":
            return [str(cell[part]) for part in (0, 1) for cell in cells]
    form, gap = random.choice(["{} {}", "{}: {}", "**{}** {}"]), random.choice([" ", ", ", "\t", " | ", "   "])
    width = random.choice([1, 3, 5, 9])
    return [gap.join(form.format(*cell) for cell in cells[at : at + width]) for at in range(0, len(cells), width)]


def _rated(random, name, percent):
    form = random.choice(["{0} {1}%", "{0} {1} %", "{0}: {1}%", "{0} {1}% ({2}/{3})"])
    return form.format(name, percent, percent // 2, percent // 5)


def _listed(random, heading, entries):
    if random.random() < 0.3:
        bullet = random.choice(["", "- ", "• "])
        return [heading, *(bullet + entry for entry in entries)]
    lines = textwrap.wrap(
        random.choice([", ", "; "]).join(entries) + ".", random.randint(24, 70), break_on_hyphens=False
    )
    for at in range(len(lines) - 1):
        word = lines[at + 1].split()[0]
        if len(word) > 7 and word.isalpha() and random.random() < 0.5:
            lines[at], lines[at + 1] = f"{lines[at]} {word[:4]}-", lines[at + 1][4:]
    if len(lines) > 1 and random.random() < 0.3:
        lines.insert(random.randrange(1, len(lines)), f"{random.randint(2, 200)}\nTHE DROWNED PARISH")
    return [heading + lines[0], *lines[1:]]


def random_scenario(random):
    texts, expected = [], []
    for _ in range(random.randint(1, 3)):
        text, facts = random_block(random)
        texts += [text, *random.sample(PROSE, random.randint(0, 1))]
        expected.append(facts)
    return "\n\n".join(texts), expected
