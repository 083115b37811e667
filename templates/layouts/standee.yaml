# A figure that stands, with its name at its feet.
extends: parts/base
size: [25, 40]
background: "{{ dark_color }}"
column:
  - {id: window, include: parts/window, if: true, elements: [{id: icon, icon: '{{ icon ?? "meeple" }}', box: [16%, 14%, 68%, 76%]}]}
  - {id: rule, height: 0.7, fill: accent}
  - {id: title, text: "{{ title }}", keywords: false, font: heading, bold: true, color: white, align: center, leading: 1.05, padding: [1.4, 1.4, 2, 1.4],
     font_size: "{{ max(7, face_width * 0.38) }}", min_size: 6}
safe: 1
