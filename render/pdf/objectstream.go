package pdf

import (
	"encoding/binary"
	"fmt"
	"strconv"

	"playproof/render/internal/deflate"
)

// objectStreams hold a structure's thousands of small objects, compressed together. A file that has
// any ends in a cross-reference stream, in place of its table.
type objectStreams struct {
	places map[int]streamPlace // by the objects' numbers

	number      int // of the stream being filled
	count       int
	index, body []byte
}

type streamPlace struct{ stream, index int }

// pack writes an object that has no stream of its own.
func (f *file) pack(number int, object string) {
	const most = 2000 // a reader unpacks a whole stream for the sake of one object
	if f.streams == nil {
		f.streams = &objectStreams{places: map[int]streamPlace{}}
	}
	s := f.streams
	if s.count == 0 {
		s.number = f.reserve()
	}
	s.places[number] = streamPlace{s.number, s.count}
	s.count++
	s.index = append(strconv.AppendInt(s.index, int64(number), 10), ' ')
	s.index = append(strconv.AppendInt(s.index, int64(len(s.body)), 10), ' ')
	s.body = append(append(s.body, object...), '\n')
	if s.count == most {
		f.flushPacked()
	}
}

func (f *file) flushPacked() {
	s := f.streams
	if s.count == 0 {
		return
	}
	entries := fmt.Sprintf("/Type/ObjStm/N %d/First %d%s", s.count, len(s.index), flate)
	f.object(s.number, entries, deflate.Quick(append(s.index, s.body...)))
	s.count = 0
	s.index = s.index[:0]
	s.body = s.body[:0]
}

// closeWithStream is close for a file that has object streams.
func (f *file) closeWithStream(catalog, info int) error {
	f.flushPacked()
	number := f.reserve()
	f.offsets[number] = f.written
	entries := fmt.Sprintf("/Type/XRef/W[1 8 2]/Size %d/Root %s/Info %s%s/DecodeParms<</Predictor 12/Columns %d>>",
		len(f.offsets), ref(catalog), ref(info), flate, len(crossReference{}))
	f.object(number, entries, deflate.Quick(f.crossReferences()))
	f.print("startxref\n", strconv.FormatInt(f.offsets[number], 10), "\n%%EOF\n")
	if f.failed() {
		return f.err
	}
	return f.w.Flush()
}

// crossReference is an object's kind, and then its offset, or its stream and its index there.
type crossReference [11]byte

// crossReferences has each row as its difference from the one before, which is nearly always the same.
func (f *file) crossReferences() (rows []byte) {
	const free, plain, packed, up = 0, 1, 2, 2
	var before crossReference
	for number, offset := range f.offsets {
		kind, index := byte(plain), 0
		if place, ok := f.streams.places[number]; ok {
			kind = packed
			offset = int64(place.stream)
			index = place.index
		} else if number == 0 {
			kind = free
			index = 0xffff
		}
		row := crossReference{kind}
		binary.BigEndian.PutUint64(row[1:], uint64(offset))
		binary.BigEndian.PutUint16(row[9:], uint16(index))
		rows = append(rows, up)
		for i := range row {
			rows = append(rows, row[i]-before[i])
		}
		before = row
	}
	return rows
}
