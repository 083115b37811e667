format: 1
title: Epidemic Express
subtitle: Five diseases, a handful of dice and no time to lose
engine: epidemic-express
facts:
  - "{meeple} 1 player"
  - "{clock} About {{ engine.modes[0].minutes }} minutes, or {{ min(map(engine.modes, .minutes)) }} in a short mode"
  - '{die} {{ plural(cards.stickers.panic.copies, "# die", "# dice") }}'
bring:
  - '{{ plural(cards.stickers.panic.copies, "# six-sided die", "# six-sided dice") }}, blank or ordinary'
  - A pencil, if you play on the pencil sheet
credits:
  - "**Game design:** Kevin B. Smith. Epidemic Express 2.0 is copyright © 2010 Kevin B. Smith. Todd Sanders illustrated the original."
  - This is an unofficial edition, which neither of them has made or endorsed. Its wording, pictures and layout are Playproof’s own.

rules:
  # The tracks, panic included
  max_level: 6
  start_level: 1
  # Infection
  infection_dice: 3
  dice_per_cure: 1
  panics_to_rise: 2
  # Treatment
  treatment_dice: 5
  treatment_rolls: 3
  dice_to_cure: 4
  panics_to_calm: 4
  # Roles
  medic_spares: 1
  pr_expert_panics: 3
  researcher_rolls: 1
  scientist_dice: 3
  scientist_pair: 2
  # Our guess at how long people take over a turn. It gives the playing times.
  turn_seconds: 40
  # Ways to set the game up, the designer's first. `playproof analyze` gives each line's odds, which are
  # printed only while their seal matches them and the rules above.
  modes:
    - {id: standard, odds: {wins: 71.6%, turns: 46, seal: s0804ee91}}
    - {id: short, cured: 2, odds: {wins: 74.8%, turns: 24, seal: sa1f83ee1}}
    - {id: hard, cured: 2, below_top: 2, odds: {wins: 38.2%, turns: 20, seal: sa799f914}}

names:
  avian: Avian Flu
  swine: Swine Flu
  sars: SARS
  smallpox: Smallpox
  ebola: Ebola
  panic: Panic
  zombie: Zombie Plague
  medic: Medic
  pr_expert: PR Expert
  researcher: Researcher
  scientist: Scientist
  epidemiologist: Epidemiologist
  bioterrorist: Bio-terrorist
  # The steps of a turn
  role: Role
  infection: Infection
  treatment: Treatment
  modes: {standard: Standard, short: Short, hard: Hard}

# Each rule has one wording, for the role cards, the board, the pencil sheet and the rulebook.
words:
  losing: "If any level goes past **{{ rules.max_level }}**, you lose."
  role_roll: Roll one die for this turn’s role. It changes no level.
  infection_roll: 'Roll **{{ plural(rules.infection_dice, "# die", "# dice") }}** once, plus {{ rules.dice_per_cure }} for each cured disease.'
  disease_rises: Each uncured disease that shows **rises by 1**, once only.
  panic_rises: "{{ rules.panics_to_rise }} or more {panic} ({{ cards.markers.panic.face }}): {{ names.panic }} **rises by 1**."
  treatment_roll: 'Roll **{{ plural(rules.treatment_dice, "# die", "# dice") }}** up to **{{ plural(rules.treatment_rolls, "# time", "# times") }}**, keeping any you like.'
  panic_rerolled: "Each {panic} ({{ cards.markers.panic.face }}) that you re-roll **raises {{ names.panic }} by 1**."
  disease_cured: "{{ rules.dice_to_cure }} or more of a disease: it is **cured**."
  panic_falls: "{{ rules.panics_to_calm }} or more {panic}: {{ names.panic }} **falls by 1**."
  disease_falls: "Each remaining die: its disease **falls by 1**."
  lowest_level: No level falls below 1.
  # The roles, by id
  medic: 'After the infection roll, choose {{ plural(rules.medic_spares, "# disease that does", "# diseases that do") }} not rise.'
  pr_expert: "{{ rules.pr_expert_panics }} or more {panic} are enough to lower {{ names.panic }} by 1."
  researcher: 'You may roll the treatment dice up to {{ plural(rules.treatment_rolls + rules.researcher_rolls, "# time", "# times") }}.'
  scientist: "{{ rules.scientist_dice }} of a disease cure it, if {{ rules.scientist_pair }} more dice share another face."
  epidemiologist: "Re-rolling {panic} does not raise {{ names.panic }}."
  bioterrorist: "No infection roll: every uncured disease rises by 1."

