# An NPC, a mob or a creature for Fate of Cthulhu. Only the name is needed.
# `foc check THIS-FILE` tells what is against the rules.
# A # begins a comment. Letter case does not matter.
format: 1
name: A stranger     # what the players call it
true_name:           # what they may find out
description:

# main or supporting; or, for a nameless NPC, its tier: average, fair or good.
role: supporting
members:             # how many, for a mob of nameless NPCs

high_concept:
trouble:
aspects:
  -
revealed:            # those of the aspects that the players know

# No pyramid binds a named NPC. A nameless one has two skills at 1, and one at each rank up to its tier.
skills:
  Athletics:
  Fight:
  Influence:
  Magic:
  Notice:
  Physique:
  Shoot:
  Stealth:
  Will:
mythos:

sanity_value:        # what the sight of it does to others: 1 and up for a creature
shock_value:         # the same, for a sight that is horrid but mundane
already_insane: no   # yes: it takes no Sanity tests

stunts:
  # - name: Lurker
  #   text: +2 to Stealth when under water

# For a spell that comes with the game, its name is enough.
spells:
  # - Agony of Leng

possessions:
notes:               # for the Keeper's eyes
