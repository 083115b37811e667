# A rule with diamonds in its middle, in the colour tone.
valign: middle
gap: 0.9
row:
  - {grow: 1, height: 0.2, fill: "{{ tone }}"}
  - {shape: diamond, width: 1.1, fill: "{{ tone }}"}
  - {shape: diamond, width: 2.2, fill: "{{ tone }}"}
  - {shape: diamond, width: 1.1, fill: "{{ tone }}"}
  - {grow: 1, height: 0.2, fill: "{{ tone }}"}
