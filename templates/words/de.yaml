# Playproof's own words in German, with the keys of en.yaml. Machine-translated.
contents: Inhalt
credits: Mitwirkende
rulebook: Spielanleitung
note: Hinweis
tip: Tipp
example: Beispiel
warning: Warnung
important: Wichtig
caution: Vorsicht
link_page: "(S.&nbsp;{{ page }})"
link_book_page: "({{ book }}, S.&nbsp;{{ page }})"

label_sheet: "Bogen {{ sheet }} von {{ sheets }}"
label_front: Vorderseite
label_back: Rückseite
label_tile: "Teil {{ tile }}"

guide_title: Was du drucken musst
guide_size: "Drucke auf **{{ paper }}**-Papier mit **100\_% (tatsächliche Größe)**, nie mit „An Seite anpassen“. Das Lineal muss 50\_mm lang sein."
guide_part: Material
guide_pieces: Anzahl
guide_pages: Seiten
guide_how: So geht’s
guide_bring: Außerdem brauchst du
guide_separate: "Bei Bedarf, in eigenen Dateien: {{ files }}."
guide_map: So passen die Teile zusammen
guide_chosen: Ausgewählte Teile
print_any: Ein- oder beidseitig.
print_one: Einseitig.
print_long: Beidseitig, über die lange Kante gewendet.
print_short: Beidseitig, über die kurze Kante gewendet.
print_manual: Drucke die erste Hälfte der Seiten, wende jeden Bogen über die lange Kante und drucke die zweite Hälfte.
print_glue: Einseitig. Klebe jeden Bogen mit Rückseiten hinter den Bogen davor.
print_fold: Einseitig. Vor dem Schneiden an der gestrichelten Linie falten und zusammenkleben.
make_deck: Karton oder Kartenhüllen verwenden und von Marke zu Marke schneiden.
make_sheets: An den Markierungen ausschneiden.
make_tokens: Auf festen Karton drucken und ausschneiden.
make_standees: Ausschneiden, am Kopf falten und zusammenkleben.
make_stickers: Etikettenpapier verwenden oder aufkleben.
make_dice: Ausschneiden, falten und die Laschen ankleben.
make_box: Karton verwenden. Durchgezogene Linien schneiden, gestrichelte falten und die Lasche ankleben.
make_tiles: An den Marken beschneiden, die Teile überlappen lassen und zusammenkleben.
make_pages: Schneide die Seiten an den Marken zu.
make_booklet: Die Bögen stapeln, in der Mitte falten und heften.
stock_card: Karton verwenden.
stock_thick: Festen Karton verwenden.
stock_paper: Normales Papier verwenden.
stock_sticker: Etikettenpapier verwenden.
stock_named: "Bögen der Sorte **{{ stock }}** ({{ paper }}) verwenden."
make_guided: An den Hilfslinien ausschneiden.
make_shared: Zuerst von Marke zu Marke schneiden, dann an den Kreuzen und Umrissen.
make_machine: Mit einem Silhouette-Plotter schneiden, der die Marken in den Ecken liest.
compact_shared: Gemeinsame Bögen
compact_saved: "Der kompakte Druck spart **{{ plural(saved, '# Bogen', '# Bögen') }}**: Die Teile brauchen {{ sheets }} statt {{ before }}."
compact_same: Der kompakte Druck spart hier keinen Bogen.
compact_page: "Seite {{ page }}"

calibration: Rückseiten ausrichten
calibration_front: |
  **Rückseiten ausrichten.** Drucke diesen Bogen beidseitig in tatsächlicher Größe, so wie später deine Karten.

  Drehe ihn dann um und halte ihn gegen das Licht.
calibration_angle: |
  Stehen die Rückseiten auch schief, lies hinten die Skalen **a** und **b** ab wie X und Y. Ihre Summe ist der Winkel in Grad: Gib ihn als `--back-angle` an.

  `playproof printer` merkt sich Versatz und Winkel für alle deine Spiele.
calibration_back: |
  Gegen das Licht sollte das volle Dreieck im leeren oder dicht daneben liegen. Liegt es weit entfernt, wendet dein Drucker den Bogen über die andere Kante.

  Suche auf jeder Skala den Strich, der auf der langen Linie der Vorderseite liegt. Ihre Zahlen sind X und Y in Millimetern.

  Gib die beiden Zahlen als `--back-offset X,Y` an oder als `back_offset` unter `print:` in game.yaml.

machine_translated: Diese Ausgabe wurde maschinell übersetzt.

reprint_title: Was sich geändert hat
reprint_remove: Aus der Schachtel nehmen
reprint_nothing: Es muss nichts herausgenommen werden.
reprint_all: alle
reprint_why: Grund
reprint_removed: entfernt
reprint_changed: geändert
reprint_renumbered: neu nummeriert
reprint_fewer: weniger Exemplare
reprint_tiles: "Teile {{ tiles }}"
reprint_add: Drucken und hineinlegen
reprint_rulebook: Auch die Spielanleitung hat sich geändert. Drucke sie aus rulebook.pdf neu.
reprint_book: "Ein Heft ist neu oder hat sich geändert. Drucke es aus {{ file }}."
