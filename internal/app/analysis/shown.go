package analysis

import (
	"slices"

	"golang.org/x/text/language"

	"playproof/internal/check/study"
	"playproof/internal/diag"
	"playproof/render/chart"
	"playproof/render/draw"
)

// screenChartWidth is in points.
const screenChartWidth = 330

// Shown is a report for a screen, with every value in words.
type Shown struct {
	Facts    []string       `json:"facts"`
	Findings []string       `json:"findings"`
	Caveat   string         `json:"caveat,omitempty"`
	Sections []ShownSection `json:"sections"`
	Charts   []*draw.Frame  `json:"-"`
}

// ShownSection is a study.Section.
type ShownSection struct {
	Title  string       `json:"title"`
	Method string       `json:"method"`
	Tables []ShownTable `json:"tables"` // its own figures are the first, which has no header
	Notes  []string     `json:"notes,omitempty"`
}

// ShownTable is a study.Table. A row's first cell names it.
type ShownTable struct {
	Title  string        `json:"title,omitempty"`
	Header []string      `json:"header,omitempty"`
	Rows   [][]ShownCell `json:"rows"`
	Charts []ShownChart  `json:"charts,omitempty"`
}

// ShownCell is a value.
type ShownCell struct {
	Text     string `json:"text"`
	Interval string `json:"interval,omitempty"`
	Number   bool   `json:"number,omitempty"`
}

// ShownChart is one of the report's Charts.
type ShownChart struct {
	Caption string `json:"caption"`
	Index   int    `json:"index"`
}

// Shown draws the report's charts. Text in them that cannot be set gives a warning.
func (r *Report) Shown(faults *diag.List) *Shown {
	shown := &Shown{Facts: append([]string{}, r.facts()...), Findings: append([]string{}, r.findings...), Sections: []ShownSection{}}
	if r.games > 0 {
		shown.Caveat = caveat
	}
	if len(r.sections) == 0 {
		shown.Findings = append(shown.Findings, nothingToCount)
	}
	theme := r.look.theme
	style := chart.Style{Setter: r.look.fonts.Setter(language.English), Main: theme.Main, Accent: theme.Accent, Width: screenChartWidth}
	for _, s := range r.shown() {
		section := ShownSection{Title: s.Title, Method: s.Method, Tables: []ShownTable{}, Notes: s.Notes}
		if len(s.Figures) > 0 {
			section.Tables = append(section.Tables, shownFigures(s.Figures))
		}
		for _, t := range s.Tables {
			table := shownTable(t)
			for _, plot := range slices.Concat(columnPlots(t), t.Plots) {
				frame, found := chart.Draw(plot.Chart, style)
				faults.Add(asWarnings(found)...)
				table.Charts = append(table.Charts, ShownChart{plot.Caption, len(shown.Charts)})
				shown.Charts = append(shown.Charts, frame)
			}
			section.Tables = append(section.Tables, table)
		}
		shown.Sections = append(shown.Sections, section)
	}
	return shown
}

func shownFigures(figures []study.Figure) (table ShownTable) {
	for _, f := range figures {
		table.Rows = append(table.Rows, []ShownCell{{Text: f.Label}, shownCell(f.Unit, f.Value)})
	}
	return table
}

func shownTable(t study.Table) ShownTable {
	table := ShownTable{Title: t.Title, Header: []string{t.Each}, Rows: [][]ShownCell{}}
	for _, c := range t.Columns {
		table.Header = append(table.Header, c.Title)
	}
	for _, row := range t.Rows {
		cells := []ShownCell{{Text: row.Title()}}
		for i, v := range row.Cells {
			cells = append(cells, shownCell(t.Columns[i].Unit, v))
		}
		table.Rows = append(table.Rows, cells)
	}
	return table
}

func shownCell(unit study.Unit, v study.Value) ShownCell {
	text, interval := unit.Show(v)
	return ShownCell{text, interval, v.IsNumber()}
}
