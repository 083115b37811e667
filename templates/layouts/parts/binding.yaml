# The boards of the look tome: leather, with a tooled frame.
background: {colors: ['{{ mix(leather, "white", 0.06) }}', '{{ mix(leather, "black", 0.45) }}'], radial: true}
color: "{{ gold }}"
let: {inset: 13 * scale}
elements:
  - id: frame
    x: "{{ inset }}"
    right: "{{ inset }}"
    y: "{{ inset }}"
    bottom: "{{ inset }}"
    stroke: "{{ gold }}"
    stroke_width: "{{ 1.1 * scale }}"
    padding: "{{ 2.6 * scale }}"
    elements: [{stroke: "{{ gold }}", stroke_width: 0.25}]
  - id: corners
    repeat: 4
    let: {side: 15 * scale, middle: inset + 1.3 * scale}
    x: "{{ (index % 2 == 1 ? middle : face_width - middle) - side / 2 }}"
    y: "{{ (index < 3 ? middle : face_height - middle) - side / 2 }}"
    width: "{{ side }}"
    shape: diamond
    fill: '{{ mix(leather, "black", 0.38) }}'
    stroke: "{{ gold }}"
    stroke_width: "{{ 0.7 * scale }}"
    elements: [{shape: diamond, box: [28%, 28%, 44%, 44%], fill: "{{ gold }}"}]
