format: 1
title: The Disease Detectives
subtitle: Trace the outbreak before the press conference
language: en
engine: disease-detectives
facts:
  - "{players} {{ rules.min_players }}–{{ len(rules.colors) }} players"
  # A minute and a half a turn, to the nearest five minutes.
  - "{clock} {{ 5 * round(rules.min_players * rules.rounds * 0.3) }}–{{ 5 * round(len(rules.colors) * rules.rounds * 0.3) }} minutes"
  - "{pump} Soho, London, today"
bring:
  - Two six-sided dice, one white and one black
  - A cup to draw the cluster tokens from
  - If you like, a few dice in each team’s colour, in place of the research tokens
credits:
  - "*The Disease Detectives* was designed by Florian & Esther, www.disease-detectives.org. The game is © its designers."
  - This is an unofficial edition, not made or endorsed by the designers.
rulebook: {look: book, cover: cover}

theme: {main: oxblood, accent: brass, text: ink, font: Alegreya, heading_font: Vollkorn Black}

palette:
  ink: "#2b2118"
  sepia: "#6b5238"
  paper: "#f8f0dc"
  parchment: "#e9d9b4"
  oxblood: "#6e2420"
  brass: "#a87b2d"
  # The teams. Each is dark enough for white lettering, but for yellow, which takes ink.
  blue: "#24599c"
  red: "#b5302a"
  green: "#2c7541"
  yellow: "#ecb92e"
  # The research units: dark for lettering and borders, pale for grounds.
  health: "#35664a"
  health-pale: "#d5e5c8"
  environment: "#86600c"
  environment-pale: "#f7e29a"
  laboratory: "#2a5578"
  laboratory-pale: "#cfe0ea"
  knowledge: "#65397f"
  knowledge-pale: "#e2d2ea"
  spirit: "#dcefec"
  # The cluster tokens.
  purple: "#7b4397"
  orange: "#c85f14"
  teal: "#177c80"
  brown: "#6d4526"

names:
  curse: Curse
  curse_in_full: Curse of the Black Pump Handle
  spirit: Spirit
  spirit_in_full: Spirit of John Snow
  press_conference: Press Conference
  # By the ids of the board's fields.
  places:
    health: Local Health Department
    environment: Environmental Investigation Office
    laboratory: Laboratory
    town-hall: Town Hall
    pump: Broad Street Pump
  # What each unit finds out.
  research: {health: Epidemiology, environment: Environment, laboratory: Microbiology}
  teams: {blue: Blue, red: Red, green: Green, yellow: Yellow}
  hq: {blue: Blue HQ, red: Red HQ, green: Green HQ, yellow: Yellow HQ}
  detectives: {lucy: Lucy, michael: Michael, thomas: Thomas}
  # The bands on the events, which the rulebook quotes.
  bands:
    at_once: "At once: do it, then discard it"
    lasting: "Lasting: until your next turn begins"
    keep: "Keep: play it once"
  # What wins each tie-break.
  tie_breaks:
    thresholds: the lowest sum of the thresholds in empty slots
    cards: the most knowledge cards and kept events together

rules:
  colors: [blue, red, green, yellow]
  min_players: 2
  rounds: 9
  detectives: 3
  moves: 6
  spirit_bonus: 1
  research_tokens: 12
  token_bonus: 1
  # The environment thresholds are the designers'; the others are ours.
  thresholds:
    health: {a: 8, b: 12}
    environment: {a: 7, b: 9}
    laboratory: {a: 9, b: 13}
  points: {card: 1, all_a: 1, all_b: 1, town_hall: 1, cluster: 1}
  tie_break: [thresholds, cards] # ours; the designers give none
  cards: {events: 72, knowledge: 27, research_per_unit: 12}
  knowledge: true
  reroll_cost: 2
  clusters: true
  cluster_colors: [purple, orange, teal, brown]
  clusters_per_color: 3
  # The rulebook's examples. The engine plays them, and rules.md prints what comes of it.
  examples:
    turn:
      team: blue
      event: power-outage
      spirit: [noel-2, noel-3, noel-4]
      curse: [noel-4, noel-3, berwick-2, berwick-3]
      enters: health
      walk: [poland-3, poland-2, marlborough-7, marlborough-6, marlborough-5]
      rolls: environment
    scores:
      - {team: red, health: 2, environment: 1, town_hall: true, clusters: [purple]}
      - {team: yellow, health: 2, environment: 1, laboratory: 1, clusters: [purple]}
      - {team: blue, health: 2, environment: 2, laboratory: 2}

