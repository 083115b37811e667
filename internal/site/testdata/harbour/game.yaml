format: 1
title: 'Harbour \</title>\<script>document.title=1\</script>'
facts: ["{players} 2–4"]
theme: {heading_font: Oswald}
components:
  - {id: cards, cards: [{title: Axe, text: Chop.}], template: classic}
books:
  - {id: index}
