def test_smoke(room):
    room.serve(demo=True)
    k, tv, p = room.keeper(), room.tv(), room.phone()
    print(p.text())
    k.type("Command", "aspect add Fog", enter=True)
    assert "Fog" in tv.text()
