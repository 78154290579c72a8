name: Hedwig Aumann
description: >-
  Forty-six, from Vienna. For three years she stood at the door of a field hospital and chalked on each man's coat
  whether he was worth operating on. Now the men have their posts back, and she treats sailors' wives in Trieste.
  She is going home for All Souls, with a flat bag of instruments and no appetite.
high_concept: Army surgeon whom the peace has no use for
trouble: I decide who can be saved
aspects:
  - Steady hands, blunt tongue
  - There is a natural cause, and I shall find it
  - I remember every face that I sent away
native_language: German
skills: {Education: 3, Will: 3, Notice: 2, Language: 2, Investigate: 2, Influence: 1, Physique: 1, Fight: 1, Drive: 1}
specialities:
  Language: [Latin, Italian]
  Fight: [Knives]
  Drive: [Lorry]
education:
  Medicine/Surgery: 3
  Medicine: 2
  Pharmacy/Anaesthetics: 2
  Pharmacy: 1
  Chemistry: 1
  Psychology: 1
stunts: [Casualty Clearing Station, Seen It in the War, There Must Be an Explanation]
possessions:
  - A surgeon's bag, with six ampoules of morphine
  - A stub of blue chalk that she cannot throw away
