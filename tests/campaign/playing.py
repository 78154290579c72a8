"""A campaign in memory, with short ways to play it and to look at it."""

import pytest

from foc.campaign import KEEPER
from foc.campaign.things import Person
from foc.rules import Refusal
from foc.store import Campaign

PARTY = """
investigator add Linda Marsh Education 3 Will 3 Notice 2 Influence 2 Language 2 Investigate 1 Drive 1 Stealth 1
set Linda Athletics 1
set Linda concept Alienist with a doubt
set Linda trouble Cannot leave a question alone
set Linda aspect Trained in Vienna
set Linda native language English
speciality add Linda Language French
speciality add Linda Language German
field Linda Medicine 1
stunt add Linda Bedside Manner
investigator add Mark Fight 3 Athletics 3 Will 2 Shoot 2 Physique 2 Notice 1 Stealth 1 Drive 1 Crafts 1
set Mark concept Old soldier
set Mark trouble Sleeps badly
speciality add Mark Fight Knives
npc add Thomas main Will 3 Magic 1 Fight 1 --concept Cult leader --true-name Tomas Vasko --insane
"""


class Game:
    def __init__(self, script="", *, seed=1, campaign=None):
        self.campaign = campaign or Campaign.in_memory(seed=seed)
        self.play(script)

    def play(self, script, seat=KEEPER, **options):
        """Do each line, as the Keeper or as the investigator named. Gives all that the seat was told."""
        seat = self.campaign.seat(seat) if isinstance(seat, str) else seat
        lines = [line for line in map(str.strip, script.splitlines()) if line and not line.startswith("#")]
        return "\n".join(text for line in lines for text in self.campaign.do(line, seat, **options).told)

    def refused(self, line, seat=KEEPER):
        """The refusal of a line, which must have changed nothing."""
        before, entries = self.campaign.state, self.campaign.latest
        with pytest.raises(Refusal) as caught:
            self.play(line, seat)
        assert (self.campaign.state, self.campaign.latest) == (before, entries)
        return caught.value

    def view(self, seat=KEEPER):
        return self.campaign.view(self.campaign.seat(seat) if isinstance(seat, str) else seat)

    def __getitem__(self, name):
        [person] = [person for person in self.campaign.state.all(Person) if person.name.startswith(name)]
        return person

    def free_invokes(self, text):
        """Who holds how many on the aspect with these words; the Keeper is None."""
        state = self.campaign.state
        [aspect] = [aspect for aspect in state.aspects() if aspect.text == text]
        owners = [token.owner and state.get(Person, token.owner).name for token in state.free_invokes(aspect)]
        return {owner: owners.count(owner) for owner in owners}
