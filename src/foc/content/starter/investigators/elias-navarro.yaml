name: Elias Navarro
description: >-
  Forty-one, of an old Jewish family of Salonika, where the great fire took his street and he was sent to put a
  price on it. He assesses claims for an insurance house in Trieste. Eleven travellers have lately claimed for
  something lost on this train, and not one could say what it was. He has bought a ticket at his own expense.
high_concept: Insurance assessor who has heard every story
trouble: The books must balance, whoever it hurts
aspects:
  - I know what everything is worth
  - At home in four languages and no country
  - A careful man, with three daughters to get back to
native_language: Ladino
skills: {Investigate: 3, Language: 3, Education: 2, Influence: 2, Will: 2, Notice: 1, Shoot: 1, Stealth: 1, Athletics: 1}
specialities:
  Language: [German, Italian, Turkish]
  Shoot: [Pistol and revolver]
education:
  Economics/Insurance: 2
  Law: 2
  Economics: 1
  Criminology: 1
  Criminology/Handwriting: 1
stunts: [It Is in My Notebook, That Is Not What You Said, Phrase Book]
possessions:
  - A file of eleven claims
  - The company's revolver, still in its grease
