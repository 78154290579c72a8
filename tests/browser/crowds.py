"""Campaigns with something of everything on the table."""

from tests.browser.evening import PREPARATION

_STOCKED = [
    *PREPARATION,
    *"""
    set Mark trouble Sleeps badly since the Somme
    set Mark aspect Never leaves a man behind
    set Edmund trouble Owes money in three capitals
    set Åsa trouble One more picture
    psychosis add Mark moderate Hears the tide in every silence
    consequence add Linda mild Sprained wrist
    stunt add Linda Bedside Manner
    stunt add Linda Second Wind --effect boost --limit scene --text A boost, once a scene
    stunt add Mark Trench Raider --effect bonus --skill Fight --actions attack --text +2 to attack at close quarters
    spell teach Linda Blessing
    give De Umbris to Linda
    clue add A wet ticket --text Trieste to Sofia, one way
    thing add A brass key --to Mark
    handout add A telegram --text COME AT ONCE
    debt The book has read her too --for Linda
    session start --absent Henrik
    scenario start The Salt Chapel
    scene start The chapel --place Trieste
    aspect add Guttering candles --free 2 --for Linda
    aspect add A trapdoor --hidden
    clue add Salt --to Linda
    note Luktar tång --about A wet ticket
    question Vem köpte biljetten? --pin A wet ticket
    question Varför salt? --pin Mark
    board answer salt --with Havet
    note Han ljuger --to Linda
    """.strip().split("\n    "),
]

IN_A_FIGHT = [
    *_STOCKED,
    *"""
    zone add Porch, Nave, Altar
    give Salt to Mark
    give Salt to Edmund
    mob add Dockers 3 fair Fight 2 --zone Nave
    mob add Stevedores 2 fair Fight 2 --zone Nave
    reveal The man in grey
    move Mark to Nave
    move Linda to Porch
    conflict start Linda Mark Edmund Åsa Dockers Stevedores The man in grey
    compel Linda Cannot leave a question alone
    hit Linda 3
    attack Mark Dockers Stevedores fight with knife dice +2
    roll Åsa notice --ask
    cast Ketil Drowning Word at Linda dice +1
    defend Linda will dice -1
    horror The summoning 6
    """.strip().split("\n    "),
]

BETWEEN_SESSIONS = [
    *_STOCKED,
    *"""
    insane Edmund for a week
    die Åsa
    session end
    milestone significant
    milestone major
    handout give A telegram
    consent Mark on
    handout insert A telegram Mark mild --text THEY ARE IN THE ROOF
    challenge start Bar the door
    task add Nail it shut Crafts 2
    contest start Linda vs The porter --name The last train
    """.strip().split("\n    "),
]

IN_TWO_PLACES = """
    investigator add Linda
    investigator add Mark
    time 21:00
    track add The ritual 3
    track mark The ritual
    event add The bell --when 21:30
    chapter add The inn
    plan scene The attic --notes A Listen roll finds the bones, which costs 0/1D4 SAN.
    plan clue A glove
    plan scene The cellar
    track add The damp 4 --chapter inn --scene cellar
    plan clue A boot
    revelation add The landlord drowned --clues A boot
    plan scene The stairs --notes A Hard Spot Hidden roll. Sanity loss 1/1D6.
    scene start The yard
    stage The stairs
    npc add Porter
    scene split The attic --with Mark
    screen board
    npc add Ghoul
    time +1 hour
    """.strip().split("\n    ")
