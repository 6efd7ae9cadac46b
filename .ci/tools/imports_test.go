package tools

import (
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/gobwas/glob"
	"go.yaml.in/yaml/v3"
)

// The linter is silent about a rule whose paths have moved away, so such a rule would hold nothing.
func TestEachImportRuleStillMatchesSomething(t *testing.T) {
	project := os.DirFS("../..")
	var config struct {
		Linters struct {
			Settings struct {
				Depguard struct {
					Rules map[string]struct {
						Files []string
						Deny  []struct{ Pkg string }
					}
				}
			}
		}
	}
	text, err := fs.ReadFile(project, ".golangci.yml")
	if err == nil {
		err = yaml.Unmarshal(text, &config)
	}
	rules := config.Linters.Settings.Depguard.Rules
	if err != nil || len(rules) == 0 {
		t.Fatalf("there are no rules: %v", err)
	}

	files := goFiles(t, project)
	for name, rule := range rules {
		for _, pattern := range rule.Files {
			for _, single := range alternatives(pattern) {
				if single != "!$test" && !slices.ContainsFunc(files, glob.MustCompile(single, '/').Match) {
					t.Errorf("%s: no file matches %s", name, single)
				}
			}
		}
		for _, denied := range rule.Deny {
			if dir, ours := strings.CutPrefix(denied.Pkg, "example.com/downbeat/"); ours {
				if _, err := fs.Stat(project, dir); err != nil {
					t.Errorf("%s: %v", name, err)
				}
			}
		}
	}
}

// alternatives spells out each choice in a pattern's braces, so that a live one cannot hide a dead one.
func alternatives(pattern string) (all []string) {
	before, rest, found := strings.Cut(pattern, "{")
	if !found {
		return []string{pattern}
	}
	choices, after, _ := strings.Cut(rest, "}")
	for choice := range strings.SplitSeq(choices, ",") {
		all = append(all, alternatives(before+choice+after)...)
	}
	return all
}

func goFiles(t *testing.T, project fs.FS) (files []string) {
	err := fs.WalkDir(project, ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && slices.Contains([]string{".git", ".cache", "node_modules", "testdata"}, entry.Name()) && entry.IsDir() {
			return fs.SkipDir
		}
		if strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go") {
			files = append(files, "/project/"+path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}
