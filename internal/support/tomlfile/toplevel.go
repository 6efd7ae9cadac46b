package tomlfile

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// Set returns a file with a whole number under a top-level key, and with its comments and layout as they were.
// The parser says where the old value lies. One that is no whole number is left for [Decode] to explain.
func Set(text []byte, key string, number int64) []byte {
	var parser unstable.Parser
	parser.Reset(text)
	for parser.NextExpression() && parser.Expression().Kind == unstable.KeyValue {
		keyValue := parser.Expression()
		if !hasKey(keyValue, key) {
			continue
		}
		value := keyValue.Value()
		if value.Kind != unstable.Integer {
			return text
		}
		start, end := value.Raw.Offset, value.Raw.Offset+value.Raw.Length
		return slices.Concat(text[:start], strconv.AppendInt(nil, number, 10), text[end:])
	}
	return append(fmt.Appendf(nil, "%s = %d\n", key, number), text...)
}

// Version returns a file's top-level "version", or 0 if it states none.
func Version(text []byte) int64 { return surveyOf(text, nil).version }

func hasKey(keyValue *unstable.Node, name string) bool {
	key := keyValue.Key()
	key.Next()
	return key.IsLast() && strings.EqualFold(string(key.Node().Data), name)
}

// TopKeys lists a file's top-level keys and tables in lower case, as far as it can be parsed.
func TopKeys(text []byte) (keys []string) {
	var parser unstable.Parser
	parser.Reset(text)
	inTable := false
	for parser.NextExpression() && len(keys) < maxKeys {
		expression := parser.Expression()
		isTable := expression.Kind != unstable.KeyValue
		if key := expression.Key(); key.Next() && (isTable || !inTable) {
			keys = append(keys, strings.ToLower(string(key.Node().Data)))
		}
		inTable = inTable || isTable
	}
	return keys
}

// CutAtList divides a file before the line that begins a list of tables, such as [[name]].
func CutAtList(text []byte, name string) (before, from []byte) {
	var parser unstable.Parser
	parser.Reset(text)
	for parser.NextExpression() {
		if expression := parser.Expression(); expression.Kind == unstable.ArrayTable && hasKey(expression, name) {
			key := expression.Key()
			key.Next()
			line := bytes.LastIndexByte(text[:key.Node().Raw.Offset], '\n') + 1
			return text[:line:line], text[line:]
		}
	}
	return text, nil
}
