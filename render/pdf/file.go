package pdf

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
)

// object is one of fpdf's objects: a dictionary, perhaps with a stream, or else an array.
type object struct {
	entries string // without a stream's length
	stream  []byte
	array   []byte
}

// readObjects splits fpdf's file by its table of offsets, so that no text in it can mislead. The index is the object's number.
func readObjects(draft []byte) ([]object, error) {
	table := bytes.LastIndex(draft, []byte("\nxref\n")) + 1
	if table == 0 {
		return nil, errDraft
	}
	starts := []int{0}
	for line := range bytes.Lines(draft[table:]) {
		if offset, ok := bytes.CutSuffix(line, []byte(" 00000 n \n")); ok {
			start, err := strconv.Atoi(string(offset))
			if err != nil || start >= table {
				return nil, errDraft
			}
			starts = append(starts, start)
		}
	}
	ends := append(slices.Sorted(slices.Values(starts)), table)
	objects := make([]object, len(starts))
	for number := 1; number < len(starts); number++ {
		i, _ := slices.BinarySearch(ends, starts[number])
		_, body, _ := bytes.Cut(draft[starts[number]:ends[i+1]], []byte(" obj\n"))
		body, ok := bytes.CutSuffix(body, []byte("\nendobj\n"))
		if !ok {
			return nil, errDraft
		}
		objects[number] = readObject(body)
	}
	return objects, nil
}

func readObject(body []byte) object {
	inner, isDictionary := bytes.CutPrefix(body, []byte("<<"))
	if !isDictionary {
		return object{array: body}
	}
	inner, isStream := bytes.CutSuffix(inner, []byte("\nendstream"))
	if !isStream {
		return object{entries: string(bytes.TrimSuffix(inner, []byte(">>")))}
	}
	entries, stream, _ := bytes.Cut(inner, []byte(">>\nstream\n"))
	head, tail, _ := strings.Cut(string(entries), "/Length ")
	return object{entries: head + strings.TrimLeft(tail, "0123456789"), stream: stream}
}

// file writes numbered objects, and then their table. After its first failure it writes nothing more.
type file struct {
	ctx     context.Context
	w       *bufio.Writer
	err     error
	written int64
	offsets []int64        // by number
	streams *objectStreams // nil while no object is packed
	trailer string         // further entries
}

func newFile(ctx context.Context, w io.Writer, version string, numbers int) *file {
	f := &file{ctx: ctx, w: bufio.NewWriterSize(w, 64<<10), offsets: make([]int64, numbers)}
	f.print("%PDF-", version, "\n%\xb5\xb6\xb7\xb8\n")
	return f
}

func (f *file) reserve() int {
	f.offsets = append(f.offsets, 0)
	return len(f.offsets) - 1
}

func (f *file) failed() bool {
	if f.err == nil {
		f.err = f.ctx.Err()
	}
	return f.err != nil
}

func (f *file) Write(p []byte) (n int, err error) {
	if !f.failed() {
		n, f.err = f.w.Write(p)
		f.written += int64(n)
	}
	return n, f.err
}

func (f *file) print(parts ...string) {
	text := f.w.AvailableBuffer()
	for _, part := range parts {
		text = append(text, part...)
	}
	_, _ = f.Write(text)
}

func (f *file) begin(number int) {
	f.offsets[number] = f.written
	f.print(strconv.Itoa(number), " 0 obj\n")
}

func (f *file) copy(number int, o object) {
	if o.array == nil {
		f.object(number, o.entries, o.stream)
		return
	}
	f.begin(number)
	f.print(string(o.array), "\nendobj\n")
}

func (f *file) object(number int, entries string, stream []byte) {
	f.begin(number)
	if stream == nil {
		f.print("<<", entries, ">>\nendobj\n")
		return
	}
	f.print("<<", entries, "/Length ", strconv.Itoa(len(stream)), ">>\nstream\n")
	_, _ = f.Write(stream)
	f.print("\nendstream\nendobj\n")
}

// stream is object for a stream that has to be fetched, which can fail.
func (f *file) stream(number int, entries string, data stream) error {
	f.begin(number)
	f.print("<<", entries, "/Length ", strconv.FormatInt(data.size(), 10), ">>\nstream\n")
	start := f.written
	if err := data.copyTo(f); err != nil {
		return err
	}
	if f.written-start != data.size() {
		return errors.New("it has changed while the PDF was written")
	}
	f.print("\nendstream\nendobj\n")
	return nil
}

func (f *file) close(catalog, info int) error {
	if f.streams != nil {
		return f.closeWithStream(catalog, info)
	}
	if f.failed() {
		return f.err
	}
	fmt.Fprintf(f.w, "xref\n0 %d\n0000000000 65535 f \n", len(f.offsets))
	for _, offset := range f.offsets[1:] {
		fmt.Fprintf(f.w, "%010d 00000 n \n", offset)
	}
	fmt.Fprintf(f.w, "trailer\n<</Size %d/Root %s/Info %s%s>>\nstartxref\n%d\n%%%%EOF\n", len(f.offsets), ref(catalog), ref(info), f.trailer, f.written)
	return f.w.Flush()
}
