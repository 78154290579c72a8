# A short chapter. docs/chapters.md has the other keys. Try:
#   foc forecast examples/chapters/the-salt-chapel.yaml examples/characters/linda-marsh.yaml
title: The Salt Chapel
notes: |
  The bell of a chapel that the sea took in 1871 has been heard again, and the sexton's
  daughter has gone to see who rings it. The causeway is dry for four hours.

scenes:
  - name: The causeway
    place: Skerry Sands, at low water
    notes: The wreckers want the bell for its bronze. They talk first, and fight if they are laughed at.
    aspects:
      - Fog off the flats
      - {text: The tide has turned early, hidden: yes}
    zones:
      - {name: Causeway, borders: [Mudflats]}
      - {name: Mudflats, aspects: [Sucking mud]}
    npcs:
      - name: Wreckers
        zone: Causeway
        members: 3
        high_concept: Anything the sea leaves is ours
        skills: {Fight: 1, Athletics: 1}
    shocks:
      - {name: The sexton in the eel trap, shock_value: 2}
    clues:
      - name: A child's boot
        text: Laced, dry and full of salt.

  - name: The nave
    place: The chapel
    aspects: [Salt on every surface]
    horrors:
      - {name: The carvings, sanity_value: 1, notes: The saints have gills.}
      - {name: The thing in the roof, sanity_value: 1/1d6}
    tomes:
      - name: The Tide Psalter
        reader: Linda
        language: German
        sanity_value: Great
        mythos: 1
    handouts:
      - name: The last entry in the register
        language: Swedish
        text: Buried this day, all of us. Service to continue as usual.
    rest: none  # the bell starts before anyone can draw breath

  - name: The belfry
    notes: The girl is unhurt, and holds the rope with him. Cutting it ends the service.
    zones:
      - {name: Stair, borders: [Bell chamber]}
      - Bell chamber
    npcs:
      - name: The ringer
        zone: Bell chamber
        high_concept: Fifty years under water, and never late
        skills: {Fight: 3, Physique: 2, Athletics: 1}
        sanity_value: 1/1d8
        already_insane: yes
    horrors:
      - {name: The congregation rises, sanity_value: Superb}
