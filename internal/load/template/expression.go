package template

import (
	"playproof/internal/diag"
	"playproof/internal/lang/formula"
	"playproof/internal/lang/markup"
	"playproof/internal/source/data"
)

// Expression is an expression on its own, as under if:. Braces around it are allowed.
type Expression struct {
	Pos     diag.Pos
	formula *formula.Formula
	literal data.Value // a list or a map, typed out
}

func (e *Expression) UnmarshalValue(v data.Value, faults *diag.List) {
	*e = Expression{Pos: v.Pos}
	if !v.IsScalar() {
		e.literal = v
		return
	}
	source := v.Text
	if tokens, _ := markup.Split(source); len(tokens) == 1 {
		source = tokens[0].Text
	}
	var err error
	e.formula, err = formula.Compile(source)
	faults.AddError(v.Pos, err)
}

// Given reports whether the key was there.
func (e *Expression) Given() bool { return e.Pos.File != "" }

// Names lists those that the expression reads.
func (e *Expression) Names() []string {
	if e.formula == nil {
		return nil
	}
	return e.formula.Names()
}

// Eval works the expression out, or reports why it cannot.
func (e *Expression) Eval(scope *formula.Scope, faults *diag.List) (data.Value, bool) {
	if e.formula == nil {
		return e.literal, !e.literal.IsScalar()
	}
	value, err := e.formula.Eval(scope)
	if err != nil {
		faults.Add(e.formula.Blame(err, scope, e.Pos))
	} else if value.Pos.File == "" {
		value.Pos = e.formula.Input(scope).Or(e.Pos)
	}
	return value, err == nil
}

// Names gives names to expressions. Each can use those before it.
type Names struct {
	keys        []data.Text
	expressions []Expression
}

func (n *Names) UnmarshalValue(v data.Value, faults *diag.List) {
	if v.Kind != data.Map {
		faults.Add(diag.InvalidValue.Errorf(v.Pos, "this must be a map of names and expressions"))
		return
	}
	n.keys = v.Keys
	n.expressions = make([]Expression, len(v.Keys))
	for i, item := range v.Items {
		n.expressions[i].UnmarshalValue(item, faults)
	}
}

// Keys lists the names.
func (n *Names) Keys() []data.Text { return n.keys }

// Eval works them all out, as a map. One that fails is empty.
func (n *Names) Eval(scope *formula.Scope, faults *diag.List) data.Value {
	values := make([]data.Value, len(n.keys))
	for i := range n.keys {
		values[i], _ = n.expressions[i].Eval(scope.With(data.Value{Kind: data.Map, Keys: n.keys[:i], Items: values[:i]}), faults)
	}
	return data.Value{Kind: data.Map, Keys: n.keys, Items: values}
}
