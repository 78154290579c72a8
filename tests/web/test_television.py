"""The short address for a TV opens nothing until the Keeper lets that very TV in."""

from foc.web.http.limits import Limits
from tests.web.clients import Browser, small_table


def waiting(keeper):
    return {one["name"]: one["id"] for one in keeper.look()["televisions"]}


def test_only_the_tv_that_the_keeper_lets_in_is_seated_and_only_until_it_is_revoked():
    with small_table() as table:
        keeper, linda, tv = Browser(table, "keeper"), Browser(table, "Linda"), Browser(table)
        shown = tv.open("/tv")
        assert (set(shown), tv.open("/tv")) == ({"template", "mark"}, shown)
        knock = waiting(keeper)[shown["mark"]]
        assert (keeper.look()["knocks"], linda.look()["televisions"]) == ([], [])
        assert linda.act("admit", knock).status_code == 403
        keeper.act("admit", knock)
        assert linda.open("/tv")["template"] == "television"
        assert tv.open("/tv")["seat"]["role"] == "screen"
        keeper.act("revoke", "screen")
        assert tv.open("/tv")["template"] == "television"
        assert keeper.open("/tv")["seat"]["role"] == "screen"


def test_strangers_who_ask_for_the_screen_keep_nobody_out():
    with small_table(limits=Limits(knocks=2)) as table:
        marks = [Browser(table).open("/tv")["mark"] for _ in range(4)]
        assert [one["name"] for one in Browser(table, "keeper").look()["televisions"]] == marks[2:]
        Browser(table, "Linda")
        assert Browser(table).open(table.join_link(), seat=table.id("Linda"))["template"] == "waiting"
