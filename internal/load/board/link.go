package board

import (
	"playproof/internal/diag"
	"playproof/internal/load/template"
	"playproof/internal/source/data"
)

const (
	maxLanes     = 12
	maxSpaces    = 100
	maxWaypoints = 500 // of a link
)

// Stop is an entry of a link's path: a field's id, or a waypoint.
type Stop struct {
	ID       data.Text
	Waypoint *Point
}

func (s *Stop) UnmarshalValue(v data.Value, faults *diag.List) {
	if v.Kind == data.List {
		data.Decode(v, &s.Waypoint, faults)
		return
	}
	data.Decode(v, &s.ID, faults)
}

// Curve is how a link bends.
type Curve struct {
	Smooth bool
	Bow    template.Distance // to the left, in the middle of each step without waypoints
}

func (c *Curve) UnmarshalScalar(v data.Value) error {
	smooth, isBool := data.ParseBool(v.Text)
	*c = Curve{Smooth: smooth}
	if isBool {
		return nil
	}
	err := c.Bow.UnmarshalScalar(v)
	c.Smooth = c.Bow != 0
	return err
}

func (l *Link) Finish(faults *diag.List) {
	for _, stop := range l.Stops {
		if stop.Waypoint == nil {
			l.Path = append(l.Path, stop.ID)
		}
	}
	if last := len(l.Stops) - 1; len(l.Path) > 1 && (l.Stops[0].Waypoint != nil || l.Stops[last].Waypoint != nil) {
		faults.Add(diag.InvalidValue.Errorf(l.Source.At("path"), "a path starts and ends at a field").WithHint("write it as [a, [40, 25], b]"))
	}
	if len(l.Stops)-len(l.Path) > maxWaypoints {
		faults.Add(diag.Limit.Errorf(l.Source.At("path"), "this path has more than %d waypoints", maxWaypoints))
		l.Stops = nil
	}
	if l.Lanes != nil && (*l.Lanes < 1 || *l.Lanes > maxLanes) {
		faults.Add(diag.InvalidValue.Errorf(l.Source.At("lanes"), "a link has from 1 to %d lanes", maxLanes))
		l.Lanes = nil
	}
	if l.Spaces < 0 || l.Spaces > maxSpaces {
		faults.Add(diag.InvalidValue.Errorf(l.Source.At("spaces"), "a step has from 1 to %d spaces", maxSpaces))
		l.Spaces = 0
	}
}
