# A new investigator. Two aspects and two stunts are left to be found in play.
name: Linda Marsh
description: Keeps a consulting room above a bookshop, and two days a week at the county asylum.
high_concept: Alienist with a doubt
trouble: Cannot leave a question alone
aspects:
  - Trained in Vienna
native_language: English

skills:
  Good: [Education, Will]
  Fair: [Influence, Language, Notice]
  Average: [Athletics, Drive, Investigate, Stealth]

specialities:
  Language: [French, German]
  Drive: [Automobile]

education:
  Psychology: 2
  Psychology/Psychoanalysis: 3
  Medicine: 1
  Medicine/Psychiatry: 2
  Mathematics: 1
  Mathematics/Statistics: 1

stunts:
  - name: Bedside Manner
    text: +2 to Influence when calming a patient

sanity: Good
