package compose

import (
	"hash/maphash"
	"math/rand/v2"
	"reflect"
	"sync"
	"unsafe"
)

// summer tells plain values apart without holding on to them. It goes by reflection, so that no field that a type gains is missed.
type summer struct {
	seed  maphash.Seed
	lists sync.Map // a listKey to its sum, since every card may read the same deck
}

type listKey struct {
	first  unsafe.Pointer
	length int
}

// longList is the length from which a list's sum is kept. It is less than the number of a game's names.
const longList = 8

// of sums up what some pointers point to, which must never change. Any may be nil.
func (s *summer) of(pointers ...any) uint64 {
	var h maphash.Hash
	h.SetSeed(s.seed)
	for _, pointer := range pointers {
		maphash.WriteComparable(&h, pointer == nil)
		if pointer != nil {
			s.write(&h, reflect.ValueOf(pointer).Elem())
		}
	}
	return h.Sum64()
}

func (s *summer) write(h *maphash.Hash, v reflect.Value) {
	switch kind := v.Kind(); {
	case kind == reflect.String:
		maphash.WriteComparable(h, v.String())
	case v.CanInt():
		maphash.WriteComparable(h, v.Int())
	case v.CanUint():
		maphash.WriteComparable(h, v.Uint())
	case v.CanFloat():
		maphash.WriteComparable(h, v.Float())
	case kind == reflect.Struct:
		for i := range v.NumField() {
			s.write(h, v.Field(i))
		}
	case kind == reflect.Slice && v.Len() >= longList:
		maphash.WriteComparable(h, s.list(v))
	case kind == reflect.Slice || kind == reflect.Array:
		s.writeItems(h, v)
	case kind == reflect.Bool || v.IsZero():
		maphash.WriteComparable(h, v.IsZero())
	default: // it is not plain, so it counts as changed
		maphash.WriteComparable(h, rand.Uint64())
	}
}

func (s *summer) writeItems(h *maphash.Hash, list reflect.Value) {
	maphash.WriteComparable(h, list.Len())
	for i := range list.Len() {
		s.write(h, list.Index(i))
	}
}

func (s *summer) list(v reflect.Value) uint64 {
	key := listKey{v.UnsafePointer(), v.Len()}
	sum, ok := s.lists.Load(key)
	if !ok {
		sum, _ = s.lists.LoadOrStore(key, sync.OnceValue(func() uint64 {
			var h maphash.Hash
			h.SetSeed(s.seed)
			s.writeItems(&h, v)
			return h.Sum64()
		}))
	}
	return sum.(func() uint64)()
}
