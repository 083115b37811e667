format: 1
title: Fight the Virus
subtitle: A roll-and-write game of rival laboratories
engine: fight-the-virus
facts:
  - "{players} 2 or more players, or solo"
  - '{clock} {{ join(engine.minutes, "–") }} minutes'
  - "{die} Two dice"
  - "{pencil} A sheet and a pen each"
bring:
  - Two six-sided dice
  - A pen or pencil for each player
credits:
  - "**Fight the Virus** was designed by André Heines, with graphics by Alfred Das. © 2020 A. Heines and A. Das."
  - This is an unofficial edition, which they have neither licensed nor endorsed. Its wording, pictures and sheets are our own.

rules:
  # Our guess at how long people take over one roll. With the length of bot games, it gives each sheet's playing time.
  roll_seconds: 40

# Each rule has one wording, for the sheets and the rulebook.
words:
  roller: The **roller** uses one die on the virus and one elsewhere, and may first reroll a double once, but not 6-6.
  others: The **others** use one die anywhere.
  virus_rule: Fill the die’s shape next to a filled square. Keep the empty squares in one piece.
  free_shape: A 6 gives any shape of up to four squares that fits a box of 2 by 3.
  progress_rule: Circle one for each {spike} filled. Cross one to add 1 or 2 to a die.
  research_rule: Cross in order. Fill every {red-square}, then cross the last to **win**.
  research_cost: The {progress} under a number show the progress that it costs with a 6.
  testing_rule: Build upwards, higher than all beneath. A 1 goes on anything but a 1.
  curve_rule: Finish each column, from left to right. Neighbours must differ.
  bonus_shape: A shape, as for a 6.
  bonus_test: A 1 in testing.
  bonus_curve: Any legal number in the curve’s next square.
  extra_die: Not the roller? Use the other die too.
  five_six: >-
    Circle the **first** empty curve square (from the left, bottom up) that is beside just one value; skip empty circled squares
    and their neighbours. It takes only a die of 7 minus that value, before the rest of its column.
  two_sixes: Lose one progress. With none, you owe one.

theme: {main: "#2f2a66", accent: "#2e7d46", text: "#1d1b33", font: Fira Sans, heading_font: Russo One}
palette:
  spike: "#58b866"   # the drawings use spike, goal and pencil
  goal: "#c9302c"
  pencil: "#17539c"
  mist: "#f1f0fa"
  haze: "#dcd9f3"
  lilac: "#c9c5ee"

rulebook: {look: book, cover: art/cover.svg}

components:
  - id: sheets
    kind: sheets
    title: Player sheets
    note: Everyone needs the same sheet, and there are two of each, so print its page again for more players.
    data: sheets
    copies: 2
    defaults: {solved: false}
    # Half a page where every square can be 6 mm there, else a whole page.
    template: &layout >-
      {{ span.virus.rows <= 15 && span.virus.columns <= 15 && progress <= 26 && research.length <= 13 &&
         span.testing.rows <= 4 && span.curve.rows <= 4 &&
         (span.testing.columns <= 7 && span.curve.columns <= 7 || span.testing.columns <= 9 && span.curve.columns <= 5) ? 'half' :
         span.virus.columns <= 21 && span.testing.columns <= 11 && span.curve.columns <= 8 ? 'whole' : 'wide' }}

  - id: solutions
    kind: sheets
    title: Solutions
    data: sheets
    separate: true
    defaults: {solved: true}
    template: *layout

# What `playproof analyze` must find in bot games.
balance:
  ranges:
    - rising: [sheets.gentle.turns, sheets.standard.turns, sheets.hard.turns]
    - {figure: sheets.*.capped, max: 0}
    # Real dice must finish every sheet: the virus seldom wins the hardest, and hardly ever the others.
    - {figure: sheets.*.virus_wins, max: 15%}
    - {figure: sheets.gentle.virus_wins, max: 2%}
    - {figure: sheets.standard.virus_wins, max: 2%}
