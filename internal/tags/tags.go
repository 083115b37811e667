// Package tags says what the things on a book's pages are, in what order they are read, and where they were written.
// A draw.Group carries a Tag. What stands in no such group is decoration, which a screen reader passes over.
package tags

import "playproof/internal/diag"

// Role is what a Node is.
type Role uint8

const (
	Book     Role = iota
	Division      // holds what belongs together, such as a figure and its caption
	Title         // of the book
	Heading
	Paragraph
	Code
	Quote
	Callout
	List  // with bullets
	Steps // a list with numbers
	Item  // its labels, then its ItemBody
	Label // a bullet, a number or a tick box
	ItemBody
	Table
	Row
	HeadCell
	Cell
	Figure
	Caption
	Icon     // within a line
	Contents // the table of contents
	Entry    // in it
	Link     // all of it leads to one place. A link within a line needs no Node
	Sheet    // of pieces, whose words are not tagged

	// These are decoration that a reader may ask for. Their Nodes stand in no book.
	RunningHead
	RunningFoot
)

// Node is a part of a book. Layout tries things out, so a Node may have nothing on any page, and then it does not count.
type Node struct {
	Role     Role
	Depth    int    // how many headings a Heading stands under
	Reading  string // what is read in place of what is drawn: a Figure's description, an Icon's name, a bullet
	Parent   *Node
	Children []*Node // in the order of reading. An Icon is not among them: its place is in its line

	Source diag.Pos // where it was written, if that is known
	Words  diag.Pos // where most of its printed words were, which may be a translation
}

// Add makes the next child. What is added to decoration, a nil Node, is decoration too.
func (n *Node) Add(role Role) *Node {
	if n == nil {
		return nil
	}
	child := &Node{Role: role, Parent: n}
	n.Children = append(n.Children, child)
	return child
}

// Tag marks a line of a Node's text, or a drawing of it. A Tag that is drawn twice, as a table's header is, is read once.
type Tag struct {
	Node  *Node
	Order int  // among the Tags of its Node
	Seam  Seam // after a line
}

// Seam is how a line of text joins the next.
type Seam uint8

const (
	Space  Seam = iota
	Tight       // as after a slash, or in a script without spaces
	Hyphen      // the line's last glyph is a hyphen that only layout put there
)

// Named is art that has a name to be read by, where it stands in a line.
type Named interface{ Name() string }
