# Spots strewn over a whole page.
let: {across: 9, large: 2.2 * scale}
elements:
  - include: parts/spot
    repeat: across * 13
    let: {row: floor((index - 1) / across)}
    x: "{{ (index - 1) % across * 11.6 - row % 2 * 5.8 + index * 7 % 5 }}%"
    y: "{{ row * 7.9 + index * 11 % 5 * 0.7 - 1.5 }}%"
