package board

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"playproof/internal/diag"
	"playproof/internal/load/template"
	"playproof/internal/plane"
	"playproof/internal/source/data"
	"playproof/render/draw"
)

const usualTrackGap = 3 * draw.MM

// Track is numbered fields, each joined to the next.
type Track struct {
	Series
	ID        data.Text           `yaml:"id,required" doc:"Put before each field's number to make its id, as in score-7."`
	Count     template.Expression `yaml:"count" doc:"How many fields: a number, or an expression such as rules.rounds."`
	First     *int                `yaml:"first" doc:"The first field's number; 1 by default."`
	At        *Point              `yaml:"at" doc:"The first field's centre."`
	Direction Direction           `yaml:"direction" doc:"Where it goes from there; right by default."`
	TurnAfter int                 `yaml:"turn_after" doc:"After so many fields it turns and comes back alongside, like a snake."`
	Along     []Point             `yaml:"along" doc:"In place of at: the centres of the first field, of one at each bend, and of the last. The others are spread between."`
	Loop      bool                `yaml:"loop" doc:"The last field joins the first."`
	OneWay    bool                `yaml:"one_way" doc:"It leads only forwards."`
	Curve     Curve               `yaml:"curve" doc:"true joins its fields by a smooth line; a length bows each step."`
	Link      data.Text           `yaml:"link" doc:"The kind of link between its fields."`
}

// Direction is where a track goes.
type Direction uint8

func (Direction) Choices() []string { return []string{"right", "down", "left", "up"} }

func (d *Direction) UnmarshalText(word []byte) error {
	return diag.Choose(d, "direction", word, d.Choices())
}

var numberKeys = []data.Text{{Text: "number"}, {Text: "label"}}

func (l *loader) addTrack(t *Track) {
	count, first := l.count(&t.Count, t.Source, "count"), *cmp.Or(t.First, new(1))
	if (t.At == nil) == (len(t.Along) < 2) || t.TurnAfter < 0 {
		l.fail(diag.InvalidValue.Errorf(t.Source.Pos, "a track needs either at, or along with two or more points; turn_after cannot be negative"))
		return
	}
	if count == 0 || len(l.Fields) >= maxFields {
		return
	}
	var centres []draw.Point
	if t.At != nil {
		centres = t.snake(count, draw.Size(cmp.Or(t.Size, l.kindNamed(t.Kind.AsText()).Size, template.Size{W: usualSize, H: usualSize})))
	} else {
		centres = spread(points(t.Along), count, t.Loop)
	}
	if centres == nil {
		l.fail(diag.InvalidValue.Errorf(t.Source.At("along"), "a track of %d fields cannot have one at each of %d points", count, len(t.Along)))
		return
	}
	cells := l.trackCells(t, first, first+count-1)
	link := &Link{Source: t.Source, Kind: t.Link, OneWay: t.OneWay, Curve: t.Curve}
	for i, at := range centres {
		number := data.NumberOf(first + i)
		own := data.Value{Kind: data.Map, Keys: numberKeys, Items: []data.Value{number, number}}
		if f := l.addField(t.keys(t.ID.Text+"-"+number.Text, own, cells[number.Text]), &slot{at, t.Form}); f != nil {
			link.Path = append(link.Path, data.Text{Text: f.ID, Pos: t.Source.Pos})
		}
	}
	if t.Loop && len(link.Path) > 2 {
		link.Path = append(link.Path, link.Path[0])
	}
	if len(link.Path) > 1 {
		l.Links = append(l.Links, link)
	}
}

// trackCells gives the keys of single fields by their numbers.
func (l *loader) trackCells(t *Track, first, last int) map[string]data.Value {
	number := strings.NewReplacer("first", strconv.Itoa(first), "last", strconv.Itoa(last)).Replace
	for _, name := range t.Cells.Keys {
		if n, err := strconv.Atoi(number(name.Text)); err != nil || n < first || n > last || strconv.Itoa(n) != number(name.Text) {
			l.Faults.Add(diag.UnknownBoardField.Errorf(name.Pos, "this track has no field %s", name.Text).WithHint(fmt.Sprintf("use first, last, or a number from %d to %d", first, last)))
		}
	}
	return l.keysByName(t.Cells, number)
}

func (t *Track) snake(count int, size draw.Size) []draw.Point {
	gap := float64(*cmp.Or(t.Gap, new(template.Length(usualTrackGap))))
	across, down := draw.Point{X: size.W + gap}, draw.Point{Y: size.H + gap}
	forwards, aside := [...]draw.Point{across, down, plane.Times(across, -1), plane.Times(down, -1)}[t.Direction], [...]draw.Point{down, across}[t.Direction%2]
	length, centres := cmp.Or(t.TurnAfter, count), make([]draw.Point, count)
	for i := range centres {
		line, step := i/length, i%length
		if line%2 == 1 {
			step = length - 1 - step
		}
		centres[i] = plane.Plus(t.At.Point(), plane.Plus(plane.Times(forwards, float64(step)), plane.Times(aside, float64(line))))
	}
	return centres
}

// spread puts a field on each corner and the others as evenly as it can between. It is nil if there are too few.
func spread(corners []draw.Point, count int, loop bool) (centres []draw.Point) {
	if count == 1 {
		return corners[:1]
	}
	steps := count - 1
	if loop {
		corners = append(corners, corners[0])
		steps = count
	}
	legs := len(corners) - 1
	if steps < legs {
		return nil
	}
	var total, walked float64
	for i := range legs {
		total += plane.Distance(corners[i], corners[i+1])
	}
	for i := range legs {
		walked += plane.Distance(corners[i], corners[i+1])
		end := int(math.Round(float64(steps) * walked / max(total, Slack)))
		n := min(max(end, len(centres)+1), steps-(legs-1-i)) - len(centres)
		if i == legs-1 {
			n = steps - len(centres)
		}
		for step := range n {
			centres = append(centres, plane.Between(corners[i], corners[i+1], float64(step)/float64(n)))
		}
	}
	return append(centres, corners[legs])[:count]
}
