package export

import (
	"cmp"
	"io"
	"os"
	"strings"

	"playproof/internal/diag"
	"playproof/internal/load/template"
	"playproof/internal/source/folder"
	"playproof/render/draw"
	"playproof/render/ink"
	"playproof/render/pdf"
	"playproof/templates"
)

const (
	builtInProfile = "profiles/FOGRA39L_coated.icc"
	maxProfile     = 64 << 20 // bytes
)

// Shop is what an order says of the shop that press files are for.
type Shop struct {
	Preset   Preset
	Profile  string   // a file's path; "" for the built-in one
	Bleed    *float64 // nil for the usual one
	InkLimit int      // in percent; 0 for the preset's
}

// Preset is a shop whose wishes are known.
type Preset uint8

const (
	anyShop Preset = iota
	DriveThruCards
)

func (Preset) Choices() []string { return []string{anyShop: "", DriveThruCards: "drivethrucards"} }

func (p *Preset) UnmarshalText(word []byte) error {
	return diag.Choose(p, "preset", word, p.Choices())
}

// shop is all that a shop asks for.
type shop struct {
	name      string
	bleed     float64
	inkLimit  int
	backFirst bool
	cardsOnly bool      // upright, and each with a back
	card      draw.Size // that it is known to take
	condition string    // a word in the name of its profile
}

// settled fills in what the order leaves open.
func (s Shop) settled() shop {
	if s.Preset == DriveThruCards {
		return shop{
			name: "DriveThruCards", bleed: draw.Inch / 8, inkLimit: cmp.Or(s.InkLimit, 240),
			backFirst: true, cardsOnly: true, card: template.NamedSize("poker"), condition: "SWOP",
		}
	}
	return shop{bleed: *cmp.Or(s.Bleed, new(3*draw.MM)), inkLimit: cmp.Or(s.InkLimit, 300)}
}

func (s shop) wayUp(face *draw.Frame, back bool) *draw.Frame {
	if s.cardsOnly {
		return upright(face, back)
	}
	return face
}

// openProfile is nil after an error.
func (j pressJob) openProfile() *pdf.Press {
	pos := diag.Pos{File: j.Shop.Profile}
	data, err := readProfile(j.Shop.Profile)
	if err != nil {
		j.faults.AddError(pos, err)
		return nil
	}
	writer, faults := pdf.NewPress(pdf.PressOptions{Profile: data, InkLimit: j.shop.inkLimit, Gray: j.drawn.Edition.Ink == ink.Gray})
	for _, fault := range faults {
		j.faults.AddError(pos, fault)
	}
	if writer == nil {
		return nil
	}
	if !strings.Contains(writer.Name(), j.shop.condition) {
		j.faults.Add(diag.BadProfile.Warnf(pos, "%s prints by a %s profile, and this one is %q", j.shop.name, j.shop.condition, writer.Name()))
	}
	j.remark("separated for %s, with at most %d%% ink", cmp.Or(writer.Name(), j.Shop.Profile), j.shop.inkLimit)
	return writer
}

func readProfile(path string) ([]byte, error) {
	if path == "" {
		return templates.Profiles.ReadFile(builtInProfile)
	}
	unreadable := func(code diag.Code, err error) error {
		return code.Errorf(diag.Pos{}, "cannot read the profile: %v", folder.Cause(err))
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, unreadable(diag.MissingFile, err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxProfile+1))
	switch {
	case err != nil:
		return nil, unreadable(diag.UnreadableFile, err)
	case len(data) > maxProfile:
		return nil, diag.Limit.Errorf(diag.Pos{}, "this profile is larger than the limit of %d MB", maxProfile>>20)
	}
	return data, nil
}
