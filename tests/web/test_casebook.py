"""The casebook's screens."""

import re
from html import unescape

import pytest

from foc.campaign import KEEPER, SCREEN
from foc.campaign.things import Question
from tests.web.visiting import hosting

FRONT = "tab=casebook"
AN_EVENING = [
    "investigator add Linda Notice 2",
    "investigator add Mark",
    "session start",
    "scene start The quay --place Trieste",
    "npc add Porter",
    "clue add The tide --text It turns at four. --from Porter --to Linda",
]


@pytest.fixture
def table(tmp_path):
    with hosting(tmp_path, lines=AN_EVENING) as table:
        table.linda, table.mark = table.campaign.seat("Linda"), table.campaign.seat("Mark")
        yield table


def play(table, *lines):
    for line in lines:
        table.campaign.do(line)


def gather(table, numbers):
    for n in numbers:
        play(table, f"handout add Letter{n:03} --text {'Come at once. ' * 20} --to Linda")
        play(table, f"clue add Clue{n:03} --text A wet ticket --from Porter", f"thing add Key{n:03} --to Mark")


def main(table, query=FRONT, seat=None):
    seat = seat or table.linda
    return table.regions(seat, "casebook" if seat.is_keeper else "", query)["main"]


def page_of(table, name):
    [link] = (link for link in table.campaign.casebook(KEEPER).index() if link.name == name)
    return f"part=page&id={link.id}"


def turns_in(html):
    return [unescape(query) for query in re.findall(r'data-go="casebook" href="\?([^"]+)"', html)]


def test_a_fate_point_changes_only_the_top_of_an_open_casebook_however_full(table):
    def pushed(line, query):
        before = table.regions(table.linda, query=query)
        play(table, line)
        return {name for name, html in table.regions(table.linda, query=query).items() if html != before[name]}

    gather(table, range(30))
    for query in (FRONT, "part=index&kind=clue", page_of(table, "Porter"), page_of(table, "Mark")):
        assert (pushed("fate Linda +1", query), pushed("fate Mark +1", query)) == ({"top"}, set())


def test_neither_the_front_page_nor_a_persons_grows_with_the_campaign(table):
    gather(table, range(10))
    queries = FRONT, page_of(table, "Porter"), page_of(table, "Trieste")
    early = [main(table, query).count("<") for query in queries]
    gather(table, range(10, 30))
    assert "Letter029" in main(table)
    assert [main(table, query).count("<") for query in queries] == early


@pytest.mark.parametrize("who", ["keeper", "Linda"])
def test_links_lead_from_the_front_to_every_page_and_none_is_dead(table, who):
    gather(table, range(26))
    addresses, titles = [FRONT], set()
    for address in addresses:
        html = main(table, address, table.campaign.seat(who))
        titles.update(re.findall('<h2 tabindex="-1">([^<]+)', html))
        addresses += [query for query in dict.fromkeys(turns_in(html)) if query not in addresses]
    wanted = {f"{kind}{n:03}" for kind in ("Letter", "Clue", "Key") for n in range(26)} | {"Porter", "Trieste", "Mark"}
    assert (wanted - titles, "No such page" in titles) == (set(), False)


def test_a_person_a_place_and_a_clue_are_linked_both_ways(table):
    pages = {page_of(table, name) for name in ("Porter", "Trieste", "The tide")}
    for page in pages:
        assert pages - {page} <= set(turns_in(main(table, page)))
    assert "It turns at four." in main(table, page_of(table, "Porter"))


@pytest.mark.parametrize(("number", "first"), [("0", 29), ("-1", 29), ("x", 29), ("9" * 5000, 29), ("2", 5), ("7", 5)])
def test_a_page_that_an_index_lacks_is_its_first_or_its_last(table, number, first):
    gather(table, range(30))
    assert re.search(r"Letter(\d+)", main(table, f"part=index&kind=handout&page={number}"))[1] == f"{first:03}"


def test_people_are_listed_in_the_readers_alphabet_after_the_party(table):
    play(table, "npc add Åke", "npc add Zelda", "npc add Bo")

    def names(language):
        html = table.regions(table.linda, query="part=index&kind=person", language=language)["main"]
        return " ".join(re.findall(r"\b(?:Linda|Mark|Åke|Zelda|Bo|Porter)\b", html))

    assert (names("en"), names("sv")) == ("Linda Mark Åke Bo Porter Zelda", "Linda Mark Bo Porter Zelda Åke")


def test_a_page_that_a_seat_may_not_know_is_just_like_one_that_never_was(table):
    play(table, "handout add The will --text All to the cat. --to Linda", "npc add Ghoul --hidden")
    nothing = main(table, "part=page&id=nothing", table.mark)
    assert "No such page" in nothing
    assert {main(table, page_of(table, name), table.mark) for name in ("The will", "Ghoul", "The tide")} == {nothing}
    assert "All to the cat." in main(table, page_of(table, "The will"))


@pytest.mark.parametrize("query", ["part=x", "part=page", "part=index&kind=x", "part=index", "part=map"])
def test_an_address_that_names_nothing_leads_back_to_the_front(table, query):
    html = main(table, query)
    assert "No such page" in html
    assert turns_in(html) == ["part=front"]


def test_only_a_clue_that_the_others_lack_can_be_shared(table):
    assert all('data-do="share' in main(table, query) for query in (FRONT, page_of(table, "The tide")))
    table.campaign.do("share The tide", table.linda)
    assert all('data-do="share' not in main(table, query) for query in (FRONT, page_of(table, "The tide")))


