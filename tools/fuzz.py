"""Feed mangled input to all that reads what people type or send.

    nice python tools/fuzz.py [--minutes 3] [--seed 1] [commands dice blocks scenarios files pictures exports campaigns]

A refusal is a right answer. A finding is any other exception, or an input that takes over two seconds of the
processor (ten for a scenario). Each is printed once, with the input, and the exit status is then 1. The mangling is
blind: it is not guided by coverage.
"""

import argparse
import io
import json
import re
import sys
import traceback
import warnings
import zipfile
import zlib
from collections import Counter
from contextlib import suppress
from functools import partial
from html import escape
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import monotonic, process_time

sys.path.insert(0, str(ROOT := Path(__file__).parents[1]))  # the tests have the random player and the layouts

from PIL import Image

from foc import coc, files
from foc.campaign.language.lexer import MAX_LINE
from foc.content import compendium
from foc.files.chapters import chapter_file
from foc.files.pictures import clean_picture
from foc.rules import BadInput, Refusal
from foc.rules.dice import RealDice
from foc.rules.dice_sums import average, maximum
from foc.rules.house import BY_THE_BOOK
from foc.scenarios.accepting import accepted, source_of
from foc.scenarios.edits import replayed
from foc.scenarios.proposal import Drop, Merge, Split, TakeBack
from foc.scenarios.reading import Read, read_scenario
from foc.store import Campaign, exporting
from foc.store.database import FileTrouble
from foc.store.shelf import ReadyShelf
from foc.store.verifying import require_sound, verify
from tests.campaign.improvising import Improviser, Shelf, seats, staged
from tests.coc import test_exports, test_layouts
from tests.documents import test_packed

SLOW, SLOW_SCENARIO = 2.0, 10.0  # a scenario may have dozens of pictures to cut out
ODDITIES = [
    *"\"'“”‘’,.:;/\\()[]{}<>@#%&*+-=!?|~_$^`×–—−\n\r\t\0\x1b\x7f\xa0\xad\u200b\u2028\u202e\ufeff\u0301\ud800",
    *"²½٣９ßİıǆſK🌫",  # digits and letters that int(), case folding or a console may trip on
    *[
        "--",
        '""',
        "{0}",
        "{n:x}",
        "%s",
        "0",
        "00",
        "-0",
        "-1",
        "999",
        "1000",
        "1e9",
        "nan",
        "inf",
        "9" * 20,
        "9" * 5000,
    ],
    *["1d0", "0d6", "999d999", "d%", "1/1d6", "0001-01-01", "9999-12-31", "31 February 1923", "999 years", " and "],
]
VALUES = [None, True, -1, 0, 1.5, 2**63, 10**30, 1e308, "", "x", "game", "²", "9" * 5000, [], [None], {}, {"": {}}]
DICE = ["1/1D6", "0/1d4+1", "(2D6+6)x5", "1W10/1W100", "3d6-1", "d%", "+0-", "+1 0 -1", "-2", "1D6 magic points; 1 SAN"]


def mangled(random, text, others):
    for _ in range(random.choice([1, 1, 1, 2, 3, 8])):
        start = random.randint(0, len(text))
        end = start + random.choice([0, 0, 1, 1, 3, 10, 60])
        if random.random() < 0.5 and (words := list(re.finditer(r"\d+" if random.random() < 0.4 else r"\S+", text))):
            start, end = random.choice(words).span()
        piece, other = text[start:end], random.choice(others)
        at, oddity = random.randint(0, len(other)), random.choice(ODDITIES)
        many = random.choice([2, 2, 2, 3, 3, 10, 50, 2000])
        choices = ["", oddity, oddity, piece + oddity, piece.swapcase(), other[at : at + random.randint(1, 40)]]
        choices += [random.choice(other.split() or [""]), random.choice([piece, f"{piece} ", oddity])[:60] * many]
        text = (text[:start] + random.choice(choices) + text[end:])[:200_000]
    return text


