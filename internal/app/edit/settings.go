package edit

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"playproof/internal/diag"
	"playproof/internal/load/template"
	"playproof/internal/source/data"
	"playproof/render/draw"
)

// setting is a key of a struct, as a form shows it. Forms are made from the keys themselves, so that none is ever missing.
type setting struct {
	Key     string   `json:"key"`
	Doc     string   `json:"doc"`
	Value   string   `json:"value"` // what holds unless another is typed; "" where that cannot be put in words
	Switch  bool     `json:"switch,omitempty"`
	Choices []string `json:"choices,omitempty"`
	Open    bool     `json:"open,omitempty"` // it takes other words than its choices too
}

func settingsOf[T any](current T) (settings []setting) {
	for _, key := range data.Keys(reflect.TypeFor[T]()) {
		value := reflect.ValueOf(current).FieldByName(key.Field.Name)
		kind := value.Type()
		if kind.Kind() == reflect.Slice || kind.Kind() == reflect.Pointer {
			kind = kind.Elem()
		}
		s := setting{Key: key.Name, Doc: key.Doc, Value: inWords(value), Switch: kind.Kind() == reflect.Bool}
		if words, ok := reflect.New(kind).Interface().(interface{ Choices() []string }); ok {
			s.Choices = words.Choices()
			s.Open = key.Name == "paper" || key.Name == "size"
		}
		settings = append(settings, s)
	}
	return settings
}

// inWords shows the first of a list.
func inWords(value reflect.Value) string {
	isMissing := value.Kind() == reflect.Pointer && value.IsNil() || value.Kind() == reflect.Slice && value.Len() == 0
	switch {
	case isMissing:
		return ""
	case value.Kind() == reflect.Slice:
		return inWords(value.Index(0))
	}
	switch v := reflect.Indirect(value).Interface().(type) {
	case fmt.Stringer:
		return v.String()
	case template.Length:
		return strconv.FormatFloat(float64(v)/draw.MM, 'g', 4, 64) + " mm"
	case bool:
		return strconv.FormatBool(v)
	case int:
		return strings.TrimPrefix(strconv.Itoa(v), "0")
	}
	return ""
}

// typedSettings is a form's entries as the loader takes them. A fault in one names its key.
func typedSettings(typed map[string]string) data.Value {
	keys := data.Value{Kind: data.Map}
	for _, key := range slices.Sorted(maps.Keys(typed)) {
		keys = keys.With(key, data.Value{Kind: data.Scalar, Text: typed[key], Pos: diag.Pos{File: key}})
	}
	return keys
}
