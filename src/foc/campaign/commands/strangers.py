"""Strangers"""

from msgspec.structs import replace

from foc.rules.refusal import BadInput

from ..events import event
from ..language.listed import Language
from ..language.references import Rollable
from ..language.values import Name, SetOutName, Words
from ..language.verbs import verb
from ..strangers import drawn_by
from ..table import Table
from .characters import welcome

MET = event("npc.stranger", "{who}: {trade}, in {language:term}. {manner}. {want}.")


@verb("stranger", examples=["stranger", "stranger --language Slovene --trade Signalman"])
def add_stranger(
    table: Table,
    name: SetOutName = "",
    *,
    language: Language = "",
    trade: Name = "",
    skill: Rollable | None = None,
    manner: Words = "",
    want: Words = "",
) -> None:
    """Bring on a passer-by. Whatever you leave out is drawn from lists, with a name that suits the place and 1923.

    The players see the name and the trade. The manner and the want are hidden aspects.
    """
    lists = table.context.compendium.strangers()
    is_listed = language in lists.names
    if language and not (is_listed or name):
        refusal = BadInput("no-names", "There are no {language:term} names in the lists.", language=language)
        raise refusal.instead("Give a name, or choose {languages:term or}.", languages=list(lists.names))
    drawn = drawn_by(
        table.context.mint(), table, lists, table.context.translate, language=language if is_listed else ""
    )
    given = {"name": name, "language": language, "trade": trade, "skill": skill, "manner": manner, "want": want}
    met = replace(drawn, **{trait: value for trait, value in given.items() if value})
    table.threw_dice |= not all(given.values())  # so no preview promises one who does not come
    who = welcome(table, met.sheet)
    table.whisper(MET, who=who, trade=met.trade, language=met.language, manner=met.manner, want=met.want)
