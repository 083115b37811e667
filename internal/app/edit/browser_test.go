package edit

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"playproof/internal/dev/chromium"
	"playproof/internal/dev/testkit"
)

const markup = `<img src=x onerror=document.title=1>`

func (p page) paste(text string) {
	p.Helper()
	p.Run(fmt.Sprintf(`const clipboardData = new DataTransfer; clipboardData.setData('text/plain', %q);
		document.activeElement.dispatchEvent(new ClipboardEvent('paste', {clipboardData, bubbles: true, cancelable: true}))`, text))
}

func (p page) awaitCards() {
	p.Helper()
	p.Until(`large() && document.activeElement.matches('.cursor')`)
}

// textStayedText checks that no markup of a user's came alive.
func (p page) textStayedText() {
	p.Helper()
	p.Until(`document.title != '1' && all('img').every(i => /\/picture\/|\/page\/icon.svg/.test(i.src)) && all('script').length == 1`)
}

func TestCardsByKeyboard(t *testing.T) {
	p := openPage(newWorkshop(t), "")
	p.awaitCards()
	p.Keys("ArrowDown", "End")
	p.Until(`says('.caption', 'Cook') && one('.stage img').alt == 'Cook'`)
	p.Run(`window.saved = large()`)
	p.Type("{nope}")
	p.Until(`large() != saved && says('.bubble.error', 'unknown icon') && cell(1, 2).matches('.error')`)
	p.has("cards.csv", sampleCards)
	p.Keys("Escape")
	p.Until(`large() == saved && !one('.grid .error')`)

	p.Type("Stir")
	p.Keys("Alt+Enter")
	p.Type("well")
	p.Keys("Enter", "Shift+Tab")
	p.Type("7")
	p.Keys("ArrowUp", "F2")
	p.Type("0")
	p.Keys("Tab")
	typed := p.replaced(sampleCards, `2;"Feed; then rest."`, "20;\"Stir\r\nwell\"", "Pilot;3", "Pilot;7")
	p.becomes("cards.csv", typed)

	p.Keys("Ctrl+End", "Home")
	p.paste("Mate\t4\t\"Say \"\"aye\"\"\"\r\n" + markup + "\t5\t\"Quoted\" only\r\n")
	pasted := p.replaced(typed, "Pilot;7;Steer.\r\n", "Mate;4;\"Say \"\"aye\"\"\"\r\n"+markup+";5;\"\"\"Quoted\"\" only\"\r\n")
	p.becomes("cards.csv", pasted)
	p.Until(`cell(3, 0)?.textContent.includes('onerror') && all('.small img').length == 4`)
	p.textStayedText()

	p.Keys("Ctrl+Home", "Ctrl+Shift+Enter")
	p.Until(`all('.sight [role=row]').length == 5 && cell(1, 0).ariaSelected == 'true'`)
	p.Keys("Ctrl+Enter")
	p.Type("Bosun") // at once, while the row is still on its way
	p.Until(`cell(2, 0).textContent == 'New card' && !one('.cursor').hasAttribute('data-resting')`)
	p.Keys("Enter", "Shift+ArrowDown", "Ctrl+Delete")
	p.becomes("cards.csv", "\ufefftitle;cost;body\r\n"+strings.Repeat("\"Sailor\";1;Row ashore.\r\n", 2)+"Bosun;;\r\n"+pasted[strings.Index(pasted, markup):])

	p.Until(`says('#toast', 'Deleted 2 rows')`)
	p.Keys("Ctrl+z", "Ctrl+z", "Ctrl+z", "Ctrl+z")
	p.becomes("cards.csv", pasted)
	p.Keys("Ctrl+z", "Ctrl+z", "Ctrl+z", "Ctrl+z")
	p.becomes("cards.csv", sampleCards)
	p.Keys("Ctrl+Shift+z", "Ctrl+y", "Ctrl+y")
	p.becomes("cards.csv", typed)
}

func TestWorkbookThenColumnAndPicture(t *testing.T) {
	w := newWorkshop(t)
	w.writeWorkbook()
	workbook := w.read("crew.xlsx")
	p := openPage(w, "")
	p.awaitCards()
	p.Type("x")
	p.Until(`says('#toast', 'is a workbook') && says('.aside', 'Read-only')`)
	p.press("Make an editable CSV")
	p.becomes("game.yaml", p.replaced(sampleSpec, "data: cards.csv", "data: cards.csv  # from the office"))
	p.has("crew.xlsx", workbook)

	p.press("Add column")
	p.Type("crew")
	p.Keys("Enter")
	p.Until(`cell(0, 3)?.ariaSelected == 'true'`)
	p.drop(`all('.small > span')[1]`, map[string][]byte{"Boat.svg": []byte(ship)})
	p.becomes("cards.csv", "\ufefftitle,cost,body,crew,art\nSailor,1,\"Row, row.\",,\nCook,2.5,Feed.,,art/boat.svg\n")
	p.has("art/boat.svg", ship)
}

