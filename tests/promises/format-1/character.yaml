format: 1
name: Linda Marsh
high_concept: Alienist with a doubt
trouble: Cannot leave a question alone
native_language: English
skills:
  Education: 3
  Will: 3
  Notice: 2
  Influence: 2
  Language: 2
  Investigate: 1
  Magic: 1
  Stealth: 1
  Athletics: 1
specialities:
  Language: [Latin, German]
education:
  Medicine: 1
spells:
  - name: Blessing of the Black Pharaoh
    text: A dark patron's frown settles on the place, and other sorcery comes harder.
    kind: advantage
    difficulty: 3
    sanity_value: 1
    power: 2
    aspect: Nyarlathotep frowns on magic here
sanity: 3
mythos: 1
in_play: true
fate_points: 3
psychoses:
  - severity: severe
    text: Counts every door
tomes_read:
  - De Umbris
skill_points: 1
milestones:
  changes: 1
