# One big sentence on a flat colour.
extends: parts/base
background: "{{ flat_color }}"
color: "{{ flat_text }}"
elements:
  - id: backdrop
    clip: true
    elements:
      - {shape: circle, right: "{{ -20 * scale }}", bottom: "{{ -22 * scale }}", width: "{{ 56 * scale }}",
         fill: '{{ mix(flat_color, flat_text, 0.08) }}'}
  - id: front
    padding: 5
    gap: 2
    column:
      - id: head
        gap: 1.6
        valign: middle
        if: type != nil || cost != nil
        row:
          - {id: type, include: parts/label, text: "{{ type }}", keywords: false, grow: 1, tracking: 0.14}
          - {id: cost, include: parts/cost}
      - id: body
        grow: 1
        gap: 2
        column:
          - {id: title, text: "{{ title }}", keywords: false, font: heading, bold: true, leading: 1.08, font_size: "{{ text == nil ? 22 * scale : max(8, 11 * scale) }}"}
          - {id: subtitle, text: "{{ subtitle }}", keywords: false, font_size: "{{ max(8, 11 * scale) }}"}
          - {id: text, text: "{{ text }}", font: heading, bold: "{{ len(string(text)) < 200 }}", leading: 1.15,
             font_size: "{{ max(8, (len(string(text)) < 40 ? 21 : 17) * scale) }}"}
          - {id: flavour, include: parts/flavour}
      - {id: art, if: art, picture: "{{ art }}", width: 100%, height: 22%, grow: 8, fit: fill, radius: 2, clip: true}
      - {id: stats, include: parts/stats, align: start}
      - {id: foot, align: end, row: [{id: icon, if: not art, icon: "{{ icon }}", height: "{{ 15 * scale }}"}]}
