package asset

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
)

const svgNamespace = "http://www.w3.org/2000/svg"

var (
	// activeElements run scripts, hold other documents, or can change a link after it has been checked.
	activeElements = []string{"script", "foreignobject", "handler", "listener", "set", "animate"}
	// inward matches an address within the file: one of its own parts, or a picture or font that it holds.
	// Photoshop writes "img".
	inward = regexp.MustCompile(`(?i)^\s*(#|data:((image|img)/(png|jpe?g|webp)|font/|application/(x-)?font))`)
	// isLabel matches the attributes that no style reads.
	isLabel = regexp.MustCompile(`^(id|data-.*|aria-.*)$`)
	cssURL  = regexp.MustCompile(`(?i)url\(\s*["']?([^)]*)`)
	// cssFetch matches the other ways in which a style can fetch, and the escapes that could spell them.
	cssFetch = regexp.MustCompile(`(?i)@import|image-set\(|\\`)
)

// prepareSVG returns the file as it is, since its declaration may name its encoding.
func prepareSVG(data []byte, _ Neighbour) ([]byte, error) {
	text, err := ToUTF8(data)
	if err != nil {
		return nil, err
	}
	decoder := xml.NewDecoder(bytes.NewReader(text))
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil } // it is UTF-8 by now
	svg := svgReader{namespaces: map[string]bool{"": true, "xmlns": true, "http://www.w3.org/XML/1998/namespace": true}}
	for {
		offset := decoder.InputOffset()
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) && svg.begun {
			return data, nil
		}
		if err != nil {
			return nil, fmt.Errorf("it is not an SVG picture: %w", err)
		}
		if err := svg.read(token, offset); err != nil {
			line, _ := decoder.InputPos()
			return nil, fmt.Errorf("line %d: %w", line, err)
		}
	}
}

type svgReader struct {
	begun bool
	depth int
	// namespaces are those that have been declared. The decoder takes any other prefix for a namespace.
	namespaces map[string]bool
	// style gathers an open style element's text, which may come in pieces.
	style *strings.Builder
}

// read refuses what a browser would, where encoding/xml is more lenient.
func (s *svgReader) read(token xml.Token, offset int64) error {
	switch token := token.(type) {
	case xml.StartElement:
		if !s.begun && token.Name != (xml.Name{Space: svgNamespace, Local: "svg"}) {
			return fmt.Errorf(`it is not an SVG picture, which begins with <svg xmlns="%s">`, svgNamespace)
		}
		if s.style != nil {
			return errors.New("it has an element inside a <style>")
		}
		if s.begun && s.depth == 0 {
			return errors.New("it goes on after its </svg>")
		}
		if err := s.checkNames(token); err != nil {
			return err
		}
		s.begun = true
		s.depth++
		if token.Name.Local == "style" {
			s.style = new(strings.Builder)
		}
		return checkElement(token)
	case xml.CharData:
		if s.style != nil {
			s.style.Write(token)
		}
	case xml.EndElement:
		s.depth--
		if style := s.style; style != nil {
			s.style = nil
			return checkStyle(style.String())
		}
	case xml.ProcInst:
		if token.Target == "xml" && offset > 0 {
			return errors.New("nothing may come before its <?xml?>, not even a blank line")
		}
		if token.Target != "xml" && token.Target != "xpacket" { // Adobe's metadata
			return fmt.Errorf("it has <?%.40s?>, which may refer to another file", token.Target)
		}
	case xml.Directive:
		if bytes.ContainsRune(token, '[') {
			return errors.New("its DOCTYPE declares entities; save it as plain SVG")
		}
	}
	return nil
}

func (s *svgReader) checkNames(element xml.StartElement) error {
	names := []xml.Name{element.Name}
	seen := map[xml.Name]bool{}
	for _, attribute := range element.Attr {
		name := attribute.Name
		if seen[name] {
			return fmt.Errorf("its <%.40s> has %.40s twice", element.Name.Local, name.Local)
		}
		seen[name], names = true, append(names, name)
		if name.Space == "xmlns" || name == (xml.Name{Local: "xmlns"}) {
			s.namespaces[attribute.Value] = true
		}
	}
	for _, name := range names {
		if !s.namespaces[name.Space] {
			return fmt.Errorf("it has %.40s:%.40s, and no xmlns:%.40[1]s", name.Space, name.Local)
		}
	}
	return nil
}

func checkElement(element xml.StartElement) error {
	name := element.Name.Local
	if slices.Contains(activeElements, strings.ToLower(name)) || element.Name.Space == "http://www.w3.org/1999/xhtml" {
		return fmt.Errorf("it has a <%.40s>, and a theme's pictures may hold nothing that runs", name)
	}
	for _, attribute := range element.Attr {
		key := strings.ToLower(attribute.Name.Local)
		isLink := key == "href" || key == "src" || key == "base"
		switch {
		case strings.HasPrefix(key, "on") && attribute.Name.Space == "":
			return fmt.Errorf("it has a script, in %.40s", key)
		case isLink && !inward.MatchString(attribute.Value):
			return outside(attribute.Value)
		case attribute.Name.Space == "" && !isLabel.MatchString(key): // the rest hold such things as Windows paths
			if err := checkStyle(attribute.Value); err != nil {
				return err
			}
		}
	}
	return nil
}

func checkStyle(style string) error {
	if found := cssFetch.FindString(style); found != "" {
		return fmt.Errorf("a style has %s, which may refer to another file", found)
	}
	for _, match := range cssURL.FindAllStringSubmatch(style, -1) {
		if !inward.MatchString(match[1]) {
			return outside(match[1])
		}
	}
	return nil
}

func outside(address string) error {
	return fmt.Errorf("it refers to %.80q, outside itself; embed what it needs", address)
}
