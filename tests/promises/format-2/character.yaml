format: 1
name: Åsa O'Brien
player: Märta
description: Tall, in her brother's oilskin.
high_concept: Кто-то из Одессы
trouble: The sea owes me a brother
aspects:
  - Reads weather like a newspaper
native_language: Swedish
skills:
  Drive: 3
  Physique: 3
  Crafts: 2
  Notice: 2
  Will: 2
  Athletics: 1
  Fight: 1
  Shoot: 1
  Language: 1
specialities:
  Drive:
    - Sailing boat
    - Motorboat
  Fight: [Knives]
  Language: [English]
stunts:
  - name: Skerry Pilot
    text: +2 to Drive when steering through shoals or fog
  - name: Second Wind
    text: A mild consequence can wait.
    effect: text
    cost: 1
    limit: session
  - name: Elder Sign
    text: "For a fate point and the time to draw it, ward yourself or a zone: there, Mythos defends against the supernatural until the sign is removed."
    effect: text
    skill: Mythos
    actions: [defend]
    cost: 1
    needs_rank: 1
sanity: 1
mythos: 1
possessions:
  - name: Her brother's oilskin
  - name: A wet bootprint
    kind: clue
    text: It leads into the water.
    notes: His own.
extra_boxes:
  physical: 1
in_play: true
fate_points: 2
psychoses:
  - severity: moderate
    text: Something keeps pace under the keel
    therapy_days: 63
extra_psychosis_slots: [mild]
insane_days: 1
used_stunts:
  - Second Wind
skill_points: 3
milestones:
  major: 1
  changes: 2
  cap_passes: 1
  concept_renames: 1
