package chart

import (
	"math"
	"testing"

	"golang.org/x/text/language"
	"pgregory.net/rapid"

	_ "playproof/internal/dev/seeded"
	"playproof/render/draw"
	"playproof/render/text"
)

var style = Style{Setter: text.Builtin().Setter(language.English), Main: draw.RGB(0x24445c), Accent: draw.RGB(0xc8622b), Width: 240}

func TestChartsStayInTheirFrames(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.SampledFrom([]float64{0, 1e-4, 0.01, 1, 1000}).Draw(t, "size")
		axis := Axis{Percent: rapid.Bool().Draw(t, "percent"), Whole: rapid.Bool().Draw(t, "whole")}
		var rows []Row
		series := Series{Name: "a series"}
		for i, n := range rapid.SliceOfN(rapid.IntRange(-100, 100), 0, 6).Draw(t, "values") {
			v := Value{float64(n) * size, float64(n-i) * size, float64(n+i) * size}
			rows = append(rows, Row{rapid.SampledFrom([]string{"2", "a label so long that it has to wrap, and wrap again"}).Draw(t, "label"), v})
			series.Points = append(series.Points, Point{X: float64(i), Y: v, AfterGap: n%5 == 0})
		}
		for _, c := range []Chart{Bars{axis, rows}, Intervals{axis, rows, new(0.5)}, Lines{X: axis, Y: axis, Series: []Series{series, series, series}}} {
			frame, _ := Draw(c, style)
			if drawn := draw.Bounds(frame.Items...); !frame.Size.Rect().Inset(-3).Contains(drawn) {
				t.Fatalf("%T covers %v in a frame of %v", c, drawn, frame.Size)
			}
		}
	})
}

func TestBarsAreInProportion(t *testing.T) {
	frame, _ := Draw(Bars{Rows: []Row{{"a", Value{90, 90, 90}}, {"b", Value{30, 30, 30}}}}, style)
	var widths []float64
	for _, item := range frame.Items {
		if shape, ok := item.(*draw.Shape); ok && shape.Fill != nil {
			widths = append(widths, shape.Path.Bounds().W)
		}
	}
	if len(widths) != 2 || math.Abs(widths[0]/widths[1]-3) > 1e-9 {
		t.Errorf("bars of 90 and 30 are %v wide", widths)
	}
}

func TestMarksAreRoundNumbers(t *testing.T) {
	for _, c := range []struct {
		axis      Axis
		low, high float64
		want      string
	}{
		{Axis{Percent: true}, 0.243, 0.262, " 24.0% 24.5% 25.0% 25.5% 26.0% 26.5%"},
		{Axis{Whole: true}, 1, 3, " 1 2 3"},
		{Axis{}, -0.3, 0.5, " −0.4 −0.2 0.0 0.2 0.4 0.6"},
	} {
		got := ""
		for _, words := range c.axis.over(extent{c.low, c.high, true}).marks {
			got += " " + words
		}
		if got != c.want {
			t.Errorf("%v to %v is marked%s, want%s", c.low, c.high, got, c.want)
		}
	}
}
