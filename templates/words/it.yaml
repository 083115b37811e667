# Playproof's own words in Italian, with the keys of en.yaml. Machine-translated.
contents: Indice
credits: Riconoscimenti
rulebook: Regolamento
note: Nota
tip: Suggerimento
example: Esempio
warning: Avvertenza
important: Importante
caution: Attenzione
link_page: "(pag.&nbsp;{{ page }})"
link_book_page: "({{ book }}, pag.&nbsp;{{ page }})"
label_sheet: "foglio {{ sheet }} di {{ sheets }}"
label_front: fronte
label_back: retro
label_tile: "parte {{ tile }}"
guide_title: Che cosa stampare
guide_size: "Stampa su carta **{{ paper }}** al **100% (dimensioni effettive)**, mai con «adatta alla pagina». Il righello deve misurare 50 mm."
guide_part: Componente
guide_pieces: Pezzi
guide_pages: Pagine
guide_how: Come
guide_bring: Ti serve anche
guide_separate: "In file a parte, se li vuoi: {{ files }}."
guide_map: Come si uniscono le parti
guide_chosen: Pezzi scelti
print_any: Su un lato o su entrambi.
print_one: Solo fronte.
print_long: Fronte-retro, girando sul lato lungo.
print_short: Fronte-retro, girando sul lato corto.
print_manual: Stampa la prima metà delle pagine, gira ogni foglio sul lato lungo e stampa la seconda metà.
print_glue: Solo fronte. Incolla ogni foglio di dorsi dietro il foglio che lo precede.
print_fold: Solo fronte. Piega lungo la linea tratteggiata e incolla prima di tagliare.
make_deck: Usa cartoncino o bustine e taglia da segno a segno.
make_sheets: Ritaglia dove ci sono i segni.
make_tokens: Usa cartoncino spesso e ritaglia.
make_standees: Ritaglia, piega in cima e incolla.
make_stickers: Usa carta adesiva, oppure incollali.
make_dice: Ritaglia, piega e incolla le linguette.
make_box: Usa cartoncino. Taglia le linee continue, piega quelle tratteggiate e incolla la linguetta.
make_tiles: Rifila lungo i segni, sovrapponi le parti e uniscile con colla o nastro adesivo.
make_pages: Rifila le pagine lungo i segni.
make_booklet: Impila i fogli, piegali a metà e pinzali.
calibration: Allineare i dorsi
calibration_front: |
  **Allineare i dorsi.** Stampa questo foglio fronte-retro a dimensioni effettive, come stamperai le carte.

  Poi giralo e guardalo in controluce.
calibration_back: |
  In controluce, il triangolo pieno deve apparire dentro quello vuoto o lì vicino. Se è lontano, la stampante gira il foglio sull’altro lato.

  Su ogni scala, trova il trattino che cade sulla linea lunga del fronte. I loro numeri sono X e Y, in millimetri.

  Indica i due numeri con `--back-offset X,Y`, oppure con `back_offset` sotto `print:` in game.yaml.
machine_translated: Questa edizione è tradotta automaticamente.
reprint_title: Che cosa è cambiato
reprint_remove: Togli dalla scatola
reprint_nothing: Non c’è niente da togliere.
reprint_all: tutto
reprint_why: Perché
reprint_removed: rimosso
reprint_changed: modificato
reprint_renumbered: rinumerato
reprint_fewer: meno copie
reprint_tiles: "parti {{ tiles }}"
reprint_add: Stampa e aggiungi
reprint_rulebook: È cambiato anche il regolamento. Ristampalo da rulebook.pdf.
reprint_book: "Un libretto è nuovo o è cambiato. Stampalo da {{ file }}."
stock_card: Usa cartoncino.
stock_thick: Usa cartoncino spesso.
stock_paper: Usa carta comune.
stock_sticker: Usa carta adesiva.
stock_named: "Usa fogli **{{ stock }}** ({{ paper }})."
make_guided: Ritaglia lungo le guide.
make_shared: Taglia prima da segno a segno, poi lungo le croci e i contorni.
make_machine: Taglia con un plotter Silhouette, che legge i segni negli angoli.
compact_shared: Fogli condivisi
compact_saved: "Stampa compatta, che fa risparmiare **{{ plural(saved, '# foglio', '# fogli') }}**: i pezzi ne occupano {{ sheets }} invece di {{ before }}."
compact_same: Stampa compatta, che qui non fa risparmiare fogli.
compact_page: "Pagina {{ page }}"
calibration_angle: |
  Se i dorsi sono anche storti, leggi le scale **a** e **b** sul retro come hai letto X e Y. La loro somma è l’angolo in gradi: indicalo con `--back-angle`.

  `playproof printer` conserva lo spostamento e l’angolo per tutti i tuoi giochi.
