package pdf

import (
	"context"
	"fmt"
	"io"

	"playproof/internal/diag"
	"playproof/render/draw"
	"playproof/render/internal/flatten"
	"playproof/render/internal/profile"
)

// PressOptions describe the press that PDFs are for.
type PressOptions struct {
	Profile  []byte // a CMYK output profile
	InkLimit int    // the most ink on one spot, in percent: from 100 to 400
	Gray     bool   // the pages are grey, and print in black ink alone
}

// Press writes PDF/X-1a:2003 for one press. It is safe for concurrent use.
type Press struct{ inks *profile.Press }

// NewPress reads a profile. After an error among the faults, the Press is nil.
func NewPress(o PressOptions) (*Press, []diag.Fault) {
	if o.InkLimit < 100 || o.InkLimit > 400 {
		return nil, []diag.Fault{diag.InvalidValue.Errorf(diag.Pos{}, "an ink limit is from 100 to 400 percent, not %d", o.InkLimit)}
	}
	inks, err := profile.ReadPress(o.Profile, o.InkLimit, o.Gray)
	if err != nil {
		return nil, []diag.Fault{diag.BadProfile.Errorf(diag.Pos{}, "this cannot be the profile of a press: %v", err).
			WithHint("ask the shop for the CMYK profile (.icc) of its press and paper")}
	}
	if inks.Version > 2 {
		return &Press{inks}, []diag.Fault{diag.BadProfile.Warnf(diag.Pos{}, "this profile is of ICC version %d, which is newer than PDF/X-1a, so a shop's preflight may refuse the files", inks.Version).
			WithHint("ask the shop for the profile in version 2")}
	}
	return &Press{inks}, nil
}

// Name is what the profile calls itself, which may be nothing.
func (p *Press) Name() string { return p.inks.Name }

// Write writes pages in the press's inks, with nothing transparent, and with no links or bookmarks. The same input gives
// the same bytes. A page's bleed is all of it, and so is its Trim where that is zero. Pages with the same one item share their work.
func (p *Press) Write(ctx context.Context, w io.Writer, title string, pages []draw.Page) error {
	job := &pressJob{Press: p.inks, runs: map[*draw.Group]flatten.Ink{}}
	flat, err := job.flatten(ctx, pages)
	if err != nil {
		return err
	}
	d := newDocument(Info{Title: titleForPress(title)}, flat)
	d.press = job
	d.pack = func(next []*picture) (*packed, error) { return packInks(ctx, next[0].source, p.inks) }
	return d.write(ctx, w)
}

// pressJob is what a document for a press has besides.
type pressJob struct {
	*profile.Press
	runs map[*draw.Group]flatten.Ink
}

func (j *pressJob) flatten(ctx context.Context, pages []draw.Page) ([]draw.Page, error) {
	type face struct {
		item draw.Item
		size draw.Size
	}
	flattener := flatten.New(j.Press)
	known := map[face]*draw.Frame{}
	flat := make([]draw.Page, len(pages))
	for i, page := range pages {
		key := face{draw.Moved(draw.Identity, page.Items...), page.Size}
		if len(page.Items) == 1 {
			key.item = page.Items[0]
		}
		if known[key] == nil {
			runs, err := flattener.Page(ctx, page.Items, page.Size.Rect())
			if err != nil {
				return nil, fmt.Errorf("page %d: %w", i+1, err)
			}
			known[key] = j.frame(runs)
		}
		flat[i] = withBoxes(page)
		flat[i].Items = []draw.Item{&draw.Use{Frame: known[key], Transform: draw.Identity}}
	}
	return flat, nil
}

func (j *pressJob) frame(runs []flatten.Run) *draw.Frame {
	frame := &draw.Frame{}
	for _, run := range runs {
		group := draw.Moved(draw.Identity, run.Items...)
		j.runs[group] = run.Ink
		frame.Items = append(frame.Items, group)
	}
	return frame
}

// inkOf is the ink of a group that is a run. j may be nil.
func (j *pressJob) inkOf(g *draw.Group) (ink flatten.Ink, ok bool) {
	if j != nil {
		ink, ok = j.runs[g]
	}
	return ink, ok
}

func (c *content) inked(items []draw.Item, ink flatten.Ink) {
	defer c.restore(c.save())
	c.ink = ink
	c.fillColor = draw.Color{} // the same colour may be other inks
	c.strokeColor = draw.Color{}
	if ink == flatten.Overprint {
		// In mode 1, the inks that a colour lacks stay as they are.
		c.name(c.extra(graphicsState, "/Type/ExtGState/OP true/op true/OPM 1", nil), " gs ")
	}
	c.items(items)
}

// setInks is setColor's last step for a press.
func (c *content) setInks(color draw.Color, stroking bool) {
	inks := c.press.Black(color.G)
	if c.ink == flatten.Process {
		inks = c.press.Separate(color.R, color.G, color.B)
	}
	for _, ink := range inks {
		c.number(shareOf(ink), 4)
	}
	if stroking {
		c.op("K ")
	} else {
		c.op("k ")
	}
}

func shareOf(ink uint8) float64 { return float64(ink) / 255 }

// colors are the channels in which gradients show.
func (d *document) colors() channels {
	if d.press == nil {
		return rgb
	}
	return channels{"/DeviceCMYK", func(c draw.Color) (shares []float64) {
		for _, ink := range d.press.Separate(c.R, c.G, c.B) {
			shares = append(shares, shareOf(ink))
		}
		return shares
	}}
}
