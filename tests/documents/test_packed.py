"""Word files, and folders and zips of notes."""

import io
import zipfile

import pytest

from foc.documents.model import Heading, Picture, Table
from foc.documents.reading import read_document, read_source
from foc.rules import BadInput

BODY = "The tide has not gone out since Easter, and nobody in the village will say why."
OFFICE = "http://schemas.openxmlformats.org"

VAULT = {
    "Salt/Overview.md": "Start at [[Quay]], then [[Chapel]]. Beware of [[Verger]].",
    "Salt/Chapel.md": "Cold.\n![[Hymn]]\n![[Verger]]\n\n## Font\n![[map.png|300]]",
    "Salt/Hymn.md": "> You hear singing.\n\n![[Chapel]]",
    "Salt/Quay.md": "# The quay\n\nWet.",
    "Salt/NPCs/Verger.md": "Old.",
    "Salt/Rooms/Room 10.md": "Ten.",
    "Salt/Rooms/Room 2.md": "Two.",
    "Salt/files/map.png": "pixels",
    "Salt/Templates/NPC.md": "{{title}}",
    "Salt/.obsidian/notes.md": "Settings.",
}


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def told(document):
    return [
        f"{'#' * block.level} {block.text}" if isinstance(block, Heading) else block.text for block in document.blocks
    ]


def word(body, relations="", **files):
    spaces = (
        f'xmlns:w="{OFFICE}/wordprocessingml/2006/main" xmlns:r="{OFFICE}/officeDocument/2006/relationships" '
        'xmlns:v="urn:schemas-microsoft-com:vml"'
    )
    package = f'xmlns="{OFFICE}/package/2006/relationships"'
    return zipped(
        {
            "[Content_Types].xml": f'<Types xmlns="{OFFICE}/package/2006/content-types"/>',
            "word/document.xml": f"<w:document {spaces}><w:body>{body}</w:body></w:document>",
            "word/_rels/document.xml.rels": f"<Relationships {package}>{relations}</Relationships>",
            **{f"word/media/{name}.png": data for name, data in files.items()},
        }
    )


def paragraph(text, run="", style=""):
    return f"<w:p><w:pPr>{style}</w:pPr><w:r><w:rPr>{run}</w:rPr><w:t>{text}</w:t></w:r></w:p>"


def test_notes_come_as_the_links_lead_and_each_once():
    document = read_document(zipped(VAULT), "vault.zip")
    assert document.title == "Salt"
    assert told(document) == [
        *("# Overview", "Start at Quay, then Chapel. Beware of Verger.", "# The quay", "Wet."),
        *("# Chapel", "Cold.", "You hear singing.", "Chapel", "Verger", "## Font", "map"),
        *("# NPCs", "## Verger", "Old.", "# Rooms", "## Room 2", "Two.", "## Room 10", "Ten."),
    ]
    assert Picture(text="map", data=b"pixels") in document.blocks


def test_a_folder_reads_as_its_zip(tmp_path):
    for name, text in VAULT.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    assert read_document(read_source(tmp_path / "Salt"), "Salt") == read_document(zipped(VAULT))


def test_reading_can_be_cancelled():
    def progress(done, total):
        if done == 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        read_document(zipped(VAULT), progress=progress)


def test_a_zipped_web_page_has_its_pictures():
    files = {"Salt.html": '<h1>Nave</h1><img src="images/image%201.png">', "images/image 1.png": "pixels"}
    assert read_document(zipped(files)).blocks == (Heading(text="Nave", level=1), Picture(data=b"pixels"))


def test_word():
    cells = "".join(f"<w:tc>{paragraph(text)}</w:tc>" for text in ("STR", "60"))
    body = [
        paragraph("Salt", style='<w:pStyle w:val="Heading1"/>'),
        paragraph("The nave", run='<w:sz w:val="32"/>'),
        paragraph(BODY),
        paragraph("You are cold.", style='<w:ind w:left="720"/>'),
        "<w:p><w:r><w:t>HP 12</w:t><w:tab/><w:t>MP 9</w:t></w:r></w:p>",
        f"<w:tbl><w:tr>{cells}</w:tr></w:tbl>",
        '<w:p><w:r><w:pict><v:shape><v:imagedata r:id="a"/></v:shape></w:pict></w:r></w:p>',
    ]
    relation = f'<Relationship Id="a" Type="{OFFICE}/officeDocument/2006/relationships/image" Target="media/map.png"/>'
    document = read_document(word("".join(body), relation, map="pixels"))
    assert told(document)[:3] == ["# Salt", "## The nave", BODY]
    aloud, figures, table, picture = document.blocks[3:]
    assert (aloud.quoted, figures.lines, picture.data) == (True, ["HP 12\tMP 9"], b"pixels")
    assert table == Table(rows=(("STR", "60"),))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: word("<w:p>"), "Word file is damaged"),
        (lambda: word(" " * 20_000_001), "20,000,000"),
        (lambda: zipped({"a.md": "a" * 3_000_000, "b.md": "b" * 3_000_000}), "5,000,000"),
        (lambda: zipped({"a.pdf": "%PDF-"}), "no Markdown"),
        (lambda: zipped({"[Content_Types].xml": "", "xl/workbook.xml": ""}), "an Office file"),
    ],
)
def test_a_refusal_names_the_cause(make, cause):
    with pytest.raises(BadInput, match=cause):
        read_document(make())