words:
  # An event's rule text is its timing's pattern and its effect's pattern; no card has a text of its own.
  # A pattern must use place_name and amount exactly where its effect takes a place and an amount.
  timing_at_once: "{{ names.bands.at_once }}"
  timing_one_turn: "{{ names.bands.lasting }}"
  timing_keep_curse: "{{ names.bands.keep }}, when the {{ names.curse }} would strike"
  timing_keep_move: "{{ names.bands.keep }}, before one of your detectives moves"
  timing_keep_research: "{{ names.bands.keep }}, on seeing the dice of your research roll"
  timing_keep_die: "{{ names.bands.keep }}, after you roll any die"
  effect_close_unit: "Nobody can take a research action or make a research roll in the **{{ place_name }}**."
  effect_ease_unit: "Everyone **adds {{ amount }}** to research rolls in the **{{ place_name }}**."
  effect_hinder_unit: "Everyone **subtracts {{ amount }}** from research rolls in the **{{ place_name }}**."
  effect_slow_all: 'Every detective’s move is **{{ plural(amount, "# field", "# fields") }} shorter**.'
  effect_hurry: 'Each of your active detectives may move **{{ plural(amount, "# extra field", "# extra fields") }}** this turn.'
  effect_overtime: 'Each of your research actions this turn places **{{ plural(amount, "# extra token", "# extra tokens") }}**, while you have any left.'
  effect_gain_tokens: 'Put **{{ plural(amount, "# research token", "# research tokens") }}** from your supply in the **{{ place_name }}**.'
  effect_share_tokens: 'Every player puts **{{ plural(amount, "# research token", "# research tokens") }}** from their supply in the **{{ place_name }}**.'
  effect_lose_tokens: 'Every player takes back **{{ plural(amount, "# research token", "# research tokens") }}** from the **{{ place_name }}**, or as many as they have there.'
  effect_miss_move: "**Cross out** one of your active detectives, if you have any. It wakes in step 7 of this turn."
  effect_shortcut: "You may send one of your active detectives straight to the **{{ place_name }}**. It may still move this turn."
  effect_back_to_pump: "Put the {{ names.curse }} and the {{ names.spirit }} back on the **black pump field**. Then go on with step 2."
  effect_cluster_sheet: "Draw a cluster token at random, if any is left, and put it on **your score sheet**."
  effect_cluster_board: "Draw a cluster token at random, if any is left, and put it on **the board**. Anyone can match it."
  effect_bonus: "**Add {{ amount }}** to that research roll."
  effect_reroll: "**Re-roll one die** that you have just rolled. The new number counts."
  effect_cab: 'That detective may move **{{ plural(amount, "# extra field", "# extra fields") }}** this turn.'
  effect_ward: "The {{ names.curse }} crosses out **none of your detectives** this turn."

  # Each rule that is printed more than once: in the rulebook, on its last page or on the score sheets.
  step_1: Draw an event
  step_1_rule: Turn up the top event card, and do as its band says.
  step_2: Move the {{ names.spirit }}
  step_2_rule: Roll the white die, and move the {{ names.spirit }} exactly that far.
  step_3: The {{ names.curse }} strikes, then moves
  step_3_rule: Cross out your active detectives on its field, unless the {{ names.spirit }} is there too. Then roll the black die, and move the {{ names.curse }} exactly that far.
  step_4: Move your detectives
  step_4_rule: 'Each active detective may move up to {{ plural(rules.moves, "# field", "# fields") }}, or {{ rules.moves + rules.spirit_bonus }} if it starts on the {{ names.spirit }}’s field.'
  step_5: Answer a question
  step_5_rule: If you have a detective on a knowledge field, you may try one question.
  step_6: Take research actions
  step_6_rule: You may cross out active detectives in research units. Each puts one of your tokens in its unit.
  step_7: Wake your detectives
  step_7_rule: Wake all but those that you have just crossed out in step 6. Each that wakes may take a research action now.
  step_8: Make research rolls
  step_8_rule: An active detective in a unit may roll both dice, +{{ rules.token_bonus }} for each of your tokens there. Reach the threshold to win a card. Pass or fail, take those tokens back and put the detective in your HQ.
  step_9: Advance the turn marker
  step_9_rule: Only the last player of the round does this.
  route_rule: The {{ names.spirit }} and the {{ names.curse }} never enter a building, and never visit a field twice in one move.
  reroll_rule: 'Just after any roll in your turn, you may discard {{ plural(rules.reroll_cost, "# knowledge card", "# knowledge cards") }} to re-roll one die.'
  one_roll_rule: You may roll once in each unit in a turn, even with a detective that has just arrived or woken.
  slots_rule: Fill a unit’s slot A before its slot B.
  adding_rule: Events add up, even two of the same name.
  closing_rule: An event that stops research in a unit keeps nobody out, and other events still add or remove tokens there.
  tie_rule: '**Tie-break (our own rule):** {{ join(map(rules.tie_break, names.tie_breaks[#]), "; then ") }}. Players still level share the win.'
  score_card: Each research card
  score_all_a: All A slots filled
  score_all_b: All B slots filled
  score_town_hall: "Any detective in the {{ names.places['town-hall'] }} (once only)"
  score_cluster: Any matching cluster token (once only)