def mangled_data(random, data):
    """JSON that is still JSON, with one value dropped, or swapped for an odd one or for another of its own."""
    places, nests = [], [data := json.loads(json.dumps(data))]
    for nest in nests:
        for key in list(nest) if isinstance(nest, dict) else range(len(nest)):
            places.append((nest, key))
            nests += [nest[key]] if isinstance(nest[key], dict | list) else []
    (nest, key), (other, its) = random.choices(places, k=2)
    if random.random() < 0.2:
        del nest[key]
    else:
        nest[key] = json.loads(json.dumps(random.choice([other[its], random.choice(VALUES)])))
    return json.dumps(data)


def mangled_bytes(random, data):
    data = bytearray(data)
    for _ in range(random.choice([1, 1, 2, 5, 30])):
        data[random.randrange(len(data))] = random.choice([0, 1, 2, 5, 48, 255, random.randrange(256)])
    return bytes(data[: random.choice([None] * 9 + [random.randrange(len(data))])])


def mangled_zip(random, data):
    """A sound zip with one member mangled."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        texts = {name: archive.read(name).decode() for name in archive.namelist()}
    name = random.choices(list(texts), [len(text) for text in texts.values()])[0]
    texts[name] = mangled(random, texts[name], list(texts.values()))
    return test_packed.zipped({name: text.encode(errors="replace") for name, text in texts.items()})


def mangled_pdf(random, data):
    """With some streams of text, objects or letters mangled. PDFium finds its way despite the wrong lengths."""

    def spoil(stream):
        with suppress(zlib.error):
            if random.random() < 0.5 and re.search(
                r"T[jJ]\b|bfchar|/Type", text := zlib.decompress(stream[0]).decode("latin-1")
            ):
                return zlib.compress(mangled(random, text, [text]).encode("latin-1", "replace"))
        return stream[0]

    return re.sub(rb"(?s)(?<=\bstream\n).*?(?=\nendstream)", spoil, data)


def commands(random):
    """The random player's lines, from every seat, in games that go on with whatever was accepted."""

    def play(campaign, line, seat):
        campaign.complete(line[: random.randint(0, min(len(line), MAX_LINE))], seat)
        campaign.do(line, seat, shelf=Shelf())
        for onlooker in seats(campaign):
            campaign.view(onlooker)
            campaign.log(onlooker, 1)

    def reopen(campaign):
        if require_sound(campaign._db, Path("game")) != campaign.state:
            raise AssertionError("the log does not lead to the state")

    while True:
        with staged(seed := random.randrange(10**6)) as campaign:
            lines = []
            for seat, line in Improviser(campaign, seed).moves(60):
                lines.append(line)
                line = line if random.random() < 0.15 else mangled(random, line, lines)
                yield line, partial(play, campaign, line, seat)
            yield f"the game of seed {seed}", partial(reopen, campaign)


def dice(random):
    def read(text):
        if (mean := average(text)) is not None and mean > maximum(text):
            raise AssertionError("the mean is above the maximum")
        for count in (3, 4):
            with suppress(BadInput):
                if abs(RealDice(text).throw(count).total) > count:
                    raise AssertionError("no dice show that")
        coc.spell_cost(text, random.choice([6, 7]))
        coc.sanity_value(text)

    while True:
        yield (text := mangled(random, random.choice(DICE), DICE)), partial(read, text)


def blocks(random):
    """Whatever is read must convert, to a character that a file can hold."""

    def read(data):
        for block in coc.read_stat_blocks(data)[:20]:  # a repeated line makes thousands
            written = files.character_to_bytes(coc.convert(block).character, "json")
            try:
                files.character_from_bytes(written, compendium=compendium())
            except Refusal as refusal:
                raise AssertionError(f"its file cannot be read: {refusal}") from None

    texts = [layout.partition("\n=> ")[0] for layout in test_layouts.LAYOUTS.values()]
    skill = ("Bite", "weapon", {"value": 40, "range": {"normal": {"damage": "1d6"}}})
    exports = [test_exports.DHOLES_HOUSE, test_exports.COCHAR, test_exports.foundry("system", skill)]
    while True:
        is_json = random.random() < 0.2
        text = mangled_data(random, random.choice(exports)) if is_json else mangled(random, random.choice(texts), texts)
        data = text.encode(random.choice(["utf-8"] * 8 + ["utf-16", "cp1252"]), "replace")
        yield data, partial(read, random.choice([data, data, text]))


