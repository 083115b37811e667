package formula

import (
	"cmp"
	"slices"

	"github.com/expr-lang/expr/ast"

	"playproof/internal/diag"
)

// variablePrefix keeps a field called count or type apart from the function of that name.
const variablePrefix = "@"

// rewrite routes names, members, operators and calls through this package's functions, which give
// them a designer's meaning (an empty cell counts as 0, a misspelt key is a fault) and count their cost.
func (f *Formula) rewrite(root *ast.Node) error {
	w := rewriter{
		f: f, local: map[string]bool{}, inner: map[ast.Node]bool{}, callee: map[ast.Node]bool{},
		typed: map[ast.Node][]string{}, spelt: map[ast.Node][]string{}, translated: map[ast.Node]source{}, printedCalls: map[ast.Node]bool{},
	}
	printed := wordsOf(*root)
	for _, s := range printed.sources {
		if s.isNamed() {
			w.translated[s.node] = s
		}
	}
	for _, node := range printed.calls {
		w.printedCalls[node] = true
	}
	ast.Walk(root, visitor(w.survey))
	if w.err != nil {
		return w.err
	}
	ast.Walk(root, visitor(w.mention))
	ast.Walk(root, visitor(w.replace))
	return nil
}

type visitor func(*ast.Node)

func (v visitor) Visit(node *ast.Node) { v(node) }

type rewriter struct {
	f            *Formula
	local        map[string]bool       // the names that let gives
	inner        map[ast.Node]bool     // the start of a longer path
	callee       map[ast.Node]bool     // a function's name
	typed        map[ast.Node][]string // the paths that are wanted as text
	spelt        map[ast.Node][]string // those that may be, beside a +
	translated   map[ast.Node]source
	printedCalls map[ast.Node]bool
	err          error // the first
}

// callOf reads a call, which expr parses in two ways.
func callOf(node ast.Node) (name string, args []ast.Node, ok bool) {
	switch node := node.(type) {
	case *ast.BuiltinNode:
		return node.Name, node.Arguments, true
	case *ast.CallNode:
		if callee, ok := node.Callee.(*ast.IdentifierNode); ok {
			return callee.Value, node.Arguments, true
		}
	}
	return "", nil, false
}

func (w *rewriter) survey(slot *ast.Node) {
	switch node := (*slot).(type) {
	case *ast.VariableDeclaratorNode:
		w.local[node.Name] = true
	case *ast.MemberNode:
		w.inner[node.Node] = pathOf(node) != nil
	case *ast.SliceNode:
		w.typed[node.Node] = pathOf(node.Node)
	case *ast.BinaryNode:
		if node.Operator == "+" && !isNumberLiteral(node.Left) && !isNumberLiteral(node.Right) {
			w.keepSpelling(node.Left)
			w.keepSpelling(node.Right)
		}
	case *ast.CallNode:
		w.callee[node.Callee] = true
		w.err = cmp.Or(w.err, w.surveyCall(node))
	case *ast.BuiltinNode:
		w.err = cmp.Or(w.err, w.surveyCall(node))
	}
}

// keepSpelling marks the cells that an operand may come to.
func (w *rewriter) keepSpelling(operand ast.Node) {
	switch node := operand.(type) {
	case *ast.ConditionalNode:
		w.keepSpelling(node.Exp1)
		w.keepSpelling(node.Exp2)
	case *ast.BinaryNode:
		if node.Operator == "??" {
			w.keepSpelling(node.Left)
			w.keepSpelling(node.Right)
		}
	default:
		w.spelt[operand] = pathOf(operand)
	}
}

func (w *rewriter) surveyCall(node ast.Node) error {
	name, args, ok := callOf(node)
	if !ok {
		return diag.BadExpression.Errorf(diag.Pos{}, "values have no methods").WithHint("write upper(title), not title.upper()")
	}
	f, known := functions[name]
	if !known {
		return diag.UnknownFunction.Errorf(diag.Pos{}, "unknown function %q", name).Near(name).WithHint(diag.Suggest(name, Functions()))
	}
	for i, arg := range args {
		if f.param(i).asTyped {
			w.typed[arg] = pathOf(arg)
		}
	}
	return f.checkCount(name, len(args))
}

func (w *rewriter) mention(node *ast.Node) {
	path := pathOf(*node)
	if path == nil || w.inner[*node] || w.callee[*node] || w.local[path[0]] {
		return
	}
	w.f.mentions = append(w.f.mentions, path)
	if len(path) > 1 {
		w.f.entries = append(w.f.entries, path[0]+"."+path[1])
	}
	if !slices.Contains(w.f.names, path[0]) {
		w.f.names = append(w.f.names, path[0])
		w.f.variables = append(w.f.variables, variablePrefix+path[0])
	}
}

