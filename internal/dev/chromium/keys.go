package chromium

import (
	"strings"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

var modifiers = map[string]int64{"Alt": 1, "Ctrl": 2, "Shift": 8}

// Keys presses keys such as "Enter" and "Ctrl+Shift+z", one after another.
func (tab *Tab) Keys(chords ...string) {
	tab.t.Helper()
	for _, chord := range chords {
		names := strings.Split(chord, "+")
		var held int64
		for _, name := range names[:len(names)-1] {
			held |= modifiers[name]
		}
		tab.press(names[len(names)-1], held)
	}
}

// Type presses a key for each letter.
func (tab *Tab) Type(text string) {
	tab.t.Helper()
	for _, letter := range text {
		tab.press(string(letter), 0)
	}
}

// press sends the key's text with its keydown, so that a page which handles the key keeps it out of a text box.
func (tab *Tab) press(name string, held int64) {
	tab.t.Helper()
	event := input.DispatchKeyEventParams{Type: "keyDown", Key: name, Text: name, Modifiers: held}
	for _, key := range kb.Keys {
		if key.Key == name {
			event.Code = key.Code
			event.WindowsVirtualKeyCode = key.Windows
			event.Text = key.Text
		}
	}
	if held&^modifiers["Shift"] != 0 || name == "Tab" || name == "Backspace" {
		event.Text = ""
	}
	tab.must(chromedp.Call(tab.ctx, input.DispatchKeyEvent, event))
	event.Type = "keyUp"
	event.Text = ""
	tab.must(chromedp.Call(tab.ctx, input.DispatchKeyEvent, event))
}
