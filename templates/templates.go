// Package templates embeds what every game may use: layouts, fonts, icons, hyphenation patterns,
// fixed words and the starter game.
package templates

import "embed"

// Fonts holds the built-in fonts under fonts/, and their licences under fonts/licenses/.
//
//go:embed fonts
var Fonts embed.FS

// Hyphenation holds the hyph-utf8 patterns, the list of Thai words and their licences under hyphenation/.
//
//go:embed hyphenation
var Hyphenation embed.FS

// Icons holds the built-in icons as icons/NAME.svg: square, and drawn in currentColor alone.
//
//go:embed icons
var Icons embed.FS

// Layouts holds the starter templates as layouts/NAME.yaml.
//
//go:embed layouts
var Layouts embed.FS

// Starter holds the small game that init writes, under starter/.
//
//go:embed starter
var Starter embed.FS

// Words holds words/CODE.yaml: what Playproof itself prints, in each language that ships.
//
//go:embed words
var Words embed.FS

// Profiles holds the colour profile for print shops and its licence, under profiles/.
//
//go:embed profiles
var Profiles embed.FS
