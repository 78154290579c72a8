name: Bruno Furlan
description: >-
  Fifty-eight, with a shop behind the fish market in Trieste. His mother spoke Slovene, and since the blackshirts
  came he has taken care not to. His son Nino was put on a hospital train in October 1917, and there the record
  stops. Every autumn Bruno goes to the War Archive in Vienna and is told the same thing.
high_concept: Watchmaker who cannot leave a broken thing alone
trouble: Missing is not the same as dead
aspects:
  - My mother's tongue, kept behind my teeth
  - Patient with everything but officials
  - Everybody's uncle by the second station
native_language: Italian
skills: {Crafts: 3, Notice: 3, Language: 2, Will: 2, Influence: 2, Investigate: 1, Burglary: 1, Physique: 1, Shoot: 1}
specialities:
  Crafts: [Clockmaking, Locksmithing, Mechanical repair]
  Language: [German, Slovene]
  Shoot: [Shotgun]
stunts: [A Tradesman's Eye, Wire and String, A Good Listener]
possessions:
  - A roll of small tools and a loupe
  - A watch that he made for Nino's twenty-first birthday
