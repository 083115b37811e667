# A framed card: cost and title, an art window, a type line and a text box.
extends: parts/base
background: ["{{ card_color }}", '{{ mix(card_color, "black", 0.35) }}']
padding: 3.2
column:
  - id: panel
    grow: 1
    height: 100%
    fill: "{{ pale_color }}"
    radius: 2.4
    padding: 1.6
    gap: 1.4
    column:
      - id: head
        gap: 1.8
        valign: middle
        padding: [0.2, 0.6]
        if: title != nil || cost != nil
        row:
          - {id: title, text: "{{ title }}", keywords: false, grow: 1, padding: [0.8, 0.4], font: heading or Vollkorn Black, bold: true, leading: 1.05,
             font_size: "{{ title_size }}", min_size: "{{ max(8, title_size - 3) }}", color: "{{ dark_color }}"}
          - {id: cost, include: parts/cost}
      - {id: head-rule, if: title != nil && type == nil && not (art || icon), height: 0.5, fill: "{{ card_color }}"}
      - {id: window, include: parts/window, radius: 1.4, stroke: "{{ dark_color }}", stroke_width: 0.35}
      - {id: type, include: parts/label, text: "{{ type }}", keywords: false, fill: "{{ dark_color }}", color: white, radius: 1, padding: [0.8, 1.6], align: center}
      - id: body
        if: text != nil || flavour != nil || subtitle != nil || not (art || icon)
        grow: 1
        gap: 1.6
        padding: [0.6, 1.2]
        valign: middle
        align: "{{ len(string(text)) > 140 ? 'start' : 'center' }}"
        column:
          - {id: subtitle, text: "{{ subtitle }}", keywords: false, bold: true, leading: 1.12, color: "{{ dark_color }}"}
          - {id: text, text: "{{ text }}"}
          - {id: rule, if: text != nil && flavour != nil, height: 0.25, fill: {colors: ["{{ pale_color }}", "{{ card_color }}", "{{ pale_color }}"], angle: 0}}
          - {id: flavour, include: parts/flavour, color: "{{ dark_color }}"}
      - {id: stats, include: parts/stats}
