"""An export's pictures are taken out of it piece by piece."""

import json
from base64 import b64encode

import pytest

from foc.rules import BadInput
from foc.store import lifting

PICTURES = {"a" * 64: b"\x89PNG" + bytes(range(256)), "b" * 64: b"\xff\xd8\xff\xe0" + bytes(100)}
CODED = {digest: b64encode(data).decode() for digest, data in PICTURES.items()}
LOOKALIKE = json.dumps(CODED)


@pytest.mark.parametrize("piece", [1, 7, 100, 10_000])
@pytest.mark.parametrize("indent", [None, 2])
def test_only_the_pictures_are_lifted_wherever_the_pieces_end(tmp_path, monkeypatch, piece, indent):
    monkeypatch.setattr(lifting, "_PIECE", piece)
    written = json.dumps({"title": LOOKALIKE, "pictures": CODED}, indent=indent)
    (path := tmp_path / "a.json").write_bytes(written.encode())
    kept = {}
    left = lifting.without_pictures(path, kept.update)
    assert kept == PICTURES
    assert left.decode() == json.dumps({"title": LOOKALIKE, "pictures": dict.fromkeys(CODED, "")}, indent=indent)


def test_pictures_do_not_count_towards_what_is_held_in_memory(tmp_path, monkeypatch):
    monkeypatch.setattr(lifting, "MOST_LEFT", 2_000)
    many = {f"{n:064x}": CODED["a" * 64] for n in range(10)}
    (path := tmp_path / "a.json").write_text(json.dumps(many))
    assert len(json.loads(lifting.without_pictures(path, {}.update))) == 10
    path.write_text(json.dumps(list(many.values())))
    with pytest.raises(BadInput, match="larger than 2,000 bytes"):
        lifting.without_pictures(path, {}.update)
