package splice

import (
	"slices"
	"sort"
	"strings"
	"unicode/utf8"
)

// differences gives small changes that turn one text, which starts at an offset, into another.
func differences(old, edited string, offset int) []Change {
	whole := Narrow(old, edited)
	old = old[whole.From:whole.To]
	edited = whole.With
	offset += whole.From
	if old == edited {
		return nil
	}
	oldLines := strings.SplitAfter(old, "\n")
	newLines := strings.SplitAfter(edited, "\n")
	var changes []Change
	next := pair{}
	for _, kept := range append(keptLines(oldLines, newLines), pair{len(oldLines), len(newLines)}) {
		changes = append(changes, between(oldLines[next.old:kept.old], newLines[next.edited:kept.edited], offset)...)
		for _, line := range oldLines[next.old:min(kept.old+1, len(oldLines))] {
			offset += len(line)
		}
		next = pair{kept.old + 1, kept.edited + 1}
	}
	return changes
}

// between turns some lines into others: one by one, if they are as many.
func between(old, edited []string, offset int) []Change {
	if len(old) != len(edited) {
		old = []string{strings.Join(old, "")}
		edited = []string{strings.Join(edited, "")}
	}
	var changes []Change
	for i, line := range old {
		if line != edited[i] {
			c := Narrow(line, edited[i])
			changes = append(changes, Change{offset + c.From, offset + c.To, c.With})
		}
		offset += len(line)
	}
	return changes
}

// Narrow is the one change that turns a text into another and leaves their common start and end alone.
func Narrow(old, edited string) Change {
	shorter := min(len(old), len(edited))
	start := 0
	for start < shorter && old[start] == edited[start] {
		start++
	}
	for start > 0 && start < len(old) && !utf8.RuneStart(old[start]) {
		start--
	}
	end := 0
	for end < shorter-start && old[len(old)-1-end] == edited[len(edited)-1-end] {
		end++
	}
	for end > 0 && !utf8.RuneStart(old[len(old)-end]) {
		end--
	}
	return Change{start, len(old) - end, edited[start : len(edited)-end]}
}

// pair is a line's index in the old text and in the edited one.
type pair struct{ old, edited int }

// keptLines is the longest run, in order, of the lines that each text has just once.
func keptLines(old, edited []string) []pair {
	inOld, inEdited := singles(old), singles(edited)
	var pairs []pair
	var before []int // for each pair, the one before it in the longest run that it ends
	var ends []int   // for each length, the pair that ends such a run earliest
	for i, line := range old {
		j, found := inEdited[line]
		if !found || j < 0 || inOld[line] < 0 {
			continue
		}
		length := sort.Search(len(ends), func(n int) bool { return pairs[ends[n]].edited > j })
		previous := -1
		if length > 0 {
			previous = ends[length-1]
		}
		if length == len(ends) {
			ends = append(ends, 0)
		}
		ends[length] = len(pairs)
		pairs = append(pairs, pair{i, j})
		before = append(before, previous)
	}
	if len(ends) == 0 {
		return nil
	}
	var run []pair
	for at := ends[len(ends)-1]; at >= 0; at = before[at] {
		run = append(run, pairs[at])
	}
	slices.Reverse(run)
	return run
}

// singles gives each line's index, or -1 for one that recurs.
func singles(lines []string) map[string]int {
	index := make(map[string]int, len(lines))
	for i, line := range lines {
		if _, seen := index[line]; seen {
			i = -1
		}
		index[line] = i
	}
	return index
}
