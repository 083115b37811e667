# What Playproof itself prints. A game replaces any of these under words: in game.yaml.
contents: Contents
credits: Credits
rulebook: Rulebook
note: Note
tip: Tip
example: Example
warning: Warning
important: Important
caution: Caution
link_page: "(p.&nbsp;{{ page }})"
link_book_page: "({{ book }}, p.&nbsp;{{ page }})"

# The line in the margin of each sheet.
label_sheet: "sheet {{ sheet }} of {{ sheets }}"
label_front: front
label_back: back
label_tile: "tile {{ tile }}"

# The first page of complete.pdf.
guide_title: What to print
guide_size: "Print on **{{ paper }}** paper at **100% (actual size)**, never “fit to page”. The ruler must measure 50 mm."
guide_part: Part
guide_pieces: Pieces
guide_pages: Pages
guide_how: How
guide_bring: You also need
guide_separate: "In files of their own, if you want them: {{ files }}."
guide_map: How the tiles fit together
guide_chosen: Chosen pieces
print_any: On one side or on both.
print_one: One-sided.
print_long: Two-sided, flipped on the long edge.
print_short: Two-sided, flipped on the short edge.
print_manual: Print the first half of the pages, turn each sheet over its long edge, and print the second half.
print_glue: One-sided. Glue each sheet of backs behind the sheet before it.
print_fold: One-sided. Fold along the dashed line and glue before you cut.
make_deck: Use card stock or sleeves, and cut from mark to mark.
make_sheets: Cut out where there are marks.
make_tokens: Use thick card stock, and cut out.
make_standees: Cut out, fold at the head and glue.
make_stickers: Use label paper, or glue them on.
make_dice: Cut out, fold and glue the tabs.
make_box: Use card stock. Cut the solid lines, fold the dashed ones and glue the tab.
make_tiles: Trim at the marks, overlap the tiles and glue or tape them.
make_pages: Cut the pages to size at the marks.
make_booklet: Stack the sheets, fold them in the middle and staple.
stock_card: Use card stock.
stock_thick: Use thick card stock.
stock_paper: Use plain paper.
stock_sticker: Use label paper.
stock_named: "Use sheets of **{{ stock }}** ({{ paper }})."
make_guided: Cut out along the guides.
make_shared: Cut from mark to mark first, and then along the crosses and outlines.
make_machine: Cut on a Silhouette machine, which reads the marks in the corners.
compact_shared: Shared sheets
compact_saved: "Printed compactly, which saves **{{ plural(saved, '# sheet', '# sheets') }}**: the pieces take {{ sheets }} instead of {{ before }}."
compact_same: Printed compactly, which here saves no sheets.
compact_page: "Page {{ page }}"

calibration: Lining up the backs
calibration_front: |
  **Lining up the backs.** Print this sheet two-sided at actual size, as you will print your cards.

  Then turn it over and hold it against a light.
calibration_angle: |
  If the backs are also askew, read the scales **a** and **b** on the back as you read X and Y. Their sum is the angle in degrees: give it as `--back-angle`.

  `playproof printer` keeps the offset and the angle for all your games.
calibration_back: |
  Against the light, the solid triangle should show in or near the open one. If it is far off, your printer turns the sheet over its other edge.

  On each scale, find the dash that lies on the long line from the front. Their numbers are X and Y, in millimetres.

  Give the two numbers as `--back-offset X,Y`, or as `back_offset` under `print:` in game.yaml.

# In the credits of a translation whose catalogue says so.
machine_translated: This edition is machine-translated.

# The first page of reprint.pdf.
reprint_title: What has changed
reprint_remove: Take out of the box
reprint_nothing: Nothing has to be taken out.
reprint_all: all
reprint_why: Why
reprint_removed: removed
reprint_changed: changed
reprint_renumbered: renumbered
reprint_fewer: fewer copies
reprint_tiles: "tiles {{ tiles }}"
reprint_add: Print and put in
reprint_rulebook: The rulebook has changed too. Print it again from rulebook.pdf.
reprint_book: "A book is new or has changed. Print it from {{ file }}."
