format: 1
title: Harbour
components:
  - id: cards
    cards: [{title: Axe, text: Chop.}, {title: Bow, text: Shoot.}]
    template: classic
