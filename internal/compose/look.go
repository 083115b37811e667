package compose

import (
	"cmp"
	"slices"

	"playproof/internal/compose/paint"
	"playproof/internal/diag"
	"playproof/internal/lang/prose"
	"playproof/internal/load/edition"
	"playproof/internal/load/game"
	"playproof/internal/load/template"
	"playproof/internal/look"
	"playproof/internal/notation"
	"playproof/internal/source/data"
	"playproof/render/book"
	"playproof/render/draw"
	"playproof/render/text"
)

// Binding is what the way of printing asks of a book's layout.
type Binding struct {
	Booklet, LargePrint bool
	Multiple            int // a back cover's number is a multiple of this
}

// Bound is one of the books with its look, ready to lay out. That draws the look's parts, since they depend on the pages.
func (d *Drawn) Bound(b *Book, binding Binding) book.Book {
	bound, of := b.Book, b.Of
	bound.Look = &look.Look{
		Margins: look.Margins(of.Margin), Facing: of.Facing, Color: b.color,
		LargePrint: binding.LargePrint, Multiple: binding.Multiple, Pos: of.At("look"),
	}
	if of.Look != nil || b.color != (draw.Color{}) {
		painter := *d.composer.painter
		painter.BodyFont, painter.HeadingFont = b.Theme.Font, b.Theme.HeadingFont
		bound.Look.Draw = (&lookPainter{d.Edition, &painter, b, binding}).draw
	}
	return bound
}

// lookPainter draws the parts of one book's look.
type lookPainter struct {
	edition *edition.Edition
	painter *paint.Painter // whose body and heading are the book's fonts
	book    *Book
	binding Binding
}

// partOf is a look's template for a part, or nil, and the part's name in faults.
func partOf(l *game.Look, part look.Part) (*template.Part, string) {
	if l == nil {
		return nil, ""
	}
	switch part {
	case look.Cover:
		return l.Cover, "the cover"
	case look.BackCover:
		return l.BackCover, "the back cover"
	case look.Page:
		return l.Page, "the book's page"
	case look.Title:
		return l.Title, "the title block"
	case look.Heading:
		return l.Heading, "a heading"
	case look.Callout:
		return l.Callout, "a call-out"
	}
	return l.CalloutTitle, "a call-out's title"
}

// draw breaks words only where one would not fit otherwise, as the usual parts do.
func (p *lookPainter) draw(slot look.Slot) *look.Drawn {
	drawn := p.try(slot)
	overflows := func(f diag.Fault) bool { return f.Code == diag.Overflow }
	if drawn == nil || !slices.ContainsFunc(drawn.Faults, overflows) {
		return drawn
	}
	slot.Style.Hyphenate = true
	return p.try(slot)
}

func (p *lookPainter) try(slot look.Slot) *look.Drawn {
	own := p.book.Of.Look
	part, name := partOf(own, slot.Part)
	if part == nil {
		return nil
	}
	faults, written := &diag.List{}, prose.Written{}
	scope := p.edition.Scope.With(p.bookValues(slot, written)).With(slotValues(slot, written))
	readsText := false
	scope = scope.Watch(func(name string) { readsText = readsText || name == "text" })
	scope = scope.With(own.Let.Eval(scope, faults))
	subject := paint.Subject{Name: name, Pos: slot.Pos.Or(part.Source.Pos), Scope: scope, Faults: faults, Written: written}
	drawn := p.painter.Part(part, slot, subject)
	if drawn == nil && faults.Errors() > 0 { // its `if` could not be worked out
		drawn = &look.Drawn{Frame: &draw.Frame{Size: slot.Size}}
	}
	hasWords := len(slot.Text) > 0 && (slot.Part == look.Heading || slot.Part == look.CalloutTitle)
	if drawn != nil && hasWords && !readsText && faults.Errors() == 0 {
		faults.Add(diag.WordsLeftOut.Warnf(part.Source.Pos, "the look of %s leaves its words out", name).WithHint(`add an element with text: "{{ text }}"`))
	}
	if drawn != nil {
		drawn.Faults = faults.Faults()
	}
	return drawn
}

// bookValues are the names that every part can use.
func (p *lookPainter) bookValues(slot look.Slot, written prose.Written) data.Value {
	b, m := p.book, slot.Margins
	facts := data.ListOf()
	if b.Of.IsRulebook() {
		for _, fact := range p.edition.Game.Facts {
			facts.Items = append(facts.Items, fact.Value())
		}
	}
	var picture data.Value
	if b.Of.Cover.Text != "" {
		picture = data.Value{Kind: data.Code, Text: b.Of.Cover.Text, Pos: b.Of.Cover.Pos}
	}
	margin := Values("top", inMM(m.Top)).With("right", inMM(m.Right)).With("bottom", inMM(m.Bottom)).With("left", inMM(m.Left))
	return Values("title", written.Add(b.Title)).
		With("subtitle", written.Add(b.Subtitle)).
		With("footer", written.Add(b.Footer)).
		With("facts", facts).
		With("picture", picture).
		With("book", word(b.Of.ID.Text)).
		With("booklet", data.BoolOf(p.binding.Booklet)).
		With("large_print", data.BoolOf(p.binding.LargePrint)).
		With("page_width", inMM(slot.PageSize.W)).
		With("page_height", inMM(slot.PageSize.H)).
		With("margin", margin).
		With("font_size", data.NumberOf(slot.Style.Size)).
		With("color", word(notation.Color(slot.Style.Color)))
}

// slotValues are those of one kind of part. They are empty in the others, so that a look's `let` can use any.
func slotValues(slot look.Slot, written prose.Written) data.Value {
	var words, chapter, side data.Value
	if slot.Part == look.Page {
		chapter = written.Add(slot.Text)
		side = word([]string{"left", "right"}[slot.Page%2])
	} else {
		words = written.Add(slot.Text)
	}
	align := map[text.Align]string{text.Center: "center", text.End: "end", text.Left: "left", text.Right: "right"}[slot.Style.Align]
	return Values("text", words).
		With("level", count(slot.Level)).
		With("number", count(slot.Number)).
		With("align", word(cmp.Or(align, "start"))).
		With("kind", word(slot.Kind)).
		With("chapter", chapter).
		With("page", count(slot.Page)).
		With("pages", count(slot.Pages)).
		With("side", side)
}

func inMM(length float64) data.Value { return data.NumberOf(length / draw.MM) }

// word is a value to compare with, which is never translated.
func word(s string) data.Value {
	if s == "" {
		return data.Value{}
	}
	return data.Value{Kind: data.Code, Text: s}
}

func count(n int) data.Value {
	if n == 0 {
		return data.Value{}
	}
	return data.NumberOf(n)
}
