package export

import (
	"math"

	"playproof/internal/load/game"
	"playproof/render/draw"
	"playproof/render/layout"
)

// The sizes of the print services' products. docs/export.md says where they come from.

// product is something flat that a service prints.
type product struct {
	name          string
	shape         layout.ShapeKind
	size          draw.Size // once cut
	width, height int       // of the picture that it takes, bleed included
	oneSided      bool
	sizeName      string // what size: calls it, if anything
}

// inches is a product with an eighth of an inch of bleed.
func inches(name string, w, h float64) product {
	return product{
		name: name, size: draw.Size{W: w * draw.Inch, H: h * draw.Inch},
		width: int((w + 0.25) * serviceDPI), height: int((h + 0.25) * serviceDPI),
	}
}

func metric(name string, w, h float64, width, height int) product {
	return product{name: name, size: draw.Size{W: w * draw.MM, H: h * draw.MM}, width: width, height: height}
}

func disc(name string, across float64) product {
	p := inches(name, across, across)
	p.shape = layout.Circle
	return p
}

// hexagon is a regular one with a flat top, measured from point to point.
func hexagon(name string, across float64, width, height int) product {
	p := inches(name, across, across*math.Sqrt(3)/2).taking(width, height)
	p.shape = layout.Hexagon
	return p
}

func (p product) taking(width, height int) product {
	p.width, p.height = width, height
	return p
}

func (p product) frontOnly() product {
	p.oneSided = true
	return p
}

func (p product) called(sizeName string) product {
	p.sizeName = sizeName
	return p
}

func mpcProducts(kind game.Kind) []product {
	if kind != game.Deck {
		return nil
	}
	return []product{
		inches("Poker cards", 2.5, 3.5).taking(822, 1122).called("poker"),
		metric("63 x 88 mm cards", 63, 88, 816, 1110).called("euro-poker"),
	}
}

// tgcProducts are those that suit a kind of piece. Of two with one size, the first is taken.
func tgcProducts(kind game.Kind) []product {
	switch kind {
	case game.Deck:
		return tgcDecks()
	case game.Tokens, game.Standees:
		return append(tgcTokens(), tgcBoards()...)
	case game.Board:
		return append(append(tgcBoards(), tgcMats()...), tgcTokens()...)
	case game.Sheets:
		return append(tgcPads(), tgcMats()...)
	case game.Stickers:
		return []product{inches("Dice Sticker", 0.5, 0.5).taking(188, 188).frontOnly(), disc("Token Sticker", 1).taking(338, 338).frontOnly()}
	case game.Dice:
		return []product{metric("Custom Color D6", 16, 16, 180, 180)}
	}
	return nil
}

func tgcDecks() []product {
	return []product{
		inches("Poker Deck", 2.5, 3.5).called("poker"),
		metric("Euro Poker Deck", 63, 88, 825, 1125).called("euro-poker"),
		inches("Bridge Deck", 2.25, 3.5).called("bridge"),
		inches("Mini Deck", 1.75, 2.5).called("mini"),
		inches("Tarot Deck", 2.75, 4.75).called("tarot"),
		inches("Small Square Deck", 2.5, 2.5).called("square"),
		metric("Euro Square Deck", 70, 70, 900, 900).called("square-70"),
		inches("Square Deck", 3.5, 3.5).called("square-large"),
		inches("Micro Deck", 1.25, 1.75),
		inches("Domino Deck", 1.75, 3.5),
		inches("Business Deck", 2, 3.5),
		inches("Jumbo Deck", 3.5, 5.5),
		metric("Mint Tin Deck", 52, 87, 750, 1125),
		metric("US Game Deck", 56, 87, 750, 1125),
		disc("Circle Deck", 3.5),
		hexagon("Hex Deck", 3.75, 1200, 1050),
	}
}

func tgcTokens() []product {
	return []product{
		inches("Small Square Chit", 0.5, 0.5),
		inches("Medium Square Chit", 0.75, 0.75),
		inches("Large Square Chit", 1, 1),
		inches("Domino Chit", 1, 2),
		inches("Strip Chit", 1, 3),
		inches("Mini Square Tile", 1.25, 1.25),
		inches("Small Square Tile", 2, 2),
		inches("Medium Square Tile", 2.5, 2.5),
		inches("Large Square Tile", 3.5, 3.5),
		inches("Domino Tile", 2, 4),
		disc("Small Circle Chit", 0.5),
		disc("Medium Circle Chit", 0.75),
		disc("Large Circle Chit", 1),
		disc("Mini Circle Tile", 1.25),
		hexagon("Hex Shard", 0.75, 300, 300),
		hexagon("Mini Hex Tile", 1.25, 450, 450),
		hexagon("Small Hex Tile", 2, 675, 600),
		hexagon("Medium Hex Tile", 2.5, 825, 750),
		hexagon("Large Hex Tile", 3.75, 1200, 1050),
	}
}

