package text

// Flow is Set for running text. Each line leaves free the margins that are given for its top, which may be nil for none.
// Justified paragraphs are broken as a whole, so that the spaces of all their lines are as even as may be.
func (s *Setter) Flow(ps []Paragraph, style Style, width float64, margins func(top float64) (left, right float64)) *Block {
	l := s.measure(ps, style, 0)
	defer s.layouts.Put(l)
	l.margins = margins
	l.even = style.Align == Justify
	l.wrap(width / style.Size)
	return l.place(style.Size, width)
}

// marginsAt is what a line leaves free on each side, in sizes.
func (l *layout) marginsAt(top float64) (left, right float64) {
	if l.margins == nil {
		return 0, 0
	}
	left, right = l.margins(top * l.style.Size)
	return left / l.style.Size, right / l.style.Size
}
