format: 1
title: "Infection: Time Runs Out"
subtitle: A real-time dice game by John Gibson
engine: infection
facts:
  - "{players} 1–{{ len(rules.column_cards) }} players"
  - '{hourglass} {{ plural(ceil(rules.timer_runs * rules.timer_seconds / 60), "# minute", "# minutes") }}'
  - "{die} No turns"
bring:
  - "A timer that runs for {{ words.run }}, such as a sand timer or a phone"
  - "{{ engine.dice_each * len(rules.column_cards) }} blank dice for the stickers, or {{ engine.dice_each }} ordinary dice for each player"
credits:
  - "Game design © John Gibson, who published the rules as a draft. The title is one of those that he proposed."
  - "This is an unofficial edition, which the designer has neither made nor approved. Its wording and pictures are by the Playproof project."

rules:
  # Each step up in value is one face fewer on a player's four dice.
  proteins:
    blue: 1
    yellow: 2
    green: 3
    red: 4
    purple: 5
  white_die: [microscope, 2 microscopes, blue, yellow, green, blank]
  blue_die: [microscope, blue, yellow, green, red, blank]
  yellow_die: [microscope, blue, blue, yellow, purple, blank]
  blue_dice: 2
  yellow_dice: 1
  level_microscopes: [1, 2, 3]
  min_proteins: 2
  max_proteins: 3
  column_cards: [3, 5, 7, 9] # for 1, 2, 3 and 4 players
  even_odds_cards: [1, 4, 7, 10] # the same, in our variant
  timer_runs: 3
  timer_seconds: 180
  refill_cards: 1
  # How fast the bots play. The second speed is for ordinary dice, whose rolls must be looked up.
  roll_seconds: 4
  ordinary_roll_seconds: 5
  handling_seconds: 4.5
  # The rulebook's table of timer lengths, for 1, 2, 3 and 4 players. `playproof analyze` gives the lengths at which
  # bots win as often as each line says, and `check` notices when one is far off.
  timer_table:
    - {id: easy, wins: 95%, seconds: [305, 225, 200, 185], ordinary: [365, 275, 240, 225]}
    - {id: normal, wins: 75%, seconds: [270, 200, 175, 165], ordinary: [325, 240, 215, 200]}
    - {id: hard, wins: 40%, seconds: [235, 180, 160, 155], ordinary: [285, 215, 195, 185]}
  # The rulebook's examples. The engine plays them, and the rulebook prints what came of each roll.
  examples:
    attempt:
      card: marshcoil
      steps:
        - {roll: [microscope, keep, keep, keep]}
        - {roll: [keep, microscope, blank, yellow], then: claim}
        - {roll: [keep, green, red, keep]}
        - {roll: [keep, keep, blue, keep], then: take}
    pick_up:
      card: duskin
      claimed: true
      steps:
        - {roll: [microscope, green, blank, blue], then: pick-up}
        - {roll: [keep, blue, red, purple], then: take}
    powers:
      card: fevercrown
      claimed: true
      powers: [yellow, double]
      steps:
        - {roll: [2 microscopes, red, blank, blue], then: take}

names:
  prize: Nobel Prize
  variant: Even odds
  timers: {easy: Easy, normal: Normal, hard: Hard}
  levels: [I, II, III]
  dice: {white: White die, blue: Blue die, yellow: Yellow die}
  powers:
    protein: Spare protein
    wild: Wild protein
    double: Double protein
    rat: Lab rat
    target: Free choice
    reroll: Second opinion
    move: Change of plan
  effects:
    protein: Counts as the protein in the card’s power icon.
    wild: Counts as any one protein.
    double: One protein that you rolled counts twice.
    rat: Take your pawn’s card without its proteins.
    target: Claim any free card in a column you reach.
    reroll: Roll your white die again.
    move: Move your pawn to the top free card of a column you reach.

# Each rule has one wording, for the player aid and the rulebook.
words:
  goal: 'Clear every column within {{ plural(rules.timer_runs, "# run", "# runs") }} of the timer, or you all lose.'
  step_white: "**Roll the white die** once. It keeps that face for the whole attempt."
  step_claim: "**Roll for {microscope}** with the other dice. Put your pawn on the top free card of a column you reach."
  step_proteins: "**Roll for its proteins.** A die that shows one you need is set aside, and counts until you choose to roll it again."
  step_take: "**Take the card** and your pawn, and start a new attempt."
  time_up: 'Take all pawns off. Add {{ plural(rules.refill_cards, "# card", "# cards") }} to the top of each column, then restart the timer.'
  run: '{{ rules.timer_seconds % 60 == 0 ? plural(rules.timer_seconds / 60, "# minute", "# minutes") : plural(rules.timer_seconds, "# second", "# seconds") }}'

