// Package formula evaluates designers' expressions, such as `rules.rounds + 1`, with expr.
package formula

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/compiler"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"
	"github.com/expr-lang/expr/vm"

	"playproof/internal/diag"
	"playproof/internal/source/data"
)

const (
	maxSource = 2000    // bytes in an expression
	maxResult = 20_000  // bytes in a text that it makes
	maxValues = 100_000 // in its result
)

// Formula is a compiled expression. It is safe for concurrent use.
type Formula struct {
	source    string
	path      []string // set where the expression only names a value
	within    string   // with key, set where the expression is within[key]
	key       *Formula
	mentions  [][]string // the paths that it reads
	names     []string
	entries   []string   // the first two steps of those that have as many
	variables []string   // the names, as the program knows them
	typed     [][]string // the paths that it reads as text
	program   *vm.Program
}

// Cache compiles each expression of a game once.
type Cache struct {
	compiled sync.Map
}

// Compile is the package's Compile, remembered.
func (c *Cache) Compile(source string) (*Formula, error) {
	compile, ok := c.compiled.Load(source)
	if !ok {
		compile, _ = c.compiled.LoadOrStore(source, sync.OnceValues(func() (*Formula, error) { return Compile(source) }))
	}
	return compile.(func() (*Formula, error))()
}

// Compile reads an expression. Its errors, like Eval's, are diag.Faults for the caller to place.
func Compile(source string) (*Formula, error) {
	f := &Formula{source: strings.TrimSpace(source)}
	if len(source) > maxSource {
		return nil, diag.Limit.Errorf(diag.Pos{}, "this expression has more than %d bytes", maxSource)
	}
	if f.source == "" {
		return nil, diag.BadExpression.Errorf(diag.Pos{}, "this expression is empty")
	}
	tree, err := parser.Parse(f.source)
	if err != nil {
		return nil, cmp.Or[error](checkCounts(f.source), f.fault(err).WithHint(syntaxHint(f.source)))
	}
	f.path = pathOf(tree.Node)
	if member, ok := tree.Node.(*ast.MemberNode); ok && f.path == nil {
		if name, ok := member.Node.(*ast.IdentifierNode); ok {
			f.within = name.Value
			f.key, _ = Compile(member.Property.String()) // its faults are the whole expression's too
		}
	}
	if err := f.rewrite(&tree.Node); err != nil {
		return nil, err
	}
	f.program, err = compiler.Compile(tree, newConfig())
	if err != nil {
		return nil, f.fault(err)
	}
	return f, nil
}

func syntaxHint(source string) string {
	switch {
	case strings.ContainsAny(source, "“”„‘’«»"):
		return `inside an expression, use straight quotes: "..."`
	case strings.Contains(source, "{{"):
		return "this is an expression already, so it needs no {{ }}"
	case strings.Contains(strings.NewReplacer("==", "", "<=", "", ">=", "", "!=", "").Replace(source), "="):
		return "compare with ==, not ="
	}
	return ""
}

// Mentions lists the names that the expression reads, such as "cost" and "rules.rounds", in order.
func (f *Formula) Mentions() []string {
	all := make([]string, len(f.mentions))
	for i, path := range f.mentions {
		all[i] = strings.Join(path, ".")
	}
	return slices.Compact(slices.Sorted(slices.Values(all)))
}

// Names lists the first word of each mention.
func (f *Formula) Names() []string { return f.names }

// Path is the steps to the value that the expression names, or nil if it computes anything.
func (f *Formula) Path() []string { return f.path }

// Key is the key that an expression such as words["effect_" + kind] looks up in the named map.
func (f *Formula) Key(within string, scope *Scope) (string, bool) {
	if f.key == nil || f.within != within {
		return "", false
	}
	key, err := f.key.Eval(scope)
	return key.Text, err == nil
}

// Eval evaluates with the source language's words, as conditions and checks do.
// An expression that only names a value gives that value as it was typed.
func (f *Formula) Eval(scope *Scope) (data.Value, error) { return f.Print(scope, nil) }

// Print evaluates for printing: texts that reach the result go through the reader's language.
// A value that is only named comes back untouched, with its place, for the caller to translate.
func (f *Formula) Print(scope *Scope, in Language) (data.Value, error) {
	for _, entry := range f.entries {
		scope.announce(entry)
	}
	if f.path != nil {
		return follow(f.path, scope)
	}
	r := newRun(f, in, scope)
	result, err := r.execute()
	if err != nil {
		return data.Value{}, f.fault(err)
	}
	budget := maxValues
	value, err := valueOf(result, &budget)
	if err == nil {
		err = r.charge(valueSteps * (maxValues - budget))
	}
	if err != nil {
		return data.Value{}, err
	}
	return f.restore(value, result, scope), nil
}

