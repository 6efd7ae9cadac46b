package wording

import (
	"bytes"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"
)

const mostLanguages = 40

// languageTag is a language, with or without a region, in lower case.
var languageTag = regexp.MustCompile(`^[a-z]{2,3}(-[a-z]{2}|-[0-9]{3})?$`)

// InFolder reports whether a path is inside [Folder], whose name may be in any letter case.
func InFolder(name string) bool { return strings.HasPrefix(strings.ToLower(name), Folder+"/") }

// findFolder returns the name that a layer has for [Folder], or "" if it has none.
func findFolder(layer Layer) (folder string, err error) {
	if layer.Files == nil {
		return "", nil
	}
	entries, err := fs.ReadDir(layer.Files, ".")
	if err != nil {
		return "", err
	}
	var others []string
	for _, entry := range entries {
		switch name := entry.Name(); {
		case !strings.EqualFold(name, Folder):
			others = append(others, name)
		case folder != "":
			return "", fmt.Errorf("%s and %s are both there; keep one", folder, name)
		default:
			folder = name
		}
	}
	if _, err := fs.Stat(layer.Files, Folder); folder == "" && err == nil {
		folder = Folder // a file system may open what it does not list
	}
	if layer.AddsKeys {
		return folder, nil // its code may have a use for any file
	}
	// Beside the right folder, another with catalogues is a copy that is being kept.
	if folder != "" {
		others = nil
	}
	return folder, refuseStrays(layer.Files, append(others, "."))
}

// refuseStrays finds catalogues in folders where they would never be read.
func refuseStrays(layer fs.FS, dirs []string) error {
	for _, dir := range dirs {
		if info, err := fs.Stat(layer, dir); err != nil || !info.IsDir() {
			continue
		}
		entries, _ := fs.ReadDir(layer, dir) // what cannot be read is no part of the layer
		for _, entry := range entries {
			tag, isJSON := strings.CutSuffix(strings.TrimSuffix(strings.ToLower(entry.Name()), ".txt"), ".json")
			if !isJSON || tag != social && !languageTag.MatchString(strings.ReplaceAll(tag, "_", "-")) {
				continue
			}
			file := path.Join(dir, entry.Name())
			// A name of three letters, such as app.json, is more often something else.
			if text, _ := readText(layer, file); len(tag) != 3 || bytes.Contains(text, []byte(`"button.`)) {
				return fmt.Errorf("%s is not read there; move it into a folder named %s", file, Folder)
			}
		}
	}
	return nil
}

// list returns the paths of a layer's catalogues, by their tags.
func list(layer Layer) (map[string]string, error) {
	folder, err := findFolder(layer)
	if folder == "" || err != nil {
		return nil, err
	}
	found, err := fs.ReadDir(layer.Files, folder)
	if err != nil {
		return nil, err
	}
	files := map[string]string{}
	for _, each := range found {
		file := path.Join(folder, each.Name())
		tag, isJSON := strings.CutSuffix(strings.ToLower(each.Name()), ".json")
		switch {
		case strings.HasSuffix(tag, ".json.txt"):
			return nil, fmt.Errorf("%s must end in .json; some editors add the .txt", file)
		case !isJSON || strings.HasPrefix(tag, "."):
			continue // notes, and what editors and file managers leave
		case tag == "po":
			return nil, fmt.Errorf("%s: Polish is pl.json, which also answers the platform's lang=po", file)
		case tag != social && !languageTag.MatchString(tag):
			return nil, fmt.Errorf("%s is not named for a language, as de.json, pt-BR.json and %s.json are", file, social)
		case files[tag] != "":
			return nil, fmt.Errorf("%s and %s are the same language", files[tag], file)
		case len(files) == mostLanguages:
			return nil, fmt.Errorf("%s has more than the limit of %d catalogues", Folder, mostLanguages)
		}
		files[tag] = file
	}
	return files, nil
}
