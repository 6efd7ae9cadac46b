// Package tsgen writes the TypeScript that reads a Go struct straight out of
// wasm's memory, so that the two sides cannot disagree about its layout.
package tsgen

import (
	"fmt"
	"reflect"
	"strings"
)

// Enum is a one-byte type whose values cross as their names.
type Enum struct {
	t     reflect.Type
	names []string
}

// EnumOf returns the enumeration of a type's first count values.
func EnumOf[E interface {
	~uint8
	fmt.Stringer
}](count E) Enum {
	enum := Enum{t: reflect.TypeFor[E]()}
	for value := range count {
		enum.names = append(enum.names, fmt.Sprintf("%q", value))
	}
	return enum
}

const preamble = `// Code generated from the Go types by "make generate". DO NOT EDIT.

function list<T>(count: number, at: number, stride: number, read: (at: number) => T): T[] {
  return Array.from({ length: count }, (_, i) => read(at + i * stride));
}

// A slice or a string starts with its address and its length, eight bytes each.
function slice<T>(m: DataView, at: number, stride: number, read: (at: number) => T): T[] {
  return list(m.getUint32(at + 8, true), m.getUint32(at, true), stride, read);
}

function bytes(m: DataView, at: number): Uint8Array {
  return new Uint8Array(m.buffer, m.getUint32(at, true), m.getUint32(at + 8, true));
}

const utf8 = new TextDecoder();

function text(m: DataView, at: number): string {
  return utf8.decode(bytes(m, at));
}
`

// Module returns a type and a reader for each root and each struct within it.
// It must run on a 64-bit processor, where Go lays structs out as it does in
// wasm. It panics on a kind of field that it does not know.
func Module(roots []any, enums ...Enum) string {
	g := generator{declared: map[reflect.Type]bool{}}
	g.out.WriteString(preamble)
	for _, enum := range enums {
		g.declared[enum.t] = true
		fmt.Fprintf(&g.out, "\nexport const %[1]sNames = [%[2]s] as const;\nexport type %[3]s = (typeof %[1]sNames)[number];\n",
			lowerFirst(enum.t.Name()), strings.Join(enum.names, ", "), enum.t.Name())
	}
	for _, root := range roots {
		g.declare(reflect.TypeOf(root))
	}
	return g.out.String()
}

type generator struct {
	out      strings.Builder
	declared map[reflect.Type]bool
}

// read returns a type's name in TypeScript, and the expression that reads one at an address.
func (g *generator) read(t reflect.Type, at string) (name, expression string) {
	switch kind := t.Kind(); {
	case kind == reflect.Struct:
		g.declare(t)
		return t.Name(), fmt.Sprintf("read%s(m, %s)", t.Name(), at)
	case g.declared[t]:
		return t.Name(), fmt.Sprintf("%sNames[m.getUint8(%s)] as %s", lowerFirst(t.Name()), at, t.Name())
	case kind == reflect.Array:
		element, one := g.read(t.Elem(), "at")
		return element + "[]", fmt.Sprintf("list(%d, %s, %d, (at) => %s)", t.Len(), at, t.Elem().Size(), one)
	case t == reflect.TypeFor[[]byte]():
		return "Uint8Array<ArrayBuffer>", fmt.Sprintf("bytes(m, %s).slice()", at)
	case kind == reflect.Slice:
		element, one := g.read(t.Elem(), "at")
		return element + "[]", fmt.Sprintf("slice(m, %s, %d, (at) => %s)", at, t.Elem().Size(), one)
	case kind == reflect.String:
		return "string", fmt.Sprintf("text(m, %s)", at)
	case kind == reflect.Bool:
		return "boolean", fmt.Sprintf("m.getUint8(%s) !== 0", at)
	case kind == reflect.Int32 || kind == reflect.Uint32 || kind == reflect.Float64:
		return "number", fmt.Sprintf("m.get%s%s(%s, true)", strings.ToUpper(kind.String()[:1]), kind.String()[1:], at)
	default:
		panic("tsgen: cannot read a " + t.String())
	}
}

func (g *generator) declare(t reflect.Type) {
	if g.declared[t] {
		return
	}
	g.declared[t] = true
	var members, readers strings.Builder
	for field := range t.Fields() {
		name, expression := g.read(field.Type, fmt.Sprintf("at + %d", field.Offset))
		fmt.Fprintf(&members, "  %s: %s;\n", lowerFirst(field.Name), name)
		fmt.Fprintf(&readers, "    %s: %s,\n", lowerFirst(field.Name), expression)
	}
	fmt.Fprintf(&g.out, "\nexport interface %[1]s {\n%[2]s}\n"+
		"\nexport function read%[1]s(m: DataView, at: number): %[1]s {\n  return {\n%[3]s  };\n}\n",
		t.Name(), &members, &readers)
}

// lowerFirst turns StartRPM into startRPM, and RPM into rpm.
func lowerFirst(name string) string {
	if name == strings.ToUpper(name) {
		return strings.ToLower(name)
	}
	return strings.ToLower(name[:1]) + name[1:]
}
