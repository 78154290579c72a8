"""The short address for a TV opens nothing until the Keeper lets that very TV in."""

import re

from foc.web.http.limits import Limits
from tests.web.clients import Browser, small_table


def waiting(keeper):
    found = re.findall(r'data-target="(\w+)"\s+aria-label="Let in (\d+)"', keeper.look("seats"))
    return {mark: id for id, mark in found}


def mark_on(tv):
    found = re.search(r'mark">(\d+)<', tv.open("/tv"))
    return found and found[1]


def test_only_the_tv_that_the_keeper_lets_in_is_seated_and_only_until_it_is_revoked():
    with small_table() as table:
        keeper, linda, tv = Browser(table, "keeper"), Browser(table, "Linda"), Browser(table)
        mark = mark_on(tv)
        assert (mark_on(tv), "Night Train" in tv.open("/tv")) == (mark, False)
        knock = waiting(keeper)[mark]
        assert knock not in keeper.look() + linda.look()
        assert linda.act("admit", knock).status_code == 403
        keeper.act("admit", knock)
        assert mark_on(linda)
        assert (mark_on(tv), tv.url) == (None, "/screen/")
        keeper.act("revoke", "screen")
        assert mark_on(tv)
        assert (mark_on(keeper), keeper.url) == (None, "/screen/")


def test_strangers_who_ask_for_the_screen_keep_nobody_out():
    with small_table(limits=Limits(knocks=2)) as table:
        marks = [mark_on(Browser(table)) for _ in range(4)]
        assert list(waiting(Browser(table, "keeper"))) == marks[2:]
        Browser(table, "Linda")
        assert "Waiting for the Keeper" in Browser(table).open(table.join_link(), seat=table.id("Linda"))
