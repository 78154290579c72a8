"""The starter is printed with the pictures that it has on screen."""

from pathlib import Path

from PIL import Image

from foc.content import starter
from foc.paper.sources import from_files, the_starter


def test_the_starter_has_its_faces_its_plan_and_its_creature():
    material = the_starter()
    assert material.portrait(material.investigators[0]) == starter.picture("art/hedwig.png")
    assert all(map(material.portrait, (*material.investigators, *material.npcs)))
    assert {"art/sleeping-car.png", "art/the-lender.png"} <= set(material.pictures)


def test_a_chapter_beside_it_keeps_its_own_picture_of_the_same_name(tmp_path):
    (tmp_path / "art").mkdir()
    Image.new("RGB", (8, 8), "red").save(tmp_path / "art/the-lender.png")
    chapter = Path(tmp_path, "mine.yaml")
    chapter.write_text("title: Mine\nscenes:\n- name: One\n  handouts:\n  - {name: It, picture: art/the-lender.png}\n")
    material = from_files(the_starter(), [str(chapter)], "handouts")
    assert material.pictures["art/the-lender.png"] != starter.picture("art/the-lender.png")
