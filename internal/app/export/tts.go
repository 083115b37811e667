package export

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"playproof/internal/compose"
	"playproof/internal/diag"
	"playproof/internal/lang/prose"
	"playproof/internal/load/game"
	"playproof/internal/output"
	"playproof/render/draw"
	"playproof/render/layout"
)

const (
	ttsPixels           = 4096
	ttsColumns, ttsRows = 10, 7
	// ttsUnit is about one of the table's units: a card at scale 1 is as large as a poker card, and a tile is two high.
	ttsUnit  = 29 * draw.MM
	ttsWidth = 44 // of the area that things are laid out on, in units
)

func ttsTarget() Target {
	return Target{
		Name: "tts", Summary: "card sheets and a saved object for Tabletop Simulator", Flags: []string{"dpi", "base-url"},
		draws: game.PiecesPDF, plan: (*exporter).table, nothing: "--to png takes every kind of piece",
	}
}

// tabletop is a saved object under way.
type tabletop struct {
	*exporter
	saved         savedObject
	guids, sheets int
	x, z, depth   float64 // where the next thing goes, and how deep its row is
	images        map[*draw.Frame]string
	digester      draw.Digester
}

func (x *exporter) table() {
	t := tabletop{exporter: x, saved: savedObject{Generator: output.Generator, SaveName: prose.Plain(x.words.Title())}, images: map[*draw.Frame]string{}}
	for _, part := range x.parts() {
		switch part.Kind {
		case game.Deck:
			t.decks(part)
		case game.Stickers, game.Dice, game.Box:
			x.leaveOut(part.ID.Text, "a virtual table has its own dice and needs no box")
		default:
			t.tiles(part)
		}
	}
	if len(t.saved.ObjectStates) == 0 {
		return
	}
	var content bytes.Buffer
	x.faults.AddError(diag.Pos{}, output.EncodeJSON(&content, t.saved))
	x.names[indexFile] = true
	x.index.Files = append(x.index.Files, File{Path: x.names.take("", x.index.Game, ".json"), write: fixed(content.Bytes())})
	if x.BaseURL == "" {
		x.remark("the images are linked as files on this computer; to play with others, host them and give --base-url")
	}
}

func (t *tabletop) add(file File, component, name string) (address string) {
	file.Component = component
	file.Path = t.names.take(component, name, ".png")
	t.index.Files = append(t.index.Files, file)
	if t.BaseURL != "" {
		// The table keeps a download for ever under its address, so that changes with the picture.
		version := t.digester.Frames(&draw.Frame{Size: draw.Size{W: float64(file.Width), H: float64(file.Height)}, Items: file.items})
		return strings.TrimRight(t.BaseURL, "/") + "/" + (&url.URL{Path: file.Path}).EscapedPath() + "?v=" + version
	}
	absolute, err := filepath.Abs(filepath.Join(t.Out, file.Path))
	t.faults.AddError(diag.Pos{}, err)
	return "file:///" + strings.TrimPrefix(filepath.ToSlash(absolute), "/")
}

func (t *tabletop) object(kind, nickname string, scale float64) *object {
	t.guids++
	scale = math.Round(scale*1000) / 1000
	return &object{
		GUID: fmt.Sprintf("%06x", t.guids), Name: kind, ColorDiffuse: tint{1, 1, 1},
		Nickname:  strings.ReplaceAll(nickname, "[", "[\u2060"), // or the table reads [b] as markup
		Transform: transform{PosY: 1, RotY: 180, ScaleX: scale, ScaleY: 1, ScaleZ: scale},
	}
}

// place sets a thing on the table, in rows.
func (t *tabletop) place(o *object, size draw.Size) {
	w, h := size.W/ttsUnit+0.6, size.H/ttsUnit+0.6
	if t.x > 0 && t.x+w > ttsWidth {
		t.x, t.z, t.depth = 0, t.z+t.depth, 0
	}
	o.Transform.PosX = math.Round((t.x+w/2-ttsWidth/2)*100) / 100
	o.Transform.PosZ = math.Round((ttsWidth/3-t.z-h/2)*100) / 100
	t.x, t.depth = t.x+w, max(t.depth, h)
	t.saved.ObjectStates = append(t.saved.ObjectStates, o)
}

// image adds a face once, as it is shown, at the resolution asked for or as near as the table allows.
func (t *tabletop) image(face, shown *draw.Frame, component, name string) string {
	if t.images[face] == "" {
		dpi := min(t.DPI, ttsPixels*draw.Inch/max(shown.Size.W, shown.Size.H))
		file := File{view: shown.Size.Rect(), items: shown.Items, Width: pixels(shown.Size.W, dpi), Height: pixels(shown.Size.H, dpi)}
		t.images[face] = t.add(file, component, name)
	}
	return t.images[face]
}

// tiles sets out tokens, standees, sheets and boards. A piece's copies lie in a pile.
func (t *tabletop) tiles(part *compose.Part) {
	for _, piece := range part.Pieces {
		first := t.tile(piece)
		t.place(first, piece.Front().Size)
		for i := 1; i < piece.Copies; i++ {
			next := *first
			next.GUID = t.object("", "", 1).GUID
			next.Transform.PosY += float64(i) / 4
			t.saved.ObjectStates = append(t.saved.ObjectStates, &next)
		}
	}
}

