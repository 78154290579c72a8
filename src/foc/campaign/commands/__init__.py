"""The commands, by topic. Importing a topic enters its verbs in the language and its events in the catalogue."""

from . import (
    aspects,
    attacks,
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
    possessions,
    rolls,
    sanity,
    settings,
    stunts,
    undoing,
)

TOPICS = (
    *(rolls, invokes, aspects, conflicts, attacks, harm, sanity, magic, contests),
    *(characters, comings, editing, stunts, possessions, handouts, clocks, downtime, milestones),
    *(memory, undoing, settings, helping),
)