func TestAnotherProgramsSave(t *testing.T) {
	p := openPage(newWorkshop(t), "")
	p.awaitCards()
	p.Run(`window.saved = large()`)
	theirs := p.replaced(sampleCards, `"Sailor"`, "Deckhand")
	p.write("cards.csv", theirs)
	p.Until(`cell(0, 0).textContent == 'Deckhand' && large() != saved`)

	// While a cell is being typed in, a row is added above it.
	p.Keys("ArrowDown", "ArrowDown")
	p.Type("Helm")
	p.Until(`says('.caption', 'Helm')`)
	theirs = p.replaced(theirs, "Deckhand", markup+";0;New.\r\nDeckhand")
	p.write("cards.csv", theirs)
	p.Keys("Enter")
	p.Until(`all('.conflict ins').map(e => e.textContent).join('|') == '+ Helm;3;Steer.|+ ` + markup + `;0;New.'`)
	p.textStayedText()
	p.has("cards.csv", theirs)
	p.press("Keep both")
	p.becomes("cards.csv", p.replaced(theirs, "Pilot", "Helm"))
	p.Until(`cell(3, 0)?.textContent == 'Helm' && one('#status.saved')`)
}

func TestWhatWasTypedIsKept(t *testing.T) {
	p := openPage(newWorkshop(t), "")
	p.awaitCards()

	// A link where the file was is something that no save replaces, whoever runs the test.
	p.must(os.Rename(p.path("cards.csv"), p.path("real.csv")))
	if err := os.Symlink("real.csv", p.path("cards.csv")); err != nil {
		t.Skip(err)
	}
	p.Type("Rower")
	p.Keys("Enter")
	p.Until(`one('#status.unsaved') && says('.notice', 'Not saved') && one('.notice textarea').value == 'Rower'`)
	p.has("real.csv", sampleCards)
	p.must(os.Rename(p.path("real.csv"), p.path("cards.csv")))
	p.press("Try again")
	saved := p.replaced(sampleCards, "Sailor", "Rower")
	p.becomes("cards.csv", saved)
	p.Until(`one('#status.saved') && !one('.notice') && cell(0, 0).textContent == 'Rower'`)

	p.Click(`cell(1, 0)`)
	p.stop()
	p.Type("Chef")
	p.Keys("Enter")
	p.Type("Helm")
	p.Keys("Enter")
	p.Until(`one('#status.unsaved') && says('.notice', 'has stopped') && cell(1, 0).textContent == 'Chef'`)
	p.has("cards.csv", saved)
	p.start()
	p.Until(`says('.notice', 'Open the whole address')`)
	p.Visit(p.address)
	p.becomes("cards.csv", p.replaced(saved, "Cook", "Chef", "Pilot", "Helm"))
}

func TestRules(t *testing.T) {
	p := openPage(newWorkshop(t), "&tab=rules")
	p.Until(`one('.pages img')`)
	p.Run(`window.saved = one('.pages img').src`)
	p.Click(`one('.place[title$="line 5"]')`)
	p.Type("Sail. {nope} ")
	edited := p.replaced(sampleRules, "Reach", "Sail. {nope} Reach")
	p.becomes("rules.md", edited)
	p.Until(`one('.pages img').src != saved && all('.lines-under > div')[4].matches('.error') && says('#fault-count', '1 error')`)
	p.press("Undo")
	p.becomes("rules.md", sampleRules)
	p.Until(`!one('.source textarea').value.includes('Sail.') && one('.pages img').src == saved`)

	p.press("Values")
	p.Until(`says('.value', 'cards dealt')`)
	p.fill("[name=hand]", "5")
	p.fill("[name=goal]", "15")
	p.fill("[name=dice]", "1, 2, 4")
	p.becomes("game.yaml", p.replaced(sampleSpec, "hand: 3", "hand: 5", "'12'", "'15'", "2, 3]", "2, 4]"))
	p.Until(`one('.pages img').src != saved`)

	p.write("templates/card.yaml", p.replaced(sampleTemplate, "size: poker", "size: [poker"))
	p.press("1 error")
	p.Until(`says('#faults', 'this bracket')`)
	p.press("Show")
	p.Until(`document.activeElement.ariaLabel == 'templates/card.yaml'`)
}

