package shape

import (
	"encoding/binary"
	"reflect"
	"unsafe"
)

// plan lists the parts of one type by their place in memory.
type plan struct {
	size      uintptr
	parts     []part
	hasSlices bool
	// flat says that it holds no strings either, so that its memory is all of it.
	flat bool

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
	kind      partKind
	offset    uintptr
	count     int          // bytes, or an array's elements
	element   *plan        // of an array or slice
	sliceType reflect.Type // to grow one
}

// sliceHeader is how Go lays out any slice.
type sliceHeader struct {
	data     unsafe.Pointer
	len, cap int
}

// compiler remembers its plans, so that a type can hold a slice of itself.
type compiler map[reflect.Type]*plan

func (c compiler) compile(t reflect.Type) *plan {
	if known, ok := c[t]; ok {
		return known
	}
	p := &plan{size: t.Size(), flat: true}
	c[t] = p
	if c.add(p, t, 0); p.flat {
		p.planMoves()
	}
	return p
}

func (c compiler) add(p *plan, t reflect.Type, offset uintptr) {
	switch t.Kind() {
	case reflect.Struct:
		for _, field := range fields(t) {
			c.add(p, field.Type, offset+field.Offset)
		}
	case reflect.String:
		p.flat = false
		p.parts = append(p.parts, part{kind: stringPart, offset: offset})
	case reflect.Slice:
		p.hasSlices, p.flat = true, false
		p.parts = append(p.parts, part{kind: slicePart, offset: offset, element: c.compile(t.Elem()), sliceType: t})
	case reflect.Array:
		element := c.compile(t.Elem())
		if element.dense() {
			p.addBytes(offset, t.Size())
			return
		}
		p.hasSlices, p.flat = p.hasSlices || element.hasSlices, p.flat && element.flat
		p.parts = append(p.parts, part{kind: arrayPart, offset: offset, count: t.Len(), element: element})
	default:
		p.addBytes(offset, t.Size())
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
				slice := (*sliceHeader)(at)
				dst = part.element.append(binary.LittleEndian.AppendUint32(dst, uint32(slice.len)), slice.data, slice.len)
			}
		}
	}
	return dst
}

// copy copies count values that lie side by side.
func (p *plan) copy(dst, src unsafe.Pointer, count int) {
	if p.flat {
		copy(bytesAt(dst, count*int(p.size)), bytesAt(src, count*int(p.size)))
		return
	}
	for i := range uintptr(count) {
		for j := range p.parts {
			part := &p.parts[j]
			offset := i*p.size + part.offset
			to, from := unsafe.Add(dst, offset), unsafe.Add(src, offset)
			switch part.kind {
			case bytesPart:
				copy(bytesAt(to, part.count), bytesAt(from, part.count))
			case stringPart:
				*(*string)(to) = *(*string)(from)
			case arrayPart:
				part.element.copy(to, from, part.count)
			case slicePart:
				part.copySlice((*sliceHeader)(to), (*sliceHeader)(from))
			}
		}
	}
}

func (p *part) copySlice(to, from *sliceHeader) {
	// Spare elements that hold slices cannot be reused: after a deletion that
	// shifted the rest down, one of them shares its memory with a live element.
	if to.cap < from.len || p.element.hasSlices && to.len < from.len {
		fresh := reflect.MakeSlice(p.sliceType, from.len, from.cap)
		to.data, to.cap = fresh.UnsafePointer(), from.cap
	}
	to.len = from.len
	p.element.copy(to.data, from.data, from.len)
}
