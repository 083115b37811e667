# A tuck box with the game's title on every side. The back takes text; the front takes art or an icon.
extends: parts/base
defaults: {panel: front}
background: "{{ dark_color }}"
color: white
safe: 0.5
elements:
  - id: front
    if: panel == "front"
    clip: true
    fill: {colors: ['{{ mix(dark_color, "white", 0.25) }}', "{{ dark_color }}"], radial: true}
    elements:
      - {id: rays, include: parts/rays, y: 40%, fill: "#ffffff1c"}
      - {id: art, picture: "{{ art }}", fit: fill}
      - id: names
        padding: [9, 4, 6, 4]
        gap: 3
        column:
          - {id: window, height: 10%, grow: 1, elements: [{id: icon, if: not art, icon: '{{ icon ?? "cards" }}', box: [20%, 8%, 60%, 84%]}]}
          - id: band
            fill: '{{ mix(dark_color, "black", 0.35) }}'
            stroke: accent
            stroke_width: 0.6
            radius: 2
            padding: [2.6, 2]
            gap: 1
            align: center
            column:
              - {id: title, text: "{{ title ?? game.title }}", keywords: false, font: heading or Vollkorn Black, bold: true, leading: 1.05, font_size: "{{ title_size * 1.5 }}"}
              - {id: subtitle, text: "{{ subtitle ?? game.subtitle }}", keywords: false, font_size: 9, min_size: 7}
  - id: back
    if: panel == "back"
    padding: 6
    gap: 3
    align: center
    valign: middle
    column:
      - {id: back-title, text: "{{ title ?? game.title }}", keywords: false, font: heading or Vollkorn Black, bold: true, font_size: "{{ title_size }}"}
      - {id: ornament, align: center, gap: 1.2, row: [{repeat: 3, shape: diamond, width: 1.8, fill: '{{ mix(palette.accent, "white", 0.45) }}'}]}
      - {id: text, text: "{{ text }}"}
      - {id: flavour, include: parts/flavour}
  - id: edge
    let: {long: 'max(face_width, face_height) - 6', short: 'min(face_width, face_height) - 1.2'}
    if: panel not in ["front", "back"] && short >= 3
    text: "{{ title ?? game.title }}"
    keywords: false
    box: [center, center, "{{ long }}", "{{ short }}"]
    rotate: '{{ panel == "left" ? -90 : panel == "right" ? 90 : 0 }}'
    font: heading or Vollkorn Black
    font_size: "{{ min(16, short * 2.2) }}"
    min_size: 6
    bold: true
    leading: 1
    align: center
    valign: middle
