# A field manual: white facing pages, numbered chapters, a thumb tab at the outer edge, and square boxes.
font: Fira Sans
heading_font: heading or Oswald
margin: [20, 18, 14, 13]
facing: true
footer: false
let:
  dark: darkened(palette.main)
  signal: palette.accent
  scale: min(page_width / 210, page_height / 280)
  sign: 'kind == "warning" ? "warning" : kind == "tip" ? "star" : kind == "example" ? "eye" : "info"'

cover:
  if: book == "rulebook"
  background: white
  let: {edge: 16 * scale, high: face_height * 0.62, drop: face_height * 0.1}
  elements:
    - id: stripe
      points: [[-5, -5], ["{{ face_width + 5 }}", -5], ["{{ face_width + 5 }}", "{{ high - drop + 5 * scale }}"], [-5, "{{ high + 5 * scale }}"]]
      fill: "{{ signal }}"
    - id: field
      points: [[-5, -5], ["{{ face_width + 5 }}", -5], ["{{ face_width + 5 }}", "{{ high - drop }}"], [-5, "{{ high }}"]]
      fill: "{{ dark }}"
      clip: true
      elements:
        - id: rings
          repeat: 7
          let: {across: index * 34 * scale}
          shape: circle
          x: "{{ face_width * 0.62 - across / 2 }}"
          y: "{{ high * 0.46 - across / 2 }}"
          width: "{{ across }}"
          stroke: '{{ mix(dark, "white", 0.24 - index * 0.02) }}'
          stroke_width: 0.35
        - {id: sight, if: not picture, shape: circle, x: "{{ face_width * 0.62 - 6 * scale }}", y: "{{ high * 0.46 - 6 * scale }}", width: "{{ 12 * scale }}", fill: "{{ signal }}"}
    - {id: picture, picture: "{{ picture }}", color: white, x: 34%, width: 56%, y: "{{ high * 0.13 }}", height: "{{ high * 0.66 }}"}
    - id: words
      x: "{{ edge }}"
      right: "{{ edge }}"
      y: "{{ high + 9 * scale }}"
      bottom: "{{ edge }}"
      gap: "{{ 3 * scale }}"
      valign: bottom
      min_size: 7
      color: "{{ dark }}"
      column:
        - {id: title, text: "{{ title }}", font: heading, bold: true, capitals: true, font_size: "{{ 60 * scale }}", leading: 1.05}
        - {id: subtitle, text: "{{ subtitle }}", font_size: "{{ max(17 * scale, 9) }}", color: "#1d2126", padding: [0, 0, 3, 0]}
        - {id: rule, height: 0.6, fill: "{{ dark }}"}
        - {id: facts, wrap: true, gap: "{{ 7 * scale }}", bold: true, font_size: "{{ max(12 * scale, 8) }}", row: [{repeat: facts, text: "{{ item }}"}]}

back_cover:
  if: book == "rulebook"
  background: white
  let: {edge: 16 * scale, high: face_height * 0.62, drop: face_height * 0.1}
  elements:
    - id: stripe
      points: [[-5, -5], ["{{ face_width + 5 }}", -5], ["{{ face_width + 5 }}", "{{ high + 5 * scale }}"], [-5, "{{ high - drop + 5 * scale }}"]]
      fill: "{{ signal }}"
    - id: field
      points: [[-5, -5], ["{{ face_width + 5 }}", -5], ["{{ face_width + 5 }}", "{{ high }}"], [-5, "{{ high - drop }}"]]
      fill: "{{ dark }}"
    - id: words
      x: "{{ edge }}"
      right: "{{ edge }}"
      y: "{{ high + 9 * scale }}"
      bottom: "{{ edge }}"
      gap: "{{ 2 * scale }}"
      valign: bottom
      min_size: 7
      color: "{{ dark }}"
      column:
        - {id: title, text: "{{ title }}", font: heading, bold: true, capitals: true, font_size: "{{ max(22 * scale, 9) }}"}
        - {id: subtitle, text: "{{ subtitle }}", font_size: "{{ max(12 * scale, 8) }}", color: "#1d2126"}

page:
  color: "{{ dark }}"
  let: {places: "max(floor((face_height - margin.top - margin.bottom) / 16), 1)"}
  elements:
    - id: tab
      if: number and margin.right >= 14
      right: 0
      y: "{{ margin.top + (number - 1) % places * 16 }}"
      width: "{{ margin.right - 5 }}"
      height: 15
      fill: "{{ dark }}"
      color: white
      text: "{{ number }}"
      padding: [0, 5, 0, 0]
      font: heading
      font_size: 12
      min_size: 6
      bold: true
      align: center
      valign: middle
    - id: head
      x: "{{ margin.left }}"
      right: "{{ margin.right }}"
      y: "{{ max(margin.top - 13, 5) }}"
      height: 7
      gap: 3
      valign: middle
      font_size: 7.5
      min_size: 6
      leading: 1
      row:
        - {id: chapter, let: {words: 'side == "left" ? footer : chapter ?? footer'}, if: page > 1 and len(words) < face_width / 2.6, text: "{{ words }}", capitals: true, tracking: 0.1, bold: true}
        - {id: rule, grow: 1, height: 0.25, fill: "{{ dark }}"}
        - {id: folio, text: "{{ page }}", font: heading, bold: true, font_size: 11}

title:
  color: "{{ dark }}"
  gap: 2
  column:
    - gap: 5
      valign: bottom
      row:
        - {id: title, text: "{{ title }}", grow: 1, capitals: true, font_size: "{{ font_size * (len(title) > 24 ? 0.75 : 1) }}", min_size: 10, leading: 1.05}
        - {id: picture, picture: "{{ picture }}", width: "{{ 30 * scale }}", height: "{{ 26 * scale }}"}
    - {id: rule, height: 1.6, fill: "{{ signal }}"}
    - {id: subtitle, text: "{{ subtitle }}", font: body, bold: false, font_size: 12}
    - {id: facts, wrap: true, gap: 5, font: body, font_size: 9, row: [{repeat: facts, text: "{{ item }}"}]}

heading:
  if: level <= 2
  color: "{{ dark }}"
  gap: 1.4
  column:
    - {id: rule, if: level == 1, height: 0.9, fill: "{{ dark }}"}
    - gap: 2.6
      row:
        - {id: number, if: level == 1, text: "{{ number }}", color: "{{ darkened(signal) }}", leading: 1.15}
        - {id: text, text: "{{ text }}", grow: 1, align: "{{ align }}", capitals: "{{ level == 1 }}", tracking: "{{ level == 1 ? 0.02 : 0 }}", leading: 1.15}

callout:
  margin: [2.4, 2.8]
  elements:
    - {id: box, stroke: "{{ color }}", stroke_width: 0.3}
    - {id: corner, right: 0, bottom: 0, width: 3.5, height: 3.5, points: [[3.5, 0], [3.5, 3.5], [0, 3.5]], fill: "{{ color }}"}

callout_title:
  padding: [0, 0, 0.6, 0]
  row:
    - id: label
      fill: "{{ color }}"
      color: white
      padding: [0.6, 2]
      gap: 1.5
      valign: middle
      row:
        - {id: sign, icon: "{{ sign }}", width: 3.2, height: 3.2}
        - {id: text, text: "{{ text }}", font_size: "{{ font_size * 0.85 }}", capitals: true, tracking: 0.06}
