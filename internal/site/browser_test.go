package site_test

import (
	"context"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"playproof/internal/app/export"
	"playproof/internal/dev/testkit"
	"playproof/internal/load/game"
	"playproof/internal/output"
)

const patience = 30 * time.Second

// phone is Chromium at 360 pixels. It waits for conditions, never for a time.
type phone struct {
	*testing.T
	ctx context.Context
}

func openPhone(t *testing.T) phone {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(testkit.Tool(t, "chromium")), chromedp.DisableGPU, chromedp.StartTimeout(2*patience),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-background-networking", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, closeAllocator := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(func() {
		closeTab()
		closeAllocator()
	})
	p := phone{t, ctx}
	p.do(chromedp.EmulateViewport(360, 640, chromedp.EmulateScale(3)))
	return p
}

func (p phone) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	if err := chromedp.Do(p.ctx, steps...); err != nil {
		p.Fatal(err)
	}
}

const shorthand = `const one = s => document.querySelector(s), all = s => [...document.querySelectorAll(s)],
	link = words => all('a').find(a => a.textContent.trim() == words && a.checkVisibility()),
	atTop = e => Math.abs(e.getBoundingClientRect().top - 60) < 15, step = n => all('ol > li')[n - 1];`

// until waits for each condition in turn to hold. One that does something ends in "true".
func (p phone) until(conditions ...string) {
	p.Helper()
	for _, condition := range conditions {
		for start := time.Now(); ; time.Sleep(15 * time.Millisecond) {
			holds, err := chromedp.Run(p.ctx, chromedp.Evaluate[bool]("{"+shorthand+"Boolean(("+condition+"))}"))
			if holds {
				break
			}
			if time.Since(start) > patience {
				p.Fatalf("never true: %s (%v)", condition, err)
			}
		}
	}
}

func TestOnAPhone(t *testing.T) {
	if testing.Short() {
		t.Skip("it starts a browser")
	}
	html, _ := export.TargetNamed("html")
	dir := filepath.Join(t.TempDir(), "my site")
	result, err := export.Game(t.Context(), game.OnDisk("harbour", "testdata/harbour"), &output.Disk{}, export.Order{To: html, Out: dir})
	if err != nil || result.Index == nil {
		t.Fatal(err, result.Faults.Reports())
	}
	p := openPhone(t)
	p.do(chromedp.Navigate("file://" + filepath.ToSlash(dir) + "/index.html"))
	for _, step := range []struct {
		name       string
		conditions []string
	}{
		{"it fits, and a wide table scrolls by itself", []string{
			`document.documentElement.scrollWidth == 360`, `one('table').offsetWidth > 360`,
			`all('h1, h2, h3, h4').map(h => h.tagName).join() == 'H1,H2,H3,H2'`,
			`one('.float').getBoundingClientRect().left > 180 && step(1).getBoundingClientRect().top < one('.float').getBoundingClientRect().bottom`,
		}},
		{"pictures are sharp and described, and the colours and fonts are the game's", []string{
			`all('img').length == 4 && all('img').every(i => i.naturalWidth >= 2.99 * i.getBoundingClientRect().width)`,
			`all('img').map(i => i.alt).join('|') == 'players|coin|"><script>document.title=1</script>|Axe'`,
			`['body0', 'heading0', 'code0'].every(name => [...document.fonts].some(f => f.family == name && f.status == 'loaded'))`,
			`getComputedStyle(all('span').find(s => s.textContent == 'Red')).color == 'rgb(176, 0, 32)'`,
			`/heading0;src:url\("fonts\/oswald-bold/.test(one('style').textContent)`,
		}},
		{"text stays text", []string{
			`document.title == 'Harbour </title><script>document.title=1</script> – Rulebook'`, `all('script').length == 1 && !one('[onerror], [onclick]')`,
			`one('main').textContent.includes('<img src=x onerror=document.title=1> and <b onclick="x">. Run nothing.')`,
			`!link('Run') && link('this').href.startsWith('https://example.org/?a=%22')`,
		}},
		{"the contents lead to a heading, and close", []string{
			`!link('The end')`, `one('button').click(), true`, `link('The end').click(), true`, `atTop(one('#the-end')) && !link('The end')`,
		}},
		{"another language keeps the place", []string{
			`step(25).scrollIntoView(), link('DE').click(), true`,
			`document.documentElement.lang == 'de' && step(25).textContent.includes('Segle') && atTop(step(25))`,
			`all('img.icon').every(i => i.naturalWidth > 0)`,
		}},
		{"books link to each other within a language", []string{
			`link('the terms').click(), true`, `location.href.endsWith('/de/rulebook.html#toll')`,
			`link('the end').click(), true`, `location.href.endsWith('/de/index.html#the-end') && atTop(one('#the-end'))`,
		}},
		{"Hebrew runs from the right", []string{
			`link('HE').click(), true`, `document.dir == 'rtl' && atTop(one('#the-end'))`,
			`one('.number').getBoundingClientRect().left > 300 && document.documentElement.scrollWidth == 360`,
		}},
	} {
		t.Log(step.name)
		p.until(step.conditions...)
	}
}
