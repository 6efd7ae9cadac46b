// Package tomlfile reads the TOML files that people edit, and explains their slips.
package tomlfile

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// MaxBytes limits a file.
const MaxBytes = 1 << 20

// Decode reads text into a struct, whose field names are the keys in any letter
// case. What the text leaves out stays as it was. A key with no field is an
// error, and so is a top-level "version" past the newest.
func Decode(text []byte, into any, newest int) error {
	// The version comes first, since a later one explains any unknown key.
	var header struct{ Version int }
	if toml.Unmarshal(text, &header) == nil && header.Version > newest {
		return fmt.Errorf("it has version %d, from a later release; this one reads up to %d", header.Version, newest)
	}
	err := toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(into)
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		line, _ := unknown.Errors[0].Position()
		path := unknown.Errors[0].Key()
		return fmt.Errorf("line %d: unknown key %.60q; the keys there are %s", line, path[len(path)-1], keysAt(reflect.TypeOf(into), path[:len(path)-1], 2))
	}
	if bad, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := bad.Position()
		lines := bytes.Split(text, []byte("\n"))
		return fmt.Errorf("line %d, %.60q: %s", line, bytes.TrimSpace(lines[min(line, len(lines))-1]), reason(bad))
	}
	return err
}

// reason puts the library's talk of Go types into the reader's words.
func reason(err error) string {
	text := strings.TrimPrefix(err.Error(), "toml: ")
	if strings.HasPrefix(text, "cannot decode") || strings.Contains(text, "cannot be assigned") {
		for _, kind := range [][2]string{{"[]", "a list"}, {"float64", "a number"}, {"string", "text in quotes"}, {"int", "a whole number"}} {
			if words := strings.Fields(text); strings.Contains(words[len(words)-1], kind[0]) {
				return "the value must be " + kind[1]
			}
		}
	}
	return text
}

// keysAt lists the keys of the table at a path. The library's paths leave out
// inline tables, so their keys are listed too, some levels down.
func keysAt(table reflect.Type, path []string, levels int) string {
	if table.Kind() == reflect.Map {
		return keysAt(table.Elem(), path[min(1, len(path)):], levels)
	}
	for table.Kind() == reflect.Pointer || table.Kind() == reflect.Slice {
		table = table.Elem()
	}
	if table.Kind() != reflect.Struct || levels == 0 {
		return ""
	}
	var keys []string
	for _, field := range reflect.VisibleFields(table) {
		if len(path) > 0 && strings.EqualFold(field.Name, path[0]) {
			return keysAt(field.Type, path[1:], levels)
		}
		key := strings.ToLower(field.Name)
		if field.Name != strings.ToUpper(field.Name) {
			key = key[:1] + field.Name[1:]
		}
		if inner := keysAt(field.Type, nil, levels-1); inner != "" {
			key += " {" + inner + "}"
		}
		if !field.Anonymous {
			keys = append(keys, key)
		}
	}
	return strings.Join(keys, ", ")
}
