# A reference sheet: text, then sections, each with a title, a text and an optional icon.
extends: parts/base
size: half-page
defaults: {sections: []}
font_size: "{{ face_width > 100 ? 12.5 : 9.5 }}"
column:
  - id: head
    fill: "{{ flat_color }}"
    color: "{{ flat_text }}"
    padding: [4.5, 5, 2.6, 5]
    gap: 3
    valign: middle
    row:
      - {id: icon, icon: "{{ icon }}", height: "{{ max(6, 6 * scale) }}"}
      - id: names
        grow: 1
        column:
          - {id: title, text: "{{ title ?? game.title }}", keywords: false, font: heading, bold: true, font_size: "{{ min(26, title_size) }}"}
          - {id: subtitle, text: "{{ subtitle }}", keywords: false}
  - {id: rule, height: 1, fill: accent}
  - id: body
    grow: 1
    padding: [3, 5, 5, 5]
    gap: "{{ face_width > 100 ? 3 : 1.6 }}"
    column:
      - {id: text, text: "{{ text }}"}
      - id: section
        repeat: sections
        let: {symbol: 'item?.icon', heading: item.title, about: item.text}
        grow: 1
        fill: "{{ pale_color }}"
        radius: 2
        padding: [1.4, 2.4]
        gap: "{{ 2.4 * scale }}"
        valign: middle
        row:
          - {icon: "{{ symbol }}", height: "{{ min(12, 6 * scale) }}", color: "{{ dark_color }}"}
          - grow: 1
            column:
              - {text: "{{ heading }}", keywords: false, font: heading, bold: true, color: "{{ dark_color }}"}
              - {text: "{{ about }}"}
      - {id: flavour, include: parts/flavour, font_size: 9, align: center}
