# The game's title in a double line, to save ink.
extends: parts/back
color: "{{ dark_color }}"
elements:
  - {id: frame, x: 4.5, y: 4.5, right: 4.5, bottom: 4.5, radius: 2.4, stroke: "{{ dark_color }}", stroke_width: 0.6}
  - {id: inner-frame, x: 5.8, y: 5.8, right: 5.8, bottom: 5.8, radius: 1.3, stroke: accent, stroke_width: 0.2}
  - id: middle
    padding: 7.5
    gap: 3
    align: center
    valign: middle
    column:
      - {id: icon, icon: '{{ back_icon ?? "cards" }}', height: "{{ 11 * scale }}"}
      - {id: title, text: "{{ game.title }}", keywords: false}
      - {id: ornament, align: center, gap: 1.2, row: [{repeat: 3, shape: diamond, width: 1.8, fill: accent}]}
