# An investigator for Fate of Cthulhu. Only the name is needed; the rest can be found out in play.
# `foc check THIS-FILE` tells what is against the rules and what is still blank.
# A # begins a comment. Letter case does not matter.
format: 1
name: New investigator
player:
description:

# Five aspects: who you are, what keeps going wrong, and three more.
high_concept:    # such as: Reporter who has burnt every bridge
trouble:         # such as: Owes money to the wrong people
aspects:
  -
  -
  -

native_language:

# Two skills at 3 (Good), three at 2 (Fair) and four at 1 (Average). Those left blank are at 0.
skills:
  Athletics:
  Burglary:
  Crafts:        # has specialities
  Drive:         # has specialities
  Education:     # brings fields
  Fight:         # has specialities
  Influence:
  Investigate:
  Language:      # has specialities
  Magic:
  Notice:
  Physique:
  Shoot:         # has specialities
  Stealth:
  Will:

# One is free for each rank in the skill. Each one more costs a point of refresh.
specialities:
  Crafts:        # such as: Photography, Locksmithing
  Drive:         # such as: Automobile
  Fight:         # such as: Unarmed, Knives
  Language:      # such as: French, Latin
  Shoot:         # such as: Shotgun

# Education 1 brings three fields at 1; Education 2 adds two at 2; Education 3 adds one at 3.
# A discipline stops at 2. A subdiscipline, after a slash, needs its discipline and may go higher.
education:
  # History: 1
  # History/Medieval: 2

# Three are free. Each one more costs a point of refresh, which starts at 3 and cannot go below 1.
# For a stunt that comes with the game, its name is enough.
stunts:
  # - name: Nose for a Story
  #   text: +2 to Investigate when going through old newspapers

possessions:
  # - A notebook

# Good (+3), or one step off if the Keeper agrees.
sanity: 3
