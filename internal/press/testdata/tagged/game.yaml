format: 1
title: Harbour
components:
  - id: cards
    cards: [{title: Axe, text: Chop.}, {title: Bow, text: Shoot.}]
    template: classic
books:
  - {id: sample, columns: 2, hyphenate: true, contents: true}
  - {id: bare, separate: true}
  - {id: long, separate: true}
