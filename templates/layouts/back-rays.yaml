# Rays, with the game's title on a band.
extends: parts/back
background: {colors: ['{{ mix(dark_color, "white", 0.3) }}', '{{ mix(dark_color, "black", 0.3) }}'], radial: true}
font: heading or Oswald
elements:
  - {id: pattern, clip: true, elements: [{include: parts/rays, fill: "#ffffff1e"}]}
  - {id: ring, shape: circle, x: center, y: center, width: "{{ 50 * scale }}", stroke: "{{ line_color }}", stroke_width: 0.8, fill: "{{ dark_color }}"}
  - id: middle
    valign: middle
    gap: "{{ 2.6 * scale }}"
    align: center
    color: "{{ line_color }}"
    column:
      - {id: icon, icon: '{{ back_icon ?? "star" }}', height: "{{ 8 * scale }}"}
      - {id: title, text: "{{ game.title }}", keywords: false, fill: "{{ band_color }}", color: "{{ text_on(band_color) }}", padding: [2.4, 5], capitals: true, tracking: 0.04}
      - {id: lower-icon, icon: '{{ back_icon ?? "star" }}', height: "{{ 8 * scale }}", rotate: 180}
