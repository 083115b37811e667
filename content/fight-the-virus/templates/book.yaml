# The rulebook, as a laboratory's squared notebook: chapters open with one of the game's shapes.
columns: 2
font_size: 9.5
leading: 1.28
heading_sizes: [14.5, 11.3, 10]
margin: [13, 13, 17, 13]
contents: false
footer: false
fill_pages: true
let: {scale: page_width / 210}

title:
  elements:
    - {id: ground, y: 2.5, bottom: 2.5, radius: 4, fill: mist, stroke: main, stroke_width: 0.6}
    - id: squares
      x: 0.3
      right: 0.3
      y: 2.8
      bottom: 2.8
      radius: 3.7
      clip: true
      elements:
        - {repeat: 36, x: "{{ index * 5 * scale }}", width: 0.2, fill: haze}
        - {repeat: 8, y: "{{ index * 5 * scale }}", height: 0.2, fill: haze}
    - valign: middle
      padding: [0, "{{ 3 * scale }}", 0, "{{ 8 * scale }}"]
      row:
        - grow: 1
          gap: 1.4
          padding: [5.5, 0]
          column:
            - {text: "{{ title }}", font_size: "{{ 38 * scale }}", min_size: 14, leading: 1.05}
            - {text: "{{ subtitle }}", font: body, color: "#22633a", font_size: "{{ max(12 * scale, 9) }}"}
            - {wrap: true, gap: 1.4, row: [{repeat: facts, text: "{{ item }}", fill: main, color: white, radius: 1, padding: [0.7, 2], font: body, font_size: 8.5}]}
        - {picture: "{{ picture }}", width: "{{ 46 * scale }}", height: "{{ 46 * scale }}"}

heading:
  if: level == 1
  # Each shape lists its squares in a box of 3 by 2, row by row.
  let: {shape: "[[0, 1, 2, 4], [0, 3, 4, 5], [1, 2, 3, 4], [1, 3, 4, 5], [0, 1, 4, 5], [2, 3, 4, 5]][number % 6]"}
  gap: 0.7
  column:
    - gap: 2.2
      valign: middle
      row:
        - width: 6.9
          height: 4.6
          elements:
            - {repeat: shape, x: "{{ item % 3 * 2.3 }}", y: "{{ floor(item / 3) * 2.3 }}", width: 2.3, height: 2.3, fill: spike, stroke: main, stroke_width: 0.25}
        - {text: "{{ text }}", grow: 1}
    - {height: 0.5, fill: lilac}

callout:
  margin: [2, 2.8]
  elements:
    - {radius: 2, fill: mist, stroke: "{{ color }}", stroke_width: 0.4, dash: [1.4, 0.9]}

callout_title:
  gap: 1.5
  valign: middle
  row:
    - {icon: pencil, width: 3.6, height: 3.6}
    - {text: "{{ text }}", font: heading}

page:
  elements:
    - id: foot
      x: "{{ margin.left }}"
      right: "{{ margin.right }}"
      bottom: 5.5
      height: 9
      gap: 3
      valign: middle
      font: heading
      font_size: 8
      min_size: 6
      leading: 1
      color: main
      row:
        - {text: "{{ footer }}"}
        - {grow: 1, height: 2, elements: [{y: 1, height: 0, shape: line, stroke: haze, stroke_width: 2, dash: [2, 0.5]}]}
        - width: 9
          height: 9
          elements:
            - {icon: virus}
            - {shape: circle, x: center, y: center, width: 5.4, fill: main, text: "{{ page }}", color: white, align: center, valign: middle}
