package yamledit

import (
	"strings"

	"playproof/internal/source/splice"
)

func (d *Document) startsLine(offset int) bool {
	return strings.Trim(d.text[splice.LineStart(d.text, offset):offset], " \t") == ""
}

func (d *Document) hasComma(n *node) bool { return n.inFlow() && past(d.text, n.to, ",") > n.to }

// hasOwnLines reports whether an entry shares its lines with nothing but a comma and a comment.
func (d *Document) hasOwnLines(n *node) bool {
	end := n.to
	if n.inFlow() {
		end = past(d.text, end, ",")
	}
	lineEnd := splice.LineEnd(d.text, n.to)
	return d.startsLine(n.entry) && end <= lineEnd && skip(d.text, end) >= lineEnd
}

func isComment(line string) bool { return strings.HasPrefix(strings.TrimLeft(line, " \t"), "#") }

// top is where an entry's first line starts. A list's item begins with the comments right above it, unless they open the file.
// Those above a key are often about the keys below it too, so they are not its own.
func (d *Document) top(n *node) int {
	own := splice.LineStart(d.text, n.entry)
	if n.key != nil {
		return own
	}
	limit := n.parent.lead
	if index := n.index(); index > 0 {
		limit = d.bottom(n.parent.items[index-1])
	} else if n.parent.parent == nil && !n.inFlow() {
		limit = 0
	}
	top := own
	for top > 0 {
		above := splice.LineStart(d.text, top-1)
		if above < limit || !isComment(d.text[above:top]) {
			return top
		}
		top = above
	}
	return own
}

// bottom is where an entry's last line ends. It has the comments right below it that are indented further than it is.
func (d *Document) bottom(n *node) int {
	end := splice.LineEnd(d.text, n.to)
	within := strings.Repeat(" ", d.column(n.entry)+1)
	for end < len(d.text) {
		line := d.text[end+1 : splice.LineEnd(d.text, end+1)]
		if !isComment(line) || !strings.HasPrefix(line, within) {
			break
		}
		end += 1 + len(line)
	}
	return end
}
