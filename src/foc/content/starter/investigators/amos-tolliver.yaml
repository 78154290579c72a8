name: Amos Tolliver
description: >-
  Twenty-nine, from Baltimore. He fired locomotives for the American army in France, found that a Black man could
  sit where he liked in a French café, and stayed on as a drummer. The band has gone ahead to a winter's engagement
  in Vienna. He follows with the drums, having stopped to help somebody.
high_concept: Army railwayman turned dance-band drummer
trouble: Never could walk past someone else's trouble
aspects:
  - I feel it when the beat is off
  - Remembered wherever I go, like it or not
  - Nobody gets left on the line
native_language: English
skills: {Physique: 3, Athletics: 3, Fight: 2, Drive: 2, Language: 2, Notice: 1, Will: 1, Crafts: 1, Influence: 1}
specialities:
  Fight: [Unarmed, Clubs]
  Drive: [Locomotive, Automobile]
  Language: [French, German]
  Crafts: [Mechanical repair]
stunts: [Dodge, Collar and Elbow, Filling the Doorway]
possessions:
  - A drum kit in the luggage van, and the sticks in his coat
  - A square carriage key that he never handed in
