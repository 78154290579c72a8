import io

import pytest
from PIL import Image

from foc.files.pictures import clean_picture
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
