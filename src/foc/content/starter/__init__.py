"""The starter chapter and its six investigators, as the files that a Keeper would write."""

from importlib.resources import files

_FOLDER = files(__name__)

CHAPTER = _FOLDER / "the-long-minute.yaml"
PARTY = tuple(
    _FOLDER / "investigators" / f"{name}.yaml"
    for name in ("hedwig-aumann", "bruno-furlan", "zinaida-belkina", "amos-tolliver")
)
SPARES = tuple(_FOLDER / "investigators" / f"{name}.yaml" for name in ("elias-navarro", "shirin-wadia"))
INVESTIGATORS = (*PARTY, *SPARES)


def picture(name: str) -> bytes:
    """By the name that the chapter or `portrait_of` gives it. tools/starter_art.py makes them."""
    return _FOLDER.joinpath(name).read_bytes()


def portrait_of(investigator: str) -> str:
    return f"art/{investigator.split()[0].lower()}.png"
