package tops_test

import (
	"encoding/json"
	"os"
	"regexp"
	"strings"
	"testing"
)

// blocksOf returns the text of a page's code blocks in one language.
func blocksOf(page, language string) string {
	var text strings.Builder
	for _, block := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(page, -1) {
		text.WriteString(block[1])
	}
	return text.String()
}

func TestTheWalkThroughGivesASubmittableGame(t *testing.T) {
	text, err := os.ReadFile("../../../docs/designing.md")
	check(t, err)
	page := strings.ReplaceAll(string(text), "\r\n", "\n")
	t.Chdir(t.TempDir())
	check(t, os.WriteFile("game.toml", []byte("rounds = 250\n"+blocksOf(page, "toml")), 0o600))
	var printed strings.Builder
	for line := range strings.Lines(blocksOf(page, "sh")) {
		args := strings.Fields(line)[1:]
		if args[0] != "audit" { // which needs twenty rounds of a mode to judge it, and so takes seconds
			printed.WriteString(run(t, args...))
		}
	}
	verdict := regexp.MustCompile(`Can be submitted.*`).FindString(page)
	if verdict == "" || !strings.Contains(printed.String(), verdict) {
		t.Errorf("the page promises %q, and the commands print\n%s", verdict, &printed)
	}

	var stats struct {
		Modes []struct{ Std, MaxWin float64 }
	}
	check(t, json.Unmarshal([]byte(run(t, "book", "stats", "books", "--json")), &stats))
	if len(stats.Modes) != 8 {
		t.Errorf("there are %d modes", len(stats.Modes))
	}
	for _, mode := range stats.Modes {
		if mode.Std < 8 || mode.Std > 12 || mode.MaxWin != 5000 {
			t.Errorf("got %+v", mode)
		}
	}
	checkHonest(t, "books")
}
