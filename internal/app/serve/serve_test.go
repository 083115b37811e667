package serve

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"playproof/internal/app/build"
	"playproof/internal/load/game"
	"playproof/internal/output"
	"playproof/internal/pipeline"
	"playproof/render/ink"
)

func (p *preview) picture(hash, query string) image.Image {
	p.Helper()
	response, body := p.get("/picture/" + hash + "?" + query)
	img, err := png.Decode(bytes.NewReader(body))
	if err != nil {
		p.Fatalf("%s: %s", response.Status, body)
	}
	return img
}

func (v view) section(key string) section {
	return v.Sections[slices.IndexFunc(v.Sections, func(s section) bool { return s.Key == key })]
}

func TestPictures(t *testing.T) {
	p := newSample(t, 2).start()
	v := p.view("")
	card, coin := v.section("cards").Items[0], v.section("coins").Items[0].Faces[0]
	if front, back := v.Cuts[card.Faces[0].Cut], v.Cuts[card.Faces[1].Cut]; front.Width != 63.5 || back.Safe != 5 || front.Safe == back.Safe {
		t.Errorf("the front is cut as %+v and the back as %+v", front, back)
	}
	if !strings.Contains(card.Text, "Costs 100 ducats") || !strings.Contains(v.section("book:").Items[0].Text, "lighthouse") {
		t.Errorf("printed text is missing; the card has %q", card.Text)
	}
	if size := p.picture(card.Faces[0].Hash, "width=250").Bounds().Size(); size != image.Pt(250, 350) {
		t.Errorf("a card has %v pixels", size)
	}
	red := color.NRGBA{R: 255, A: 255}
	for _, c := range []struct {
		query string
		at    image.Point
		want  color.NRGBA
	}{
		{"width=100", image.Pt(50, 50), red}, {"width=100", image.Pt(3, 3), color.NRGBA{}},
		{"width=120&bleed", image.Pt(2, 60), red}, {"width=120&bleed", image.Pt(3, 3), color.NRGBA{}},
	} {
		if got := color.NRGBAModel.Convert(p.picture(coin.Hash, c.query).At(c.at.X, c.at.Y)); got != c.want {
			t.Errorf("with %s, the coin at %v is %v, want %v", c.query, c.at, got, c.want)
		}
	}
	grey := p.view("ink=gray").section("coins").Items[0].Faces[0]
	if r, g, b, _ := p.picture(grey.Hash, "width=100").At(50, 50).RGBA(); r != g || g != b {
		t.Errorf("in grey ink the coin is %d, %d, %d", r, g, b)
	}
	if letter := p.view("paper=letter"); letter.Cuts[letter.section("book:").Items[0].Faces[0].Cut].Width != 215.9 {
		t.Error("the rulebook is not on Letter")
	}
}

func TestBookletIsShownInReadingOrder(t *testing.T) {
	p := newSample(t, 1)
	p.write("game.yaml", sampleSpec+"print: {booklet: true}\n")
	v := p.start().view("")
	if page := v.Cuts[v.section("book:").Items[0].Faces[0].Cut]; page.Width > page.Height {
		t.Errorf("the first page is a whole sheet: %+v", page)
	}
}

func TestPDFsAreThoseOfBuild(t *testing.T) {
	p, out := newSample(t, 3).start(), t.TempDir()
	request := pipeline.Request{Languages: []string{"pseudo"}, Flags: game.Flags{}.In(ink.Low)}
	if result := build.Game(t.Context(), p.source(), &output.Disk{}, build.Order{Out: out, Request: request}); !result.OK {
		t.Fatal(result.Faults.Reports())
	}
	const query = "lang=pseudo&paper=letter&ink=low"
	files, _ := filepath.Glob(filepath.Join(out, "harbour", "pseudo-letter-low", "*.pdf"))
	offered := slices.DeleteFunc(p.view(query).Sections, func(s section) bool { return s.Kind != "pdf" })
	if len(files) != 4 || len(offered) != 4 {
		t.Fatalf("build wrote %v, and the preview offers %d", files, len(offered))
	}
	for _, s := range offered {
		want, err := os.ReadFile(filepath.Join(filepath.Dir(files[0]), s.ID+".pdf"))
		p.must(err)
		if response, got := p.get("/pdf/" + s.ID + "?" + query); !bytes.Equal(got, want) {
			t.Errorf("%s.pdf differs from build's: %s", s.ID, response.Status)
		}
	}
}

func TestFaultsLieOverTheLastGoodPictures(t *testing.T) {
	p := newSample(t, 3).start()
	good := p.view("")
	p.edit("cards.csv", "move 2 ships", "move 2 {shipp}")
	broken := p.await(func(v view) bool { return v.Errors > 0 })
	if f := broken.Faults[0]; f.Line != 3 || !strings.Contains(f.Source, "{shipp}") || !strings.Contains(f.Hint, `"ship"`) {
		t.Errorf("the fault is %+v", f)
	}
	if !broken.Stale || broken.front(1) != good.front(1) {
		t.Error("the last good picture is gone")
	}
	p.picture(good.front(1), "width=50")
	if response, _ := p.get("/pdf/cards"); response.StatusCode != http.StatusConflict {
		t.Errorf("a broken game was printed: %s", response.Status)
	}
	p.edit("cards.csv", "{shipp}", "{ship}")
	if fixed := p.awaitNewFront(good, 1); fixed.Stale || len(fixed.Faults) > 0 || fixed.front(0) != good.front(0) {
		t.Errorf("after the fix: stale %v, faults %v", fixed.Stale, fixed.Faults)
	}
}

