package schema

import (
	"encoding/binary"
	"unsafe"
)

// Read fills a value that holds no slices from the start of data, and returns
// the rest. It allocates only for a string that has changed. If the bytes are
// not canonical it reports false, and leaves the zero value.
func (s *Of[T]) Read(value *T, data []byte) (rest []byte, ok bool) {
	rest, ok = s.plan.read(unsafe.Pointer(value), 1, data)
	for _, offset := range s.booleans {
		ok = ok && *(*byte)(unsafe.Add(unsafe.Pointer(value), offset)) <= 1
	}
	if !ok {
		*value = *new(T)
	}
	return rest, ok
}

func (p *plan) read(first unsafe.Pointer, count int, data []byte) (rest []byte, ok bool) {
	for i := range uintptr(count) {
		for j := range p.parts {
			part := &p.parts[j]
			if data, ok = part.read(unsafe.Add(first, i*p.size+part.offset), data); !ok {
				return nil, false
			}
		}
	}
	return data, true
}

func (p *part) read(at unsafe.Pointer, data []byte) (rest []byte, ok bool) {
	switch {
	case p.kind == bytesPart && len(data) >= p.count:
		return data[copy(bytesAt(at, p.count), data):], true
	case p.kind == arrayPart:
		return p.element.read(at, p.count, data)
	case p.kind == stringPart && len(data) >= 4 && uint64(binary.LittleEndian.Uint32(data)) <= uint64(len(data)-4):
		end := 4 + int(binary.LittleEndian.Uint32(data))
		if text := (*string)(at); *text != string(data[4:end]) {
			*text = string(data[4:end])
		}
		return data[end:], true
	default:
		return nil, false
	}
}
