"""An evening on the TV, from an empty table to six investigators in a crowded fight."""

PARTY = ["Linda Marsh", "Bartholomew Quill", "Edmund Crane", "Åsa Lindqvist", "Mark Ashby", "Zinaida Belkina"]
ZONES = ["The dining car", "The corridor", "The roof", "The luggage van", "The footplate"]


def lines(text):
    return [line.strip() for line in text.strip().splitlines()]


STATES = {
    "empty": ["title Night Train to Stamboul"],
    "interval": [
        *(f"investigator add {name} Fight 2 Notice 2 Will 1" for name in PARTY),
        *("date 5 January 1923", "time 23:40", "place Between Trieste and Zagreb"),
    ],
    "alone": ["scene start The last sitting at dinner"],
    "talk": lines("""
        npc add The porter supporting Notice 2 Fight 1
        npc add Miss Ottilie Varga supporting Notice 2
        aspect add Smells of wet wool --on porter
        aspect add The lamps gutter at every bend
        aspect add Snow against the glass --free 1 --for Linda
    """),
    "opposed": ["roll Linda Notice vs porter dice +2", "defend porter Notice dice -1"],
    "outcome": ["done"],
    "checks": ["roll party Notice vs 2"],
    "contest": [
        *["cancel"] * len(PARTY),
        *lines("""
            contest start Linda Mark vs porter --name Along the roof
            roll Linda Athletics dice +1
            challenge start Bar the door
            task add Nail it shut Crafts 2
            task add Keep the passengers calm Influence 3
        """),
    ],
    "fight": [
        *(
            "contest end",
            "challenge end",
            f"zone add {', '.join(ZONES)}",
            "track add The ritual 6",
            "track mark ritual",
        ),
        *(f"move {name} to {zone}" for name, zone in zip(PARTY, ZONES * 2, strict=False)),
        *lines("""
            mob add Sleepers 4 fair Fight 2 --zone corridor
            mob add Drowned stokers 3 fair Fight 2 --zone footplate
            npc add The man in grey main Fight 3 --zone roof
            aspect add Ice on every handhold --on roof
            aspect add Trunks piled to the ceiling --on luggage
            aspect add Off balance --on Mark --free 1
            conflict start party Sleepers stokers grey
            conflict join Ottilie --side investigators
            acted Linda
            acted Sleepers
            attack Edmund grey Fight dice +2
            defend grey Fight dice 0
        """),
    ],
    "crowded": [
        *(f"aspect add Something is badly wrong in compartment {n}" for n in range(1, 9)),
        *(
            "set Linda trouble Cannot say no",
            "compel Linda Cannot say no --text The porter begs you to open the van",
            "hit Edmund 3",
            "hit Zinaida 2",
        ),
        "horror The thing in the roof 4",
    ],
    "handout": ["handout add A telegram --text COME AT ONCE STOP TELL NOBODY --kind telegram", "handout show telegram"],
    "board": ["screen board"],
    "recap": ["screen recap"],
    "journey": [
        *(f"scene start Halt --place The goods yard beyond the river at kilometre {n} --override" for n in range(31)),
        "screen journey",
    ],
    "interval with the journey": ["scene end --override"],
    "curtain": ["screen scene", "curtain"],
}
