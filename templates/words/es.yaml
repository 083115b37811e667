# Playproof's own words in Spanish, with the keys of en.yaml. Machine-translated.
contents: Índice
credits: Créditos
rulebook: Reglamento
note: Nota
tip: Consejo
example: Ejemplo
warning: Advertencia
important: Importante
caution: Precaución
link_page: "(pág.&nbsp;{{ page }})"
link_book_page: "({{ book }}, pág.&nbsp;{{ page }})"

label_sheet: "hoja {{ sheet }} de {{ sheets }}"
label_front: anverso
label_back: reverso
label_tile: "sección {{ tile }}"

guide_title: Qué imprimir
guide_size: "Imprime en papel **{{ paper }}** al **100\_% (tamaño real)**, nunca con «ajustar a la página». La regla debe medir 50\_mm."
guide_part: Componente
guide_pieces: Piezas
guide_pages: Páginas
guide_how: Cómo
guide_bring: También necesitas
guide_separate: "En archivos aparte, por si los quieres: {{ files }}."
guide_map: Cómo encajan las secciones
guide_chosen: Piezas elegidas
print_any: A una cara o a doble cara.
print_one: A una cara.
print_long: A doble cara, girando por el borde largo.
print_short: A doble cara, girando por el borde corto.
print_manual: Imprime la primera mitad de las páginas, gira cada hoja por su borde largo e imprime la segunda mitad.
print_glue: A una cara. Pega cada hoja de reversos detrás de la hoja anterior.
print_fold: A una cara. Dobla por la línea discontinua y pega antes de cortar.
make_deck: Usa cartulina o fundas y corta de marca a marca.
make_sheets: Recorta donde haya marcas.
make_tokens: Imprime en cartulina gruesa y recorta.
make_standees: Recorta, dobla por la cabeza y pega.
make_stickers: Usa papel adhesivo o pégalas.
make_dice: Recorta, dobla y pega las pestañas.
make_box: Usa cartulina. Corta las líneas continuas, dobla las discontinuas y pega la pestaña.
make_tiles: Recorta por las marcas, solapa las secciones y únelas con pegamento o cinta.
make_pages: Recorta las páginas por las marcas.
make_booklet: Apila las hojas, dóblalas por la mitad y grápalas.
stock_card: Usa cartulina.
stock_thick: Usa cartulina gruesa.
stock_paper: Usa papel normal.
stock_sticker: Usa papel adhesivo.
stock_named: "Usa hojas de **{{ stock }}** ({{ paper }})."
make_guided: Recorta por las guías.
make_shared: Corta primero de marca a marca y luego por las cruces y los contornos.
make_machine: Corta con una máquina Silhouette, que lee las marcas de las esquinas.
compact_shared: Hojas compartidas
compact_saved: "La impresión compacta ahorra **{{ plural(saved, '# hoja', '# hojas') }}**: las piezas ocupan {{ sheets }} en lugar de {{ before }}."
compact_same: Aquí la impresión compacta no ahorra ninguna hoja.
compact_page: "Página {{ page }}"

calibration: Alinear los reversos
calibration_front: |
  **Alinear los reversos.** Imprime esta hoja a doble cara y a tamaño real, como imprimirás tus cartas.

  Luego dale la vuelta y mírala al trasluz.
calibration_angle: |
  Si además los reversos salen torcidos, lee las escalas **a** y **b** del reverso igual que X e Y. Su suma es el ángulo en grados: indícalo como `--back-angle`.

  `playproof printer` guarda el desplazamiento y el ángulo para todos tus juegos.
calibration_back: |
  Al trasluz, el triángulo relleno debe verse dentro del hueco o cerca de él. Si queda lejos, tu impresora gira la hoja por el otro borde.

  En cada escala, busca la raya que coincide con la línea larga del anverso. Sus números son X e Y, en milímetros.

  Indica los dos números como `--back-offset X,Y`, o como `back_offset` bajo `print:` en game.yaml.

machine_translated: Esta edición es una traducción automática.

reprint_title: Qué ha cambiado
reprint_remove: Saca de la caja
reprint_nothing: No hay que sacar nada.
reprint_all: todas
reprint_why: Motivo
reprint_removed: eliminada
reprint_changed: modificada
reprint_renumbered: renumerada
reprint_fewer: menos copias
reprint_tiles: "secciones {{ tiles }}"
reprint_add: Imprime y añade
reprint_rulebook: El reglamento también ha cambiado. Imprímelo de nuevo desde rulebook.pdf.
reprint_book: "Hay un cuaderno nuevo o modificado. Imprímelo desde {{ file }}."
