# The rulebook, as a Victorian report: cream boards, a street scene, and the pump on every page.
extends: tome
font_size: 9.8
leading: 1.25
margin: [18, 15, 18, 15]
contents: false
justify: true
fill_pages: true
let:
  paper: 'ink == "color" ? "#fdf9ee" : "white"'
  paper_edge: 'ink == "color" ? palette.paper : "white"'
  gold: palette.brass
  rule: palette.brass
  lettering: palette.oxblood

cover:
  background: {colors: [paper, paper, parchment], radial: true}
  elements:
    - {id: frame, stroke: oxblood}
    - {id: corners, fill: oxblood}
    - id: words
      box: [13%, 10%, 74%, 80%]
      column:
        - {id: title, color: oxblood, font_size: "{{ 54 * scale }}"}
        - {id: ornament, if: false}
        - {id: subtitle, color: ink}
        - {id: picture, picture: broad-street, height: "{{ 116 * scale }}"}
        - {id: facts, color: ink, bold: true}

back_cover:
  background: {colors: [paper, paper, parchment], radial: true}
  elements:
    - {id: frame, stroke: oxblood}
    - {id: corners, fill: oxblood}
    - id: words
      box: [20%, 20%, 60%, 60%]
      color: oxblood
      column:
        - {id: map, picture: snows-map, height: "{{ 60 * scale }}"}

page:
  elements:
    - {id: folio, fill: oxblood}
    - id: pumps
      repeat: 2
      x: "{{ index == 1 ? frame - 2.8 : face_width - frame - 3.6 }}"
      y: center
      width: 6.4
      shape: circle
      padding: 1.1
      fill: oxblood
      icon: pump
      color: paper

heading:
  gap: 0.2
  column:
    - {id: ornament, if: false}
    - {id: flourish, if: level == 1, picture: flourish, color: brass, height: 3.6}