func TestStartsOnABrokenGame(t *testing.T) {
	p := newSample(t, 2)
	p.write("game.yaml", "title: [")
	if v := p.start().view(""); v.Errors == 0 || v.Stale || len(v.Sections) > 0 {
		t.Errorf("at the start: %+v", v)
	}
	p.edit("cards.csv", "move 2 ships", strings.Repeat("far too many words ", 60))
	p.write("game.yaml", sampleSpec)
	v := p.await(func(v view) bool { return len(v.Sections) > 0 })
	if v.Errors != 1 || v.Stale || v.Faults[0].Item != v.Sections[0].Items[1].Key {
		t.Errorf("want the cards, and one error that points at the second; got %+v", v.Faults)
	}
}

func TestRefusals(t *testing.T) {
	p := newSample(t, 1).start()
	p.write("../private.txt", "private")
	hash := p.view("").front(0)
	for _, c := range []struct {
		path    string
		headers []string
		want    int
	}{
		{"/", nil, 200},
		{"/view", []string{"Host", "localhost:9000"}, 200},
		{"/", []string{"Host", "games.example"}, 403},
		{"/view", []string{"Host", "localhost.games.example"}, 403},
		{"/", []string{"Sec-Fetch-Site", "cross-site"}, 200},
		{"/picture/" + hash + "?width=9", []string{"Sec-Fetch-Site", "cross-site"}, 403},
		{"/art/ship.svg", nil, 404},
		{"/page/..%2fserve.go", nil, 404},
		{"/page/..%2f..%2fprivate.txt", nil, 404},
		{"/pdf/..%2fprivate.txt", nil, 404},
		{"/picture/0?width=9", nil, 404},
		{"/picture/" + hash + "?width=-1", nil, 400},
		{"/view?game=..", nil, 400},
		{"/view?lang=../private", nil, 400},
		{"/view?lang=all", nil, 400},
		{"/view?paper=a9", nil, 400},
		{"/view?ink=gold", nil, 400},
		{"/window", nil, 400},
		{"/window?beside=all&show={}", nil, 400},
		{`/window?show={"tab":"pieces","ranges":{"cards":[-5,999999]},"open":"cards/x","was":[-1,1]}`, nil, 200},
		{"/survey", []string{"Sec-Fetch-Site", "cross-site"}, 403},
	} {
		response, body := p.get(c.path, c.headers...)
		if response.StatusCode != c.want || !strings.HasPrefix(response.Header.Get("Content-Security-Policy"), "default-src 'none'") {
			t.Errorf("%s with %v: %s, want %d and a policy; %.80s", c.path, c.headers, response.Status, c.want, body)
		}
	}
	if v := p.view("lang=fi"); v.Errors == 0 || !slices.Equal(v.Languages, []string{"en", "pseudo"}) {
		t.Errorf("a language with no catalogue gives %d errors, and offers %v", v.Errors, v.Languages)
	}
}

func TestTheLastGoodPicturesAreThoseOfAnyChoice(t *testing.T) {
	p := newSample(t, 3).start()
	p.view("paper=letter")
	p.edit("cards.csv", "Sailor 3", "Pirate")
	p.await(func(v view) bool { return v.Sections[0].Items[2].Title == "Pirate" })
	p.write("game.yaml", "title: [")
	p.await(func(v view) bool { return v.Errors > 0 })
	for _, paper := range []string{"letter", "a3"} {
		if v := p.view("paper=" + paper); !v.Stale || v.Errors == 0 || v.Paper != paper || v.Sections[0].Items[2].Title != "Pirate" {
			t.Errorf("on %s there is %+v", paper, v)
		}
	}
}

func TestNumberedCopiesAreOneCardThatHasNotChanged(t *testing.T) {
	p := newSample(t, 0)
	p.write("game.yaml", smallSpec)
	p.write("cards.csv", strings.Replace(smallCards, "Bake some bread", "Loaf {{ card.copy }}", 1))
	if items := p.start().view("").section("cards").Items; items[0].Key != "cards/sailor-1" || items[1].Key != "cards/sailor-1#2" {
		t.Errorf("the first two pieces are %q and %q", items[0].Key, items[1].Key)
	}
	p.get("/survey")
	p.edit("cards.csv", "Rest", "Sleep")
	p.awaitEvent()
	if _, body := p.get("/survey"); !bytes.Contains(body, []byte(`"changes":[{"key":"cards/sailor-3","title":"Sailor 3","removed":false}]`)) {
		t.Errorf("the survey is %s", body)
	}
}
