# Playproof's own words in Portuguese, with the keys of en.yaml. Machine-translated.
contents: Índice
credits: Créditos
rulebook: Livro de regras
note: Nota
tip: Dica
example: Exemplo
warning: Aviso
important: Importante
caution: Atenção
link_page: "(pág.&nbsp;{{ page }})"
link_book_page: "({{ book }}, pág.&nbsp;{{ page }})"
label_sheet: "folha {{ sheet }} de {{ sheets }}"
label_front: frente
label_back: verso
label_tile: "parte {{ tile }}"
guide_title: O que imprimir
guide_size: "Imprima em papel **{{ paper }}** a **100% (tamanho real)**, nunca com “ajustar à página”. A régua deve medir 50 mm."
guide_part: Componente
guide_pieces: Peças
guide_pages: Páginas
guide_how: Como
guide_bring: Também é preciso
guide_separate: "Em separado, se quiser: {{ files }}."
guide_map: Como juntar as partes
guide_chosen: Peças escolhidas
print_any: De um lado ou dos dois.
print_one: Só de um lado.
print_long: Frente e verso, virando pelo lado maior.
print_short: Frente e verso, virando pelo lado menor.
print_manual: Imprima a primeira metade das páginas, vire cada folha pelo lado maior e imprima a segunda metade.
print_glue: Só de um lado. Cole cada folha de versos atrás da folha anterior.
print_fold: Só de um lado. Dobre pela linha tracejada e cole antes de cortar.
make_deck: Use cartolina ou protetores de cartas e corte de marca a marca.
make_sheets: Recorte onde houver marcas.
make_tokens: Use cartolina grossa e recorte.
make_standees: Recorte, dobre no topo e cole.
make_stickers: Use papel adesivo ou cola.
make_dice: Recorte, dobre e cole as abas.
make_box: Use cartolina. Corte as linhas contínuas, dobre as tracejadas e cole a aba.
make_tiles: Apare nas marcas, sobreponha as partes e junte-as com cola ou fita adesiva.
make_pages: Apare as páginas nas marcas.
make_booklet: Empilhe as folhas, dobre-as ao meio e prenda-as na dobra.
calibration: Alinhar os versos
calibration_front: |
  **Alinhar os versos.** Imprima esta folha em frente e verso, em tamanho real, como vai imprimir as cartas.

  Depois vire-a e segure-a contra a luz.
calibration_back: |
  Contra a luz, o triângulo cheio deve aparecer dentro do vazio ou perto dele. Se estiver longe, a impressora vira a folha pelo outro lado.

  Em cada escala, procure o traço que fica sobre a linha longa da frente. Os seus números são X e Y, em milímetros.

  Indique os dois números com `--back-offset X,Y`, ou com `back_offset` sob `print:` em game.yaml.
machine_translated: Esta edição foi traduzida automaticamente.
reprint_title: O que mudou
reprint_remove: Tire da caixa
reprint_nothing: Não é preciso tirar nada.
reprint_all: tudo
reprint_why: Motivo
reprint_removed: removido
reprint_changed: alterado
reprint_renumbered: renumerado
reprint_fewer: menos cópias
reprint_tiles: "partes {{ tiles }}"
reprint_add: Imprima e acrescente
reprint_rulebook: O livro de regras também mudou. Imprima-o de novo a partir de rulebook.pdf.
reprint_book: "Há um livro novo ou alterado. Imprima-o a partir de {{ file }}."
stock_card: Use cartolina.
stock_thick: Use cartolina grossa.
stock_paper: Use papel comum.
stock_sticker: Use papel adesivo.
stock_named: "Use folhas de **{{ stock }}** ({{ paper }})."
make_guided: Recorte pelas guias.
make_shared: Corte primeiro de marca a marca e depois pelas cruzes e pelos contornos.
make_machine: Corte numa máquina Silhouette, que lê as marcas nos cantos.
compact_shared: Folhas em comum
compact_saved: "Impressão compacta, que poupa **{{ plural(saved, '# folha', '# folhas') }}**: as peças ocupam {{ sheets }} em vez de {{ before }}."
compact_same: Impressão compacta, que aqui não poupa folhas.
compact_page: "Página {{ page }}"
calibration_angle: |
  Se os versos também estiverem tortos, leia as escalas **a** e **b** no verso como leu X e Y. A soma é o ângulo em graus: indique-o com `--back-angle`.

  `playproof printer` guarda o desvio e o ângulo para todos os seus jogos.
