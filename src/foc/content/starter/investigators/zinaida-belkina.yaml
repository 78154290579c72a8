name: Zinaida Belkina
description: >-
  Thirty-three, a dentist's daughter from Odessa who has been a countess since Constantinople. She tells fortunes
  in hotels, and sometimes visits the rooms while her clients dine. Her papers are good for nine more days, and
  there is a reason why she left Trieste in the evening.
high_concept: Fortune-teller with a borrowed title
trouble: No papers that will bear a second look
aspects:
  - I tell people what they need to hear
  - Light fingers, heavy conscience
  - One summer in Odessa is all that I own
native_language: Russian
skills: {Influence: 3, Burglary: 3, Stealth: 2, Notice: 2, Language: 2, Will: 1, Athletics: 1, Shoot: 1, Education: 1}
specialities:
  Language: [German, French]
  Shoot: [Pistol and revolver]
education:
  Occultism: 1
  Occultism/Spiritualism: 1
  Literature: 1
stunts: [Hotel Keys, Where I Would Hide It, Slipped Out Earlier]
possessions:
  - A pack of cards, soft with use
  - A small pistol with two cartridges
