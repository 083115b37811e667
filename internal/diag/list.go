package diag

import (
	"cmp"
	"errors"
	"slices"
	"sync"
)

// List gathers the faults of one piece of work, each once. Its zero value is ready, and safe for concurrent use.
type List struct {
	mu    sync.Mutex
	about Subject
	// subjects holds each fault, without its subject, so that a template's is one fault on however many cards.
	subjects map[Fault]Subject
	errors   int
	warnings int
	notes    int
	misfits  int          // among the errors
	milder   map[Code]int // the warnings and notes, by code
	errorAt  map[Pos]bool
	sources  map[string]source
	full     bool
}

// Past these, more faults teach nothing, and finding them only takes time.
const (
	maxErrors   = 1000
	maxMisfits  = 20_000 // counted apart, since each card of a large deck may have one
	maxWarnings = 10_000 // or notes, of each code, so that those which a game accepts hide no others
)

// About starts a list for the work on one component or piece, which its faults are then about.
func About(subject Subject) *List { return &List{about: subject} }

// Subject is what the list was started for.
func (l *List) Subject() Subject { return l.about }

// Add records faults.
func (l *List) Add(faults ...Fault) {
	if len(faults) == 0 {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, f := range faults {
		if !l.takes(f) {
			continue
		}
		if source, ok := l.sources[f.Pos.name()]; ok {
			f = source.place(f)
		}
		l.record(f.About(l.about))
		l.noteLimit(f)
	}
}

// AddError records err, as InvalidValue.Of gives it.
func (l *List) AddError(pos Pos, err error) { l.Add(InvalidValue.Of(pos, err)...) }

func (l *List) takes(f Fault) bool {
	explained := f.after.File != "" && l.errorAt[f.after]
	tooMany := f.Severity != Error && l.milder[f.Code] > maxWarnings
	return !l.full && !explained && !tooMany
}

func (l *List) count(severity Severity) *int {
	switch severity {
	case Error:
		return &l.errors
	case Warning:
		return &l.warnings
	}
	return &l.notes
}

func (l *List) record(f Fault) {
	subject := f.Subject
	f.Subject = Subject{}
	if known, seen := l.subjects[f]; seen {
		l.subjects[f] = known.Shared(subject)
		return
	}
	if l.subjects == nil {
		l.subjects = map[Fault]Subject{}
		l.errorAt = map[Pos]bool{}
		l.milder = map[Code]int{}
	}
	l.subjects[f] = subject
	*l.count(f.Severity)++
	l.full = l.full || f.final
	if f.Severity != Error {
		l.milder[f.Code]++
		return
	}
	l.errorAt[f.Pos] = true
	if f.ofLayout {
		l.misfits++
	}
}

// noteLimit says so where the list has just filled up.
func (l *List) noteLimit(added Fault) {
	switch {
	case l.full:
	case l.errors-l.misfits == maxErrors || l.misfits == maxMisfits:
		l.record(TooManyFaults.Errorf(Pos{}, "stopped after %d errors", l.errors).WithHint("mend these, and run it again").Final())
	case added.Severity != Error && l.milder[added.Code] == maxWarnings:
		last := added.Code.Warnf(Pos{}, "only the first %d %ss of this kind are listed", maxWarnings, added.Severity)
		last.Severity = added.Severity
		l.record(last)
	}
}

// Full reports whether the list takes no more faults, so that whoever fills it can give up.
func (l *List) Full() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.full
}

// Errors counts the faults that stop the printing.
func (l *List) Errors() int { return l.counted(Error) }

// Warnings counts those that stop it under --strict.
func (l *List) Warnings() int { return l.counted(Warning) }

// Notes counts those that never stop it.
func (l *List) Notes() int { return l.counted(Note) }

func (l *List) counted(severity Severity) int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return *l.count(severity)
}

// Err is the errors among the faults, joined, or nil.
func (l *List) Err() error {
	var errs []error
	for _, f := range l.Faults() {
		if f.Severity == Error {
			errs = append(errs, f)
		}
	}
	return errors.Join(errs...)
}

// Fails reports whether the faults stop the printing.
func (l *List) Fails(strict bool) bool { return l.Errors() > 0 || strict && l.Warnings() > 0 }

// Faults lists them by file and position, whatever order they were found in.
func (l *List) Faults() []Fault {
	l.mu.Lock()
	defer l.mu.Unlock()
	all := make([]Fault, 0, len(l.subjects))
	for f, subject := range l.subjects {
		f.Subject = subject
		all = append(all, f)
	}
	slices.SortFunc(all, func(a, b Fault) int {
		return cmp.Or(cmp.Compare(a.Pos.File, b.Pos.File), cmp.Compare(a.Pos.Tab, b.Pos.Tab), a.Pos.Line-b.Pos.Line, a.Pos.Col-b.Pos.Col,
			cmp.Compare(a.Message, b.Message), cmp.Compare(a.Hint, b.Hint), cmp.Compare(a.Severity, b.Severity), cmp.Compare(a.Code, b.Code))
	})
	return all
}

// Merge adds the faults of another list, and the files that they quote. other may be nil.
func (l *List) Merge(other *List) {
	l.mergeEach(other, func(f Fault) (Fault, bool) { return f, true })
}

// Map makes a new list of what change gives for each fault, without those for which it gives false.
func (l *List) Map(change func(Fault) (Fault, bool)) *List {
	changed := &List{}
	changed.mergeEach(l, change)
	return changed
}

func (l *List) mergeEach(other *List, change func(Fault) (Fault, bool)) {
	if other == nil {
		return
	}
	for file, s := range other.Sources().files {
		l.setSource(file, s)
	}
	var final []Fault // goes in last, since nothing is taken after it
	for _, f := range other.Faults() {
		switch changed, keep := change(f); {
		case keep && f.final:
			final = append(final, changed)
		case keep:
			l.Add(changed)
		}
	}
	l.Add(final...)
}

// Excused is the list with its misfits as warnings, for a command that prints nothing.
func (l *List) Excused() *List {
	return l.Map(func(f Fault) (Fault, bool) {
		if f.ofLayout {
			f.Severity = Warning
		}
		return f, true
	})
}
