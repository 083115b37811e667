package prose

import (
	"reflect"

	"playproof/internal/load/assets"
	"playproof/internal/source/data"
)

// Trace is what writing some texts leaves behind in a Writer.
type Trace struct {
	printed map[any]data.Text
	// Long is set where they count against the limit on long texts.
	Long bool
}

// Apart has write use a Writer of its own, with other Art, to tell what it leaves behind. That reaches w too.
func (w *Writer) Apart(art *assets.Art, write func(*Writer)) Trace {
	apart := &Writer{}
	from, to := reflect.ValueOf(w).Elem(), reflect.ValueOf(apart).Elem()
	for i := range to.NumField() {
		if to.Field(i).CanSet() { // the settings, and not what is remembered
			to.Field(i).Set(from.Field(i))
		}
	}
	apart.Art = art
	before := w.excess.Load()
	apart.excess.Store(before)
	write(apart)

	added := apart.excess.Load() - before
	w.excess.Add(added)
	trace := Trace{Long: added > 0}
	for source, translated := range apart.printed.Range {
		if trace.printed == nil {
			trace.printed = map[any]data.Text{}
		}
		trace.printed[source] = translated.(data.Text)
	}
	w.Repeat(trace)
	return trace
}

// Repeat leaves the Writer as if it had written those texts, unless they are Long.
func (w *Writer) Repeat(trace Trace) {
	for source, translated := range trace.printed {
		w.printed.Store(source, translated)
	}
}
