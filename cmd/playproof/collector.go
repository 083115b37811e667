package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// headroom is the least that the heap may grow between collections.
	headroom = 24 << 20
	// smallestHeap is the size below which Go's own pacing does not go.
	smallestHeap = 4 << 20
)

// paceCollector spares a small heap the many collections that Go would give it, which take a
// quarter of a short run. A large heap may double, as usual. GOGC overrides this.
func paceCollector() {
	if os.Getenv("GOGC") == "" {
		pace()
	}
}

// pace sets the next collection by what is live, and has itself called again after that one.
func pace() {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(int(max(100, 100*headroom/max(live[0].Value.Uint64(), smallestHeap))))
	afterCollection(pace)
}

func afterCollection(do func()) { runtime.AddCleanup(new(*byte), func(struct{}) { do() }, struct{}{}) }
