package schema

import (
	"encoding/binary"
	"reflect"
	"unsafe"
)

// plan lists the parts of one type by their place in memory.
type plan struct {
	size  uintptr
	parts []part
	// slices lists those of the parts, and those in their arrays.
	slices []slot
	// flat says that it holds no slices or strings, so that its memory is all of it.
	flat bool
	// sliceFields lists each field that is a slice, at any depth. Only the outermost plan has it.
	sliceFields []*slicePlan

	moves      []move
	packedSize uintptr
}

type partKind uint8

const (
	bytesPart partKind = iota // integers and booleans with no padding between
	stringPart
	arrayPart
	slicePart
)

type part struct {
	kind    partKind
	offset  uintptr
	count   int        // bytes, or an array's elements
	element *plan      // of an array
	slice   *slicePlan // of a slice
}

// slicePlan describes a slice, or a [Stable].
type slicePlan struct {
	id        int // its index in sliceFields
	sliceType reflect.Type
	element   *plan
	stable    bool
}

// slot is the place of one slice in a value.
type slot struct {
	*slicePlan
	offset uintptr
	path   string // from the value, as in ".Teams[].Members"
}

// sliceHeader is how Go lays out any slice.
type sliceHeader struct {
	data     unsafe.Pointer
	len, cap int
}

// open returns the elements that lie side by side, and any that a [Stable] holds after them.
func (s *slicePlan) open(at unsafe.Pointer) (run sliceHeader, overflow []unsafe.Pointer) {
	if s.stable {
		overflow = (*stableHeader)(at).overflow
	}
	return *(*sliceHeader)(at), overflow
}

// set makes the slice hold one run of elements.
func (s *slicePlan) set(at unsafe.Pointer, run sliceHeader) {
	if s.stable {
		*(*stableHeader)(at) = stableHeader{run: run}
	} else {
		*(*sliceHeader)(at) = run
	}
}

// elementBytes is at least 1, so that it can be divided by.
func (s *slicePlan) elementBytes() int { return max(int(s.element.size), 1) }

func (s *slicePlan) allocate(capacity int) unsafe.Pointer {
	return reflect.MakeSlice(s.sliceType, 0, capacity).UnsafePointer()
}

// compiler leaves the elements of slices until last. A type can hold itself only
// through a slice, so no plan is then built on one that is unfinished.
type compiler struct {
	view    View
	plans   map[reflect.Type]*plan
	waiting []*slicePlan
}

func (v View) compile(t reflect.Type) *plan {
	c := compiler{view: v, plans: map[reflect.Type]*plan{}}
	root := c.compile(t)
	for len(c.waiting) > 0 {
		slice := c.waiting[0]
		c.waiting = c.waiting[1:]
		slice.id = len(root.sliceFields)
		root.sliceFields = append(root.sliceFields, slice)
		slice.element = c.compile(slice.sliceType.Elem())
	}
	return root
}

func (c *compiler) compile(t reflect.Type) *plan {
	if known, ok := c.plans[t]; ok {
		return known
	}
	p := &plan{size: t.Size(), flat: true}
	c.plans[t] = p
	c.add(p, t, 0, "")
	if p.flat {
		p.planMoves()
	}
	return p
}

func (c *compiler) add(p *plan, t reflect.Type, offset uintptr, path string) {
	switch kindOf(t) {
	case reflect.Struct:
		for _, field := range c.view.Fields(t) {
			c.add(p, field.Type, offset+field.Offset, path+"."+field.Name)
		}
	case reflect.String:
		p.flat = false
		p.parts = append(p.parts, part{kind: stringPart, offset: offset})
	case reflect.Slice:
		slice := &slicePlan{sliceType: sliceTypeOf(t), stable: isStable(t)}
		c.waiting = append(c.waiting, slice)
		p.flat = false
		p.parts = append(p.parts, part{kind: slicePart, offset: offset, slice: slice})
		p.slices = append(p.slices, slot{slice, offset, path})
	case reflect.Array:
		p.addArray(c.compile(t.Elem()), t.Len(), offset, path)
	default:
		p.addBytes(offset, t.Size())
	}
}

func (p *plan) addArray(element *plan, count int, offset uintptr, path string) {
	if element.dense() {
		p.addBytes(offset, uintptr(count)*element.size)
		return
	}
	p.flat = p.flat && element.flat
	p.parts = append(p.parts, part{kind: arrayPart, offset: offset, count: count, element: element})
	for _, inner := range element.slices {
		innerPath := path + "[]" + inner.path
		for i := range uintptr(count) {
			p.slices = append(p.slices, slot{inner.slicePlan, offset + i*element.size + inner.offset, innerPath})
		}
	}
}

func (p *plan) addBytes(offset, size uintptr) {
	if size == 0 {
		return
	}
	if len(p.parts) > 0 {
		if last := &p.parts[len(p.parts)-1]; last.kind == bytesPart && last.offset+uintptr(last.count) == offset {
			last.count += int(size)
			return
		}
	}
	p.parts = append(p.parts, part{kind: bytesPart, offset: offset, count: int(size)})
}

// dense reports whether the type's memory already is its canonical bytes.
func (p *plan) dense() bool {
	return len(p.parts) == 1 && p.parts[0].kind == bytesPart && uintptr(p.parts[0].count) == p.size
}

func bytesAt(at unsafe.Pointer, count int) []byte { return unsafe.Slice((*byte)(at), count) }

// index returns one of the values that lie side by side from first.
func (p *plan) index(first unsafe.Pointer, i int) unsafe.Pointer {
	return unsafe.Add(first, uintptr(i)*p.size)
}

// append encodes count values that lie side by side.
func (p *plan) append(dst []byte, first unsafe.Pointer, count int) []byte {
	if p.dense() {
		return append(dst, bytesAt(first, count*int(p.size))...)
	}
	dst, packed := p.pack(dst, first, count)
	for i := uintptr(packed); i < uintptr(count); i++ {
		for j := range p.parts {
			part := &p.parts[j]
			at := unsafe.Add(first, i*p.size+part.offset)
			switch part.kind {
			case bytesPart:
				dst = append(dst, bytesAt(at, part.count)...)
			case stringPart:
				text := *(*string)(at)
				dst = append(binary.LittleEndian.AppendUint32(dst, uint32(len(text))), text...)
			case arrayPart:
				dst = part.element.append(dst, at, part.count)
			case slicePart:
				dst = part.slice.append(dst, at)
			}
		}
	}
	return dst
}

func (s *slicePlan) append(dst []byte, at unsafe.Pointer) []byte {
	run, overflow := s.open(at)
	dst = binary.LittleEndian.AppendUint32(dst, uint32(run.len+len(overflow)))
	dst = s.element.append(dst, run.data, run.len)
	for _, element := range overflow {
		dst = s.element.append(dst, element, 1)
	}
	return dst
}
