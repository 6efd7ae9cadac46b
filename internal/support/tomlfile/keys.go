package tomlfile

import (
	"reflect"
	"slices"
	"strings"
)

// typeAt returns the type of a table's key. Only a struct has unknown keys: in
// what is no table at all, the type is nil.
func typeAt(table reflect.Type, key string) (_ reflect.Type, known bool) {
	if table == nil {
		return nil, true
	}
	table = element(table)
	switch table.Kind() {
	case reflect.Map:
		return table.Elem(), true
	case reflect.Struct:
		key = strings.ToLower(key) // as the decoder does it
		for _, field := range fieldsOf(table) {
			if strings.ToLower(keyOf(field)) == key {
				return field.Type, true
			}
		}
		return nil, false
	default:
		return nil, true
	}
}

func keysOf(table reflect.Type) (keys []string) {
	for _, field := range fieldsOf(element(table)) {
		keys = append(keys, keyOf(field))
	}
	return keys
}

// keyOf returns a field's tag, or else its name as people write it: hitRate, and rtp.
func keyOf(field reflect.StructField) string {
	if tagged, _, _ := strings.Cut(field.Tag.Get("toml"), ","); tagged != "" {
		return tagged
	}
	if field.Name == strings.ToUpper(field.Name) {
		return strings.ToLower(field.Name)
	}
	return strings.ToLower(field.Name[:1]) + field.Name[1:]
}

// Holds reports whether a key of a table, at any depth, is of the wanted type.
func Holds(table, wanted reflect.Type) bool {
	seen := map[reflect.Type]bool{}
	var holds func(reflect.Type) bool
	holds = func(t reflect.Type) bool {
		t = element(t)
		if t == wanted || seen[t] {
			return t == wanted
		}
		seen[t] = true
		if t.Kind() == reflect.Map {
			return holds(t.Elem())
		}
		return t.Kind() == reflect.Struct && slices.ContainsFunc(fieldsOf(t), func(field reflect.StructField) bool { return holds(field.Type) })
	}
	return table != nil && holds(table)
}

func fieldsOf(table reflect.Type) []reflect.StructField {
	return slices.DeleteFunc(reflect.VisibleFields(table), func(field reflect.StructField) bool {
		return field.Anonymous || !field.IsExported() || field.Tag.Get("toml") == "-"
	})
}

// element looks through pointers and lists, which have no keys of their own.
func element(t reflect.Type) reflect.Type {
	for t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice || t.Kind() == reflect.Array {
		t = t.Elem()
	}
	return t
}