// callTo is a call of one of this package's functions or operators.
func callTo(name string, args ...ast.Node) ast.Node {
	theRun := &ast.IdentifierNode{Value: runName}
	return &ast.CallNode{Callee: &ast.IdentifierNode{Value: name}, Arguments: append([]ast.Node{theRun}, args...)}
}

func (w *rewriter) replace(slot *ast.Node) {
	original := *slot
	node := w.replacement(original)
	node = w.withPath("$typed", node, w.typed[original])
	node = w.withPath("$spelt", node, w.spelt[original])
	if s, ok := w.translated[original]; ok {
		node = callTo("$printed", node, &ast.StringNode{Value: s.keep})
	}
	*slot = node
}

// withPath hands a value to an operator, with the path that leads to it as it was typed. The path may be nil.
func (w *rewriter) withPath(operator string, value ast.Node, path []string) ast.Node {
	if path == nil || w.local[path[0]] {
		return value
	}
	w.f.typed = append(w.f.typed, path)
	return callTo(operator, value, &ast.IntegerNode{Value: len(w.f.typed) - 1})
}

func (w *rewriter) replacement(original ast.Node) ast.Node {
	if name, args, ok := callOf(original); ok {
		return functionCall(name, args, w.printedCalls[original])
	}
	switch node := original.(type) {
	case *ast.IdentifierNode:
		if !w.callee[node] && !w.local[node.Value] {
			node.Value = variablePrefix + node.Value
		}
	case *ast.MemberNode:
		return callTo("$member", node.Node, node.Property, &ast.BoolNode{Value: node.Optional})
	case *ast.SliceNode:
		var open ast.Node = &ast.NilNode{}
		return callTo("$slice", node.Node, cmp.Or(node.From, open), cmp.Or(node.To, open))
	case *ast.ChainNode:
		return node.Node
	case *ast.UnaryNode:
		if node.Operator == "!" || node.Operator == "not" {
			node.Node = callTo("$true", node.Node)
		} else {
			node.Node = callTo("$number", node.Node)
		}
	case *ast.BinaryNode:
		return binaryOperation(node)
	case *ast.ConditionalNode:
		node.Cond = callTo("$true", node.Cond)
	}
	return original
}

func functionCall(name string, args []ast.Node, printed bool) ast.Node {
	f := functions[name]
	switch {
	case f.body != nil && printed:
		return callTo(name+printedSuffix, args...)
	case f.body != nil:
		return callTo(name, args...)
	}
	if len(args) < len(f.params) && f.param(len(args)).each != "" {
		args = append(args, &ast.PredicateNode{Node: &ast.PointerNode{}}) // sum(list) is sum(list, #)
	}
	for i, arg := range args {
		each, isEach := arg.(*ast.PredicateNode)
		if isEach {
			each.Node = callTo(f.param(i).each, each.Node, &ast.BoolNode{Value: printed})
		} else {
			args[i] = callTo("$argument", arg, &ast.StringNode{Value: name}, &ast.IntegerNode{Value: i})
		}
	}
	if name == "uniq" {
		args[0] = callTo("$pairs", args[0])
	}
	return &ast.BuiltinNode{Name: name, Arguments: args}
}

func binaryOperation(node *ast.BinaryNode) ast.Node {
	both := func(name string) {
		node.Left = converted(name, node.Left)
		node.Right = converted(name, node.Right)
	}
	if node.Operator == "+" && (isNumberLiteral(node.Left) || isNumberLiteral(node.Right)) {
		both("$number") // cost + 1 is a sum, and must not join "n/a" and 1
	}
	switch node.Operator {
	case "+", "==", "in":
		return callTo("$"+node.Operator, node.Left, node.Right)
	case "!=":
		return &ast.UnaryNode{Operator: "!", Node: callTo("$==", node.Left, node.Right)}
	case "&&", "and", "||", "or":
		both("$true")
	case "..":
		both("$number")
		return callTo("$step", node)
	case "-", "*", "/", "%", "**", "^", "<", ">", "<=", ">=":
		both("$number")
	case "matches":
		both("$text")
		return callTo("$matches", node.Left, node.Right)
	case "contains", "startsWith", "endsWith":
		both("$text")
	}
	return node
}

// converted spares a whole number in the source the call that would make it one.
func converted(operator string, operand ast.Node) ast.Node {
	if _, isWhole := operand.(*ast.IntegerNode); isWhole && operator == "$number" {
		return operand
	}
	return callTo(operator, operand)
}

func isNumberLiteral(node ast.Node) bool {
	switch node.(type) {
	case *ast.IntegerNode, *ast.FloatNode:
		return true
	}
	return false
}
