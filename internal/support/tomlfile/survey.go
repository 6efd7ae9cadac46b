package tomlfile

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// maxKeys limits a file's keys, tables and nested lists together. The decoder
// compares each with those before it, which at this many takes under a second.
const maxKeys = 15_000

// survey is a pass over a file, in linear time, that finds what would keep the
// decoder busy: too many keys, or unknown ones, for each of which its strict
// mode goes through the whole file again. Other faults are left to the decoder.
type survey struct {
	parser  unstable.Parser
	keys    int
	version int64
	fault   error // the first
}

func surveyOf(text []byte, root reflect.Type) *survey {
	s := new(survey)
	s.parser.Reset(text)
	table, topLevel := newTable(root), true
	for s.parser.NextExpression() {
		expression := s.parser.Expression()
		if expression.Kind != unstable.KeyValue {
			table, topLevel = newTable(s.follow(root, expression.Key())), false
			continue
		}
		if topLevel {
			s.noteVersion(expression)
		} else {
			s.noteStray(root, table.into, expression.Key())
		}
		s.keyValue(table, expression)
	}
	return s
}

func (s *survey) noteVersion(keyValue *unstable.Node) {
	if value := keyValue.Value(); hasKey(keyValue, "version") && value.Kind == unstable.Integer {
		s.version, _ = strconv.ParseInt(string(value.Data), 0, 64) // the decoder explains a bad number
	}
}

// noteStray explains a top-level key that was typed further down, where TOML gives it to the table above it.
func (s *survey) noteStray(root, table reflect.Type, key unstable.Iterator) {
	key.Next()
	name := string(key.Node().Data)
	_, known := typeAt(table, name)
	atTop, _ := typeAt(root, name)
	if !known && atTop != nil {
		s.refuse(key.Node(), "unknown key %.60q in this table; it is a key of the whole file, so move it above the first table", name)
	}
}

// table is one in the file: the type that it is read into, and its keys so far, by their lower case.
type table struct {
	into      reflect.Type
	spellings map[string]string
}

func newTable(into reflect.Type) table { return table{into, map[string]string{}} }

func (s *survey) keyValue(t table, keyValue *unstable.Node) {
	key := keyValue.Key()
	into := s.follow(t.into, key)
	key.Next()
	if key.IsLast() && t.into != nil && element(t.into).Kind() == reflect.Struct {
		s.noteSpelling(t, key.Node())
	}
	s.value(into, keyValue.Value(), key.Node())
}

// noteSpelling refuses a field that is given twice in different letter case, of which the decoder would take the last.
func (s *survey) noteSpelling(t table, key *unstable.Node) {
	name := string(key.Data)
	if earlier, seen := t.spellings[strings.ToLower(name)]; seen && earlier != name {
		s.refuse(key, "%.60q and %.60q are one key, as letter case does not count", name, earlier)
	}
	t.spellings[strings.ToLower(name)] = name
}

// value surveys what lies inside a value. The key gives a fault its line.
func (s *survey) value(into reflect.Type, value, key *unstable.Node) {
	inline := newTable(into)
	for children := value.Children(); children.Next() && s.fault == nil; {
		switch child := children.Node(); child.Kind {
		case unstable.KeyValue:
			s.keyValue(inline, child)
		case unstable.InlineTable, unstable.Array:
			s.count(key)
			s.value(into, child, key)
		}
	}
}

// follow returns the type that a dotted key leads to, or nil if it leads into what is no table.
func (s *survey) follow(table reflect.Type, key unstable.Iterator) reflect.Type {
	for key.Next() && s.fault == nil {
		part := key.Node()
		s.count(part)
		inner, known := typeAt(table, string(part.Data))
		if !known {
			s.refuse(part, "unknown key %.60q; the keys there are %s", part.Data, strings.Join(keysOf(table), ", "))
		}
		table = inner
	}
	return table
}

func (s *survey) count(at *unstable.Node) {
	s.keys++
	if s.keys > maxKeys {
		s.refuse(at, "there are more than the limit of %d keys and tables", maxKeys)
	}
}

func (s *survey) refuse(at *unstable.Node, format string, args ...any) {
	if s.fault == nil {
		s.fault = fmt.Errorf("line %d: %s", s.parser.Shape(at.Raw).Start.Line, fmt.Sprintf(format, args...))
	}
}
