"""What a scene out of earshot keeps from the rest of the table."""

from .state import State
from .things import Person, Scene, Thing


def is_unheard(state: State, thing: Thing) -> bool:
    """Whether it is in a scene that is out of earshot."""
    scene = state.find(Scene, state.where(thing))
    return scene is not None and scene.out_of_earshot


def party_as_known(state: State) -> list[Person]:
    """The investigators, and any who have died out of earshot. To leave those out would tell of it."""
    return [one for one in state.investigators_dead_or_alive() if not one.dead or is_unheard(state, one)]


def present_as_known(state: State) -> list[Person]:
    """Those of them who are played tonight."""
    return [one for one in party_as_known(state) if not one.absent]
