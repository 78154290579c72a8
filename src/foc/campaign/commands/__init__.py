"""The commands, by topic. Importing a topic enters its verbs in the language and its events in the catalogue."""

from . import (
    aspects,
    attacks,
    chapters,
    characters,
    clocks,
    comings,
    conflicts,
    contests,
    downtime,
    editing,
    handouts,
    harm,
    helping,
    invokes,
    magic,
    memory,
    milestones,
    planning,
    possessions,
    rolls,
    sanity,
    settings,
    stunts,
    throws,
    undoing,
    zones,
)

TOPICS = (
    *(rolls, throws, invokes, aspects, zones, conflicts, attacks, harm, sanity, magic, contests),
    *(characters, comings, editing, stunts, possessions, handouts, chapters, planning, clocks, downtime, milestones),
    *(memory, undoing, settings, helping),
)
