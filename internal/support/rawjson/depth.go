package rawjson

import "fmt"

// maxDepth is how far [Parse] lets lists and objects nest. Each level takes
// stack, of which a browser has little.
const maxDepth = 300

// checkDepth counts the brackets that are outside strings.
func checkDepth(text []byte) error {
	depth, inString := 0, false
	for i := 0; i < len(text) && depth <= maxDepth; i++ {
		switch char := text[i]; {
		case char == '"':
			inString = !inString
		case char == '\\':
			i++ // what is escaped may be a quote
		case !inString && (char == '[' || char == '{'):
			depth++
		case !inString && (char == ']' || char == '}'):
			depth--
		}
	}
	if depth > maxDepth {
		return fmt.Errorf("the JSON is nested more than %d deep", maxDepth)
	}
	return nil
}
