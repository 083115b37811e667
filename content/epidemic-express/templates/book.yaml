# The rulebook, as a railway's poster and timetable: each chapter is a station, and a train runs along the foot.
font_size: 9.3
leading: 1.26
heading_sizes: [14, 11.3, 9.8]
margin: [12, 10.5, 16, 10.5] # the quick reference needs this width in a booklet
footer: false
fill_pages: true
let: {scale: page_width / 210}

title:
  column:
    - id: poster
      fill: navy
      color: cream
      valign: bottom
      row:
        - grow: 1
          padding: [2, 0, "{{ 5 * scale }}", "{{ 6 * scale }}"]
          gap: 0.8
          column:
            - {text: "{{ title }}", capitals: true, font_size: "{{ 30 * scale }}", min_size: 14, leading: 1.1}
            - {text: "{{ subtitle }}", font: body, bold: false, color: sun, font_size: "{{ max(10 * scale, 8.5) }}"}
        - {picture: poster, width: "{{ 82 * scale }}", height: "{{ 82 * scale * 152 / 420 }}"}
    - {height: 1.2, fill: sun}
    - id: facts
      fill: signal
      color: white
      padding: [1.2, "{{ 6 * scale }}"]
      wrap: true
      gap: "{{ 6 * scale }}"
      font: body
      font_size: 8.5
      row: [{repeat: facts, text: "{{ item }}"}]

heading:
  if: level == 1
  gap: 2
  valign: middle
  row:
    - {shape: circle, width: 3.6, stroke: signal, stroke_width: 1}
    - {text: "{{ text }}", capitals: true, tracking: 0.03}
    - {grow: 1, height: 1, fill: sun}

callout:
  margin: [2, 2.6, 2, 7]
  elements:
    - {fill: cream, radius: 1.2, stroke: "{{ color }}", stroke_width: 0.25}
    - {width: 4.4, radius: 1.2, fill: "{{ color }}"}
    - {x: 3, width: 1.4, fill: "{{ color }}"}
    - {id: punch, shape: circle, x: 1.1, y: center, width: 2.2, fill: white}

callout_title:
  column: [{text: "{{ text }}", font: heading, capitals: true, tracking: 0.06}]

page:
  elements:
    - id: track
      x: "{{ margin.left }}"
      right: "{{ margin.right }}"
      bottom: 6
      height: 7
      gap: 3
      valign: bottom
      font: heading
      font_size: 8
      min_size: 6
      leading: 1
      row:
        - {text: "{{ footer }}", capitals: true, tracking: 0.08, color: navy}
        - grow: 1
          height: 7
          elements:
            - {y: 6.3, height: 0, shape: line, stroke: steel, stroke_width: 0.9, dash: [0.7, 1.5]}
            - {y: 5.4, height: 0.45, fill: navy}
            - {picture: locomotive, x: "{{ (pages - page) / pages * 88 }}%", width: 11, height: 5.4}
        - {text: "{{ page }}", bold: true, font_size: 11, color: signal}
