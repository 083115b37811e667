package impose

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playproof/render/draw"
)

func TestBookletReadsInOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		o, rtl := someOptions(t), rapid.Bool().Draw(t, "rtl")
		o.Duplex %= glueDuplex
		var pages []draw.Page
		var want []string
		for i := range rapid.IntRange(1, 17).Draw(t, "pages") {
			want = append(want, fmt.Sprint(i))
			pages = append(pages, draw.Page{Size: o.Paper.Half(), Items: tagged(want[i], o.Paper.Half()).Items, Anchors: []draw.Anchor{{Name: want[i], Title: "Part"}}})
		}
		r := must(Booklet(pages, rtl, o))
		// Nested sheets are read by the leaves on one side of the fold inwards, and the others outwards.
		got := make([]string, 4*r.Sheets)
		for sheet := range r.Sheets {
			outside, inside := sidesOf(r, o.Duplex, sheet)
			for side, page := range []draw.Page{outside, inside} {
				for _, face := range checkPage(t, page, 0).faces {
					head := face.m.Apply(pt(face.size.W/2, 0))
					if side == 1 {
						head = through(head, page.Size, o.Duplex)
					}
					at := 2*sheet + side
					if (head.X < page.Size.W/2) != rtl {
						at = len(got) - 1 - at
					}
					if got[at] = face.name; math.Abs(head.Y) > slack {
						t.Fatalf("page %s is upside down", face.name)
					}
				}
			}
		}
		if len(got)-len(want) > 3 || !slices.Equal(got[:len(want)], want) {
			t.Fatalf("reads %q", got)
		}
		var names, titles int
		for _, page := range r.Pages {
			for _, anchor := range page.Anchors {
				names, titles = names+1, titles+strings.Count(anchor.Title, "Part")
			}
		}
		if names != len(pages) || titles != 1 {
			t.Fatalf("%d link targets and %d bookmarks", names, titles)
		}
	})
	_, err := Booklet([]draw.Page{{Size: A4.Size()}}, false, Defaults())
	wantFault(t, err, "too large", "148.5 x 210 mm")
}

func TestRulerIs50mm(t *testing.T) {
	r := read(Ruler(setter).Items)
	if length := r.marks[len(r.marks)-1].X - r.marks[1].X; len(r.marks) != 52 || math.Abs(length-50*72/25.4) > slack {
		t.Errorf("%d lines over %v pt", len(r.marks), length)
	}
}
