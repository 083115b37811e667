package edit

import (
	"encoding/json"
	"net/http"
	"sync"
	"time"
)

// progress says how far long work has come. Total is 0 where there is nothing to count.
type progress struct {
	Task  string `json:"task"`
	Done  int    `json:"done"`
	Total int    `json:"total"`
}

// reporter is told of progress, from any goroutine.
type reporter func(task string, done, total int)

// workLine is one line of a long answer: progress, until the last.
type workLine[T any] struct {
	Progress *progress `json:"progress,omitempty"`
	Refusal  *refusal  `json:"refusal,omitempty"`
	Result   *T        `json:"result,omitempty"`
}

// works makes a route for long work, which answers in lines of JSON. The page stops it by hanging up.
func works[Order, Result any](work func(*call, Order, reporter) (Result, error)) route {
	return func(c *call) error {
		order, err := orderOf[Order](c)
		if err != nil {
			return err
		}
		c.w.Header().Set("Content-Type", "application/x-ndjson")
		lines := &workLines[Result]{w: c.w}
		var result Result
		err = unpanicked(func() (err error) {
			result, err = work(c, order, lines.report)
			return err
		})
		lines.end(result, err)
		return nil
	}
}

type workLines[T any] struct {
	w http.ResponseWriter

	mu    sync.Mutex
	last  time.Time
	ended bool
}

func (l *workLines[T]) report(task string, done, total int) {
	const interval = 80 * time.Millisecond
	l.mu.Lock()
	defer l.mu.Unlock()
	if !l.ended && time.Since(l.last) > interval {
		l.last = time.Now()
		l.send(workLine[T]{Progress: &progress{task, done, total}})
	}
}

func (l *workLines[T]) end(result T, err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.ended = true
	if err != nil {
		l.send(workLine[T]{Refusal: new(refusalOf(err))})
	} else {
		l.send(workLine[T]{Result: &result})
	}
}

// send fails only when the browser has gone, which also ends the work.
func (l *workLines[T]) send(line workLine[T]) {
	_ = json.NewEncoder(l.w).Encode(line)
	_ = http.NewResponseController(l.w).Flush()
}
