package serve

import (
	"bytes"
	"context"
	"fmt"
	"image/png"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"playproof/internal/dev/testkit"
	"playproof/internal/load/game"
)

// browser is Chromium on a preview. It waits for conditions, never for a time.
type browser struct {
	*preview
	ctx context.Context
}

func openBrowser(p *preview) browser {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(testkit.Tool(p, "chromium")), chromedp.DisableGPU, chromedp.StartTimeout(2*patience),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-background-networking", true), chromedp.Flag("disable-sync", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, closeAllocator := chromedp.NewExecAllocator(context.WithoutCancel(p.Context()), options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	p.Cleanup(func() {
		closeTab()
		closeAllocator()
	})
	b := browser{p, ctx}
	b.do(chromedp.EmulateViewport(900, 560, chromedp.EmulateScale(2)))
	return b
}

func (b browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	b.must(chromedp.Do(b.ctx, steps...))
}

const shorthand = `const one = s => document.querySelector(s), all = s => [...document.querySelectorAll(s)],
	tile = n => '.tile[title="Sailor ' + n + '"]', query = new URLSearchParams(location.search);`

func (b browser) run(script string) {
	b.Helper()
	_, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool]("{"+shorthand+script+"; true}"))
	b.must(err)
}

// until waits for each condition in turn to hold.
func (b browser) until(conditions ...string) {
	b.Helper()
	for _, condition := range conditions {
		for start := time.Now(); ; time.Sleep(15 * time.Millisecond) {
			holds, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool]("{"+shorthand+"Boolean("+condition+")}"))
			if holds {
				break
			}
			if time.Since(start) > patience {
				b.Fatalf("never true: %s (%v)", condition, err)
			}
		}
	}
}

func (b browser) visit(query string) {
	b.Helper()
	b.do(chromedp.Navigate(b.address + "/?" + query))
	b.until(`one('#status.live')`)
}

// click waits for what a selector in JavaScript finds, and clicks it.
func (b browser) click(selector string) {
	b.Helper()
	b.until(`one(` + selector + `)`)
	b.run(`one(` + selector + `).click()`)
}

// shortcut presses a key, which the page must take from whatever has the focus.
func (b browser) shortcut(key string) {
	b.Helper()
	b.run(`window.taken = !document.activeElement.dispatchEvent(new KeyboardEvent('keydown', {key: '` + key + `', bubbles: true, cancelable: true}))`)
	b.until(`taken`)
}

func (b browser) choose(name, value string) {
	b.Helper()
	b.run(fmt.Sprintf(`const s = one('[name=%s]'); s.value = %q; s.dispatchEvent(new Event('input', {bubbles: true}))`, name, value))
}

type scenario struct {
	name string
	run  func(browser)
}