def scenarios(random):
    """Whatever is read, however it is reviewed, must make a chapter that a file can hold and a campaign can load."""

    def read(data, name, pages, random):
        if not isinstance(found := read_scenario(data, name, pages, "", BY_THE_BOOK, lambda done, total: None), Read):
            return
        proposal = found.proposal
        keys = [*proposal.keys, *(one.key for one in (*proposal.parts, *proposal.pieces, *proposal.losses))]
        edits = [random.choice([Merge, Split, Drop, TakeBack])(key) for key in random.choices(keys, k=4)]
        chapter, pictures = accepted(replayed(proposal, edits), data, source_of(data, name))
        try:
            files.chapter_from_bytes(chapter_file(chapter, "chapter.json", BY_THE_BOOK, pictures))
            with Campaign.in_memory() as campaign:
                for _ in range(2):
                    campaign.do("chapter load scenario", shelf=ReadyShelf(chapter, pictures))
                campaign.view()
        except Refusal as refusal:
            raise AssertionError(f"its chapter is refused: {refusal}") from None

    def word(text):
        lines = (re.fullmatch(r"(#*) ?(.*)", escape(line)).groups() for line in text.splitlines())
        styled = ((words, f'<w:pStyle w:val="Heading{len(level)}"/>' if level else "") for level, words in lines)
        return test_packed.word("".join(test_packed.paragraph(words, style=style) for words, style in styled))

    paths = sorted(path for path in ROOT.glob("tests/scenarios/passages/*") if path.suffix != ".json")
    texts = {path.name: path.read_text(encoding="utf-8") for path in paths}
    pdfs = [path.read_bytes() for path in sorted(ROOT.glob("tests/documents/scenario/*.pdf"))]
    while True:
        name, kind = random.choice(list(texts)), random.choices(["text", "word", "notes", "pdf"], [6, 2, 1, 1])[0]
        lines, pages = (texts[name] + random.choice(list(texts.values()))).splitlines(keepends=True), ""
        runs = (lines[(at := random.randrange(len(lines))) : at + random.choice([1, 3, 12])] for _ in range(6))
        text = mangled(random, "".join(line for run in runs for line in run), list(texts.values()))[:40_000]
        if kind == "text":
            data = text.encode(random.choice(["utf-8"] * 8 + ["utf-16", "cp1252"]), "replace")
        elif kind == "pdf":
            data, pages = random.choice(pdfs), f"{(first := random.randint(1, 5))}-{first + 1}"
        else:
            text = text.encode(errors="replace").decode()
            data = word(text) if kind == "word" else test_packed.zipped(test_packed.VAULT | {f"Salt/{name}": text})
        if random.random() < 0.15:
            data = mangled_bytes(random, data)
        elif kind == "pdf" or (kind != "text" and random.random() < 0.5):
            data = (mangled_pdf if kind == "pdf" else mangled_zip)(random, data)
        yield data, partial(read, data, name if kind == "text" else kind, pages, Random(len(data)))


def typed_files(random):
    texts = {path: path.read_text(encoding="utf-8") for path in sorted(ROOT.glob("examples/cha*/*"))}
    while True:
        path = random.choice(list(texts))
        data = mangled(random, texts[path], list(texts.values())).encode(errors="replace")
        read = files.chapter_from_bytes if path.parent.name == "chapters" else files.character_from_bytes
        yield data, partial(read, data, compendium=compendium())


def pictures(random):
    warnings.simplefilter("ignore")  # Pillow remarks on each spoilt tag
    exif, sound = Image.Exif(), []
    exif.update({0x0112: 6, 0x010F: "A camera", 0x011A: 72.0})  # turned on its side
    for kind, mode in ("PNG", "P"), ("JPEG", "RGB"), ("WEBP", "RGBA"), ("GIF", "P"), ("BMP", "RGB"), ("TIFF", "L"):
        Image.new(mode, (12, 7), "teal").save(drawn := io.BytesIO(), kind, exif=exif)
        sound.append(drawn.getvalue())
    while True:
        picture = random.choice(sound)
        data = mangled_bytes(random, picture[:200]) + picture[200:]  # its header
        yield data, partial(clean_picture, data, "picture")


