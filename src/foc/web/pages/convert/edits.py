"""What the Keeper has changed on a converted sheet, before it is added."""

from msgspec import Struct
from msgspec.structs import replace

from foc.rules import Character, Rank


class Edits(Struct):
    """Ranks are of one setting of the switches, and None leaves one off."""

    texts: dict[str, str] = {}  # name, high_concept and notes
    ranks: dict[str, dict[str, Rank | None]] = {}  # by switches, then as `skills:Will`

    @property
    def name(self) -> str:
        return " ".join(self.texts.get("name", "").split())

    def applied(self, character: Character, switches: str) -> Character:
        ranks = self.ranks.get(switches, {})

        def part(name: str, converted: dict[str, Rank]) -> dict[str, Rank]:
            chosen = {one: ranks.get(f"{name}:{one}", rank) for one, rank in converted.items()}
            return {one: rank for one, rank in chosen.items() if rank is not None}

        skills = part("skills", character.skills)
        return replace(
            character,
            name=self.name or character.name,
            high_concept=self.texts.get("high_concept", character.high_concept),
            notes=self.texts.get("notes", character.notes),
            skills=skills,
            specialities={skill: names for skill, names in character.specialities.items() if skill in skills},
            education=part("education", character.education),
            sanity_value=ranks.get(":sanity_value", character.sanity_value),
            shock_value=ranks.get(":shock_value", character.shock_value),
        )


class Edit(Struct, frozen=True):
    """One field, as the page sends it."""

    number: int
    name: str
    value: str | Rank | None
    switches: str = ""
