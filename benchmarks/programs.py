"""`foc roll` beside the d20 library, and the reading of ever more stat blocks."""

import os
import random
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from functools import partial
from tempfile import TemporaryDirectory
from time import process_time

from foc.coc import convert, read_stat_blocks
from tests.coc.random_blocks import PROSE, random_block

from .figures import Figure, milliseconds, ratio, side_by_side


def measure_roll() -> Iterator[Figure]:
    foc = shutil.which("foc", path=sysconfig.get_path("scripts"))
    assert foc, "foc is not installed beside this Python"
    commands = [foc, "roll", "--skill", "3"], [sys.executable, "-c", "import d20; print(d20.roll('3d3 - 6 + 3'))"]
    with TemporaryDirectory() as compiled:  # both start from bytecode, as an installed program does
        env = os.environ | {"PYTHONPYCACHEPREFIX": compiled, "PYTHONDONTWRITEBYTECODE": ""}
        run = partial(subprocess.run, env=env, check=True, stdout=subprocess.DEVNULL)
        ours, theirs = side_by_side([partial(run, command) for command in commands], 40)
    measured = f"{ours / theirs:.2f} times: {milliseconds(ours)} against {milliseconds(theirs)}"
    yield Figure("`foc roll`, the whole process", "faster than one line with d20", measured, ours < theirs)


def measure_conversion() -> Iterator[Figure]:
    """Both sides read the same blocks, since some layouts cost more than others."""
    draw = random.Random(1)
    blocks = [f"{random_block(draw)[0]}\n\n{draw.choice(PROSE)}" for _ in range(1000)]
    whole, in_tenths = side_by_side(
        [partial(_convert_all, blocks, at_once) for at_once in (1000, 100)], 5, process_time
    )
    yield ratio("reading and converting 1,000 stat blocks", whole, in_tenths / 10, "100 blocks", 12)


def _convert_all(blocks: list[str], at_once: int) -> None:
    for start in range(0, len(blocks), at_once):
        text = "\n\n".join(blocks[start : start + at_once])
        assert len([convert(block) for block in read_stat_blocks(text)]) == at_once
