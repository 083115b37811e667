# The picture fills the card, and the words stand on a dark plate.
extends: parts/base
background: {colors: ['{{ mix(card_color, "white", 0.45) }}', '{{ mix(card_color, "black", 0.3) }}'], radial: true}
color: white
elements:
  - {id: backdrop, if: not art, clip: true, elements: [{include: parts/rays, y: 36%, fill: "#ffffff1c"}]}
  - {id: art, picture: "{{ art }}", fit: fill, bleed: true}
  - id: front
    padding: 3.6
    gap: 1.6
    valign: "{{ art || icon ? 'bottom' : 'middle' }}"
    column:
      - {id: head, row: [{id: cost, include: parts/cost, stroke: white, stroke_width: 0.5}]}
      - {id: window, if: art || icon, height: 10%, grow: 1, elements: [{id: icon, if: not art, icon: "{{ icon }}", box: [12%, 4%, 76%, 84%]}]}
      - id: body
        fill: '{{ mix(mix(dark_color, "black", 0.65), "#00000000", 0.1) }}'
        stroke: "#ffffff70"
        stroke_width: 0.25
        radius: 2.4
        padding: [2.4, 2.6]
        gap: 1.3
        align: center
        column:
          - {id: type, include: parts/label, text: "{{ type }}", keywords: false, tracking: 0.16, color: '{{ mix(palette.accent, "white", 0.6) }}'}
          - {id: title, text: "{{ title }}", keywords: false, font: heading or Oswald, bold: true, leading: 1.08,
             font_size: "{{ title_size * 1.25 }}", min_size: "{{ max(8, title_size - 3) }}"}
          - {id: subtitle, text: "{{ subtitle }}", keywords: false, bold: true}
          - {id: text, text: "{{ text }}"}
          - {id: flavour, include: parts/flavour, color: "#dcdcdc"}
          - {id: stats, include: parts/stats}
