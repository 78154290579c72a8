import io
from random import Random

import pytest
from PIL import Image, ImageDraw

from foc.files.pictures import clean_picture, reduced
from foc.rules import BadInput


def drawn(kind, size=(12, 8)):
    """Red at its left end, and tagged as taken with the camera on its side."""
    picture, exif = Image.new("RGB", size, "blue"), Image.Exif()
    picture.paste("red", (0, 0, size[0] // 2, size[1]))
    exif.update({0x0112: 6, 0x010F: "A camera"})
    picture.save(data := io.BytesIO(), kind, exif=exif)
    return data.getvalue()


def cleaned(data):
    return Image.open(io.BytesIO(clean_picture(data, "picture")))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF"])
def test_a_picture_is_turned_upright_once_and_loses_its_tags(kind):
    picture = cleaned(drawn(kind))
    red, _, blue = picture.getpixel((4, 0))
    assert (picture.size, red > blue, dict(picture.getexif())) == ((8, 12), True, {})


def test_a_large_picture_is_made_to_suit_a_tv():
    assert cleaned(drawn("JPEG", (6000, 100))).size == (40, 2400)


def test_a_photograph_with_a_spoilt_tag_is_still_taken():
    sound = drawn("JPEG")
    spoilt = sound.replace(b"\x01\x0f\x00\x02", b"\x01\x01\x00\x02")  # the camera's name, as the height
    assert spoilt != sound
    assert cleaned(spoilt).size == (8, 12)


def test_a_picture_whose_pixels_cannot_be_found_is_refused():
    sound = drawn("TIFF")
    spoilt = sound.replace(b"\x11\x01\x04\x00", b"\x11\x01\x05\x00")  # their place, as a fraction
    with pytest.raises(BadInput, match="not a picture"):
        cleaned(spoilt)


def saved(picture, kind, **options):
    picture.save(data := io.BytesIO(), kind, **options)
    return data.getvalue()


def strip(mode, values):
    picture = Image.new(mode, (len(values), 1))
    for x, value in enumerate(values):
        picture.putpixel((x, 0), value)
    return picture


def pixels(data):
    picture = cleaned(data)
    return [picture.getpixel((x, 0)) for x in range(picture.width)]


BLACK, GREY, WHITE = (0, 0, 0), (51, 51, 51), (255, 255, 255)  # the grey is a fifth of white


@pytest.mark.parametrize(
    ("mode", "kind", "values"),
    [
        ("I;16", "PNG", [0, 13107, 65535]),
        ("I;16", "TIFF", [0, 13107, 65535]),
        ("I;16B", "TIFF", [0, 13107, 65535]),
        ("I", "TIFF", [0, 51, 255]),
        ("I", "TIFF", [0, 13107, 65535]),
        ("I", "TIFF", [0, 2**31 // 5, 2**31 - 1]),
        ("F", "TIFF", [0.0, 0.2, 1.0]),
        ("F", "TIFF", [-0.01, 0.2, 1.02]),
        ("F", "TIFF", [0.0, 51.0, 255.0]),
        ("L", "PNG", [0, 51, 255]),
        ("CMYK", "TIFF", [(0, 0, 0, 255), (0, 0, 0, 204), (0, 0, 0, 0)]),
    ],
)
def test_a_scan_keeps_its_greys(mode, kind, values):
    assert pixels(saved(strip(mode, values), kind)) == [BLACK, GREY, WHITE]


def test_a_dark_scan_stays_dark():
    assert pixels(saved(strip("I;16", [0, 257]), "PNG")) == [BLACK, (1, 1, 1)]


def test_a_scan_that_counts_from_white_is_not_a_negative():
    from_black = saved(strip("I;16", [0, 52428, 65535]), "TIFF")
    tag = b"\x06\x01\x03\x00\x01\x00\x00\x00"  # PhotometricInterpretation, one short
    assert pixels(from_black.replace(tag + b"\x01", tag + b"\x00")) == [WHITE, GREY, BLACK]


def test_a_deep_scan_is_turned_upright_once():
    assert cleaned(saved(strip("I;16", [0, 1, 2]), "TIFF", tiffinfo={0x0112: 6})).size == (1, 3)


@pytest.mark.parametrize(
    "data",
    [
        saved(strip("LA", [(0, 0), (51, 255)]), "PNG"),
        saved(strip("LA", [(0, 0), (51, 255)]), "TIFF"),
        saved(strip("L", [0, 51]).convert("P"), "PNG", transparency=0),
        saved(strip("L", [0, 51]).convert("P"), "GIF", transparency=0),
        saved(strip("I;16", [13106, 13107]), "PNG", transparency=13106),
    ],
    ids=["grey PNG", "grey TIFF", "palette PNG", "GIF", "16-bit PNG"],
)
def test_what_is_clear_stays_clear(data):
    clear, grey = pixels(data)
    assert (clear[3], grey) == (0, (*GREY, 255))


@pytest.mark.parametrize(("mode", "kind"), [("CMYK", "JPEG"), ("CMYK", "TIFF"), ("LAB", "TIFF"), ("YCbCr", "TIFF")])
def test_red_stays_red(mode, kind):
    red, green, blue = pixels(saved(Image.new("RGB", (8, 8), "red").convert(mode), kind))[0]
    assert (red > 235, green < 20, blue < 20) == (True, True, True)


def photograph(size=(400, 300)):
    """Soft shapes under a camera's grain."""
    noise = Random(1).randbytes
    shapes = Image.frombytes("RGB", (8, 6), noise(8 * 6 * 3)).resize(size, Image.Resampling.BICUBIC)
    return Image.blend(shapes, Image.frombytes("RGB", size, noise(size[0] * size[1] * 3)), 0.05)


def drawing():
    picture = Image.new("RGB", (800, 600), "ivory")
    pen = ImageDraw.Draw(picture)
    for n in range(20):
        pen.line((0, n * 30, 800, 600 - n * 20), "navy", 2)
        pen.text((20, n * 30), "The line from Trieste to Sofia, and every halt on it", "black", font_size=22)
    return picture


@pytest.mark.parametrize(
    ("mode", "kind"), [("RGB", "WEBP"), ("RGB", "PNG"), ("RGBA", "PNG"), ("L", "TIFF"), ("RGB", "BMP")]
)
def test_a_photograph_is_kept_as_one_whatever_it_came_as(mode, kind):
    exif = Image.Exif()
    exif[0x010F] = "A camera"
    kept = clean_picture(saved(photograph().convert(mode), kind, exif=exif, quality=90), "picture")
    assert Image.open(io.BytesIO(kept)).format == "JPEG"
    assert len(kept) < 400 * 300 / 2
    assert b"A camera" not in kept


@pytest.mark.parametrize("kind", ["PNG", "WEBP", "TIFF"])
def test_a_drawing_keeps_every_pixel(kind):
    assert cleaned(saved(drawing(), kind, lossless=True)).tobytes() == drawing().tobytes()


def test_a_photograph_with_a_clear_corner_keeps_it_also_when_reduced():
    torn = photograph().convert("RGBA")
    torn.paste((0, 0, 0, 0), (0, 0, 100, 100))
    kept = clean_picture(saved(torn, "PNG"), "picture")
    small = Image.open(io.BytesIO(reduced(kept, 160)))
    assert Image.open(io.BytesIO(kept)).tobytes() == torn.tobytes()
    assert (small.size, small.getpixel((5, 5))[3], small.getpixel((150, 110))[3]) == ((160, 120), 0, 255)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "GIF"])
def test_a_clean_picture_stays_as_it_is(kind):
    once = clean_picture(saved(photograph((300, 200)), kind), "map")
    assert clean_picture(once, "map") == once


@pytest.mark.parametrize("at", [2, -2, 10**9])
def test_a_comment_anywhere_in_a_clean_photograph_is_still_taken_out(at):
    once = clean_picture(saved(photograph((300, 200)), "JPEG"), "map")
    assert b"spoiler" not in clean_picture(once[:at] + b"\xff\xfe\0\x09spoiler" + once[at:], "map")
