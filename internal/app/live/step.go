package live

import (
	"context"
	"sync"
)

// step is a part of a proof, worked out by the first who asks for it. Its zero value is ready.
type step[T any] struct {
	mu      sync.Mutex
	working chan struct{} // closed when the one at work leaves off; nil while nobody is
	done    bool
	result  T
}

// get gives the result. Work that was stopped leaves none, and falls to the next who asks.
func (s *step[T]) get(ctx context.Context, of *revision, work func(context.Context) T) (result T, err error) {
	ctx, stop := of.within(ctx)
	defer stop()
	for {
		s.mu.Lock()
		done, other := s.done, s.working
		if !done && other == nil {
			s.working = make(chan struct{})
		}
		s.mu.Unlock()
		switch {
		case done:
			return s.result, nil
		case other == nil:
			return s.do(ctx, work)
		}
		select {
		case <-other:
		case <-ctx.Done():
			return result, context.Cause(ctx)
		}
	}
}

// peek gives the result if there is one.
func (s *step[T]) peek() (result T, ok bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.result, s.done
}

// set gives a result to a step that nobody has asked yet.
func (s *step[T]) set(result T) {
	s.result = result
	s.done = true
}

func (s *step[T]) do(ctx context.Context, work func(context.Context) T) (result T, err error) {
	finished := false
	defer func() { // even after a panic, which would leave the others waiting
		s.mu.Lock()
		defer s.mu.Unlock()
		s.done = finished
		s.result = result
		close(s.working)
		s.working = nil
	}()
	if ctx.Err() != nil {
		return result, context.Cause(ctx)
	}
	made := work(ctx)
	if ctx.Err() != nil {
		return result, context.Cause(ctx)
	}
	finished = true
	return made, nil
}

// within is a context that ends with ctx or with the revision. It has ended as soon as the revision has,
// so that work which was stopped within other work is never taken for finished.
func (r *revision) within(ctx context.Context) (context.Context, func()) {
	both, cancel := context.WithCancelCause(r.ctx)
	if ctx.Err() != nil {
		cancel(context.Cause(ctx))
	}
	release := context.AfterFunc(ctx, func() { cancel(context.Cause(ctx)) })
	return both, func() {
		release()
		cancel(nil)
	}
}
