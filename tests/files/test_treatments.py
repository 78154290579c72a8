"""Cropping and toning."""

import io

import pytest
from PIL import Image

from foc.campaign.treatments import Tone, Treatment
from foc.files.pictures import clean_picture, proofs
from foc.rules.boxes import Box


def saved(picture, kind, **options):
    picture.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def treated(data, **how):
    return Image.open(io.BytesIO(clean_picture(data, "me", Treatment(**how))))


def test_a_phones_photograph_is_cropped_as_it_is_seen_and_at_its_full_sharpness():
    lying = Image.new("RGB", (4000, 3000), "blue")
    lying.paste("red", (0, 0, 2000, 3000))  # the upper half, once it is turned clockwise
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "A maker"
    data = saved(lying, "JPEG", exif=exif)
    kept = treated(data, crop=Box(0, 0, 500, 375))
    assert (kept.size, dict(kept.getexif())) == ((1500, 1500), {})
    assert kept.getchannel("B").getextrema()[1] < 10
    assert {Image.open(io.BytesIO(one)).size for one in proofs(data, "me", 400).values()} == {(300, 400)}


def test_the_least_crop_of_a_tiny_picture_is_a_pixel():
    assert treated(saved(Image.new("RGB", (3, 3)), "PNG"), crop=Box(990, 990, 1000, 1000)).size == (1, 1)


def test_sepia_is_brown_and_silver_grey_even_for_a_picture_that_we_made():
    ours = clean_picture(saved(Image.new("RGB", (40, 40), (0, 160, 255)), "JPEG"), "me")
    red, green, blue = treated(ours, tone=Tone.SEPIA).getpixel((0, 0))
    assert red > green + 20 > blue + 40
    silver = treated(ours, tone=Tone.SILVER).getpixel((0, 0))
    assert max(silver) - min(silver) < 10


@pytest.mark.parametrize("tone", Tone)
def test_what_is_clear_stays_clear(tone):
    assert treated(saved(Image.new("RGBA", (4, 4), (9, 9, 9, 0)), "PNG"), tone=tone).getpixel((0, 0))[3] == 0
