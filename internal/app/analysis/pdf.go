package analysis

import (
	"cmp"
	"context"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"playproof/internal/check/study"
	"playproof/internal/diag"
	"playproof/internal/load/edition"
	"playproof/internal/output"
	"playproof/render/book"
	"playproof/render/chart"
	"playproof/render/draw"
	"playproof/render/impose"
	"playproof/render/pdf"
	"playproof/render/text"
)

const (
	margin     = 15 * draw.MM
	gutter     = 18.0
	mostInPlot = 45 // rows that fit a page
)

// look is what a report takes from its game.
type look struct {
	theme book.Theme
	paper impose.Paper
	fonts *text.Fonts
}

func lookOf(e *edition.Edition) look {
	g := e.Game
	return look{
		book.Theme{Main: g.Colors["main"], Accent: g.Colors["accent"], HeadingFont: g.Theme.HeadingFont.Text, Size: 9, Margin: margin},
		g.Print.Paper[0], e.Fonts,
	}
}

// Save writes the PDF whole or not at all.
func (r *Report) Save(ctx context.Context, sink output.Sink, path string) *diag.List {
	faults := diag.About(diag.Subject{Game: r.game})
	file := output.File{Path: path, Kind: output.PDF, Write: func(w io.Writer) error { return r.writePDF(w, faults) }}
	faults.Merge(output.Write(ctx, sink, output.Job{Files: []output.File{file}}))
	return faults
}

// writePDF writes the report with its charts, on the game's first paper. Text that cannot be
// set properly gives a warning.
func (r *Report) writePDF(w io.Writer, faults *diag.List) error {
	page, theme := r.look.paper.Size(), r.look.theme
	p := printer{style: chart.Style{
		Setter: r.look.fonts.Setter(language.English), Main: theme.Main, Accent: theme.Accent, Width: max((page.W-2*margin-gutter)/2, 230),
	}}
	b := book.Book{Title: plain(r.title), Subtitle: plain("Balance report"), Theme: theme, Contents: book.NoContents, Footer: plain(r.title + ": balance report")}
	p.wide = r.sweep != nil
	if p.wide {
		b.Columns, p.style.Width = 1, page.W-2*margin
	}
	for _, fact := range r.facts() {
		b.Facts = append(b.Facts, plain(fact))
	}
	p.findings(r.findings)
	if r.games > 0 {
		p.add(&book.Callout{Kind: book.Note, Blocks: []book.Block{&book.Paragraph{Spans: plain(caveat)}}})
	}
	if len(r.sections) == 0 {
		p.add(&book.Paragraph{Spans: plain(nothingToCount)})
	}
	for _, s := range r.shown() {
		p.section(s)
	}
	b.Blocks = p.blocks
	pages, found := book.Layout(b, page, p.style.Setter)
	faults.Add(asWarnings(append(found, p.faults...))...)
	return pdf.Write(w, pdf.Info{Title: r.title + ": balance report", Language: "en"}, pages)
}

// asWarnings are faults in setting the report, which are none of the game's.
func asWarnings(found []diag.Fault) (warnings []diag.Fault) {
	for _, fault := range found {
		fault.Severity = diag.Warning
		fault.Message = "in the report: " + fault.Message
		warnings = append(warnings, fault)
	}
	return warnings
}

type printer struct {
	style  chart.Style
	wide   bool // one column, with each chart above its table
	blocks []book.Block
	faults []diag.Fault
}

func plain(s string) []text.Span { return []text.Span{{Text: diag.Printable(s)}} }

func (p *printer) add(blocks ...book.Block) { p.blocks = append(p.blocks, blocks...) }

func (p *printer) findings(findings []string) {
	if len(findings) == 0 {
		return
	}
	list := &book.List{}
	for _, finding := range findings {
		list.Items = append(list.Items, book.Item{Blocks: []book.Block{&book.Paragraph{Spans: plain(finding)}}})
	}
	p.add(&book.Heading{Level: 1, Spans: plain("Findings")}, list)
}

func (p *printer) section(s study.Section) {
	p.add(&book.Heading{Level: 1, Spans: plain(s.Title)}, &book.Paragraph{Spans: plain(s.Method)})
	if len(s.Figures) > 0 {
		table := &book.Table{Align: []text.Align{text.Start, text.End}}
		for _, f := range s.Figures {
			table.Rows = append(table.Rows, []book.Cell{plain(f.Label), cell(f.Unit, f.Value, " ")})
		}
		p.add(table)
	}
	for _, t := range s.Tables {
		p.table(t)
	}
	for _, note := range s.Notes {
		p.add(&book.Paragraph{Spans: plain(note)})
	}
}

// cell writes a value and, after between, its interval.
func cell(unit study.Unit, v study.Value, between string) book.Cell {
	value, interval := unit.Show(v)
	if !v.IsNumber() {
		return plain(value)
	}
	spans := []text.Span{{Text: unbroken.Replace(value)}}
	if interval != "" {
		spans = append(spans, text.Span{Text: between + unbroken.Replace(interval), Marks: text.Small})
	}
	return spans
}

// unbroken keeps a number's parts on one line, with true minus signs.
var unbroken = strings.NewReplacer(" ", "\u00a0", "-", "−")

func (p *printer) table(t study.Table) {
	if t.Title != "" {
		p.add(&book.Heading{Level: 2, Spans: plain(t.Title)})
	}
	table := &book.Table{Header: []book.Cell{plain(t.Each)}, Align: []text.Align{text.Start}}
	for i, c := range t.Columns {
		align := text.End
		if holdsWords(t, i) {
			align = text.Start
		}
		table.Header = append(table.Header, plain(c.Title))
		table.Align = append(table.Align, align)
	}
	between := " "
	if len(t.Columns) > 2 && !p.wide { // there is no room beside the values
		between = "\n"
	}
	for _, row := range t.Rows {
		cells := []book.Cell{plain(row.Title())}
		for i, v := range row.Cells {
			cells = append(cells, cell(t.Columns[i].Unit, v, between))
		}
		table.Rows = append(table.Rows, cells)
	}
	if p.wide {
		p.plots(t)
		p.add(table)
		return
	}
	p.add(table)
	p.plots(t)
}

func (p *printer) plots(t study.Table) {
	for _, plot := range append(columnPlots(t), t.Plots...) {
		frame, faults := chart.Draw(plot.Chart, p.style)
		p.faults = append(p.faults, faults...)
		p.add(&book.Figures{Figures: []book.Figure{{Frame: frame}}, Caption: plain(plot.Caption)})
	}
}

// columnPlots draws the columns that ask for it. One value alone compares with nothing.
func columnPlots(t study.Table) (plots []study.Plot) {
	for i, c := range t.Columns {
		var all []chart.Row
		for _, row := range t.Rows {
			if v := row.Cells[i]; v.IsNumber() {
				all = append(all, chart.Row{Label: diag.Printable(row.Title()), Value: v.Plotted()})
			}
		}
		if c.Show == study.NoChart || len(all) < 2 {
			continue
		}
		caption := cmp.Or(c.Caption, c.Title)
		for rows := range slices.Chunk(all, mostInPlot) {
			if c.Show == study.AsBars {
				plots = append(plots, study.Plot{Caption: caption, Chart: chart.Bars{Axis: c.Unit.Axis(), Rows: rows}})
			} else {
				plots = append(plots, study.Plot{Caption: caption, Chart: chart.Intervals{Axis: c.Unit.Axis(), Rows: rows, Par: c.Par}})
			}
		}
	}
	return plots
}