components:
  - {id: board, kind: board, title: Board, map: board.yaml}
  - {id: events, title: Event cards, data: events.csv, template: templates/event.yaml, back: templates/event-back.yaml}
  - {id: knowledge, title: Knowledge cards, data: knowledge.csv, template: templates/knowledge.yaml, back: templates/knowledge-back.yaml}
  - {id: research, title: Research cards, data: research.csv, template: templates/research.yaml, back: templates/research-back.yaml}
  - id: score-sheets
    kind: sheets
    title: Score sheets
    from: "map(rules.colors, ({id: #, team: #}))"
    template: templates/score-sheet.yaml
  - id: detectives
    kind: tokens
    title: Detectives
    from: 'flatten(map(rules.colors, let team = #; map(take(keys(names.detectives), rules.detectives), ({id: team + "-" + #, team: team, who: #}))))'
    template: templates/detective.yaml
    back: templates/detective-back.yaml
  - id: research-tokens
    kind: tokens
    title: Research tokens
    from: "map(rules.colors, ({id: #, team: #, copies: rules.research_tokens}))"
    template: templates/research-token.yaml
  - id: cluster-tokens
    kind: tokens
    title: Cluster tokens
    from: "map(rules.cluster_colors, ({id: #, copies: rules.clusters_per_color}))"
    template: templates/cluster-token.yaml
  - id: markers
    kind: tokens
    title: "{{ names.curse }}, {{ names.spirit }} and turn marker"
    cards:
      - {id: curse, art: handle, rim: ink, ground: parchment}
      - {id: spirit, art: ghost, rim: spirit, ground: laboratory}
      - {id: turn, art: watch, rim: oxblood, ground: paper}
    template: templates/marker.yaml

checks:
  - {deck: events, each: title && flavour, message: an event needs a title and a flavour}
  - {deck: knowledge, each: question && answer && source && url, message: "a knowledge card needs a question, an answer, a source and its url"}
  - {deck: research, each: title && text, message: a research card needs a title and a text}
  - {expect: len(rules.examples.scores) == 3, message: the scoring table in rules.md has columns for three teams}
  - {expect: len(rules.tie_break) > 0, message: "words.tie_rule announces a tie-break; reword it, then remove this check"}

# What `playproof analyze` must find in bot games.
balance:
  games: 48000 # enough for the whole interval of each gap to lie within its range
  ranges:
    - {figure: players.*.seat_gap, max: 3%}
    - {figure: players.*.color_gap, max: 3%}
    - {figure: players.*.shared_wins, max: 10%}
    - {figure: players.*.full_sheets, min: 5%, max: 15%}