theme: {main: navy, accent: signal, text: navy, font: Fira Sans, heading_font: Oswald}
palette:
  navy: "#1c3044"
  cream: "#faf2de"
  signal: "#c23a22"
  sun: "#f0b437"
  teal: "#1a7572"
  steel: "#8b99a6"
  # One colour for each track
  avian: "#d9960f"
  swine: "#dd6585"
  sars: "#1f8f8b"
  smallpox: "#7552a3"
  ebola: "#5c8f2e"
  panic: "#cf4128"
  zombie: "#66724f"

rulebook: {look: book, cover: emblem}

components:
  - id: pencil-sheet
    kind: sheets
    title: Pencil sheet
    note: With a pencil and the dice, this is the whole game, and every other piece is optional. Print one for each game.
    template: templates/pencil-sheet.yaml

  - id: board
    kind: board
    title: Board
    template: templates/board.yaml
    print: {bleed: 0}

  # The faces of a die. An id is also the face's name, its colour and its picture in art/.
  - id: markers
    kind: tokens
    title: Markers
    template: templates/marker.yaml
    fields: {title: "names[id]", look: id}
    cards:
      - {id: avian, face: 1}
      - {id: swine, face: 2}
      - {id: sars, face: 3}
      - {id: smallpox, face: 4}
      - {id: ebola, face: 5}
      - {id: panic, face: 6}

  - id: roles
    title: Role cards
    data: roles.yaml
    fields: {title: "names[id]"}
    template: templates/role.yaml
    back: templates/role-back.yaml

  # One of each face for every die of the largest roll: the treatment, or the infection with one disease left.
  - id: stickers
    kind: stickers
    title: Dice stickers
    from: decks.markers
    fields:
      copies: max(1, rules.treatment_dice, rules.infection_dice + (len(decks.markers) - 2) * rules.dice_per_cure)
    template: templates/sticker.yaml

  - id: zombie
    kind: tokens
    title: Zombie kit
    note: Glue the marker to thick card. The plate and the stickers stay on paper.
    separate: true
    defaults: {replaces: smallpox, look: zombie}
    fields:
      face: cards.markers[replaces].face
      title: names.zombie
      replaced: names[replaces]
      copies: 'id == "sticker" ? cards.stickers.panic.copies : 1'
    cards: [{id: plate}, {id: marker}, {id: sticker}]
    template: "templates/{{ id }}.yaml"

checks:
  - expect: rules.max_level <= 10
    message: "max_level is {{ rules.max_level }}, and the board's tracks have room for 10 markers in a row"
  - {deck: markers, total: 6, message: "the game needs one marker for each of a die's six faces"}
  - {deck: markers, field: face, type: integer, required: true, min: 1, max: 6, unique: true}
  - {deck: roles, total: 6, message: "the game needs one role for each of a die's six faces"}
  - {deck: roles, field: face, type: integer, required: true, min: 1, max: 6, unique: true}
  - {deck: zombie, each: 'replaces != "panic"', message: the zombies must replace a disease}
  - expect: rules.scientist_dice + rules.scientist_pair <= rules.treatment_dice
    message: "the {{ names.scientist }} needs more dice than treatment_dice gives"
    warning: true
  - expect: rules.pr_expert_panics <= rules.treatment_dice and rules.pr_expert_panics < rules.panics_to_calm
    message: "the {{ names.pr_expert }} is no help: pr_expert_panics must be under panics_to_calm, and at most treatment_dice"
    warning: true

# What `playproof analyze` must find: even the best play loses about one game in four.
balance:
  ranges:
    - {figure: win_probability, min: 65%, max: 80%}
    - {figure: played.capped, max: 0}
    # The modes live up to their names.
    - {figure: modes.short.turns, max: 28}
    - {figure: modes.hard.win_probability, min: 25%, max: 45%}
