# The rulebook, as a laboratory's display: a lattice of molecules, and a timer that runs out along the foot.
font_size: 9.3
leading: 1.27
heading_sizes: [12.5, 11.3, 9.8]
margin: [13, 13, 16, 13]
contents: false
footer: false
let: {scale: page_width / 210}

title:
  color: white
  elements:
    - id: ground
      x: "{{ -margin.left - 5 }}"
      right: "{{ -margin.right - 5 }}"
      y: "{{ -margin.top - 5 }}"
      fill: main
      clip: true
      elements:
        - {if: ink != "low", picture: lattice, color: "#1f5561", fit: fill, valign: top, bottom: 1}
        - {bottom: 0, height: 1.4, fill: accent}
    - valign: middle
      padding: [0, 0, 6.5, 0]
      gap: 4
      row:
        - grow: 1
          gap: 1.8
          column:
            - {text: '{{ replace(title, ": ", ":\n") }}', capitals: true, font_size: "{{ 36 * scale }}", min_size: 14, leading: 1.02}
            - {text: "{{ subtitle }}", font: body, bold: false, color: accent, font_size: "{{ max(12.5 * scale, 9) }}"}
            - {wrap: true, gap: 5, font: body, font_size: 9.5, row: [{repeat: facts, text: "{{ item }}"}]}
        - {picture: "{{ picture }}", width: "{{ 42 * scale }}", height: "{{ 42 * scale }}"}

heading:
  if: level == 1
  background: main
  radius: 1
  color: white
  padding: [1.2, 2.4]
  gap: 2.2
  valign: middle
  row:
    - {shape: hexagon, width: 3.8, height: 3.3, stroke: accent, stroke_width: 0.6}
    - {text: "{{ text }}", grow: 1, capitals: true, tracking: 0.03, font_size: "{{ font_size * 0.92 }}"}

callout:
  margin: [2, 2.8]
  let: {cut: 3}
  elements:
    - points: [[0, 0], ["{{ face_width - cut }}", 0], ["{{ face_width }}", "{{ cut }}"], ["{{ face_width }}", "{{ face_height }}"], ["{{ cut }}", "{{ face_height }}"], [0, "{{ face_height - cut }}"]]
      fill: mist
      stroke: level-1
      stroke_width: 0.35

callout_title:
  gap: 1.5
  valign: middle
  color: level-1
  row:
    - {icon: microscope, width: 3.8, height: 3.8}
    - {text: "{{ text }}", font: heading}

page:
  elements:
    - id: foot
      x: "{{ margin.left }}"
      right: "{{ margin.right }}"
      bottom: 6
      height: 7
      gap: 2.5
      valign: middle
      font: heading
      font_size: 7.5
      min_size: 6
      leading: 1
      row:
        - {text: "{{ footer }}", capitals: true, tracking: 0.05}
        - {icon: hourglass, width: 3.4, height: 3.4, color: level-1}
        - {id: timer, grow: 1, height: 1.6, radius: 0.8, fill: haze, elements: [{width: "{{ (pages - page + 0.2) / pages * 100 }}%", radius: 0.8, fill: accent}]}
        - {shape: hexagon, width: 7.6, height: 6.6, fill: main, text: "{{ page }}", color: white, font_size: 9, align: center, valign: middle}