func (t *tabletop) tile(piece compose.Piece) *object {
	id := piece.Of.ID.Text
	front := onTile(piece, piece.Front())
	picture := &customImage{ImageURL: t.image(piece.Front(), front, id, piece.ID), ImageScalar: 1}
	if back := piece.Back(); back != nil {
		picture.ImageSecondaryURL = t.image(back, onTile(piece, back), id, piece.ID+" back")
	}
	name := cmp.Or(t.drawn.PrintedName(piece.Card), prose.Plain(t.words.Name(piece.Of)))
	tile := t.object("Custom_Tile", name, front.Size.H/ttsUnit/2)
	tile.CustomImage = picture
	tile.Locked = piece.Of.Kind == game.Board && piece.Copies == 1
	if piece.Of.Kind == game.Standees {
		tile.Name = "Figurine_Custom"
		tile.Transform.ScaleY = tile.Transform.ScaleX // it stands, so this is its height
		return tile
	}
	outline := map[layout.ShapeKind]int{layout.Hexagon: 1, layout.Circle: 2}[piece.Cut.Shape.Kind]
	picture.CustomTile = &customTile{Type: outline, Thickness: 0.1, Stretch: true}
	if isPointed(piece) {
		tile.Transform.RotY -= 90 // back by as much as its picture is turned
	}
	return tile
}

func isPointed(piece compose.Piece) bool {
	return piece.Cut.Shape.Kind == layout.Hexagon && piece.Front().Size.H > piece.Front().Size.W
}

// onTile fits a face to the table's tiles, which are rectangles, circles and hexagons with a flat top.
func onTile(piece compose.Piece, face *draw.Frame) *draw.Frame {
	switch kind := piece.Cut.Shape.Kind; {
	case isPointed(piece):
		return turned(face, face != piece.Front())
	case kind == layout.Rectangle || kind == layout.Circle || kind == layout.Hexagon:
		return face
	}
	return &draw.Frame{Size: face.Size, Items: []draw.Item{draw.Clipped(piece.OutlineOf(face), face.Items...)}}
}

// decks makes a deck of each size of card in a component.
func (t *tabletop) decks(part *compose.Part) {
	for rest := slices.Clone(part.Pieces); len(rest) > 0; {
		size := rest[0].Front().Size
		same := func(p compose.Piece) bool { return p.Front().Size == size }
		t.deck(part, slices.DeleteFunc(slices.Clone(rest), func(p compose.Piece) bool { return !same(p) }), size)
		rest = slices.DeleteFunc(rest, same)
	}
}

func (t *tabletop) deck(part *compose.Part, pieces []compose.Piece, size draw.Size) {
	scale := max(size.W, size.H) / (88.9 * draw.MM)
	deck := t.object("DeckCustom", prose.Plain(t.words.Name(part.Component)), scale)
	deck.CustomDeck = map[int]customDeck{}
	deck.SidewaysCard = size.W > size.H
	deck.Transform.RotZ = 180
	blank := &draw.Frame{Size: size, Items: []draw.Item{draw.Fill(size.Rect().Path(), t.drawn.Theme.Main)}}
	// The last place of a sheet is the table's, for a card that is hidden.
	for chunk := range slices.Chunk(pieces, ttsColumns*ttsRows-1) {
		t.sheets++
		deck.CustomDeck[t.sheets] = t.sheet(part.ID.Text, chunk, blank)
		for i, piece := range chunk {
			for range piece.Copies {
				card := t.object("Card", t.drawn.PrintedName(piece.Card), scale)
				card.CardID = t.sheets*100 + i
				card.Hands = true
				card.SidewaysCard = deck.SidewaysCard
				card.CustomDeck = map[int]customDeck{t.sheets: deck.CustomDeck[t.sheets]}
				deck.DeckIDs = append(deck.DeckIDs, card.CardID)
				deck.ContainedObjects = append(deck.ContainedObjects, card)
			}
		}
	}
	if len(deck.ContainedObjects) == 1 { // the table has no deck of one
		deck = deck.ContainedObjects[0]
	}
	t.place(deck, size)
}

func (t *tabletop) sheet(component string, pieces []compose.Piece, blank *draw.Frame) customDeck {
	var fronts, backs []*draw.Frame
	for _, piece := range pieces {
		fronts = append(fronts, piece.Front())
		backs = append(backs, cmp.Or(piece.Back(), blank))
	}
	places := len(pieces) + 1
	columns := max(2, min(ttsColumns, int(math.Ceil(math.Sqrt(float64(places)*ttsColumns/ttsRows)))))
	sheet := customDeck{NumWidth: columns, NumHeight: max(2, (places+columns-1)/columns), BackIsHidden: true}
	name := fmt.Sprint("sheet ", t.sheets)
	sheet.FaceURL = t.add(t.grid(fronts, sheet, false), component, name)
	sheet.UniqueBack = slices.ContainsFunc(backs, func(back *draw.Frame) bool { return back != backs[0] })
	if sheet.UniqueBack {
		sheet.BackURL = t.add(t.grid(backs, sheet, true), component, name+" backs")
	} else {
		sheet.BackURL = t.image(backs[0], upright(backs[0], true), component, "back")
	}
	return sheet
}

// grid sets faces out without gaps, each on whole pixels.
func (t *tabletop) grid(faces []*draw.Frame, sheet customDeck, backs bool) File {
	cell := upright(faces[0], backs).Size
	dpi := min(t.DPI, float64(ttsPixels/sheet.NumWidth)*draw.Inch/cell.W, float64(ttsPixels/sheet.NumHeight)*draw.Inch/cell.H)
	file := File{
		Width: sheet.NumWidth * pixels(cell.W, dpi), Height: sheet.NumHeight * pixels(cell.H, dpi),
		view: draw.Rect{W: float64(sheet.NumWidth) * cell.W, H: float64(sheet.NumHeight) * cell.H},
	}
	for i, face := range faces {
		at := draw.Translate(float64(i%sheet.NumWidth)*cell.W, float64(i/sheet.NumWidth)*cell.H)
		file.items = append(file.items, &draw.Group{Transform: at, Clip: cell.Rect().Path(), Items: upright(face, backs).Items})
	}
	return file
}
