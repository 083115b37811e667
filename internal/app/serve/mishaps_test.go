package serve

import (
	"strings"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// mishaps are what people do by the way, each in a game of its own.
var mishaps = []scenario{
	{"no copies", noCopies}, {"typing in the large view", typingInTheLargeView}, {"a switch while broken", aSwitchWhileBroken},
	{"show a misfit", showAMisfit}, {"a slow page", aSlowPage}, {"order of the PDFs", orderOfThePDFs}, {"what changed", whatChanged},
	{"search by columns", searchByColumns}, {"renamed component", renamedComponent}, {"back and narrow", backAndNarrow},
	{"fields as printed", fieldsAsPrinted}, {"a large deck", aLargeDeck},
}

const smallSpec = `format: 1
title: Harbour
words: {timing: At dawn}
components:
  - id: cards
    data: cards.csv
    columns: {title: Name, copies: Quantity, body: Rules Text}
    template: {size: poker, elements: [{box: [6, 6, 50, 9], text: "{{ title }}"}, {box: [6, 20, 50, 20], text: "{{ body }}"}]}
`

const smallCards = `Name,Quantity,Rules Text
Sailor 1,4,Bake some bread
Sailor 2,0,{{ words.timing }}: sail {star}
Sailor 3,1,Rest
`

// inSmallGame is the browser on a new server, at an address of it.
func (b browser) inSmallGame(query string) browser {
	p := newSample(b.TB, 0)
	p.write("game.yaml", smallSpec)
	p.write("cards.csv", smallCards)
	p.write("rules.md", "# Harbour\n\nThere are {{ pieces.cards }} cards.\n")
	small := browser{p.start(), b.ctx}
	small.visit(query)
	return small
}

func noCopies(b browser) {
	b = b.inSmallGame("")
	b.until(`one(tile(2) + ' small').textContent == 'not printed' && one('.deck header').textContent.includes('3 cards · 5 to print')`)
	b.click(`tile(2)`)
	b.until(`one('#facts').textContent.includes('no copies')`)
}

func typingInTheLargeView(b browser) {
	b = b.inSmallGame("")
	b.click(`tile(1)`)
	b.until(`!one('#viewer').hidden`)
	b.run(`one('[name=paper]').focus()`)
	b.shortcut("ArrowRight")
	b.shortcut("t")
	b.until(`one('#viewer-title').textContent == 'Sailor 2' && one('[name=trim]').checked && one('[name=paper]').value == 'a4'`)
	b.shortcut("/")
	b.do(chromedp.KeyEvent("r"))
	b.until(`one('#viewer').hidden`)
	b.do(chromedp.KeyEvent("est"))
	b.until(`query.get('q') == 'rest' && all('.tile').length == 1 && one('[name=trim]').checked && !one('[name=safe]').checked`)
}

func aSwitchWhileBroken(b browser) {
	b = b.inSmallGame("paper=letter")
	b.choose("paper", "a4")
	b.edit("cards.csv", "Sailor 3,1,Rest\n", "")
	b.until(`all('.tile').length == 2`)
	b.edit("game.yaml", "title: Harbour", "title: [")
	for _, paper := range []string{"letter", "a3"} {
		b.until(`one('#faults.error')`)
		b.choose("paper", paper)
		b.until(`query.get('paper') == '`+paper+`' && one('#status.live') && one('#fault-note').textContent.includes('before the errors')`,
			`all('.tile').length == 2 && all('.tile img').length == 2`)
	}
	b.click(`'#nav [title=Rulebook]'`)
	b.until(`one('.rulebook header').textContent.includes('297 × 420') && one('.rulebook img')`)
}

func showAMisfit(b browser) {
	b = b.inSmallGame("open=cards/sailor-3")
	b.until(`one('#stage img')`)
	b.run(`window.fitted = one('#stage img').src`)
	b.do(chromedp.KeyEvent(kb.Escape))
	long := strings.Repeat("far too many words ", 40)
	b.edit("cards.csv", "Rest\n", long+"\nSailor 4,1,"+long+"\n")
	b.until(`all('#fault-list button').length == 2 && one(tile(4)).dataset.fault == 'error'`)
	b.run(`all('#fault-list button')[0].click()`)
	b.until(`one('#viewer-title').textContent == 'Sailor 3' && one('#stage img').src.split('?')[0] != fitted.split('?')[0]`)
	b.run(`all('#fault-list button')[1].click()`)
	b.until(`one('#viewer-title').textContent == 'Sailor 4' && one('#stage img')`)
}

func aSlowPage(b browser) {
	b = b.inSmallGame("tab=pdfs&open=pdf:complete/1")
	b.until(`one('#stage img')`)
	b.run(`const { fetch } = window, { decode } = HTMLImageElement.prototype;
		window.waiting = [];
		const held = () => new Promise(resolve => waiting.push(resolve));
		window.fetch = (...asked) => held().then(() => fetch(...asked));
		HTMLImageElement.prototype.decode = function () { return (this.src.includes('width') ? held() : Promise.resolve()).then(() => decode.call(this)); }`)
	const release = `waiting.splice(0).forEach(resolve => resolve()) ?? `
	for _, step := range []struct{ do, then string }{
		{`one('#next').click()`, `one('#viewer-title').textContent == 'Page 2'`},
		{`const s = one('[name=paper]'); s.value = 'letter'; s.dispatchEvent(new Event('input', {bubbles: true}))`, `one('#facts').textContent.includes('215.9')`},
	} {
		b.run(step.do)
		b.until(`one('#viewer[aria-busy]')`, `(`+step.then+`) || (`+release+`false)`, `!one('#stage img') && one('#stage .loading')`, release+`one('#stage img')`)
	}
}

func orderOfThePDFs(b browser) {
	b = b.inSmallGame("tab=pdfs")
	b.until(`one('h2:not(#switches *)').textContent == 'The whole game'`)
	b.click(`'.tile'`)
	b.until(`one('#position').textContent.startsWith('1 of ') && one('#previous').disabled`)
	b.do(chromedp.KeyEvent(kb.End))
	b.until(`one('#next').disabled`)
	b.do(chromedp.KeyEvent(kb.Escape))
	b.until(`document.activeElement == all('.tile').pop()`)
}

func whatChanged(b browser) {
	b = b.inSmallGame("")
	for _, step := range [][4]string{
		{"cards.csv", "Sailor 1,4", "Sailor 1,5", "Changed: Sailor 1"},
		{"cards.csv", "Sailor 3,1,Rest\n", "", "Removed: Sailor 3"},
		{"rules.md", "There are", "We have", "Changed: Page 1"},
	} {
		b.edit(step[0], step[1], step[2])
		b.until(`one('#changed').textContent == '` + step[3] + `'`)
	}
}

func searchByColumns(b browser) {
	b = b.inSmallGame("")
	for _, c := range [][2]string{{`name:"lor 3"`, "3"}, {"quantity:4", "1"}, {"rules_text:rest", "3"}, {"“some bread”", "1"}, {"copies:0", "2"}} {
		b.choose("q", c[0])
		b.until(`all('.tile').map(t => t.title).join() == 'Sailor ` + c[1] + `'`)
	}
}

func renamedComponent(b browser) {
	b = b.inSmallGame("part=cards")
	b.edit("game.yaml", "id: cards", "id: crew")
	b.until(`one('#gallery h2').textContent == 'crew' && all('.tile').length == 3 && !query.has('part')`)
}

func backAndNarrow(b browser) {
	b.do(chromedp.EmulateViewport(720, 560))
	defer b.do(chromedp.EmulateViewport(900, 560, chromedp.EmulateScale(2)))
	b = b.inSmallGame("size=220")
	b.until(`(one(tile(3)).scrollIntoView(), scrollY > 0)`)
	b.click(`tile(3)`)
	b.until(`one('#stage img')`)
	b.run(`one('#more').click(); one('[name=trim]').click()`)
	b.until(`['#more', '[name=paper]', '#search', '[name=trim]', '#close'].map(one).every(e => {
		const box = e.getBoundingClientRect();
		return document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2) == e;
	})`)
	b.run(`history.back()`)
	b.until(`one('#viewer').hidden && document.activeElement == one(tile(3)) && query.get('trim') && !query.has('open')`)
}

func fieldsAsPrinted(b browser) {
	b = b.inSmallGame("q=body:dawn")
	b.click(`tile(2)`)
	b.until(`all('#fields dd').some(field => field.textContent == 'At dawn: sail {star}')`)
}

func aLargeDeck(b browser) {
	b = browser{newSample(b.TB, 600).start(), b.ctx}
	b.visit("part=cards")
	const few = `all('.tile').length < 40 && performance.getEntriesByType('resource').every(r => r.decodedBodySize < 60000)`
	b.until(few, `(scrollTo(0, document.body.scrollHeight), one(tile(600) + ' img'))`, few)
	b.click(`tile(600)`)
	b.until(`one('#position').textContent == '600 of 600'`)
	b.do(chromedp.KeyEvent(kb.Home))
	b.until(`one('#position').textContent == '1 of 600'`)
	b.do(chromedp.KeyEvent(kb.Escape))
	b.until(`document.activeElement.title == 'Sailor 1'`, few)
}
