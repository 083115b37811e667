package prose

import (
	"playproof/internal/source/data"
	"playproof/render/text"
)

// Written is texts that are in the reader's language already, by their plain words. An expression works
// with those words, and where it gives them back unchanged, the text is placed with its marks and icons.
type Written map[string][]text.Span

// Add gives the value that stands for a text.
func (w Written) Add(spans []text.Span) data.Value {
	if len(spans) == 0 {
		return data.Value{}
	}
	words := Plain(spans)
	if words == "" { // icons alone, which must not count as empty
		words = "\u2060"
	}
	w[words] = spans
	return data.Value{Kind: data.Code, Text: words, Pos: spans[0].Pos}
}

// spans finds the text that a value stands for. One that a designer typed is a text of its own.
func (w Written) spans(v data.Value) ([]text.Span, bool) {
	spans, ok := w[v.Text]
	return spans, ok && v.Kind != data.Scalar && v.Kind != data.Quoted
}
