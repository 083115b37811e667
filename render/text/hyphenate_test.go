package text

import (
	"slices"
	"strings"
	"testing"
)

func TestPatterns(t *testing.T) {
	for lang, words := range map[string]string{
		"en": "hy-phen-ation, (epi-demic) QUAR-AN-TINE as-so-ciate project table",
		"de": "Sil-ben-tren-nung Über-ra-schung „Stra-ßen-sperre“ Zu-cker",
		"es": "in-ves-ti-ga-ción ¿en-fer-me-dad?",
		"fr": "l’épi-dé-mie qua-ran-taine",
		"it": "gio-ca-tore dell’epi-de-mia se-gna-lino",
		"nl": "spel-re-gels dob-bel-steen ver-bin-ding",
		"pl": "prze-ciw-nik roz-gryw-kach źró-dłami",
		"pt": "jo-ga-do-res ta-bu-leiro pon-tu-a-ção",
		"ru": "Иг-ро-ками по-бе-ди-тель ка-ран-тин",
	} {
		for want := range strings.FieldsSeq(words) {
			got := strings.ReplaceAll(want, "-", "")
			for _, at := range slices.Backward(hyphenation[lang]().divide(got)) {
				got = got[:at] + "-" + got[at:]
			}
			if got != want {
				t.Errorf("%s: got %s, want %s", lang, got, want)
			}
		}
	}
}

func TestHyphenatesOnlyWhereItHelps(t *testing.T) {
	style := Style{Size: 10, Hyphenate: true}
	wantLines(t, german.Set(Plain("Die Seuchenschutzverordnung gilt"), style, 90), "Die Seuchenschutz-", "verordnung gilt")
	wantLines(t, german.Set(Plain("Lies die Verordnung"), style, 70), "Lies die", "Verordnung")
	wantLines(t, german.Set(spans(Span{Text: "Verordnung", Marks: Code}), style, 30), "Verordnung")
}
