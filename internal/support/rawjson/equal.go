package rawjson

import (
	"bytes"

	"github.com/go-faster/jx"
)

// Equal reports whether two strings, numbers or booleans mean the same, however each is written.
func (v Value) Equal(other Value) bool {
	switch {
	case bytes.Equal(v, other):
		return true
	case v.Type() != other.Type():
		return false
	case v.Type() == jx.String && (bytes.ContainsRune(v, '\\') || bytes.ContainsRune(other, '\\')):
		const longestEscape = len(`\u0000`)
		if len(v) > longestEscape*len(other) { // so that a long text is not copied
			return false
		}
		a, _ := jx.DecodeBytes(v).StrBytes() // they are well formed
		b, _ := jx.DecodeBytes(other).StrBytes()
		return bytes.Equal(a, b)
	case v.Type() == jx.Number && (bytes.ContainsAny(v, ".eE") || bytes.ContainsAny(other, ".eE")):
		a, aFits := v.Number()
		b, bFits := other.Number()
		return aFits && bFits && a == b
	default:
		return false
	}
}

// AnyHas reports whether a list holds an object with this member. It reads no further than that.
func (v Value) AnyHas(key string, wanted Value) bool {
	c := cursor{v}
	for more := c.take('[') && !c.take(']'); more; more = c.take(',') {
		if !c.take('{') {
			_, _ = c.value() // it is well formed
			continue
		}
		for inside := true; inside; inside = c.take(',') {
			name, member, err := c.member()
			if err == nil && string(name.Name()) == key && member.Equal(wanted) {
				return true
			}
		}
		c.take('}')
	}
	return false
}
