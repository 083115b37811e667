package game

import (
	"cmp"
	"slices"
	"strings"

	"playproof/internal/diag"
)

// PDFKind is what one of a game's PDFs holds.
type PDFKind uint8

const (
	// AllPDFs is no one PDF: as a choice, it stands for all that a build writes.
	AllPDFs       PDFKind = iota
	ComponentPDF          // or that of a further book, which is named in the same way
	WholeBoardPDF         // a tiled board in one piece
	RulebookPDF
	CompletePDF
	PiecesPDF
	CalibrationPDF
	ReprintPDF
)

const wholeSuffix = "-whole"

// ownNames are those of the PDFs that are not named after a component. No component can have one as its id.
var ownNames = [...]string{
	RulebookPDF: "rulebook", CompletePDF: "complete", PiecesPDF: "pieces", CalibrationPDF: "calibration", ReprintPDF: "reprint",
}

// OwnPDFs lists those PDFs.
func OwnPDFs() (pdfs []PDF) {
	for kind := RulebookPDF; int(kind) < len(ownNames); kind++ {
		pdfs = append(pdfs, PDF{Kind: kind})
	}
	return pdfs
}

// PDF names one of a game's PDFs. The zero value is AllPDFs.
type PDF struct {
	Kind      PDFKind
	Component string // its id, for the two kinds that have one
}

// PDFNamed reads a file's name without its ending. The empty name is AllPDFs.
func PDFNamed(name string) PDF {
	if kind := slices.Index(ownNames[:], name); kind >= 0 {
		return PDF{Kind: PDFKind(kind)}
	}
	if board, ok := strings.CutSuffix(name, wholeSuffix); ok {
		return PDF{WholeBoardPDF, board}
	}
	return PDF{ComponentPDF, name}
}

// Name is the file's name without its ending.
func (p PDF) Name() string {
	if p.Kind == WholeBoardPDF {
		return p.Component + wholeSuffix
	}
	return cmp.Or(p.Component, ownNames[p.Kind])
}

// File is the file's name.
func (p PDF) File() string { return p.Name() + ".pdf" }

// All reports whether it is AllPDFs.
func (p PDF) All() bool { return p.Kind == AllPDFs }

// Has says why the game cannot have a PDF.
func (g *Game) Has(pdf PDF) error {
	var names []string
	for _, own := range OwnPDFs() {
		if own.Kind != RulebookPDF || g.Book(own.Name()) != nil {
			names = append(names, own.Name())
		}
	}
	names = append(names, g.BookIDs()...)
	for _, c := range g.Components {
		names = append(names, c.ID.Text)
		if c.Kind == Board {
			names = append(names, PDF{WholeBoardPDF, c.ID.Text}.Name())
		}
	}
	if pdf.All() || slices.Contains(names, pdf.Name()) {
		return nil
	}
	return diag.UnknownComponent.Errorf(diag.Pos{}, "%s has no component %q", g.ID, pdf.Name()).WithHint(diag.Suggest(pdf.Name(), names))
}
