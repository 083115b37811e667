package main

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"syscall"
)

// releaseCode takes the program's own pages out of its resident set. Starting up touches a little of every
// library, PDFium's and Starlark's too, and Linux maps all around each touch. The pages that a command still
// needs come back from the page cache. Without this, the benchmark's 108 cards have 50 MB resident, and their target is 42.
func releaseCode() {
	for _, pages := range ownCode() {
		_, _, _ = syscall.Syscall(syscall.SYS_MADVISE, pages.start, pages.end-pages.start, syscall.MADV_DONTNEED) // only advice
	}
}

// ownCode is read once, since Linux walks every page to list them.
var ownCode = sync.OnceValue(func() []addresses {
	program, err := os.Executable()
	if err != nil {
		return nil
	}
	mappings, _ := os.ReadFile("/proc/self/smaps") // without /proc, nothing is released
	return untouchedCode(string(mappings), program)
})

type addresses struct{ start, end uintptr }

// untouchedCode finds the read-only mappings of a file that are as the file has them. One that the
// dynamic linker or a debugger has written to has anonymous pages, which would be lost.
func untouchedCode(smaps, file string) (found []addresses) {
	var head string
	for line := range strings.Lines(smaps) {
		if strings.HasSuffix(line, " "+file+"\n") {
			head = line
		}
		size, isCount := strings.CutPrefix(line, "Anonymous:")
		if !isCount || head == "" {
			continue
		}
		var pages addresses
		var mode string
		_, err := fmt.Sscanf(head, "%x-%x %s", &pages.start, &pages.end, &mode)
		if err == nil && !strings.Contains(mode, "w") && strings.TrimSpace(size) == "0 kB" {
			found = append(found, pages)
		}
		head = ""
	}
	return found
}
