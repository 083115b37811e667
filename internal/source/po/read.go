package po

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"playproof/internal/diag"
	"playproof/internal/lazy"
	"playproof/internal/source/charset"
	"playproof/internal/source/folder"
)

const (
	maxBytes   = 32 << 20
	maxEntries = 250_000
	maxFaults  = 50
	// gettext puts these around a reference that has a space.
	isolate, endIsolate = "\u2068", "\u2069"
)

var (
	declaredCharset = lazy.Regexp(`(?i)"Content-Type:[^"]*charset=([\w-]+)`)
	reference       = lazy.Regexp(isolate + `[^` + endIsolate + `]*` + endIsolate + `\S*|\S+`)
	keywords        = []string{"msgctxt", "msgid", "msgid_plural", "msgstr"}
)

// Read reads a catalogue in any encoding that it declares. It fails if the file is damaged anywhere.
func Read(file string, content []byte, faults *diag.List) (*File, bool) {
	if len(content) > maxBytes {
		faults.Add(diag.Limit.Errorf(diag.Pos{File: file}, "this catalogue has more than %d MB", maxBytes>>20))
		return nil, false
	}
	text, err := decode(file, content, faults)
	if err != nil {
		faults.AddError(diag.Pos{File: file}, err)
		return nil, false
	}
	return parse(file, text, faults)
}

// declaredIn is the encoding that the header names, if that is not Unicode.
func declaredIn(content []byte) charset.Encoding {
	match := declaredCharset().FindSubmatch(content)
	if match == nil {
		return charset.Encoding{}
	}
	declared, _ := charset.Named(string(match[1]))
	if declared.IsUnicode() {
		return charset.Encoding{}
	}
	return declared
}

// decode trusts UTF-8 over the header, since editors save a file anew and leave its header alone.
func decode(file string, content []byte, faults *diag.List) (string, error) {
	declared := declaredIn(content)
	if declared.Label == "" || utf8.Valid(content) {
		return folder.DecodeNoting(file, content, faults)
	}
	decoded, err := folder.DecodeAs(file, content, declared)
	faults.SetText(file, decoded.Text)
	return decoded.Text, err
}

type parser struct {
	faults *diag.List
	failed int
	text   string
	file   File
	seen   map[Key]diag.Pos

	line       string
	pos        diag.Pos // of the line
	lineEnd    int      // the offset after its last character that is no blank
	start, end int      // of the entry's text so far

	entry      *Entry
	keyword    string // the entry's last
	idPos      diag.Pos
	keywordPos diag.Pos
	damaged    bool
	awaitsText bool    // a keyword has ended its line
	target     *string // where a further string goes
	previous   bool    // target is part of a #| comment
	pieces     strings.Builder
}

func parse(file, text string, faults *diag.List) (*File, bool) {
	p := parser{faults: faults, text: text, seen: map[Key]diag.Pos{}, entry: &Entry{}, pos: diag.Pos{File: file, Col: 1}}
	offset := 0
	for line := range strings.Lines(text) {
		p.pos.Line++
		p.line = line
		p.lineEnd = offset + len(strings.TrimRightFunc(line, unicode.IsSpace))
		offset += len(line)
		if body := strings.TrimSpace(line); body != "" {
			p.readLine(body)
			p.end = offset
		}
		if len(p.file.Entries) > maxEntries {
			faults.Add(diag.Limit.Errorf(p.pos, "this catalogue has more than %d entries", maxEntries))
			return nil, false
		}
		if p.failed >= maxFaults {
			return nil, false
		}
	}
	p.aim(nil, false)
	if p.keyword != "" {
		p.finish()
	}
	p.file.trailer = text[p.start:]
	return &p.file, p.failed == 0
}

// fail reports a fault at rest, the end of the current line. One is enough for an entry.
func (p *parser) fail(rest, message, hint string) {
	if p.damaged {
		return
	}
	line := strings.TrimRight(p.line, " \t\n")
	pos := p.pos
	pos.Col = utf8.RuneCountInString(line[:max(len(line)-len(rest), 0)]) + 1
	p.failEntry(diag.BadCatalogue.Errorf(pos, "%s", message).WithHint(hint))
}

func (p *parser) failEntry(fault diag.Fault) {
	p.faults.Add(fault)
	p.failed++
	p.damaged = true
}

func (p *parser) readLine(body string) {
	rest, obsolete := strings.CutPrefix(body, "#~")
	previous := strings.HasPrefix(rest, "#|") || obsolete && strings.HasPrefix(rest, "|")
	if previous {
		_, rest, _ = strings.Cut(rest, "|")
	}
	rest = strings.TrimSpace(rest)
	switch {
	case rest == "":
	case strings.HasPrefix(rest, "#"):
		p.comment(rest)
	case strings.HasPrefix(rest, "<<<<<<<") || strings.HasPrefix(rest, "=======") || strings.HasPrefix(rest, ">>>>>>>"):
		p.fail(rest, "this is the mark of a merge conflict", "keep one side of the conflict and delete the marks")
	case rest[0] != '"':
		p.statement(rest, obsolete, previous)
	case p.target == nil || previous != p.previous || !previous && obsolete != p.entry.Obsolete:
		p.fail(rest, "this text belongs to no msgid or msgstr", "")
	default:
		p.readStrings(rest)
	}
}

func (p *parser) translated() bool { return strings.HasPrefix(p.keyword, "msgstr") }

