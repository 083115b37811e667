// Package chromium lets tests use a page as a person would. It waits for conditions, never for a time.
package chromium

import (
	"context"
	"fmt"
	"os"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"playproof/internal/dev/testkit"
)

// Patience is how long a test waits for what should come at once, on a busy machine.
const Patience = 45 * time.Second

// shared is the browser of all of a package's tests.
var shared struct {
	sync.Mutex
	ctx  context.Context
	quit func()
}

// Main runs a package's tests, and then closes the browser that they shared.
func Main(m *testing.M) {
	m.Run()
	if shared.quit != nil {
		shared.quit()
	}
}

func launched(t testing.TB) context.Context {
	shared.Lock()
	defer shared.Unlock()
	if shared.ctx != nil {
		return shared.ctx
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(testkit.Tool(t, "chromium")), chromedp.DisableGPU, chromedp.StartTimeout(2*Patience),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-background-networking", true), chromedp.Flag("disable-sync", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, closeAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeFirstTab := chromedp.NewContext(ctx)
	shared.quit = func() {
		closeFirstTab()
		closeAllocator()
	}
	if err := chromedp.Do(ctx); err != nil {
		t.Fatal(err)
	}
	shared.ctx = ctx
	return ctx
}

// Tab is one test's. A script of its page that throws fails the test.
type Tab struct {
	t         testing.TB
	ctx       context.Context
	shorthand string
}

// Open opens an empty tab. Its scripts and conditions can use one(selector), all(selector), and what shorthand declares.
// The package needs a TestMain that calls Main.
func Open(t testing.TB, shorthand string, width, height int64) *Tab {
	ctx, closeTab := chromedp.NewContext(launched(t))
	tab := &Tab{t, ctx, `const one = s => document.querySelector(s), all = s => [...document.querySelectorAll(s)];` + shorthand}
	tab.Do(chromedp.EmulateViewport(width, height))
	tab.must(chromedp.Call(ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true}))
	var thrown sync.Map
	tab.must(nil, chromedp.Listen(ctx, func(event any) {
		switch event := event.(type) {
		case *runtime.EventExceptionThrown:
			thrown.Store(fmt.Sprint(event.ExceptionDetails.Text, event.ExceptionDetails.Exception.Description), true)
		case *page.EventJavascriptDialogOpening: // the question whether to leave the page
			go chromedp.Call(ctx, page.HandleJavaScriptDialog, page.HandleJavaScriptDialogParams{Accept: true}) //nolint:errcheck // the tab may have closed
		}
	}))
	t.Cleanup(func() {
		closeTab()
		for exception := range thrown.Range {
			t.Error(exception)
		}
	})
	return tab
}

func (tab *Tab) must(_ any, err error) {
	if tab.t.Helper(); err != nil {
		tab.t.Fatal(err)
	}
}

// Do is for what no other method does.
func (tab *Tab) Do(steps ...chromedp.Action[chromedp.Void]) {
	tab.t.Helper()
	tab.must(nil, chromedp.Do(tab.ctx, steps...))
}

// Visit loads a page.
func (tab *Tab) Visit(address string) {
	tab.t.Helper()
	tab.Do(chromedp.Navigate(address))
}

// Eval gives the value of a script's last statement.
func Eval[T any](tab *Tab, script string) (T, error) {
	return chromedp.Run(tab.ctx, chromedp.Evaluate[T]("{"+tab.shorthand+script+"}"))
}

// Run runs a script once.
func (tab *Tab) Run(script string) {
	tab.t.Helper()
	tab.must(Eval[bool](tab, script+"; true"))
}

// Until waits for each condition in turn to hold.
func (tab *Tab) Until(conditions ...string) {
	tab.t.Helper()
	for _, condition := range conditions {
		for start := time.Now(); ; time.Sleep(15 * time.Millisecond) {
			holds, err := Eval[bool](tab, "Boolean(("+condition+"))")
			if holds {
				break
			}
			if time.Since(start) > Patience {
				shown, _ := Eval[string](tab, "document.body.innerText.slice(0, 1500)")
				tab.t.Fatalf("never true: %s (%v). The page has:\n%s", condition, err, shown)
			}
		}
	}
}

// Click waits for an expression to give an element that nothing covers, and clicks its middle.
// Like a person, it clicks again if the page moved the element away, or made it anew, under the pointer.
func (tab *Tab) Click(element string) {
	tab.t.Helper()
	const tries = 5
	for range tries {
		tab.Until(`(e => {
			e.scrollIntoView({block: 'nearest', inline: 'nearest'});
			const {x, y, width, height} = e.getBoundingClientRect();
			window.aim = [x + width / 2, y + height / 2];
			window.aimedAt = e;
			return e.contains(document.elementFromPoint(...aim));
		})(` + element + `)`)
		aim, err := Eval[[2]float64](tab, watchClick+"aim")
		tab.must(nil, err)
		tab.Do(chromedp.MouseClickXY(aim[0], aim[1]))
		if missed, _ := Eval[bool](tab, "window.missed === true"); !missed { // a click may have left the page
			return
		}
	}
}

const watchClick = `let down;
	const once = {capture: true, once: true};
	window.missed = false;
	addEventListener('pointerdown', event => { missed = !aimedAt.contains(event.target) }, once);
	addEventListener('mousedown', event => { down = event }, once);
	addEventListener('pointerup', event => { missed ||= down?.defaultPrevented === false && !aimedAt.contains(event.target) }, once);`

// Dark asks the page for its dark colours.
func (tab *Tab) Dark() {
	tab.t.Helper()
	dark := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: "dark"}}
	tab.must(chromedp.Call(tab.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: dark}))
}

// DownloadTo has the browser put what it downloads in a folder.
func (tab *Tab) DownloadTo(dir string) {
	tab.t.Helper()
	tab.must(chromedp.CallBrowser(tab.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: dir}))
}
