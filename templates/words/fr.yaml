# Playproof's own words in French, with the keys of en.yaml. Machine-translated.
contents: Sommaire
credits: Crédits
rulebook: Règles du jeu
note: Remarque
tip: Conseil
example: Exemple
warning: Avertissement
important: Important
caution: Attention
link_page: "(p.&nbsp;{{ page }})"
link_book_page: "({{ book }}, p.&nbsp;{{ page }})"

label_sheet: "feuille {{ sheet }} sur {{ sheets }}"
label_front: recto
label_back: verso
label_tile: "partie {{ tile }}"

guide_title: Quoi imprimer
guide_size: "Imprimez sur papier **{{ paper }}** à **100\_% (taille réelle)**, jamais avec «\_ajuster à la page\_». La règle doit mesurer 50\_mm."
guide_part: Élément
guide_pieces: Pièces
guide_pages: Pages
guide_how: Comment
guide_bring: Il vous faut aussi
guide_separate: "Dans des fichiers à part, si vous les voulez\_: {{ files }}."
guide_map: Comment assembler les parties
guide_chosen: Pièces choisies
print_any: Recto seul ou recto verso.
print_one: Recto seul.
print_long: Recto verso, retourné sur le bord long.
print_short: Recto verso, retourné sur le bord court.
print_manual: Imprimez la première moitié des pages, retournez chaque feuille sur son bord long, puis imprimez la seconde moitié.
print_glue: Recto seul. Collez chaque feuille de versos au dos de la feuille précédente.
print_fold: Recto seul. Pliez le long des pointillés et collez avant de découper.
make_deck: Utilisez du papier cartonné ou des protège-cartes, et coupez d’un repère à l’autre.
make_sheets: Découpez là où il y a des repères.
make_tokens: Imprimez sur du papier cartonné épais et découpez.
make_standees: Découpez, pliez au niveau de la tête et collez.
make_stickers: Utilisez du papier autocollant, ou collez-les.
make_dice: Découpez, pliez et collez les languettes.
make_box: Utilisez du papier cartonné. Coupez les traits pleins, pliez les pointillés et collez la languette.
make_tiles: Coupez aux repères, faites se chevaucher les parties et assemblez-les avec de la colle ou du ruban adhésif.
make_pages: Coupez les pages aux repères.
make_booklet: Empilez les feuilles, pliez-les en deux et agrafez.
stock_card: Utilisez du papier cartonné.
stock_thick: Utilisez du papier cartonné épais.
stock_paper: Utilisez du papier ordinaire.
stock_sticker: Utilisez du papier autocollant.
stock_named: "Utilisez des feuilles **{{ stock }}** ({{ paper }})."
make_guided: Découpez en suivant les repères.
make_shared: Coupez d’abord d’un repère à l’autre, puis le long des croix et des contours.
make_machine: Découpez avec une machine Silhouette, qui lit les repères dans les coins.
compact_shared: Feuilles partagées
compact_saved: "L’impression compacte économise **{{ plural(saved, '# feuille', '# feuilles') }}**\_: les pièces en prennent {{ sheets }} au lieu de {{ before }}."
compact_same: Ici, l’impression compacte n’économise aucune feuille.
compact_page: "Page {{ page }}"

calibration: Aligner les versos
calibration_front: |
  **Aligner les versos.** Imprimez cette feuille recto verso à taille réelle, comme vous imprimerez vos cartes.

  Retournez-la ensuite et regardez-la à contre-jour.
calibration_angle: |
  Si les versos sont aussi de travers, lisez les échelles **a** et **b** du verso comme X et Y. Leur somme est l’angle en degrés, à indiquer avec `--back-angle`.

  `playproof printer` garde le décalage et l’angle pour tous vos jeux.
calibration_back: |
  À contre-jour, le triangle plein doit apparaître dans le triangle vide ou tout près. S’il en est loin, votre imprimante retourne la feuille sur l’autre bord.

  Sur chaque échelle, cherchez le tiret qui se trouve sur la longue ligne du recto. Leurs nombres sont X et Y, en millimètres.

  Indiquez les deux nombres avec `--back-offset X,Y`, ou avec `back_offset` sous `print:` dans game.yaml.

machine_translated: Cette édition est une traduction automatique.

reprint_title: Ce qui a changé
reprint_remove: À retirer de la boîte
reprint_nothing: Il n’y a rien à retirer.
reprint_all: toutes
reprint_why: Motif
reprint_removed: supprimée
reprint_changed: modifiée
reprint_renumbered: renumérotée
reprint_fewer: moins d’exemplaires
reprint_tiles: "parties {{ tiles }}"
reprint_add: À imprimer et à ajouter
reprint_rulebook: Les règles ont changé aussi. Réimprimez-les à partir de rulebook.pdf.
reprint_book: "Un livret est nouveau ou a changé. Imprimez-le à partir de {{ file }}."
