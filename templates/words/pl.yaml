# Playproof's own words in Polish, with the keys of en.yaml. Machine-translated.
contents: Spis treści
credits: Twórcy
rulebook: Instrukcja
note: Uwaga
tip: Wskazówka
example: Przykład
warning: Ostrzeżenie
important: Ważne
caution: Ostrożnie
link_page: "(s.&nbsp;{{ page }})"
link_book_page: "({{ book }}, s.&nbsp;{{ page }})"
label_sheet: "arkusz {{ sheet }} z {{ sheets }}"
label_front: przód
label_back: tył
label_tile: "część {{ tile }}"
guide_title: Co wydrukować
guide_size: "Drukuj na papierze **{{ paper }}** w skali **100% (rozmiar rzeczywisty)**, nigdy „dopasuj do strony”. Linijka musi mieć 50 mm."
guide_part: Element
guide_pieces: Sztuk
guide_pages: Strony
guide_how: Jak
guide_bring: Potrzebne będą też
guide_separate: "W osobnych plikach, jeśli chcesz: {{ files }}."
guide_map: Jak połączyć części
guide_chosen: Wybrane elementy
print_any: Jednostronnie lub dwustronnie.
print_one: Jednostronnie.
print_long: Dwustronnie, z obrotem wzdłuż dłuższej krawędzi.
print_short: Dwustronnie, z obrotem wzdłuż krótszej krawędzi.
print_manual: Wydrukuj pierwszą połowę stron, obróć każdy arkusz wzdłuż dłuższej krawędzi i wydrukuj drugą połowę.
print_glue: Jednostronnie. Przyklej każdy arkusz rewersów z tyłu poprzedniego arkusza.
print_fold: Jednostronnie. Złóż wzdłuż linii przerywanej i sklej przed cięciem.
make_deck: Użyj kartonu lub koszulek i tnij od znacznika do znacznika.
make_sheets: Wytnij tam, gdzie są znaczniki.
make_tokens: Użyj grubego kartonu i wytnij.
make_standees: Wytnij, złóż u góry i sklej.
make_stickers: Użyj papieru samoprzylepnego albo kleju.
make_dice: Wytnij, złóż i przyklej zakładki.
make_box: Użyj kartonu. Tnij wzdłuż linii ciągłych, zagnij wzdłuż przerywanych i przyklej zakładkę.
make_tiles: Przytnij według znaczników, nałóż części na siebie i połącz klejem lub taśmą.
make_pages: Przytnij strony według znaczników.
make_booklet: Ułóż arkusze w stos, złóż je na pół i zszyj.
calibration: Wyrównywanie rewersów
calibration_front: |
  **Wyrównywanie rewersów.** Wydrukuj ten arkusz dwustronnie w rozmiarze rzeczywistym, tak jak będziesz drukować karty.

  Potem odwróć go i spójrz pod światło.
calibration_back: |
  Pod światło pełny trójkąt powinien być widoczny w pustym lub tuż obok. Jeśli jest daleko, drukarka obraca arkusz wzdłuż drugiej krawędzi.

  Na każdej skali znajdź kreskę, która leży na długiej linii z przodu. Ich liczby to X i Y, w milimetrach.

  Podaj obie liczby jako `--back-offset X,Y` albo jako `back_offset` pod `print:` w game.yaml.
machine_translated: To wydanie zostało przetłumaczone maszynowo.
reprint_title: Co się zmieniło
reprint_remove: Wyjmij z pudełka
reprint_nothing: Niczego nie trzeba wyjmować.
reprint_all: wszystko
reprint_why: Dlaczego
reprint_removed: usunięto
reprint_changed: zmieniono
reprint_renumbered: zmieniono numer
reprint_fewer: mniej kopii
reprint_tiles: "części {{ tiles }}"
reprint_add: Wydrukuj i dołóż
reprint_rulebook: Instrukcja też się zmieniła. Wydrukuj ją ponownie z pliku rulebook.pdf.
reprint_book: "Jedna z książeczek jest nowa lub się zmieniła. Wydrukuj ją z pliku {{ file }}."
stock_card: Użyj kartonu.
stock_thick: Użyj grubego kartonu.
stock_paper: Użyj zwykłego papieru.
stock_sticker: Użyj papieru samoprzylepnego.
stock_named: "Użyj arkuszy **{{ stock }}** ({{ paper }})."
make_guided: Wytnij wzdłuż linii pomocniczych.
make_shared: Najpierw tnij od znacznika do znacznika, a potem według krzyżyków i konturów.
make_machine: Wytnij ploterem Silhouette, który odczytuje znaczniki w rogach.
compact_shared: Wspólne arkusze
compact_saved: "Druk zwarty oszczędza **{{ plural(saved, '# arkusz', '# arkusze', '# arkuszy') }}**: elementy zajmują {{ sheets }} zamiast {{ before }}."
compact_same: Druk zwarty nie oszczędza tu żadnego arkusza.
compact_page: "Strona {{ page }}"
calibration_angle: |
  Jeśli rewersy są też przekrzywione, odczytaj skale **a** i **b** z tyłu tak samo jak X i Y. Ich suma to kąt w stopniach: podaj go jako `--back-angle`.

  `playproof printer` zapamiętuje przesunięcie i kąt dla wszystkich twoich gier.