func (p *parser) aim(target *string, previous bool) {
	if p.awaitsText && !p.damaged {
		p.failEntry(diag.BadCatalogue.Errorf(p.keywordPos, "a text in quotes must follow this").WithHint(`write "" for an empty one`))
	}
	p.awaitsText = false
	if p.target != nil {
		*p.target = p.pieces.String()
	}
	p.pieces.Reset()
	p.target = target
	p.previous = previous
}

func (p *parser) comment(line string) {
	if p.translated() {
		p.finish()
	}
	p.aim(nil, false)
	e := p.entry
	mark := line[:min(2, len(line))]
	rest := line[len(mark):]
	switch mark {
	case "#.":
		e.Notes = append(e.Notes, strings.TrimPrefix(rest, " "))
	case "#:":
		for _, place := range reference().FindAllString(rest, -1) {
			e.References = append(e.References, strings.ReplaceAll(strings.ReplaceAll(place, isolate, ""), endIsolate, ""))
		}
	case "#,":
		for flag := range strings.SplitSeq(rest, ",") {
			flag = strings.TrimSpace(flag)
			if flag != "" {
				e.Flags = append(e.Flags, flag)
			}
		}
	default:
		e.Comments = append(e.Comments, strings.TrimPrefix(line[1:], " "))
	}
}

var pluralKeyword = lazy.Regexp(`^msgstr\s*\[\s*(\d+)\s*\]`)

func cutKeyword(line string) (keyword, rest string) {
	if form := pluralKeyword().FindStringSubmatch(line); form != nil {
		return "msgstr[" + form[1] + "]", strings.TrimSpace(line[len(form[0]):])
	}
	end := strings.IndexAny(line, " \t\"")
	if end < 0 {
		return line, ""
	}
	return line[:end], strings.TrimSpace(line[end:])
}

// statement reads a keyword and its text. previous says that it stands in a #| comment.
func (p *parser) statement(line string, obsolete, previous bool) {
	keyword, rest := cutKeyword(line)
	if !slices.Contains(keywords, keyword) && !strings.HasPrefix(keyword, "msgstr[") {
		hint := `each line of a text stands in "straight quotes", and a comment starts with #`
		if near, ok := diag.Nearest(keyword, keywords); ok {
			hint = "did you mean " + near + "?"
		}
		p.fail(line, "this line is neither a msgid, a msgstr, a quoted text nor a comment", hint)
		return
	}
	if p.startsEntry(keyword, previous) {
		p.finish()
	}
	p.aim(nil, false)
	if !previous && p.keyword != "" && obsolete != p.entry.Obsolete {
		p.fail(line, "only part of this entry is marked as obsolete", "put #~ before all of its lines, or before none")
	}
	target := p.targetOf(keyword, previous)
	if target == nil {
		p.fail(line, "this "+keyword+" is out of place", "an entry is one msgid and then one msgstr")
	}
	p.aim(target, previous)
	if len(p.entry.forms) < len(p.entry.Translations) {
		p.entry.forms = append(p.entry.forms, span{from: p.lineEnd - len(line)})
	}
	if !previous {
		p.entry.Obsolete = obsolete
		p.keyword = keyword
	}
	if !previous && opens(keyword) {
		p.idPos = p.pos
	}
	p.keywordPos = p.pos
	p.awaitsText = true
	if rest != "" {
		p.readStrings(rest)
	}
}

func opens(keyword string) bool { return keyword == "msgctxt" || keyword == "msgid" }

// startsEntry reports whether a keyword belongs to another entry than the one being read.
func (p *parser) startsEntry(keyword string, previous bool) bool {
	if previous {
		return p.translated()
	}
	followsContext := p.keyword == "msgctxt" && keyword == "msgid"
	return opens(keyword) && p.keyword != "" && !followsContext
}

// targetOf makes room in the entry for a keyword's text. It is nil if the keyword is out of place.
func (p *parser) targetOf(keyword string, previous bool) *string {
	e := p.entry
	source := &e.Source
	if previous {
		source = &e.Previous
	}
	switch {
	case keyword == "msgctxt":
		source.HasContext = true
		return &source.Context
	case keyword == "msgid":
		return &source.ID
	case keyword == "msgid_plural" && (previous || p.keyword == "msgid"):
		return &source.Plural
	case previous || keyword != p.nextTranslation():
		return nil
	}
	if len(e.Translations) == 0 {
		e.Pos = p.pos
	}
	e.Translations = append(e.Translations, "")
	return &e.Translations[len(e.Translations)-1]
}

// nextTranslation is the kind of msgstr that may come now, if any.
func (p *parser) nextTranslation() string {
	switch {
	case p.keyword == "msgid":
		return "msgstr"
	case p.keyword == "msgid_plural" || strings.HasPrefix(p.keyword, "msgstr["):
		return "msgstr[" + strconv.Itoa(len(p.entry.Translations)) + "]"
	}
	return ""
}

func (p *parser) finish() {
	p.aim(nil, false)
	e := p.entry
	first, twice := p.seen[e.Key]
	switch {
	case p.damaged:
	case !p.translated():
		p.failEntry(diag.BadCatalogue.Errorf(p.idPos, "this entry has no msgstr").WithHint(`add msgstr "" below it; if the file ends here, it may have been cut short`))
	case twice && !e.Obsolete:
		p.failEntry(diag.BadCatalogue.Errorf(p.idPos, "this msgid is already on line %d", first.Line).WithHint("keep one of the two entries"))
	case !e.Obsolete:
		p.seen[e.Key] = p.idPos
	}
	e.read = e.Clone()
	e.raw = p.text[p.start:p.end]
	p.file.Entries = append(p.file.Entries, e)
	p.entry = &Entry{}
	p.keyword = ""
	p.damaged = false
	p.start = p.end
}
