"""The typewriter, the pen and the pencil of handouts. Each comes from a package, with its licence."""

from importlib.resources import files
from pathlib import Path

_PACKAGED = {
    "typewriter": ("fontpkg_ibm_plex_mono", "IBMPlexMono-Medium.ttf"),
    "pen": ("fontpkg_dancing_script", "DancingScript[wght].ttf"),
    "pencil": ("fontpkg_caveat", "Caveat[wght].ttf"),
}


def font_files() -> dict[str, Path]:
    return {name: Path(str(files(package) / "files" / file)) for name, (package, file) in _PACKAGED.items()}
