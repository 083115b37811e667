# What a token or a sticker shows: any of a picture, a value and a word.
align: center
valign: middle
font: heading
bold: true
leading: 1
min_size: 6
column:
  - {id: icon, if: art || icon, icon: "{{ art ?? icon }}", width: 100%, height: 25%, grow: 1}
  - {id: value, text: "{{ value }}", font_size: "{{ max(6, min(face_width, face_height) * (art || icon ? 0.6 : title == nil ? 1.4 : 1)) }}"}
  - {id: title, text: "{{ title }}", keywords: false, font: Fira Sans Condensed, padding: [0.3, 0, 0, 0], font_size: "{{ max(6, min(face_width, face_height) * 0.32) }}"}