func TestTranslate(t *testing.T) {
	p := openPage(newWorkshop(t), "&tab=translate")
	p.press("New language")
	p.Type("de")
	p.Keys("Enter")
	p.gains("locales/de.po", `msgid "Row ashore."`)
	started := p.read("locales/de.po")
	translated := func(po, source, text string) string {
		return p.replaced(po, fmt.Sprintf("msgid %q\nmsgstr \"\"", source), fmt.Sprintf("msgid %q\nmsgstr %q", source, text))
	}

	p.Click(`spots()[1]`)
	p.Until(`says('.original', 'Costs {{ cost }}') && named('{coin}')`)
	p.Type("Kostet ")
	p.Keys("Ctrl+1")
	p.Until(`says('.panel .error', 'lost {coin}')`)
	p.Keys("Ctrl+2")
	p.Until(`says('.panel', 'It fits') && all('.chips .kept').length == 2`)
	p.has("locales/de.po", started)
	p.Keys("Ctrl+Enter")
	catalogue := translated(started, "Costs {{ cost }} {coin}", "Kostet {{ cost }}{coin}")
	p.becomes("locales/de.po", catalogue)

	p.Until(`says('.original', 'Harbour')`) // the next to do
	p.Click(`spots()[2]`)
	p.Until(`says('.original', 'Row ashore.')`)
	p.Run(`document.execCommand('insertText', false, 'Viel zu lang. '.repeat(30))`)
	p.Until(`says('.panel .error', 'does not fit')`)
	p.Keys("Escape")

	p.fill(`[aria-label="Part of the game"]`, "rulebook")
	p.Until(`one('.faces img')?.alt == 'Page 1' && all('.spot').length == 4`)
	p.Click(`spots()[2]`)
	p.Until(`says('.original', 'Reach the lighthouse first.')`)
	p.Type("Erreiche zuerst den Leuchtturm.")
	p.Keys("Ctrl+Enter")
	catalogue = translated(catalogue, "Reach the lighthouse first.", "Erreiche zuerst den Leuchtturm.")
	p.becomes("locales/de.po", catalogue)

	p.write("rules.md", p.replaced(sampleRules, "first.", "last."))
	p.Click(`one('.entry.fuzzy')`)
	p.Until(`one('.changes del').textContent == 'first.' && one('.changes ins').textContent == 'last.' && document.activeElement.value.includes('Leuchtturm')`)
	p.Keys("Ctrl+Enter")
	p.gains("locales/de.po", "msgid \"Reach the lighthouse last.\"\nmsgstr \"Erreiche zuerst den Leuchtturm.\"")
}

func TestBalance(t *testing.T) {
	w := newWorkshop(t)
	spec := sampleSpec + "balance:\n  draws: [{id: cheap, want: {where: cost < 2}}]\n"
	w.write("game.yaml", spec)
	p := openPage(w, "&tab=balance")
	p.press("Run the analysis")
	p.Until(`says('.report td', '100') && one('.report figure img')`)
	p.fill("[name=tried]", "1")
	p.press("Try")
	p.Until(`says('.report mark', '33.3') && says('.report .was', 'was 100')`)
	p.has("game.yaml", spec)
	p.press("Keep this value")
	p.becomes("game.yaml", p.replaced(spec, "hand: 3", "hand: 1"))
	p.Until(`says('.aside', 'has changed since')`)

	p.press("Test hand")
	p.fill(".bar [type=number]", "2")
	p.Until(`all('.hand img').length == 2`)
	p.press("Draw one more")
	p.Until(`all('.hand img').map(i => i.alt).sort().join() == 'Cook,Pilot,Sailor' && says('.bar', '0 left')`)
}

func TestAnalysisShowsProgressAndStops(t *testing.T) {
	w := newWorkshop(t)
	w.start()
	_, content := w.post("/start/make", with{"with": with{"name": "bots", "bundled": "infection"}})
	if !strings.Contains(string(content), keyOf(w.path("../bots"))) {
		t.Fatalf("got %s", content)
	}
	w.stop()
	w.dir = w.path("../bots")
	p := openPage(w, "&tab=balance")
	p.Click(`named('Bot games', 'summary')`)
	p.fill("[name=games]", "1000000")
	p.press("Run the analysis")
	p.Until(`says('.working', 'of 1,000,000')`)
	p.press("Stop")
	p.Until(`says('.outcome', 'Stopped') && !named('Stop')`)
}

