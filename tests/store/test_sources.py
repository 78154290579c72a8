from foc.store.sources import Sources

ABC = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"  # the example in the SHA-256 standard


def test_a_source_is_kept_once_under_its_hash(tmp_path):
    sources = Sources(tmp_path / "data")
    assert sources.find(ABC) is None
    assert sources.keep(b"abc") == sources.keep(b"abc") == ABC
    assert [path.read_bytes() for path in sources.folder.iterdir()] == [b"abc"]
    assert sources.find(ABC).read_bytes() == b"abc"


def test_only_a_hash_names_a_source(tmp_path):
    (tmp_path / "keys").write_text("secret")
    sources = Sources(tmp_path)
    sources.keep(b"abc")
    assert sources.find("../keys") is None
    assert sources.find("") is None