func TestInBrowser(t *testing.T) {
	const markup = `<img src=x onerror=document.title=1>`
	p := newSample(t, 60)
	p.edit("cards.csv", "Sailor 5,5,crew-2", "Sailor 5,5,"+markup)
	p.edit("art/ship.svg", "<path", "<script>document.title=1</script><path")
	other := newSample(t, 1)
	other.edit("game.yaml", "Harbour", `'\`+markup+`'`)
	b := openBrowser(p.start(game.OnDisk("other", other.dir)))
	for _, step := range slices.Concat([]scenario{
		{"search and keys", searchAndKeys}, {"live update", liveUpdate}, {"faults", faultsComeAndGo}, {"switches", switches},
		{"text stays text", func(b browser) {
			b.visit("q=onerror")
			b.click(`tile(5)`)
			b.until(`one('#fields').textContent.includes('` + markup + `')`)
			b.choose("game", "other")
			b.until(`one('#title').textContent.includes('onerror') && all('.deck .tile').length == 1`,
				`all('img').every(i => /\/picture\/|\/page\/icon.svg/.test(i.src)) && all('script').length == 1`)
		}},
	}, mishaps) {
		t.Run(step.name, func(t *testing.T) {
			step.run(browser{&preview{TB: t, dir: p.dir, address: p.address}, b.ctx})
		})
	}
}

func searchAndKeys(b browser) {
	b.visit("")
	b.until(`one(tile(1) + ' img') && one('.deck header').textContent.includes('60 cards') && one('.deck .caption').textContent == 'Backof 60 cards'`,
		`one(tile(1) + ' img').naturalWidth == 2 * one(tile(1) + ' img').width && !one(tile(60))`)
	b.do(chromedp.KeyEvent("/"))
	b.until(`document.activeElement.id == 'search'`)
	b.choose("q", `"600 DUCATS" crew:crew-1`)
	b.until(`all('.tile').map(t => t.title).join() == 'Back,Sailor 13,Sailor 34,Sailor 55'`)
	b.do(chromedp.KeyEvent(kb.ArrowDown), chromedp.KeyEvent(kb.ArrowRight), chromedp.KeyEvent(kb.Enter))
	b.until(`one('#viewer-title').textContent == 'Sailor 13' && all('#stage img').length == 2`)
	b.do(chromedp.KeyEvent(kb.ArrowRight))
	b.until(`one('#viewer-title').textContent == 'Sailor 34'`, `query.get('open')?.endsWith('34')`)
	b.do(chromedp.Reload())
	b.until(`!one('#viewer').hidden && one('#position').textContent == '2 of 3' && one('#search').value.includes('DUCATS')`)
	b.do(chromedp.KeyEvent(kb.Escape))
	b.until(`one('#viewer').hidden && document.activeElement.title == 'Sailor 34'`)
}

func liveUpdate(b browser) {
	b.visit("q=sailor")
	b.until(`((one(tile(30)) ?? all('.deck .tile').pop()).scrollIntoView(), one(tile(30))?.getBoundingClientRect().top < 100)`)
	b.until(`scrollY > 1000 && query.get('y') == Math.round(scrollY)`)
	b.do(chromedp.Reload())
	b.until(`scrollY > 1000 && query.get('y') == Math.round(scrollY)`, `one(tile(30) + ' img') && one(tile(31) + ' img')`)
	b.run(`one(tile(30)).click()`)
	b.until(`all('#stage img').length == 2`)
	// What passes quickly is recorded as it happens.
	b.run(`window.before = {y: scrollY, large: one('#stage img').src, neighbour: one(tile(31) + ' img'), marked: new Set};
		const watched = one(tile(30));
		new MutationObserver(() => {
			before.blank ||= !watched.isConnected || !watched.querySelector('img') || all('#stage img').length < 2;
			all('.changed').forEach(t => before.marked.add(t.title));
		}).observe(document.body, {subtree: true, childList: true, attributes: true})`)
	b.edit("cards.csv", "Sailor 30,", "Sailor thirty,")
	b.until(`one('#viewer-title').textContent == 'Sailor thirty' && one('#stage img').src != before.large`,
		`[...before.marked].join() == 'Sailor thirty' && !before.blank && before.neighbour.isConnected`,
		`scrollY == before.y && one('#search').value == 'sailor' && one('#changed').textContent == 'Changed: Sailor thirty'`)
}

func faultsComeAndGo(b browser) {
	b.visit("")
	b.until(`one(tile(1) + ' img') && one('.download[href]')`)
	b.edit("templates/card.yaml", "font_size: 10", "font_sise: 10")
	b.until(`one('#faults.error[open] pre').textContent.includes('font_sise: 10')`,
		`one('#faults.error .hint').textContent.includes('font_size') && one('#faults.error mark').textContent == 'f'`,
		`one(tile(1) + ' img') && !one('.download[href]')`)
	b.edit("templates/card.yaml", "font_sise", "font_size")
	b.until(`!one('#faults.error') && one('.download[href]')`)
}

func switches(b browser) {
	b.visit("part=coins")
	b.until(`one('.tile img')`)
	for _, vision := range []string{"", "protan", "deutan", "tritan", "grey"} {
		b.choose("vision", vision)
		shot, err := chromedp.Run(b.ctx, chromedp.Screenshot(chromedp.CSS(".tile img")))
		b.must(err)
		img, err := png.Decode(bytes.NewReader(shot))
		b.must(err)
		r, g, blue, _ := img.At(img.Bounds().Dx()/2, img.Bounds().Dy()/2).RGBA()
		looksRed, looksGrey := r > 2*g, max(r, g, blue)-min(r, g, blue) < 0x300
		if looksRed != (vision == "" || vision == "tritan") || looksGrey != (vision == "grey") {
			b.Errorf("with vision %q, red looks like %d, %d, %d", vision, r>>8, g>>8, blue>>8)
		}
	}
	b.do(chromedp.KeyEvent("bts"))
	b.until(`one('.tile img').src.endsWith('&bleed') && all('.guides > path').length == 4`,
		`one('.guides .trim').isPointInFill(new DOMPoint(10, 1)) && !one('.guides .trim').isPointInFill(new DOMPoint(1, 1))`)
	b.run(`all('#nav a').find(a => a.title == 'Rulebook').click()`)
	b.choose("beside", "pseudo")
	b.until(`all('.rulebook .tile:first-child .label').map(l => l.textContent).join() == 'en,pseudo'`,
		`new Set(all('.rulebook .tile:first-child img').map(i => i.src)).size == 2`)
	b.choose("paper", "letter")
	b.until(`one('.rulebook header').textContent.includes('215.9') && one('.download').href.includes('paper=letter')`)
}
