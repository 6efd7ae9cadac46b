package theme

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"testing/fstest"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"example.com/downbeat/internal/support/theme/colour"
)

// Where a theme's files go in a site.
const (
	siteFolder     = "theme/"
	stylesheetName = siteFolder + "theme.css"
	noticesName    = siteFolder + "NOTICES.txt"
)

// address returns where a slot's file is in the site, or "" if the theme has none. Being named
// for its slot, it needs no escaping, and is the same on a host that ignores letter case.
func (t *Theme) address(key string) string {
	file, given := t.files[key]
	if !given {
		return ""
	}
	return siteFolder + strings.ToLower(strings.ReplaceAll(key, ".", "-")) + file.extension
}

// HasModels reports whether a page will have to read glTF.
func (t *Theme) HasModels() bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(t.files)), func(key string) bool { return strings.HasPrefix(key, "models.") })
}

// Dress adds the theme's files to a site, and puts it on each page at the site's root.
func (t *Theme) Dress(site fstest.MapFS) error {
	for name, page := range site {
		if strings.HasPrefix(name, siteFolder) {
			return fmt.Errorf("the game's Site has %s, and that folder is for a theme's files", name)
		}
		if path.Ext(name) != ".html" || path.Dir(name) != "." {
			continue
		}
		dressed, err := t.dressPage(page.Data)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		site[name] = &fstest.MapFile{Data: dressed}
	}
	site[stylesheetName] = &fstest.MapFile{Data: t.stylesheet()}
	if t.notices != nil {
		site[noticesName] = &fstest.MapFile{Data: t.notices}
	}
	for key, file := range t.files {
		if !strings.HasPrefix(key, "tile.") {
			site[t.address(key)] = &fstest.MapFile{Data: file.data}
		}
	}
	return nil
}

// describe returns what web/src/shell/theme.ts reads. Its JSON has no "<", so it cannot end the element that holds it.
func (t *Theme) describe() ([]byte, error) {
	tables := map[string]map[string]string{"colours": {}, "images": {}, "sounds": {}, "models": {}}
	for key, value := range t.colours {
		tables["colours"][strings.TrimPrefix(key, "colours.")] = colour.Hex(value)
	}
	for key := range t.files {
		table, name, _ := strings.Cut(key, ".")
		if tables[table] != nil {
			tables[table][name] = t.address(key)
		}
	}
	described := map[string]any{"version": version, "title": t.title}
	for name, table := range tables {
		described[name] = table
	}
	return json.Marshal(described)
}

func (t *Theme) dressPage(page []byte) ([]byte, error) {
	described, err := t.describe()
	if err != nil {
		return nil, err
	}
	document, err := html.Parse(bytes.NewReader(bytes.TrimPrefix(page, []byte("\ufeff"))))
	if err != nil {
		return nil, err
	}
	nodes := slices.Collect(document.Descendants())
	// The parser gives every document a head.
	head := nodes[slices.IndexFunc(nodes, func(node *html.Node) bool { return node.DataAtom == atom.Head })]
	for _, node := range nodes {
		if node.Parent == head && isReplaced(node) {
			head.RemoveChild(node)
		}
	}
	head.InsertBefore(element(atom.Meta, "", "charset", "utf-8"), head.FirstChild)
	icon := cmp.Or(t.address("images.icon"), t.address("images.logo"), "data:,")
	head.AppendChild(element(atom.Title, t.title))
	head.AppendChild(element(atom.Link, "", "rel", "icon", "href", icon))
	head.AppendChild(element(atom.Link, "", "rel", "stylesheet", "href", stylesheetName))
	head.AppendChild(element(atom.Script, string(described), "type", "application/json", "data-shell-theme", ""))
	var dressed bytes.Buffer
	err = html.Render(&dressed, document)
	return dressed.Bytes(), err
}

// isReplaced reports whether an element is a page's title, icon or encoding.
func isReplaced(node *html.Node) bool {
	return node.DataAtom == atom.Title || slices.ContainsFunc(node.Attr, func(a html.Attribute) bool {
		return node.DataAtom == atom.Meta && a.Key == "charset" || a.Key == "rel" && strings.Contains(strings.ToLower(a.Val), "icon")
	})
}

// element takes its attributes as names and values in turn.
func element(tag atom.Atom, text string, attributes ...string) *html.Node {
	node := &html.Node{Type: html.ElementNode, DataAtom: tag, Data: tag.String()}
	for pair := range slices.Chunk(attributes, 2) {
		node.Attr = append(node.Attr, html.Attribute{Key: pair[0], Val: pair[1]})
	}
	if text != "" {
		node.AppendChild(&html.Node{Type: html.TextNode, Data: text})
	}
	return node
}
