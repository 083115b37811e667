# A quiz card: the question is text, a to d are choices, and the answer stands on its head.
extends: parts/base
defaults: {a: , b: , c: , d: , answer: }
background: "{{ pale_color }}"
column:
  - id: head
    fill: "{{ flat_color }}"
    color: "{{ flat_text }}"
    padding: [3.6, 4.4, 2, 4.4]
    gap: 2
    valign: middle
    row:
      - {id: icon, icon: '{{ icon ?? "question" }}', height: "{{ max(5, 7 * scale) }}"}
      - {id: type, include: parts/label, text: "{{ type }}", keywords: false, grow: 1, font: heading, font_size: "{{ max(7, 10 * scale) }}"}
      - {id: cost, include: parts/cost}
  - {id: art, if: art, picture: "{{ art }}", width: 100%, height: 16%, grow: 3, fit: fill}
  - id: body
    grow: 1
    padding: [2.2, 4.4]
    gap: 1.8
    valign: middle
    align: center
    column:
      - {id: title, text: "{{ title }}", keywords: false, font: heading, bold: true, color: "{{ dark_color }}", font_size: "{{ max(8, 11 * scale) }}"}
      - {id: subtitle, text: "{{ subtitle }}", keywords: false, bold: true}
      - {id: text, text: "{{ text }}", font: heading or Alegreya, bold: true, leading: 1.12, font_size: "{{ max(8, (a == nil ? 16 : 14) * scale) }}"}
      - {id: flavour, include: parts/flavour, color: "{{ dark_color }}"}
      - {id: stats, include: parts/stats}
  - id: options
    padding: [0, 4.4, 2.2, 4.4]
    gap: 1
    column:
      - {id: a, include: parts/option, let: {letter: '"A"', option: a}}
      - {id: b, include: parts/option, let: {letter: '"B"', option: b}}
      - {id: c, include: parts/option, let: {letter: '"C"', option: c}}
      - {id: d, include: parts/option, let: {letter: '"D"', option: d}}
  - id: foot
    fill: '{{ mix(card_color, "white", 0.78) }}'
    padding: [1.6, 4.4, 3.6, 4.4]
    column:
      - {id: answer, text: "{{ answer }}", rotate: 180, align: center, font_size: "{{ max(8, 9 * scale) }}"}
  - {id: margin, if: answer == nil, height: 2}
