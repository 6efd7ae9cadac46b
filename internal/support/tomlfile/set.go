package tomlfile

import (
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

func hasKey(keyValue *unstable.Node, name string) bool {
	key := keyValue.Key()
	key.Next()
	return key.IsLast() && strings.EqualFold(string(key.Node().Data), name)
}
