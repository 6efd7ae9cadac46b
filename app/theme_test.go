package app_test

import (
	"net/http"
	"strings"
	"testing"

	"example.com/downbeat/app"
)

func TestAnyGameIsServedInAThemeUnderAPolicy(t *testing.T) {
	game, dir := dice("dice"), t.TempDir()
	game.ThemeSlots = []app.ThemeSlot{{Key: "colours.pips", About: "The spots"}}
	expect(t, game, 0, "Wrote", "theme", "init", dir)
	settings := strings.NewReplacer("My Game", "Bones", `# pips = "#808080"`, `pips = "#f00"`).Replace(read(t, dir, "theme.toml"))
	write(t, settings, dir, "theme.toml")

	running := serve(t, game, "--data", t.TempDir(), "--theme", dir)
	for _, path := range []string{"/", "/studio.html"} {
		if page := running.call(t, path, ""); !strings.Contains(page, "<title>Bones</title>") || !strings.Contains(page, `"pips":"#ff0000"`) {
			t.Errorf("%s is %s", path, page)
		}
	}
	if manifest := running.call(t, "/guide.json", ""); !strings.Contains(manifest, `"game":"dice"`) || running.gameID(t) != "dice" {
		t.Errorf("the theme has renamed the game: %.100s", manifest)
	}
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, running.url, nil)
	check(t, err)
	response, err := http.DefaultClient.Do(request)
	check(t, err)
	defer response.Body.Close()
	if policy := response.Header.Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'self'; ") {
		t.Errorf("the policy is %q", policy)
	}

	game.ThemeSlots[0].Key = "pips"
	expect(t, game, 1, `its theme slot "pips"`, "--help")
}
