# A family game: a white card on a spotted ground, chapters on rounded labels, and call-outs as speech bubbles.
font: Alegreya Sans
heading_font: heading or Russo One
font_size: 11
leading: 1.25
heading_sizes: [15, 12, 11.5]
margin: [16, 16, 21, 16]
footer: false
let:
  dark: darkened(palette.main)
  bright: palette.accent
  wash: 'ink == "color" ? mix(mix(bright, "#ffd84d", 0.55), "white", 0.55) : "white"'
  scale: min(page_width / 210, page_height / 280)
  sign: 'kind == "warning" ? "warning" : kind == "tip" ? "star" : kind == "example" ? "die" : "info"'

cover:
  if: book == "rulebook"
  background: "{{ wash }}"
  elements:
    - {id: confetti, include: parts/confetti}
    - id: sun
      shape: circle
      x: center
      y: "{{ face_height * 0.38 - 72 * scale }}"
      width: "{{ 144 * scale }}"
      fill: white
      stroke: "{{ bright }}"
      stroke_width: "{{ 4 * scale }}"
      elements:
        - {id: picture, picture: '{{ picture ?? "meeple" }}', color: "{{ bright }}", box: [17%, 14%, 66%, 62%]}
    - id: words
      box: [9%, 55%, 82%, 37%]
      align: center
      gap: "{{ 7 * scale }}"
      min_size: 7
      column:
        - {id: title, text: "{{ title }}", rotate: -3, fill: "{{ dark }}", color: white, radius: "{{ 10 * scale }}", padding: "{{ 8 * scale }}", font: heading, bold: true, font_size: "{{ 48 * scale }}", leading: 1.05}
        - {id: subtitle, if: subtitle, align: center, row: [{text: "{{ subtitle }}", align: center, fill: white, color: "{{ dark }}", radius: 5, padding: [1.5, 5], bold: true, font_size: "{{ max(19 * scale, 9) }}"}]}
        - id: facts
          wrap: true
          align: center
          gap: 2.5
          row: [{repeat: facts, text: "{{ item }}", fill: "{{ bright }}", color: "{{ text_on(bright) }}", radius: 5, padding: [1.3, 4], bold: true, font_size: "{{ max(14 * scale, 8) }}"}]

back_cover:
  if: book == "rulebook"
  background: "{{ wash }}"
  elements:
    - {id: confetti, include: parts/confetti}
    - id: words
      shape: circle
      x: center
      y: center
      width: "{{ 110 * scale }}"
      fill: white
      stroke: "{{ bright }}"
      stroke_width: "{{ 3 * scale }}"
      padding: "{{ 16 * scale }}"
      align: center
      valign: middle
      gap: 2
      min_size: 6
      color: "{{ dark }}"
      column:
        - {id: title, text: "{{ title }}", font: heading, bold: true, font_size: "{{ max(24 * scale, 8) }}", leading: 1.1}
        - {id: subtitle, text: "{{ subtitle }}", font_size: "{{ max(14 * scale, 7) }}"}

page:
  background: "{{ wash }}"
  elements:
    - id: confetti
      if: ink != "low"
      let: {across: "min(ceil(face_width / 12), 20)", down: "min(ceil(face_height / 12), 26)"}
      elements:
        - include: parts/spot
          repeat: 2 * across
          let: {large: 1, in_from: 0.5 + index * 7 % 5 * margin.top / 14}
          x: "{{ (index - 1) % across * 100 / across + 1 }}%"
          y: "{{ index > across ? face_height - in_from - 4 : in_from }}"
        - include: parts/spot
          repeat: 2 * down
          let: {large: 1, in_from: 0.5 + index * 7 % 5 * margin.left / 14}
          x: "{{ index > down ? face_width - in_from - 4 : in_from }}"
          y: "{{ (index - 1) % down * 94 / down + 4 }}%"
    - id: card
      x: "{{ margin.left * 0.62 }}"
      right: "{{ margin.right * 0.62 }}"
      y: "{{ margin.top * 0.62 }}"
      bottom: "{{ margin.bottom * 0.62 }}"
      radius: 6
      fill: white
      stroke: "{{ bright }}"
      stroke_width: 0.5
    - id: folio
      shape: circle
      x: center
      bottom: "{{ max(margin.bottom * 0.62 - 5, 4) }}"
      width: 10
      fill: "{{ dark }}"
      color: white
      text: "{{ page }}"
      font: heading
      bold: true
      font_size: 11
      min_size: 6
      leading: 1
      padding: 1.5
      align: center
      valign: middle

title:
  background: "{{ dark }}"
  radius: 5
  color: white
  padding: 5
  gap: 5
  valign: middle
  row:
    - grow: 1
      gap: 1.8
      column:
        - {id: title, text: "{{ title }}", font_size: "{{ font_size * (len(title) > 24 ? 0.65 : 0.85) }}", min_size: 10, leading: 1.05}
        - {id: subtitle, text: "{{ subtitle }}", font: body, font_size: 13}
        - {id: facts, wrap: true, gap: 1.5, row: [{repeat: facts, text: "{{ item }}", fill: "{{ bright }}", color: "{{ text_on(bright) }}", radius: 3, padding: [0.6, 2.6], font: body, font_size: 10}]}
    - {id: picture, picture: "{{ picture }}", width: "{{ 36 * scale }}", height: "{{ 32 * scale }}"}

heading:
  if: level <= 2
  gap: 1.6
  valign: middle
  align: "{{ align }}"
  row:
    - {id: label, if: level == 1, text: "{{ text }}", fill: "{{ dark }}", color: white, radius: 4.4, padding: [1.2, 4], leading: 1.15}
    - {id: dot, if: level == 2, shape: circle, width: 2.8, fill: "{{ bright }}"}
    - {id: text, if: level == 2, text: "{{ text }}", color: "{{ dark }}"}

callout:
  margin: [2.4, 3.2, 4.6, 3.2]
  let: {pale: 'ink == "low" ? "white" : mix(color, "white", 0.9)'}
  elements:
    - {id: bubble, bottom: 2.2, radius: 3.5, fill: "{{ pale }}", stroke: "{{ color }}", stroke_width: 0.4}
    - {id: tail, x: 7, y: "{{ face_height - 2.5 }}", width: 5, height: 2.5, path: M0 0V0.3L0 2.5L4 0.3V0, fill: "{{ pale }}"}
    - {id: tail-edge, x: 7, y: "{{ face_height - 2.2 }}", width: 5, height: 2.2, shape: line, points: [[0, 0], [0, 2.2], [4, 0]], stroke: "{{ color }}", stroke_width: 0.4}

callout_title:
  gap: 1.5
  valign: middle
  row:
    - {id: sign, icon: "{{ sign }}", width: 4, height: 4}
    - {id: text, text: "{{ text }}", font: heading, font_size: "{{ font_size * 0.92 }}"}
