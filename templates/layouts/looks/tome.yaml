# An old volume: warm paper in a ruled frame, centred chapters, and a bound cover.
font: Alegreya
heading_font: heading or Vollkorn Black
font_size: 10.5
leading: 1.28
margin: [20, 16, 20, 16]
footer: false
let:
  paper: 'ink == "color" ? "#faf3e1" : "white"'
  paper_edge: 'ink == "color" ? "#efe1bf" : "white"'
  leather: darkened(palette.main)
  gold: mix(palette.accent, "#f6dc94", 0.7)
  rule: mix(palette.accent, "#6b5238", 0.35)
  lettering: mix(leather, "black", 0.2)
  frame: min(margin.left, margin.right, margin.top, margin.bottom) * 0.56
  scale: min(page_width / 210, page_height / 280)

cover:
  if: book == "rulebook"
  extends: parts/binding
  elements:
    - id: words
      box: [16%, 12%, 68%, 76%]
      valign: middle
      align: center
      gap: "{{ 7 * scale }}"
      min_size: 7
      column:
        - {id: title, text: "{{ title }}", font: heading, bold: true, font_size: "{{ 50 * scale }}", leading: 1.05, color: "#fff8e6"}
        - {id: ornament, include: parts/ornament, let: {tone: gold}}
        - {id: subtitle, text: "{{ subtitle }}", italic: true, font_size: "{{ max(19 * scale, 9) }}", color: "#fff8e6"}
        - {id: picture, picture: "{{ picture }}", height: "{{ 92 * scale }}"}
        - id: facts
          wrap: true
          align: center
          gap: "{{ 6 * scale }}"
          font_size: "{{ max(13 * scale, 8) }}"
          color: "#fff8e6"
          row: [{repeat: facts, text: "{{ item }}"}]

back_cover:
  if: book == "rulebook"
  extends: parts/binding
  elements:
    - id: words
      box: [20%, 30%, 60%, 40%]
      valign: middle
      align: center
      gap: "{{ 5 * scale }}"
      min_size: 7
      color: "#fff8e6"
      column:
        - {id: ornament, include: parts/ornament, let: {tone: gold}}
        - {id: title, text: "{{ title }}", font: heading, bold: true, font_size: "{{ max(22 * scale, 9) }}", leading: 1.1}
        - {id: subtitle, text: "{{ subtitle }}", italic: true, font_size: "{{ max(14 * scale, 8) }}"}
        - {include: parts/ornament, let: {tone: gold}}

page:
  background: {colors: ["{{ paper }}", "{{ paper }}", "{{ paper_edge }}"], stops: [0, 0.6, 1], radial: true}
  color: "{{ lettering }}"
  elements:
    - id: frame
      x: "{{ frame }}"
      right: "{{ frame }}"
      y: "{{ frame + 1 }}"
      bottom: "{{ frame + 1 }}"
      stroke: "{{ rule }}"
      stroke_width: 0.45
      elements: [{x: 0.9, right: 0.9, y: 0.9, bottom: 0.9, stroke: "{{ rule }}", stroke_width: 0.15}]
    - id: head
      if: page > 1 and frame >= 7 and len(chapter ?? footer) < face_width / 2.4
      x: "{{ margin.left }}"
      right: "{{ margin.right }}"
      y: "{{ frame - 1.6 }}"
      height: 6.1
      align: center
      valign: middle
      row:
        - {text: "{{ chapter ?? footer }}", fill: "{{ paper }}", stroke: "{{ rule }}", stroke_width: 0.2, radius: 3, padding: [0, 4], font_size: 8, min_size: 6, capitals: true, tracking: 0.1, leading: 1}
    - id: folio
      x: center
      bottom: "{{ max(frame - 2.6, 4) }}"
      width: 11
      height: 8
      shape: diamond
      fill: "{{ leather }}"
      color: white
      text: "{{ page }}"
      font: Fira Sans Condensed
      font_size: 8.5
      min_size: 6
      leading: 1
      padding: 1.8
      bold: true
      align: center
      valign: middle

title:
  align: center
  gap: 2.2
  color: "{{ lettering }}"
  column:
    - {id: picture, picture: "{{ picture }}", height: "{{ 36 * scale }}"}
    - {id: title, text: "{{ title }}", font_size: "{{ font_size * (len(title) > 24 ? 0.7 : 0.9) }}", min_size: 10, leading: 1.08}
    - {id: subtitle, text: "{{ subtitle }}", font: body, bold: false, italic: true, font_size: 13}
    - {id: facts, wrap: true, align: center, gap: 5, font: body, font_size: 10, row: [{repeat: facts, text: "{{ item }}"}]}
    - {id: ornament, include: parts/ornament, let: {tone: rule}}

heading:
  if: level <= 2
  color: "{{ lettering }}"
  align: '{{ level == 1 ? "center" : align }}'
  gap: 0.8
  column:
    - {id: text, text: "{{ text }}", leading: 1.12}
    - {id: ornament, if: level == 1, include: parts/ornament, let: {tone: rule}}

callout:
  margin: [3, 3.4]
  background: '{{ ink == "color" ? mix(color, "#fffaec", 0.93) : "none" }}'
  elements:
    - {id: top, height: 0.5, fill: "{{ color }}"}
    - {id: bottom, bottom: 0, height: 0.5, fill: "{{ color }}"}
    - {repeat: 4, shape: diamond, width: 2.2, fill: "{{ color }}", x: "{{ index % 2 * face_width - 1.1 }}", y: "{{ index > 2 ? face_height - 1.35 : -0.85 }}"}

callout_title:
  align: center
  column:
    - {id: text, text: "{{ text }}", capitals: true, tracking: 0.08, font_size: "{{ font_size * 0.88 }}"}