def exports(random):
    """Whatever is imported must open."""

    def read(source, target, text):
        source.write_text(text, encoding="utf-8")
        target.unlink(missing_ok=True)
        try:
            exporting.import_(source, target)
        except FileTrouble as trouble:  # here it is the right answer
            raise BadInput(trouble.rule, "Refused.") from None
        with Campaign.open(target) as campaign:
            campaign.log()

    while True:
        with TemporaryDirectory() as folder:
            with staged(random.randrange(10**6), Campaign.create(path := Path(folder, "game.foc"))):
                document = json.loads(b"".join(exporting.exported(path)))
            for _ in range(200):
                text = mangled_data(random, document)
                yield text, partial(read, Path(folder, "game.json"), Path(folder, "new.foc"), text)


def campaigns(random):
    """A campaign's file with a few bytes changed. One that cannot be opened is left as it is."""

    def read(path, data):
        path.write_bytes(data)
        for look in (verify, lambda path: list(exporting.exported(path))):
            with suppress(FileTrouble):
                look(path)
        try:
            with Campaign.open(path) as campaign:
                campaign.view()
                campaign.log()
                campaign.do("undo")
        except FileTrouble as trouble:
            if path.read_bytes() != data:
                raise AssertionError("a damaged file was changed") from None
            raise BadInput(trouble.rule, "Refused.") from None

    while True:
        with TemporaryDirectory() as folder:
            staged(seed := random.randrange(10**6), Campaign.create(path := Path(folder, "game.foc"))).close()
            sound = path.read_bytes()
            used = [place for place, byte in enumerate(sound) if byte]
            for _ in range(200):
                changes = {random.choice(used): random.randrange(256) for _ in range(random.choice([1, 1, 3]))}
                data = bytearray(sound)
                for place, byte in changes.items():
                    data[place] = byte
                yield f"the game of seed {seed}, with {changes}", partial(read, path, data)


TARGETS = {
    "commands": commands,
    "dice": dice,
    "blocks": blocks,
    "scenarios": scenarios,
    "files": typed_files,
    "pictures": pictures,
    "exports": exports,
    "campaigns": campaigns,
}


def trial(run, slow=SLOW):
    """`taken`, `refused`, or a finding: where it arose, and what it says."""
    began, outcome, said = process_time(), "taken", ""
    try:
        try:
            run()
        except FileTrouble:
            raise
        except Refusal as refusal:
            outcome, said = "refused", refusal.message  # the wording may fail too
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        ours = [frame for frame in frames if Path(frame.filename).is_relative_to(ROOT / "src")] or frames
        return f"{type(error).__name__} at {Path(ours[-1].filename).name}:{ours[-1].lineno}", str(error)[:300]
    return (f"slow, {taken:.0f} s", "") if (taken := process_time() - began) > slow else (outcome, said)


def fuzz(name, seed, minutes):
    counts, began, worked = Counter(), monotonic(), process_time()
    for given, run in TARGETS[name](Random(seed)):
        outcome, said = trial(run, SLOW_SCENARIO if name == "scenarios" else SLOW)
        if outcome not in ("taken", "refused", *counts):
            shown = re.sub(r"(.{1,60}?)\1{20,}", lambda run: f"«{run[1]}»×{len(run[0]) // len(run[1])}", ascii(given))
            print(f"{name}: {outcome}: {said!a}\n    {shown[:3000]}", flush=True)
        counts[outcome] += 1
        if monotonic() > began + 60 * minutes:
            break
    total, taken, refused = counts.total(), counts.pop("taken", 0), counts.pop("refused", 0)
    spent = f"{minutes:g} minutes ({(process_time() - worked) / 60:.1f} of the processor)"
    print(f"{name}: {total:,} inputs in {spent}: {taken:,} taken, {refused:,} refused, {counts.total():,} findings")
    return counts.total()


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("targets", nargs="*", metavar="TARGET")
    parser.add_argument("--minutes", type=float, default=3, help="for each target")
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    if unknown := set(asked.targets) - set(TARGETS):
        parser.error(f"There is no target {unknown.pop()}.")
    sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)
    sys.exit(bool(sum(fuzz(name, asked.seed, asked.minutes) for name in asked.targets or TARGETS)))


if __name__ == "__main__":
    main()