theme: {main: "#10303c", accent: "#35d0ba", text: "#10303c", font: Fira Sans, heading_font: Russo One}
palette:
  mist: "#eef8f6"
  haze: "#cfe8e4"
  steel: "#6f97a1"
  level-1: "#0a7a72"
  level-2: "#34468f"
  level-3: "#96204f"
  blue-die: "#1a58b0"
  yellow-die: "#ffcb1f"

rulebook: {look: book, cover: cover}

components:
  - id: molecules
    title: Molecule cards
    data: molecules.csv
    template: molecule
    back: molecule-back

  - id: stickers
    kind: stickers
    title: Dice stickers
    note: Use label paper. The border shows which die a sticker is for, and the dice table lists each die’s faces.
    size: 12.7 # in mm: measure a face of your dice, or its recess
    from: >-
      concat(map(rules.white_die, ({die: "white", side: #index + 1, each: 1})),
             map(rules.blue_die, ({die: "blue", side: #index + 1, each: rules.blue_dice})),
             map(rules.yellow_die, ({die: "yellow", side: #index + 1, each: rules.yellow_dice})))
    fields:
      id: die + "-" + side
      copies: each * len(rules.column_cards)
    template: sticker
    print: {gap: 1.5}

  - id: pawns
    kind: standees
    title: Scientist pawns
    note: Cut out and fold at the head. Fold the two end flaps in, and glue them over each other as a base.
    cards:
      - {id: flask, portrait: scientist-1, color: "#f08a24"}
      - {id: atom, portrait: scientist-2, color: "#35d0ba"}
      - {id: helix, portrait: scientist-3, color: "#ff8fab"}
      - {id: drop, portrait: scientist-4, color: "#aab4c8"}
    template: pawn

  - id: aid
    kind: sheets
    title: Player aids
    fields: {copies: len(rules.column_cards)}
    template: aid

  - id: dice-table
    kind: sheets
    title: Dice tables
    fields: {copies: len(rules.column_cards)}
    template: dice-table

  - id: box
    kind: box
    title: Tuck box
    holds: molecules
    template: box

# The engine checks that the game can be played. These keep the box and the rulebook in step with it.
checks:
  - {deck: molecules, field: name, required: true, unique: true}
  - deck: molecules
    each: count(decks.molecules, sort(list(#.proteins)) == sort(list(proteins))) == 1
    message: another molecule has the same proteins
    warning: true
  - expect: pieces.pawns >= len(rules.column_cards)
    message: "column_cards seats {{ len(rules.column_cards) }} players, but there are {{ pieces.pawns }} pawns"
  - expect: len(names.levels) >= len(rules.level_microscopes)
    message: each level needs a name under names.levels
  - expect: len(rules.even_odds_cards) == len(rules.column_cards) and min(rules.even_odds_cards) >= 1
    message: even_odds_cards needs a number, 1 or more, for each player count in column_cards
  - expect: >-
      all(1..len(rules.level_microscopes), let level = #;
        count(decks.molecules, #.level == level) >= max(rules.even_odds_cards) + (rules.timer_runs - 1) * rules.refill_cards)
    message: a deck is too small for the deal in even_odds_cards and its refills

# What `playproof analyze` must find in bot games.
balance:
  ranges:
    # Tense: at least three games in ten are won, and at least one is lost.
    - {figure: players.*.variant_win_rate, min: 30%, max: 90%}
    # The designer's deal is tense only for two and three. The set-up tells a lone player that it can hardly be won.
    - {figure: players.1.win_rate, max: 10%}
    - {figure: players.2.win_rate, min: 30%, max: 90%}
    - {figure: players.3.win_rate, min: 30%, max: 90%}
    # Each printed timer length gives the chance that its line promises.
    - {figure: timers.*.*.miss, min: -8%, max: 8%}
    - rising: [levels.1.rolls, levels.2.rolls, levels.3.rolls]
