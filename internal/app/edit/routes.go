package edit

import (
	"crypto/subtle"
	"embed"
	"net/http"

	"playproof/internal/app/live"
)

//go:embed page
var pageFiles embed.FS

// gameRoutes are under /game/KEY/. They belong to the page, and are no interface for other programs.
func gameRoutes() map[string]route {
	return map[string]route{
		"next":   asks(awaitSave),
		"faults": asks(listFaults),
		"undo":   undo,
		"redo":   redo,

		"cards":         asks(showCards),
		"cards/draw":    asks(drawCards),
		"cards/set":     saves(setCells),
		"cards/add":     saves(addCard),
		"cards/copy":    saves(copyCards),
		"cards/remove":  saves(removeCards),
		"cards/column":  saves(addColumn),
		"cards/picture": saves(dropPicture),
		"cards/csv":     saves(makeCSV),

		"layout":      asks(showLayout),
		"layout/fit":  asks(checkFit),
		"layout/edit": saves(editLayout),

		"rules":        asks(listBooks),
		"rules/pages":  asks(showPages),
		"rules/values": asks(listValues),
		"rules/set":    saves(setValue),

		"translate":       asks(showTranslateChoices),
		"translate/texts": asks(listTexts),
		"translate/draw":  asks(drawTranslated),
		"translate/check": asks(checkTranslation),
		"translate/start": saves(startLanguage),
		"translate/save":  saves(saveTranslation),

		"balance":         asks(showBalance),
		"balance/analyse": works(analyse),
		"balance/deal":    asks(deal),

		"print":        asks(showPrintChoices),
		"print/pieces": asks(listPieces),
		"print/sheets": asks(showSheets),
		"print/pdf":    takePDF,
		"print/record": saves(recordPrinted),
		"print/keep":   saves(keepSettings),

		"files":      asks(listFiles),
		"files/show": asks(showFile),
		"files/save": saves(saveFile),
	}
}

// startRoutes are about no game yet.
func (e *Editor) startRoutes() map[string]route {
	return map[string]route{
		"start":      asks(e.showStart),
		"start/try":  works(e.tryGame),
		"start/make": works(e.makeGame),
	}
}

func (e *Editor) routes() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /{$}", live.PageFiles(pageFiles))
	mux.Handle("GET /page/{file}", live.PageFiles(pageFiles))
	mux.HandleFunc("GET /picture/{hash}", e.desks.sendPicture)
	for name, route := range gameRoutes() {
		mux.Handle("POST /game/{key}/"+name, e.forThePage(e.atDesk(route)))
	}
	for name, route := range e.startRoutes() {
		mux.Handle("POST /"+name, e.forThePage(func(w http.ResponseWriter, r *http.Request) { route.serve(w, r, nil) }))
	}
	mux.Handle("POST /start/drop", e.forThePage(e.dropped.receive))
	mux.Handle("POST /quit", e.forThePage(func(http.ResponseWriter, *http.Request) { e.quit() }))
	return live.Guarded(http.NewCrossOriginProtection().Handler(mux))
}

// forThePage lets only requests with the token through.
func (e *Editor) forThePage(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if subtle.ConstantTimeCompare([]byte(r.Header.Get("Playproof-Token")), []byte(e.token)) != 1 {
			http.Error(w, "This page is not the one that Playproof opened. Open the whole address that it printed when it started.", http.StatusForbidden)
			return
		}
		next(w, r)
	}
}

func (e *Editor) atDesk(answer route) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		d := e.desk(r.PathValue("key"))
		if d == nil {
			http.Error(w, "This game is not open. Start playproof edit with its folder, and this page goes on.", http.StatusNotFound)
			return
		}
		answer.serve(w, r, d)
	}
}
