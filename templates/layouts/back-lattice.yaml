# A lattice, with the game's title on a plate.
extends: parts/back
background: "{{ dark_color }}"
elements:
  - id: pattern
    x: 4
    y: 4
    right: 4
    bottom: 4
    radius: 2
    clip: true
    stroke: "{{ line_color }}"
    stroke_width: 0.5
    fill: '{{ mix(dark_color, "black", 0.25) }}'
    let: {thread: 'mix(dark_color, line_color, 0.3)', step: 7 * scale, reach: ceil((face_width + face_height) / 2 / step)}
    elements:
      - repeat: [-45, 45]
        as: angle
        rotate: "{{ angle }}"
        elements:
          - {repeat: 2 * reach, x: "{{ face_width / 2 - 4 + (index - reach - 0.5) * step * 0.7 - 0.15 }}", y: -100%, width: 0.3, height: 300%, fill: "{{ thread }}"}
  - id: middle
    padding: 7
    valign: middle
    column:
      - id: plate
        fill: "{{ dark_color }}"
        stroke: "{{ line_color }}"
        stroke_width: 0.5
        radius: 3
        padding: [4, 2]
        gap: 2
        align: center
        column:
          - {id: icon, icon: '{{ back_icon ?? "gem" }}', height: "{{ 9 * scale }}", color: "{{ line_color }}"}
          - {id: title, text: "{{ game.title }}", keywords: false, color: white}
