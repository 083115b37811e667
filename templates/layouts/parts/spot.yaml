# One of a row of stars, diamonds and spots in the look confetti, at large times its usual size.
let: {pick: index * 5 % 7}
width: "{{ large * (pick == 0 ? 4.4 : 2 + pick % 3 * 0.6) }}"
shape: '{{ pick == 0 ? "star" : pick == 3 ? "diamond" : "circle" }}'
fill: '{{ pick % 3 == 0 ? bright : pick % 3 == 1 ? "white" : mix(dark, "white", 0.5) }}'
