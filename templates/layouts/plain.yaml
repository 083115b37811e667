# Words on white with no frame, for a first prototype.
extends: parts/base
padding: 5
gap: 2
column:
  - id: head
    if: title != nil || cost != nil
    gap: 2
    row:
      - {id: title, text: "{{ title }}", keywords: false, grow: 1, font: heading, bold: true, leading: 1.1, font_size: "{{ title_size }}", color: "{{ dark_color }}"}
      - {id: cost, text: "{{ cost }}", bold: true, leading: 1.1, font_size: "{{ title_size }}"}
  - {id: rule, if: title != nil, height: 0.3, fill: "{{ card_color }}"}
  - {id: type, include: parts/label, text: "{{ type }}", keywords: false, color: "{{ dark_color }}"}
  - {id: art, picture: "{{ art }}", width: 100%, height: 30%}
  - {id: icon, if: not art, icon: "{{ icon }}", width: 100%, height: 18%, color: "{{ dark_color }}"}
  - {id: subtitle, text: "{{ subtitle }}", keywords: false, bold: true}
  - {id: text, text: "{{ text }}", font_size: "{{ max(8, 10 * scale) }}"}
  - {id: flavour, include: parts/flavour, font_size: "{{ max(8, 9 * scale) }}"}
  - {id: stats, include: parts/stats, align: start}
