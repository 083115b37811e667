# Lines on white, to save ink.
extends: parts/base
padding: 3.4
column:
  - id: panel
    height: 100%
    stroke: "{{ card_color }}"
    stroke_width: 0.4
    radius: 2
    padding: [2.4, 2.6]
    gap: 1.6
    column:
      - id: head
        if: title != nil || cost != nil || type != nil
        gap: 1.6
        valign: middle
        row:
          - id: names
            grow: 1
            gap: 0.4
            column:
              - {id: type, include: parts/label, text: "{{ type }}", keywords: false, tracking: 0.14, color: "{{ dark_color }}"}
              - {id: title, text: "{{ title }}", keywords: false, font: heading, bold: true, leading: 1.05, font_size: "{{ title_size }}", min_size: "{{ max(8, title_size - 3) }}"}
          - {id: cost, include: parts/cost, fill: white, stroke: "{{ dark_color }}", stroke_width: 0.4, color: "{{ dark_color }}"}
      - {id: rule, if: title != nil, width: 9, height: 0.7, fill: accent}
      - {id: window, if: art || icon, height: 16%, grow: 3, elements: [
          {id: art, picture: "{{ art }}"},
          {id: icon, if: not art, icon: "{{ icon }}", box: [28%, 14%, 44%, 72%], color: "{{ dark_color }}"}]}
      - id: body
        grow: 1
        gap: 1.6
        valign: middle
        column:
          - {id: subtitle, text: "{{ subtitle }}", keywords: false, bold: true}
          - {id: text, text: "{{ text }}"}
          - {id: flavour, include: parts/flavour, color: "{{ dark_color }}"}
      - {id: stats, include: parts/stats, align: start}
