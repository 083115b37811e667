package paint

import (
	"slices"
	"sync"

	"playproof/internal/diag"
	"playproof/internal/lang/prose"
	"playproof/internal/load/template"
	"playproof/internal/source/data"
	"playproof/internal/trace"
	"playproof/render/draw"
	"playproof/render/layout"
	"playproof/render/text"
)

// Survey notes where the elements of a Subject are drawn, for an editor. It changes nothing that is drawn.
type Survey struct {
	Layers []*Layer

	mu      sync.Mutex
	writing *Surveyed // the element whose texts are being translated
}

// Layer is one template on a face, or one field or label of a board.
type Layer struct {
	Template *template.Template // nil for a field or a label
	Box      trace.Box          // of the template as a whole
	Elements []*Surveyed        // each before those in it, and so in the order drawn. One that is repeated comes once each time
}

// Surveyed is an element on one face. Its Box is not Drawn if a row or a column left it out for being empty.
type Surveyed struct {
	trace.Box
	Of     *template.Element // whose Source has its place in its template, and whose Text is as the template has it
	Fill   layout.Fill
	Stroke draw.Stroke
	Style  text.Style  // of its text
	Words  []text.Span // as printed, each with the place that it was written at
	// Passages are the source texts that went into it, with their places. There are none in the game's own language.
	Passages []prose.Passage
}

// layer starts the survey of what a filler fills in. It gives nil without a survey.
func (f *filler) layer(t *template.Template) *trace.Box {
	s := f.subject.Survey
	if s == nil {
		return nil
	}
	layer := &Layer{Template: t}
	s.Layers = append(s.Layers, layer)
	return &layer.Box
}

// surveyed is element for a subject that has a survey.
func (f *filler) surveyed(e *template.Element, in inherited) (layout.Element, bool) {
	s := f.subject.Survey
	noted := &Surveyed{Of: e}
	layer := s.Layers[len(s.Layers)-1]
	layer.Elements = append(layer.Elements, noted)
	s.writing = noted
	filled, empty := f.element(e, in)
	filled.Trace = &noted.Box
	noted.Fill = filled.Fill
	noted.Stroke = filled.Stroke
	switch content := filled.Content.(type) {
	case *layout.Text:
		noted.Style = content.Style
		noted.Words = prose.Join(content.Paragraphs)
	case *layout.Drawing: // whose texts are written during layout
		drawIn := content.Draw
		content.Draw = func(room draw.Size) *draw.Frame {
			s.writing = noted
			return drawIn(room)
		}
	}
	return filled, empty
}

// Hearing is a translator that also tells the survey of each passage.
func (s *Survey) Hearing(t prose.Translator) prose.Translator { return hearing{s, t} }

type hearing struct {
	survey     *Survey
	translator prose.Translator
}

func (h hearing) Translate(p prose.Passage, faults *diag.List) (data.Text, bool) {
	h.survey.hear(p)
	return h.translator.Translate(p, faults)
}

func (s *Survey) hear(p prose.Passage) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.writing != nil && !slices.Contains(s.writing.Passages, p) {
		s.writing.Passages = append(s.writing.Passages, p)
	}
}
