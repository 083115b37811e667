# A card to fan in the hand: its cost or rank and its icon stand in two corners.
extends: parts/base
background: "#fffdf7"
elements:
  - id: panel
    let: {side: 'cost != nil || icon ? max(7, 10 * scale) + 3.4 : 4'}
    x: "{{ side }}"
    right: "{{ side }}"
    y: 4
    bottom: 4
    fill: "{{ pale_color }}"
    stroke: "{{ card_color }}"
    stroke_width: 0.35
    radius: 2
    padding: [2.4, 1.4]
    gap: 1.4
    align: center
    valign: middle
    column:
      - {id: type, include: parts/label, text: "{{ type }}", keywords: false, color: "{{ dark_color }}"}
      - {id: window, if: art || icon, height: 12%, grow: 1, clip: true, radius: 1, elements: [
          {id: art, picture: "{{ art }}", fit: fill},
          {id: icon, if: not art, icon: "{{ icon }}", box: [12%, 6%, 76%, 88%], color: "{{ card_color }}"}]}
      - {id: title, text: "{{ title }}", keywords: false, font: heading or Vollkorn Black, bold: true, leading: 1.05, font_size: "{{ title_size }}", color: "{{ dark_color }}"}
      - {id: subtitle, text: "{{ subtitle }}", keywords: false, bold: true}
      - {id: text, text: "{{ text }}"}
      - {id: flavour, include: parts/flavour, color: "{{ dark_color }}"}
      - {id: stats, include: parts/stats}
  - {id: top-corner, include: parts/index, x: 3.1, y: 3.6}
  - {id: bottom-corner, include: parts/index, right: 3.1, bottom: 3.6, rotate: 180}