// machine runs programs. Making one costs more than most of them take, so they are kept.
type machine struct {
	vm  vm.VM
	env map[string]any
}

var machines = sync.Pool{New: func() any { return &machine{env: map[string]any{}} }}

func (r *run) execute() (any, error) {
	m := machines.Get().(*machine)
	defer machines.Put(m)
	defer clear(m.env)
	for i, name := range r.formula.names {
		native, ok := r.scope.native(name)
		if !ok {
			return nil, unknownName(name, r.scope)
		}
		m.env[r.formula.variables[i]] = native
	}
	m.env[runName] = r
	return m.vm.Run(r.formula.program, m.env)
}

func follow(path []string, scope *Scope) (data.Value, error) {
	value, ok := scope.Lookup(path[0])
	if !ok {
		return value, unknownName(path[0], scope)
	}
	for i, step := range path[1:] {
		next, ok := value.Child(step)
		if !ok {
			return next, lacks(value, strings.Join(path[:i+1], "."), step)
		}
		value = next
	}
	return value, nil
}

// lacks says that a map has no such key, unless its misspelt key has been reported already.
func lacks(m data.Value, name, key string) diag.Fault {
	names := m.Names()
	fault := diag.UnknownName.Errorf(diag.Pos{}, "%s has no %q", name, key).Near(key).WithHint(diag.Suggest(key, names))
	if near, ok := diag.Nearest(key, names); ok {
		fault = fault.After(m.Keys[slices.Index(names, near)].Pos)
	}
	return fault
}

func unknownName(name string, scope *Scope) error {
	return diag.UnknownName.Errorf(diag.Pos{}, "unknown name %q", name).Near(name).WithHint(diag.Suggest(name, scope.Known()))
}

func (f *Formula) fault(err error) diag.Fault {
	if fault, ok := errors.AsType[diag.Fault](err); ok {
		return fault
	}
	message := err.Error()
	if e, ok := errors.AsType[*file.Error](err); ok {
		message = e.Message
	}
	return diag.BadExpression.Errorf(diag.Pos{}, "cannot work out `%s`: %s", f.source, plainWords.Replace(message)).Near(f.source)
}

var plainWords = strings.NewReplacer("EOF", "end", "[]interface {}", "list", "map[string]interface {}", "map",
	"float64", "number", "<nil>", "nothing", "memory budget exceeded", "it takes too many steps")

// pathOf gives the steps of a.b["c"][0], or nil for anything else.
func pathOf(node ast.Node) []string {
	switch node := node.(type) {
	case *ast.IdentifierNode:
		return []string{node.Value}
	case *ast.MemberNode:
		path := pathOf(node.Node)
		if path == nil || node.Optional {
			return nil
		}
		switch step := node.Property.(type) {
		case *ast.StringNode:
			return append(path, step.Value)
		case *ast.IntegerNode:
			return append(path, strconv.Itoa(step.Value))
		}
	}
	return nil
}

// refuse stops an evaluation; expr's machine turns the panic into Run's error.
func refuse(hint, format string, args ...any) {
	panic(diag.BadExpression.Errorf(diag.Pos{}, format, args...).WithHint(hint))
}

// Input is the place of the first single value that goes into the expression, which is a card's field.
func (f *Formula) Input(scope *Scope) diag.Pos {
	for _, name := range f.names {
		if value, _ := scope.Lookup(name); value.IsScalar() && value.Pos.File != "" {
			return value.Pos
		}
	}
	return diag.Pos{}
}

// Blame places a fault of this expression, which is written at pos. Where a card's field went
// into it, the fault is likely that card's, so it goes to the field.
func (f *Formula) Blame(err error, scope *Scope, pos diag.Pos) diag.Fault {
	fault := f.fault(err)
	field := f.Input(scope)
	if field.File == "" || field == pos || f.checkNames(scope) != nil {
		fault.Pos = pos
		return fault
	}
	fault.Pos = field
	fault.Message = fmt.Sprintf("%s (in `%s` at %s)", fault.Message, f.source, pos)
	return fault.Near("")
}

// checkNames finds a misspelt name, whether or not an evaluation would reach it.
func (f *Formula) checkNames(scope *Scope) error {
	for _, path := range f.mentions {
		if _, err := follow(path, scope); err != nil {
			return err
		}
	}
	return nil
}
