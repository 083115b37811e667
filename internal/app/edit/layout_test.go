package edit

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"playproof/internal/dev/chromium"
)

const cardTemplate = "templates/card.yaml"

// onCard is the place in the window of one on a poker card, in millimetres.
func (p page) onCard(x, y float64) (left, top float64) {
	p.Helper()
	p.Until(`one('#layout .sheet img')`)
	at, err := chromium.Eval[[2]float64](p.Tab, fmt.Sprintf(
		`const r = one('#layout .sheet .picture').getBoundingClientRect(); [r.x + %v * r.width / 63.5, r.y + %v * r.width / 63.5]`, x, y))
	p.must(err)
	return at[0], at[1]
}

func (p page) mouse(event string, x, y float64) {
	p.Helper()
	left, top := p.onCard(x, y)
	p.Mouse(event, left, top)
}

// hold starts a drag on the card, and leaves the button down.
func (p page) hold(x, y, toX, toY float64) {
	p.Helper()
	p.mouse("mousePressed", x, y)
	p.mouse("mouseMoved", toX, toY)
}

func (p page) drag(x, y, toX, toY float64) {
	p.Helper()
	p.hold(x, y, toX, toY)
	p.mouse("mouseReleased", toX, toY)
}

func (p page) chosenIs(name string) {
	p.Helper()
	p.Until(fmt.Sprintf(`one('#layout h2')?.textContent == %q && one('#status').className == 'saved'`, name))
}

func TestLayoutByMouse(t *testing.T) {
	p := openPage(newWorkshop(t), "&tab=layout")
	p.Until(`says('.verdict', 'All 3 cards fit')`)
	p.drag(20, 22, 20.3, 32.1) // its left edge snaps to the title's, and its top to the grid
	moved := p.replaced(sampleTemplate, "[6, 18, 50, 8]", "[6, 28, 50, 8]")
	p.becomes(cardTemplate, moved)

	p.drag(30, 60, 30, 60)
	p.chosenIs("body")
	p.hold(56, 66, 20, 58)
	p.Until(`says('.verdict', '2 of 3 cards do not fit') && all('#layout .cards .error').length == 2 && says('.trouble', 'does not fit')`)
	p.has(cardTemplate, moved)
	p.Keys("Escape")
	p.mouse("mouseReleased", 20, 58)
	p.Until(`says('.verdict', 'All 3 cards fit')`)
	p.drag(56, 66, 46, 76)
	sized := p.replaced(moved, "[6, 54, 50, 12]", "[6, 54, 40, 22]")
	p.becomes(cardTemplate, sized)

	p.fill("[data-key=font] select", "Oswald")
	p.fill("[data-key=color] [type=color]", "#aa0000")
	p.fill("#layout .form select", "title")
	p.becomes(cardTemplate, p.replaced(sized, `"{{ body }}", font_size: 8}`, `"{{ title }}", font_size: 8, font: Oswald, color: "#aa0000"}`))
	for range 3 {
		p.press("Undo")
	}
	p.becomes(cardTemplate, sized)
}

func TestLayoutByKeyboard(t *testing.T) {
	p := openPage(newWorkshop(t), "&tab=layout")
	p.Do(chromedp.EmulateViewport(720, 700))
	p.Dark()
	p.Until(`all('.parts li').length == 4`, `one('#layout .form').getBoundingClientRect().right <= 720`)
	p.Run(`one('.parts').focus()`)
	p.Keys("ArrowDown", "Enter", "ArrowRight", "ArrowRight", "Shift+ArrowDown", "Ctrl+Shift+ArrowLeft", "Alt+ArrowDown")
	lines := strings.SplitAfter(p.replaced(sampleTemplate, "[6, 6, 50, 10]", "[6.4, 8, 48, 10]"), "\n")
	nudged := lines[0] + lines[1] + lines[3] + lines[2] + lines[4]
	p.becomes(cardTemplate, nudged)

	p.Keys("Enter")
	p.Type("{{ nope }}")
	p.Keys("Enter")
	p.Until(`says('.why', 'nope') && document.activeElement.value == '{{ nope }}'`)
	p.Keys("Escape", "Escape", "Delete")
	p.becomes(cardTemplate, lines[0]+lines[1]+lines[3]+lines[4])
	p.Keys("Ctrl+z")
	p.becomes(cardTemplate, nudged)
}

func TestLayoutExtendsABuiltInTemplate(t *testing.T) {
	w := newWorkshop(t)
	spec := w.replaced(sampleSpec, cardTemplate, "classic")
	w.write("game.yaml", spec)
	p := openPage(w, "&tab=layout")
	p.Until(`says('.home', 'built-in template classic')`)
	p.drag(54, 9, 12, 9)
	const extension = "# The built-in template classic, with these changes.\nextends: classic\ncolumn:\n  - id: head\n    order: [cost, title]\n"
	p.becomes("templates/cards.yaml", extension)
	p.has("game.yaml", w.replaced(sampleSpec, cardTemplate, "templates/cards.yaml"))
	p.chosenIs("cost")

	p.drag(10, 9, 32, 70)
	p.gains("templates/cards.yaml", "id: cost-2")
	p.chosenIs("cost-2")
	p.Click(`one('[aria-label="Add text"]')`)
	p.chosenIs("text-2")
	p.Keys("Enter")
	p.Type(markup)
	p.Keys("Enter")
	p.gains("templates/cards.yaml", markup)
	p.textStayedText()
	for range 4 {
		p.press("Undo")
	}
	p.becomes("game.yaml", spec)
	p.becomes("templates/cards.yaml", "")
}

func TestALayoutEditIsNeverMadeOnAnotherTemplate(t *testing.T) {
	w := newWorkshop(t).start()
	_, seen := askSeeing[layoutView](w, "layout", nil)
	other := w.replaced(sampleTemplate, "elements:\n", "elements:\n  - {id: new, fill: red}\n")
	w.write(cardTemplate, other)
	_, content := w.post("layout/edit", with{"seen": seen, "with": with{"edit": with{"element": "elements.0", "action": "remove"}}})
	if !strings.Contains(string(content), `"conflict"`) {
		t.Errorf("got %s", content)
	}
	w.has(cardTemplate, other)
	w.refuses("layout/edit", with{"edit": with{"element": "card", "action": "set", "key": "font_size", "text": "big"}}, `\"big\" is not a length`)
}