func TestPrint(t *testing.T) {
	p := openPage(newWorkshop(t), "&tab=print")
	downloads := t.TempDir()
	p.DownloadTo(downloads)
	taken := func(name string) string {
		p.Helper()
		p.press("Take the PDF")
		path := filepath.Join(downloads, name)
		(&workshop{TB: t, dir: downloads}).gains(name, "%%EOF")
		return testkit.Run(t, "pdfinfo", path) + testkit.Run(t, "pdftotext", path, "-")
	}
	p.Until(`one('.sheets img') && says('.side', 'No print is recorded')`)
	p.fill("[name=paper]", "letter")
	if text := taken("harbour-en-letter-complete.pdf"); !strings.Contains(text, "(letter)") || !strings.Contains(text, "Pilot") || !strings.Contains(text, "lighthouse") {
		t.Errorf("the whole game is %s", text)
	}
	p.press("Record as printed")
	p.gains("printed/harbour/en-letter/manifest.json", `"pilot"`)
	p.Until(`says('.side', 'Nothing has changed')`)

	p.write("cards.csv", p.replaced(sampleCards, "Cook;2", "Cook;8"))
	p.Until(`says('.changes', 'cost: 2 → 8')`)
	p.press("Reprint 1 piece")
	if text := taken("harbour-en-letter-reprint.pdf"); !strings.Contains(text, "Costs 8") || strings.Contains(text, "Pilot") {
		t.Errorf("the reprint is %s", text)
	}
	p.press("Record as printed")
	p.Until(`says('.side', 'Nothing has changed')`)

	p.fill("[name=pdf]", "pieces")
	p.Click(`one('.chooser summary')`)
	p.Click(`one('[name="cards/pilot"]')`)
	p.fill(`[aria-label="Copies of Pilot"]`, "2")
	if text := taken("harbour-en-letter-pieces.pdf"); strings.Count(text, "Steer.") != 2 || strings.Contains(text, "Cook") {
		t.Errorf("the chosen pieces are %s", text)
	}
	p.press("Keep these settings")
	p.becomes("game.yaml", sampleSpec+"print:\n  paper: letter\n")
}

func TestStartFromASpreadsheet(t *testing.T) {
	p := openPage(newWorkshop(t), "")
	p.Click(`one('#home')`)
	p.Until(`says('.tiles a', 'Harbour') && named('Fight the Virus')`)
	const sheet = "Name,Motto,Lore,Image\nSailor,Row," + markup + " and some more words,boat.svg\nCook,Feed,Was born at sea and never left it,boat.svg\n"
	p.drop(`one('.target')`, map[string][]byte{"Crew list.csv": []byte(sheet), "boat.svg": []byte(ship), "rules.md": []byte("# The crew\n\nSail.\n")})
	p.Until(`one('[name$="column Name"]')?.value == 'title' && all('.samples img').length == 3`)
	p.Run(`window.guessed = one('.samples img').src`)
	p.fill(`[name$="column Motto"]`, "title")
	p.Until(`one('.samples img') && one('.samples img').src != guessed && one('[name$="column Name"]').value != 'title'`)
	p.textStayedText()
	if len(p.files()) != 4 {
		t.Errorf("trying wrote files: %q", p.files())
	}
	p.press("Make the game")
	p.Until(`says('.caption', 'Row') && says('#title', 'The crew')`)
	p.gains("../crew-list/game.yaml", `title: "Motto"`)
	p.has("../crew-list/Crew list.csv", sheet)
}

func TestStartFromFinishedCards(t *testing.T) {
	p := openPage(newWorkshop(t), "")
	p.Click(`one('#home')`)
	card := func(fill string) []byte {
		return fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" width="63.5mm" height="88.9mm" viewBox="0 0 5 7"><path d="M0 0H5V7H0Z" fill="%s"/></svg>`, fill)
	}
	p.drop(`one('.target')`, map[string][]byte{"cards/axe_x3.svg": card("red"), "cards/bow.svg": card("blue"), "cards/back.svg": card("gray")})
	p.Until(`says('.side', '4 cards, 2 different, with 1 back. They are poker')`)
	p.fill("[name=size]", "mini")
	p.Until(`says('.fault.error', 'cut or stretched') && !named('Make the game')`)
	p.fill("[name=size]", "\n") // another size
	p.fill("[name='size size']", "50x70")
	p.Until(`says('.side', 'They are 50 × 70 mm')`)
	p.fill("[name=name]", "small")
	p.press("Make the game")
	p.gains("../small/game.yaml", "size: [50, 70]")
}

// No tab may need more than 720 pixels, in either colour scheme.
func TestNarrowAndDark(t *testing.T) {
	w := newWorkshop(t)
	w.write("locales/de.po", "")
	p := openPage(w, "")
	p.Do(chromedp.EmulateViewport(720, 600))
	p.Dark()
	p.awaitCards()
	tabs, err := chromium.Eval[int](p.Tab, `all("#tabs a").length`)
	p.must(err)
	for i := 1; i <= tabs; i++ {
		p.Keys(fmt.Sprintf("Ctrl+Shift+%d", i))
		p.Until(fmt.Sprintf(`all('#tabs a')[%d].ariaCurrent && shown('.tab')[0]?.id == all('#tabs a')[%[1]d].dataset.tab`, i-1),
			`shown('.tab img, .tab textarea, .tab .report').length > 0`,
			`shown('#top *, .bar *, .panes > *').every(e => e.getBoundingClientRect().right <= 720)`)
	}
	p.Until(`getComputedStyle(document.body).backgroundColor == 'rgb(29, 30, 33)'`)
}