def test_the_keepers_page_has_the_secrets_and_is_the_same_in_a_panel(table):
    play(table, "set Porter true name Ketil", "set Porter notes He rings the bell.")
    page = page_of(table, "Porter")
    panel = table.regions(query="panel=casebook&panel." + page.replace("&", "&panel."))["panel"]
    for html in (main(table, page, KEEPER), panel):
        assert re.findall("For your eyes|Ketil|He rings the bell", html) == [
            "For your eyes",
            "Ketil",
            "He rings the bell",
        ]
    assert not re.search("For your eyes|Ketil|rings", main(table, page))


def test_the_keepers_index_parts_what_is_in_hand_from_what_is_to_come_and_what_is_filed(table):
    play(
        table, "chapter add Trieste", "plan scene The inn", "plan npc Karl", "chapter add Sofia", "plan scene The baths"
    )
    play(table, "plan npc Vera", "stage The inn", "reveal Karl", "stage The baths")
    found = re.findall(
        "In hand|Still to come|Filed away|Karl|Vera|Porter", main(table, "part=index&kind=person", KEEPER)
    )
    assert found == ["In hand", "Porter", "Still to come", "Vera", "Filed away", "Karl"]


def test_the_keeper_sees_who_knows_what(table):
    assert "only Linda" in main(table, "part=index&kind=clue", KEEPER)
    assert ["its-knows" in main(table, page_of(table, name), KEEPER) for name in ("Linda", "Mark")] == [True, False]


def test_a_note_stays_on_the_page_that_it_was_written_on_and_is_its_writers(table):
    page = page_of(table, "Trieste")
    [line] = re.findall('data-do="(note [^"]+)"', main(table, page))
    table.campaign.do(f"{unescape(line)} --text <b>Damp</b>", table.linda)
    assert all("&lt;b&gt;Damp" in main(table, query) for query in (page, "part=jottings"))
    assert all("Damp" not in main(table, query, table.mark) for query in (page, "part=jottings"))


def test_view_as_turns_to_any_page_of_a_seats_casebook(table):
    def viewed(seat):
        return table.html(KEEPER, "as", f"seat={seat.character}&{page_of(table, 'The tide')}")

    assert "It turns at four." in viewed(table.linda)
    assert "It turns at four." not in viewed(table.mark)


def test_what_has_happened_is_told_with_the_latest_first_and_no_secret(table):
    play(table, "aspect add Fog", "aspect add A trapdoor --hidden", *(f"aspect add Rain{n:02}" for n in range(30)))
    first, second = (re.findall(r"Fog|trapdoor|Rain\d+", main(table, f"part=log&page={n}")) for n in (1, 2))
    assert (first, second) == ([f"Rain{n:02}" for n in reversed(range(30))], ["Fog"])


def test_the_dead_keep_their_casebook(table):
    gather(table, range(1))
    play(table, "die Linda")
    assert "Come at once." in main(table, page_of(table, "Letter000"))


def test_an_npc_who_joins_the_party_was_there_once(table):
    play(table, "promote Porter")
    stay = table.campaign.casebook(table.linda).stays[-1]
    assert sorted(one.name for one in (*stay.party, *stay.people)) == ["Linda", "Mark", "Porter"]


def test_an_npc_holds_what_one_handed_them_until_one_sees_it_again(table):
    def held(seat):
        book = table.campaign.casebook(seat)
        return [one.name for one in book.page(book.index("person")[0].id).holds]

    play(table, "thing add Key --to Linda", "thing add Purse --to Linda", "give Purse to Porter")
    table.campaign.do("give Key to Porter", table.linda)
    assert (held(table.linda), held(table.mark)) == (["Key"], [])
    play(table, "npc add Thief --hidden", "give Key to Thief")
    assert "Key" in main(table, page_of(table, "Porter"))
    assert "Porter" in main(table, page_of(table, "Key"))
    play(table, "give Key to Mark")
    assert held(table.linda) == []


def test_whoever_is_absent_stands_in_no_zone(table):
    play(table, "zone add Pier", "move Linda Pier", "move Mark Pier", "absent Mark")
    zones = table.regions(SCREEN)["zones"]
    assert ("Linda" in zones, "Mark" in zones) == (True, False)


def test_a_question_offers_by_name_only_what_that_seat_knows(table):
    gather(table, range(14))
    play(table, "question Who rang?")
    query = f"tab=casebook&part=pins&id={table.campaign.state.first(Question).id}"
    assert "The tide" not in main(table, query)
    assert main(table, f"{query}&words=tid").count("The tide") == 1
    assert "Nothing is found for “tid”." in main(table, f"{query}&words=tid", table.mark)


@pytest.mark.parametrize("page", ["", "casebook", "prepare"])
def test_the_keeper_sees_one_mark_of_a_reply_on_any_page(table, page):
    assert "A note from" not in table.html(KEEPER, page)
    table.campaign.do("reply I follow him", table.linda)
    assert table.html(KEEPER, page).count('aria-label="A note from Linda"') == 1


def test_a_person_has_whereabouts_and_a_place_has_none(table):
    people, places = (main(table, f"part=index&kind={kind}") for kind in ("person", "place"))
    assert "<small>Trieste</small>" in people
    assert "Trieste" in places and "<small>Trieste" not in places
