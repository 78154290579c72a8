format: 1
title: The Salt Chapel
notes: |-
  The bell of a chapel that the sea took in 1871 has been heard again, and the sexton's
  daughter has gone to see who rings it. The causeway is dry for four hours.
scenes:
  - name: The causeway
    place: Skerry Sands, at low water
    notes: The wreckers want the bell for its bronze. They talk first, and fight if they are laughed at.
    aspects:
      - Fog off the flats
      - text: The tide has turned early
        hidden: true
    zones:
      - name: Causeway
        borders: [Mudflats]
      - name: Mudflats
        aspects:
          - text: Sucking mud
    npcs:
      - name: Wreckers
        zone: Causeway
        role: average
        high_concept: Anything the sea leaves is ours
        skills:
          Fight: 1
          Athletics: 1
        sanity: 3
        members: 3
    shocks:
      - name: The sexton in the eel trap
        shock_value: 2
    possessions:
      - name: A child's boot
        kind: clue
        text: Laced, dry and full of salt.
  - name: The nave
    place: The chapel
    aspects:
      - Salt on every surface
    horrors:
      - name: The carvings
        sanity_value: 1
        notes: The saints have gills.
      - name: The thing in the roof
        sanity_value: 4
    tomes:
      - name: The Tide Psalter
        reader: Linda
        language: German
        sanity_value: 4
        mythos: 1
    handouts:
      - name: The last entry in the register
        text: Buried this day, all of us. Service to continue as usual.
        language: Swedish
    rest: none
  - name: The belfry
    notes: The girl is unhurt, and holds the rope with him. Cutting it ends the service.
    zones:
      - name: Stair
        borders:
          - Bell chamber
      - name: Bell chamber
    npcs:
      - name: The ringer
        zone: Bell chamber
        role: supporting
        high_concept: Fifty years under water, and never late
        skills:
          Fight: 3
          Physique: 2
          Athletics: 1
        sanity: 3
        sanity_value: 5
        already_insane: true
    horrors:
      - name: The congregation rises
        sanity_value: 5
