# A creature or a unit: a dark card with its numbers in a bar.
extends: parts/base
background: '{{ mix(dark_color, "#101014", 0.78) }}'
padding: 3.4
gap: 1.3
column:
  - id: head
    if: title != nil || cost != nil || type != nil
    gap: 2
    valign: middle
    padding: [0.3, 0.3]
    row:
      - {id: cost, include: parts/cost, radius: 1.2}
      - id: names
        grow: 1
        column:
          - {id: title, text: "{{ title }}", keywords: false, font: heading or Russo One, color: white, leading: 1.05,
             font_size: "{{ title_size }}", min_size: "{{ max(8, title_size - 3) }}"}
          - {id: type, include: parts/label, text: "{{ type }}", keywords: false, color: '{{ mix(card_color, "white", 0.65) }}'}
  - id: window
    include: parts/window
    radius: 1
    fill: {colors: ['{{ mix(card_color, "white", 0.2) }}', '{{ mix(dark_color, "black", 0.3) }}'], radial: true}
    elements: [{id: rays, fill: "#ffffff18"}, {id: icon, color: white}]
  - id: stats
    gap: 0.8
    row:
      - {id: attack, include: parts/gauge, let: {value: attack, symbol: '"sword"'}}
      - {id: defense, include: parts/gauge, let: {value: defense, symbol: '"shield"'}}
      - {id: health, include: parts/gauge, let: {value: health, symbol: '"heart"'}}
      - {id: speed, include: parts/gauge, let: {value: speed, symbol: '"boot"'}}
      - {id: points, include: parts/gauge, let: {value: points, symbol: '"star"'}}
  - id: body
    if: text != nil || flavour != nil || subtitle != nil || not (art || icon)
    grow: 1
    fill: "{{ pale_color }}"
    radius: 1
    padding: [1.6, 2.2]
    gap: 1.2
    valign: middle
    column:
      - {id: subtitle, text: "{{ subtitle }}", keywords: false, bold: true, color: "{{ dark_color }}"}
      - {id: text, text: "{{ text }}"}
      - {id: flavour, include: parts/flavour, color: "{{ dark_color }}"}
