package edit

import (
	"encoding/json"
	"fmt"
	"os"
	"testing"

	"playproof/internal/app/printer"
	"playproof/internal/dev/chromium"
)

// page is Chromium on an editor.
type page struct {
	*workshop
	*chromium.Tab
}

// The page's conditions and scripts can use these.
const shorthand = `const shown = s => all(s).filter(e => e.checkVisibility()),
	named = (words, s = 'button') => shown(s).find(e => e.textContent.trim().startsWith(words) && !e.disabled),
	says = (s, words) => shown(s).some(e => e.textContent.includes(words)),
	cell = (row, column) => all('.sight [role=row]')[row]?.children[column + 1],
	spots = () => all('.spot').sort((a, b) => a.getBoundingClientRect().top - b.getBoundingClientRect().top),
	large = () => one('.stage img')?.src;`

// openPage starts the editor, and visits it with a query such as "&tab=rules".
func openPage(w *workshop, query string) page {
	p := page{w.start(), chromium.Open(w.TB, shorthand, 1100, 700)}
	p.Visit(w.address + query)
	return p
}

// press clicks the button that has these words, once there is one that can be.
func (p page) press(words string) {
	p.Helper()
	p.Click(fmt.Sprintf("named(%q)", words))
}

// fill gives a list or a field a value, as choosing or typing it would.
func (p page) fill(selector, value string) {
	p.Helper()
	p.Until(fmt.Sprintf("shown(%q)[0]", selector))
	p.Run(fmt.Sprintf(`const e = shown(%q)[0]; e.value = %q; for (const type of ['input', 'change']) e.dispatchEvent(new Event(type, {bubbles: true}))`, selector, value))
}

// drop drops files on an element, each as its name and its content.
func (p page) drop(element string, files map[string][]byte) {
	p.Helper()
	listed, err := json.Marshal(files)
	p.must(err)
	p.Until(element)
	p.Run(fmt.Sprintf(`const dataTransfer = new DataTransfer, target = %s, {x, y} = target.getBoundingClientRect();
		for (const [name, content] of Object.entries(%s)) dataTransfer.items.add(new File([Uint8Array.from(atob(content), c => c.charCodeAt(0))], name));
		target.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true, cancelable: true, clientX: x + 5, clientY: y + 5}))`, element, listed))
}

func TestMain(m *testing.M) {
	_ = os.Setenv(printer.FolderVariable, os.DevNull) // so that the user's own printer does not count
	chromium.Main(m)
}
