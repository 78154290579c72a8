"""House rules, lines and veils, and the campaign's file."""

from msgspec import Struct

from foc.campaign.house_settings import SETTINGS
from foc.content import languages
from foc.rules.words import Phrase
from foc.store import backups
from foc.store.backups import Backup
from foc.web.live.host import CampaignInfo
from foc.web.live.visit import KeeperVisit
from foc.web.render.context import Context

_BACKUPS = 3  # until all are asked for


class Setting(Struct, frozen=True):
    name: str
    value: str
    choices: tuple[str, ...]  # with none, it is typed
    meaning: Phrase


class HousePage(Context, frozen=True, kw_only=True):
    template = "keeper/house.html"
    settings: list[Setting]
    lines: list[str]
    veils: list[str]
    title: str
    backups: list[Backup]  # the newest first
    older_backups: int
    languages: dict[str, str]
    campaigns: list[CampaignInfo]  # for the installation's own Keeper
    second_folder: str  # likewise
    uncopied: Phrase | None  # why a backup is not there yet


def house_page(visit: KeeperVisit) -> HousePage:
    view, kept = visit.view, backups.listed(visit.table.path)
    shown = kept if visit.query.get("backups") else kept[:_BACKUPS]
    return HousePage(
        settings=[Setting(name, view.house[name], *offered) for name, offered in SETTINGS.items()],
        lines=view.lines,
        veils=view.veils,
        title=view.title,
        backups=shown,
        older_backups=len(kept) - len(shown),
        languages=dict(languages()),
        campaigns=visit.host.campaigns() if visit.is_owner else [],
        second_folder=str(visit.host.second_folder.path or ""),
        uncopied=visit.host.second_folder.trouble,
    )
