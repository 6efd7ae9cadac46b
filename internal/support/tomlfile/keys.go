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
			if strings.ToLower(field.Name) == key {
				return field.Type, true
			}
		}
		return nil, false
	default:
		return nil, true
	}
}

// keysOf lists a struct's keys as people write them: hitRate, and rtp.
func keysOf(table reflect.Type) (keys []string) {
	for _, field := range fieldsOf(element(table)) {
		key := strings.ToLower(field.Name)
		if field.Name != strings.ToUpper(field.Name) {
			key = key[:1] + field.Name[1:]
		}
		keys = append(keys, key)
	}
	return keys
}

func fieldsOf(table reflect.Type) []reflect.StructField {
	return slices.DeleteFunc(reflect.VisibleFields(table), func(field reflect.StructField) bool {
		return field.Anonymous || !field.IsExported()
	})
}

// element looks through pointers and lists, which have no keys of their own.
func element(t reflect.Type) reflect.Type {
	for t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice || t.Kind() == reflect.Array {
		t = t.Elem()
	}
	return t
}
