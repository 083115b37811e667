package pdf

import (
	"fmt"
	"strings"

	"playproof/render/draw"
)

// nameAnchors makes the targets of links. Of anchors with one name, the first counts.
func (d *document) nameAnchors() {
	for i, page := range d.pages {
		for _, a := range page.Anchors {
			if _, taken := d.anchors[a.Name]; a.Name != "" && !taken {
				d.anchors[a.Name] = d.fpdf.AddLink()
				d.fpdf.SetLink(d.anchors[a.Name], max(a.Y, 0), i+1)
			}
		}
	}
}

// addBookmarks puts each under the nearest one before it with a lower level, so levels may skip.
func (d *document) addBookmarks(page draw.Page) {
	for _, a := range page.Anchors {
		if !d.check(a.Y) || a.Title == "" {
			continue
		}
		for len(d.levels) > 0 && d.levels[len(d.levels)-1] >= a.Level {
			d.levels = d.levels[:len(d.levels)-1]
		}
		// fpdf measures every bookmark on the last page, and takes -1 to mean its own cursor.
		y := max(a.Y, 0) + d.pages[len(d.pages)-1].Size.H - page.Size.H
		if y == -1 {
			y += 0.001
		}
		d.fpdf.Bookmark(textString(a.Title), len(d.levels), y)
		d.levels = append(d.levels, a.Level)
	}
}

func (c *content) link(l *draw.Link) {
	r := c.toPage.ApplyRect(l.Rect)
	if !c.check(r.X, r.Y, r.W, r.H) {
		return
	}
	r = r.Intersect(c.clickable)
	if r.W <= 0 || r.H <= 0 || l.Target == "" {
		return
	}
	if c.structure != nil {
		c.annotate(r, l.Target)
		return
	}
	if name, internal := strings.CutPrefix(l.Target, "#"); !internal {
		c.fpdf.LinkString(r.X, r.Y, r.W, r.H, asciiURL(l.Target))
	} else if target, ok := c.anchors[name]; ok {
		c.fpdf.Link(r.X, r.Y, r.W, r.H, target)
	}
}

// asciiURL escapes what a PDF's URLs may not hold.
func asciiURL(url string) string {
	var out []byte
	for _, b := range []byte(url) {
		if b <= ' ' || b > '~' {
			out = fmt.Appendf(out, "%%%02X", b)
		} else {
			out = append(out, b)
		}
	}
	return string(out)
}
