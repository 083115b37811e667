package rulebook

import (
	"cmp"
	"net/url"
	"strings"

	"golang.org/x/net/html"

	"playproof/internal/lang/markup"
	"playproof/internal/lazy"
)

const (
	imageText   = `((?:[^\[\]\\]|\\.|\[[^\]]*\])*)`
	imageTarget = `\(\s*(<[^>]*>|(?:[^()\\]|\\.|\([^()]*\))*?)(?:\s+("(?:[^"\\]|\\.)*"|'[^']*'))?\s*\)`
	tagEnd      = `\b(?:[^<>"']|"[^"]*"|'[^']*')*>`
)

var (
	markdownImage = lazy.Regexp(`^!\[` + imageText + `\]` + imageTarget)
	linkedImage   = lazy.Regexp(`^\[\s*(!\[` + imageText + `\]` + imageTarget + `|(?i:<img)` + tagEnd + `)\s*\]` + imageTarget)
	htmlImage     = lazy.Regexp(`^(?i:<img)` + tagEnd)
	betweenImages = lazy.Regexp(`^(?:[\s\x{a0}]|&(?:nbsp|ensp|emsp);|(?i:</?(?:a|br|picture|source))` + tagEnd + `)*`)
)

// pictures reads the images that a passage starts with, and gives the text after them.
func (r *reader) pictures(p Passage) (row []picture, rest string) {
	row, rest = leadingPictures(p.Text)
	for i := range row {
		row[i].pos = p.Pos
		row[i].caption.Pos = p.Pos
		row[i].caption.Where = r.where("caption")
		row[i].alt.Pos = p.Pos
		row[i].alt.Where = r.where("description of a picture")
	}
	return row, rest
}

func onlyPictures(markdown string) bool {
	row, rest := leadingPictures(strings.TrimSuffix(markdown, `\`))
	return len(row) > 0 && rest == ""
}

func leadingPictures(markdown string) (row []picture, rest string) {
	if !strings.Contains(markdown, "![") && !strings.Contains(markdown, "<") {
		return nil, markdown
	}
	for rest = markdown; ; {
		rest = rest[len(betweenImages().FindString(rest)):]
		p, length := leadingPicture(rest)
		if length == 0 {
			return row, rest
		}
		rest = rest[length:]
		list, ok := markup.LeadingAttributes(strings.TrimLeft(rest, " "))
		if ok && (rest[0] == '{' || onlyAttributes(list.Typed)) {
			_, rest, _ = strings.Cut(rest, list.Typed)
			for _, item := range list.Items {
				p.Obey(item)
			}
		}
		row = append(row, p)
	}
}

// leadingPicture reads the picture that a text starts with, and any link around it. The length is 0 if there is none.
func leadingPicture(markdown string) (p picture, length int) {
	if link := linkedImage().FindStringSubmatch(markdown); link != nil {
		p, _ = leadingPicture(link[1])
		return p, len(link[0])
	}
	if tag := htmlImage().FindString(markdown); tag != "" {
		return htmlPicture(tag), len(tag)
	}
	image := markdownImage().FindStringSubmatch(markdown)
	if image == nil {
		return p, 0
	}
	caption, address, quotedTitle := image[1], image[2], image[3]
	if len(quotedTitle) > len(`""`) {
		p.alt.Text = strings.TrimSpace(caption)
		caption = quotedTitle[1 : len(quotedTitle)-1]
	}
	p.path = filePath(markup.Unescape([]byte(strings.Trim(address, "<>"))))
	p.caption.Text = strings.TrimSpace(caption)
	return p, len(image[0])
}

func htmlPicture(tag string) picture {
	z := html.NewTokenizer(strings.NewReader(tag))
	z.Next()
	token := z.Token()
	p := picture{path: filePath(markup.Attribute(token, "src"))}
	p.caption.Text = strings.TrimSpace(cmp.Or(markup.Attribute(token, "title"), markup.Attribute(token, "alt")))
	p.Image = markup.ImageOf(token)
	p.alt.Text = p.Alt
	return p
}

// filePath turns an address such as "my%20map.png?raw=true" into a file's name. Web addresses stay as they are.
func filePath(address string) string {
	u, err := url.Parse(strings.TrimSpace(address))
	if err != nil || u.Scheme != "" || u.Host != "" {
		return address
	}
	return u.Path
}
