package site

import (
	"bytes"
	"html"
	"strings"
)

// markup is HTML in the making. Only names are written as they are: every text and value is escaped.
type markup struct{ bytes.Buffer }

// attribute is left out if its value is empty.
type attribute struct{ name, value string }

func class(names ...string) attribute {
	return attribute{"class", strings.Join(strings.Fields(strings.Join(names, " ")), " ")}
}

func (m *markup) open(name string, attributes ...attribute) {
	m.WriteString("<" + name)
	for _, a := range attributes {
		if a.value != "" || a.name == "alt" { // an empty one says that the picture is decoration
			m.WriteString(" " + a.name + `="` + html.EscapeString(a.value) + `"`)
		}
	}
	m.WriteByte('>')
}

// close ends a block.
func (m *markup) close(name string) { m.WriteString("</" + name + ">\n") }

// closeInline ends an element within a line, where a new line would show as a space.
func (m *markup) closeInline(name string) { m.WriteString("</" + name + ">") }

func (m *markup) text(s string) { m.WriteString(html.EscapeString(s)) }
