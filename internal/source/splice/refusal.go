package splice

import (
	"errors"
	"fmt"

	"playproof/internal/diag"
)

// Reason is the kind of a Refusal.
type Reason string

const (
	Unreadable Reason = "unreadable" // the file has a fault that must be mended first
	Workbook   Reason = "workbook"   // only a spreadsheet program can write it
	Encoding   Reason = "encoding"   // the file's encoding cannot hold the text
	Shared     Reason = "shared"     // an alias, a merge key, or an anchor that others use
	Missing    Reason = "missing"    // the file has no such place
	Guess      Reason = "guess"      // a sheet's separator or header would be guessed otherwise afterwards
	Unsafe     Reason = "unsafe"     // the file would not read back as it was meant
)

// Refusal is why an edit was not made. Every error of this package and those below it is one.
type Refusal struct {
	Reason  Reason
	Pos     diag.Pos
	Message string // for the designer: why, and what to do
}

func (r *Refusal) Error() string { return r.Message }

// At makes a refusal for this reason.
func (r Reason) At(pos diag.Pos, format string, args ...any) error {
	return &Refusal{Reason: r, Pos: pos, Message: fmt.Sprintf(format, args...)}
}

// Of reports whether an error is a refusal for this reason.
func (r Reason) Of(err error) bool {
	refusal, ok := errors.AsType[*Refusal](err)
	return ok && refusal.Reason == r
}

// Unread is the refusal to edit a file that has errors. It names the first.
func Unread(file string, faults *diag.List) error {
	for _, f := range faults.Faults() {
		if f.Severity == diag.Error {
			return Unreadable.At(f.Pos, "%s must be mended first: %s", f.Pos, f.Message)
		}
	}
	return Unreadable.At(diag.Pos{File: file}, "%s cannot be read", file)
}
