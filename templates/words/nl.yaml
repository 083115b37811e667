# Playproof's own words in Dutch, with the keys of en.yaml. Machine-translated.
contents: Inhoud
credits: Colofon
rulebook: Spelregels
note: Opmerking
tip: Tip
example: Voorbeeld
warning: Waarschuwing
important: Belangrijk
caution: Let op
link_page: "(blz.&nbsp;{{ page }})"
link_book_page: "({{ book }}, blz.&nbsp;{{ page }})"
label_sheet: "vel {{ sheet }} van {{ sheets }}"
label_front: voorkant
label_back: achterkant
label_tile: "deel {{ tile }}"
guide_title: Wat je afdrukt
guide_size: "Druk af op **{{ paper }}**-papier op **100% (ware grootte)**, nooit ‘passend maken’. De liniaal moet 50 mm lang zijn."
guide_part: Onderdeel
guide_pieces: Aantal
guide_pages: Pagina’s
guide_how: Hoe
guide_bring: Je hebt ook nodig
guide_separate: "In aparte bestanden, als je ze wilt: {{ files }}."
guide_map: Hoe de delen aan elkaar passen
guide_chosen: Gekozen onderdelen
print_any: Enkelzijdig of dubbelzijdig.
print_one: Enkelzijdig.
print_long: Dubbelzijdig, omslaan over de lange zijde.
print_short: Dubbelzijdig, omslaan over de korte zijde.
print_manual: Druk de eerste helft van de pagina’s af, draai elk vel over de lange zijde om en druk de tweede helft af.
print_glue: Enkelzijdig. Lijm elk vel met achterkanten achter het vel ervoor.
print_fold: Enkelzijdig. Vouw langs de stippellijn en lijm voordat je snijdt.
make_deck: Gebruik stevig papier of kaarthoesjes en snijd van merkteken tot merkteken.
make_sheets: Snijd uit waar merktekens staan.
make_tokens: Gebruik dik karton en knip uit.
make_standees: Knip uit, vouw aan de bovenkant en lijm.
make_stickers: Gebruik etiketpapier of lijm ze op.
make_dice: Knip uit, vouw en lijm de plakranden.
make_box: Gebruik stevig papier. Snijd de doorgetrokken lijnen, vouw de stippellijnen en lijm de plakrand.
make_tiles: Snijd bij op de merktekens, laat de delen overlappen en plak ze vast met lijm of plakband.
make_pages: Snijd de pagina’s op de merktekens op maat.
make_booklet: Leg de vellen op elkaar, vouw ze in het midden en niet ze vast.
calibration: De achterkanten uitlijnen
calibration_front: |
  **De achterkanten uitlijnen.** Druk dit vel dubbelzijdig op ware grootte af, zoals je je kaarten gaat afdrukken.

  Draai het daarna om en houd het tegen het licht.
calibration_back: |
  Tegen het licht hoort de dichte driehoek in of bij de open driehoek te staan. Staat hij er ver vandaan, dan slaat je printer het vel over de andere zijde om.

  Zoek op elke schaal het streepje dat op de lange lijn van de voorkant ligt. Hun getallen zijn X en Y, in millimeters.

  Geef de twee getallen op als `--back-offset X,Y`, of als `back_offset` onder `print:` in game.yaml.
machine_translated: Deze uitgave is machinaal vertaald.
reprint_title: Wat er is veranderd
reprint_remove: Haal uit de doos
reprint_nothing: Er hoeft niets uit.
reprint_all: alles
reprint_why: Waarom
reprint_removed: verwijderd
reprint_changed: gewijzigd
reprint_renumbered: hernummerd
reprint_fewer: minder exemplaren
reprint_tiles: "delen {{ tiles }}"
reprint_add: Druk af en voeg toe
reprint_rulebook: De spelregels zijn ook veranderd. Druk ze opnieuw af vanuit rulebook.pdf.
reprint_book: "Een boekje is nieuw of veranderd. Druk het af vanuit {{ file }}."
stock_card: Gebruik stevig papier.
stock_thick: Gebruik dik karton.
stock_paper: Gebruik gewoon papier.
stock_sticker: Gebruik etiketpapier.
stock_named: "Gebruik vellen **{{ stock }}** ({{ paper }})."
make_guided: Knip uit langs de hulplijnen.
make_shared: Snijd eerst van merkteken tot merkteken, en daarna langs de kruisjes en omtrekken.
make_machine: Snijd met een Silhouette-snijplotter, die de merktekens in de hoeken leest.
compact_shared: Gedeelde vellen
compact_saved: "Compact afgedrukt, wat **{{ plural(saved, '# vel', '# vellen') }}** bespaart: de onderdelen passen op {{ sheets }} in plaats van {{ before }}."
compact_same: Compact afgedrukt, wat hier geen vellen bespaart.
compact_page: "Pagina {{ page }}"
calibration_angle: |
  Staan de achterkanten ook scheef, lees dan de schalen **a** en **b** op de achterkant af zoals X en Y. Hun som is de hoek in graden: geef die op als `--back-angle`.

  `playproof printer` bewaart de verschuiving en de hoek voor al je spellen.
