package chromium

import (
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// Mouse sends mousePressed, mouseMoved or mouseReleased for the left button, at a place in the window.
func (tab *Tab) Mouse(event string, x, y float64) {
	tab.t.Helper()
	params := input.DispatchMouseEventParams{Type: input.DispatchMouseEventType(event), X: x, Y: y, Button: "left", Buttons: 1, ClickCount: 1}
	if event == "mouseReleased" {
		params.Buttons = 0
	}
	tab.must(chromedp.Call(tab.ctx, input.DispatchMouseEvent, params))
}
