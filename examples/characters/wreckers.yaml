# A mob: four nameless NPCs who act as one.
name: Wreckers
role: fair
members: 4
high_concept: Lanterns on the wrong headland
skills: {Fight: 2, Notice: 1, Stealth: 1}
specialities: {Fight: Boathook}
notes: They scatter if the lanterns go out.
