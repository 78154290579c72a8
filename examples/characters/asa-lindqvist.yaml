# An investigator in mid-campaign, with her skills under their Swedish names.
name: Åsa Lindqvist
high_concept: Harbour pilot's daughter with a boat of her own
trouble: The sea owes me a brother
aspects:
  - Reads weather like a newspaper
  - Known in every port from Luleå to Hull
  - Mend it first, ask later
native_language: Swedish

skills:
  Köra fordon: 3
  Fysik: 3
  Hantverk: 2
  Upptäcka: 2
  Vilja: 2
  Akrobatik: 1
  Närstrid: 1
  Skjuta: 1
  Språk: 1
  Mythos: 1

specialities:
  Köra fordon: [Sailing boat, Motorboat, Lorry]
  Hantverk: [Carpentry, Engines]
  Närstrid: [Knives]
  Skjuta: [Shotgun]
  Språk: [English]

stunts:
  - Skerry Pilot: +2 to Drive when steering through shoals or fog
  - name: Second Wind
    text: Once a game session, a mild consequence of cold or exhaustion can wait until the scene is over.
    limit: session
  - Elder Sign

possessions:
  - Her brother's oilskin
  - name: A wet page from a logbook
    kind: clue
    text: The last position given is forty miles inland.

sanity: 2
fate_points: 1
stress: {physical: 1, sanity: 2}
consequences:
  - mild: Rope-burnt hands
psychoses:
  - severity: moderate
    text: Something keeps pace under the keel
    therapy_days: 21
skill_points: 1
