# A round token with an icon, a value, a word, or all three.
extends: parts/base
size: 25
shape: circle
defaults: {value: }
background: "{{ flat_color }}"
color: "{{ flat_text }}"
let:
  # The share of the piece that is clear of its outline, where that is not round.
  token_room: 'face_shape in ["circle", "hexagon", "rectangle", "ellipse"] ? 1 : face_shape == "diamond" ? 0.75 : 0.58'
  token_drop: 'face_shape == "triangle" ? 20 : 0'
elements:
  - {id: ring, if: token_room == 1, shape: circle, box: [7%, 7%, 86%, 86%], stroke: "{{ flat_text }}", stroke_width: 0.3, opacity: 0.55}
  - {id: mark, include: parts/mark, x: "{{ 50 - 30 * token_room }}%", y: "{{ 50 + token_drop - 31 * token_room }}%",
     width: "{{ 60 * token_room }}%", height: "{{ (title == nil ? 62 : 57) * token_room }}%"}