func tgcBoards() []product {
	return []product{
		inches("Sliver Board", 2, 8),
		inches("Strip Board", 2, 10),
		inches("Small Square Board", 4, 4),
		inches("Domino Board", 4, 8),
		inches("Skinny Board", 4, 10),
		inches("Quarter Board", 5, 5),
		inches("Half Board", 5, 10),
		inches("Square Board", 8, 8),
		inches("Large Square Board", 10, 10),
		inches("Accordion Board", 8, 16),
		inches("Bi-Fold Board", 9, 18).frontOnly(),
		inches("Medium Six-Fold Board", 16, 16).frontOnly(),
		inches("Quad-Fold Board", 18, 18).frontOnly(),
		inches("Large Quad-Fold Board", 20, 20).frontOnly(),
		inches("Six-Fold Board", 27, 18).frontOnly(),
	}
}

func tgcMats() []product {
	return []product{
		inches("Sliver Mat", 2, 8),
		inches("Strip Mat", 2, 10),
		inches("US Game Mat", 3.25, 4.5),
		inches("Placard Mat", 4, 3),
		inches("Small Square Mat", 4, 4),
		inches("Postcard Mat", 6, 4),
		inches("Domino Mat", 4, 8),
		inches("Skinny Mat", 4, 10),
		inches("Quarter Mat", 5, 5),
		inches("Half Mat", 5, 10),
		inches("Small Bi-Fold Mat", 5.5, 7),
		inches("Small Quad-Fold Mat", 7, 11),
		inches("Square Mat", 8, 8),
		inches("Large Square Mat", 10, 10),
		inches("Big Mat", 10, 16),
		inches("Quad-Fold Mat", 11, 17),
		inches("Medium Game Mat", 24, 14).frontOnly(),
	}
}

func tgcPads() []product {
	return []product{
		inches("Small Score Pad", 3.5, 5.5),
		inches("Medium Score Pad", 4.5, 8),
		inches("Large Score Pad", 8, 10),
		inches("Document", 8.5, 11).taking(2550, 3300),
	}
}

const mostBookletPages = 40

func tgcBooklets() []product {
	return []product{
		inches("Small Booklet", 2.5, 3.5),
		inches("Tarot Booklet", 2.75, 4.75),
		inches("Medium Booklet", 3.5, 5),
		inches("Tall Booklet", 4.5, 8),
		inches("Large Booklet", 5, 8),
		inches("Jumbo Booklet", 8, 10),
	}
}

// tuckBox is a box that is printed flat, on one picture. Its lengths are whole pixels of that, or seams would show between the panels.
type tuckBox struct {
	name          string
	cards         int
	width, height int
	back          draw.Rect // the panel that has the lid and the floor
	depth         float64
}

// tgcBoxes go from small to large.
func tgcBoxes() []tuckBox {
	return []tuckBox{
		{"Bridge Tuck Box 54", 54, 2175, 1800, draw.Rect{X: 298, Y: 448, W: 683, H: 1058}, 243},
		{"Bridge Tuck Box 108", 108, 2925, 2250, draw.Rect{X: 551, Y: 671, W: 683, H: 1058}, 486},
		{"Poker Tuck Box 36", 36, 2100, 1800, draw.Rect{X: 203, Y: 351, W: 758, H: 1058}, 165},
		{"Poker Tuck Box 54", 54, 2325, 1950, draw.Rect{X: 279, Y: 429, W: 758, H: 1058}, 243},
		{"Poker Tuck Box 72", 72, 2550, 1950, draw.Rect{X: 362, Y: 513, W: 758, H: 1058}, 324},
		{"Poker Tuck Box 90", 90, 2775, 2100, draw.Rect{X: 442, Y: 596, W: 758, H: 1058}, 405},
		{"Poker Tuck Box 108", 108, 3075, 2250, draw.Rect{X: 555, Y: 671, W: 758, H: 1058}, 480},
		{"Tarot Tuck Box 40", 40, 2325, 2025, draw.Rect{X: 254, Y: 373, W: 833, H: 1433}, 180},
		{"Tarot Tuck Box 90", 90, 3000, 2475, draw.Rect{X: 479, Y: 596, W: 833, H: 1433}, 405},
		{"Jumbo Tuck Box 90", 90, 3450, 2700, draw.Rect{X: 479, Y: 598, W: 1058, H: 1658}, 405},
	}
}
