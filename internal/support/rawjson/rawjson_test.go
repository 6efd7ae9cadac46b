package rawjson_test

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"
	"testing"
	"unicode/utf8"

	"example.com/downbeat/internal/support/rawjson"
)

func FuzzItAgreesWithTheStandardLibrary(f *testing.F) {
	for _, text := range []string{
		``, `{}`, `[]`, `7`, `null`, `{`, `{"a"`, `{"a":`, `{"a":1`, `{"a":1,}`, `{,"a":1}`, `{"a" 1}`, `{1:1}`, `{"a":1 "b":2}`, `{}{}`, `[1,]`,
		" {\t\"a\" : [ 1 , {\"b\":null} ] ,\r\n\"\\u0062\\n\":\"}\\\"\", \"a\":-2e3 } ", ` [ 1 , "]" , [ ] , true ] `,
	} {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		if len(text) > 250 || !utf8.Valid(text) { // the two differ on purpose in deep nesting, long keys and bad UTF-8
			t.Skip()
		}
		value, err := rawjson.Parse(text)
		if (err == nil) != json.Valid(text) {
			t.Fatalf("Parse gave %v", err)
		}

		var wantMembers map[string]json.RawMessage
		isObject := json.Unmarshal(text, &wantMembers) == nil && wantMembers != nil
		members := map[string]json.RawMessage{}
		err = rawjson.Members(text, func(key []byte, member rawjson.Value) { members[string(key)] = []byte(member) })
		if isObject != (err == nil) || isObject && !reflect.DeepEqual(members, wantMembers) {
			t.Errorf("Members gave %s, %v", members, err)
		}

		var wantItems []json.RawMessage
		if json.Unmarshal(text, &wantItems) == nil {
			same := func(a rawjson.Value, b json.RawMessage) bool { return bytes.Equal(a, b) }
			if items := slices.Collect(value.Items()); !slices.EqualFunc(items, wantItems, same) {
				t.Errorf("Items gave %s", items)
			}
		}
	})
}
