package shelf_test

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/shelf"
	"example.com/downbeat/internal/tops/settings"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func writeBooks(t *testing.T, dir string, seed int64) {
	s := settings.Default().Only(book.Index{{Name: "duel_attack"}})
	s.Seed, s.Rounds = seed, 100
	must(t, s.Generate(t.Context(), dir, book.Options{Replace: true}))
}

func checkEveryRound(t *testing.T, dir, cache string) {
	t.Helper()
	books, err := shelf.Open(t.Context(), dir, cache)
	must(t, err)
	defer books.Close()
	for want, err := range books.Books[0].Rounds() {
		must(t, err)
		position, _ := books.Books[0].Find(want.ID)
		got, err := books.Books[0].Round(position)
		if want.Line, want.Text = 0, nil; err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("round %d came back as %d, %v", want.ID, got.ID, err)
		}
	}
}

func TestTheCacheIsTrustedOnlyWhenWholeAndOfThisBook(t *testing.T) {
	dir, cache := t.TempDir(), t.TempDir()
	writeBooks(t, dir, 1)
	checkEveryRound(t, dir, cache)

	files, _ := filepath.Glob(filepath.Join(cache, "*"))
	whole, err := os.ReadFile(files[0])
	must(t, err)
	for _, size := range []int{0, 5, len(whole) / 2, len(whole) - 1} {
		must(t, os.WriteFile(files[0], whole[:size], 0o644))
		checkEveryRound(t, dir, cache)
	}

	writeBooks(t, dir, 2)
	checkEveryRound(t, dir, cache)
}

func TestATableBesideOtherRoundsIsRefused(t *testing.T) {
	dir, cache := t.TempDir(), t.TempDir()
	writeBooks(t, dir, 1)
	path := filepath.Join(dir, "lookUpTable_duel_attack_0.csv")
	table, err := os.ReadFile(path)
	must(t, err)
	rows := strings.SplitAfter(string(table), "\n")
	for want, changed := range map[string]string{
		"is not row 1 ":               "1,1,77770\n" + strings.Join(rows[1:], ""),
		"is not row 100 ":             strings.Join(rows[:99], ""),
		"has 100 rounds, but " + path: string(table) + "101,1,0\n",
	} {
		must(t, os.WriteFile(path, []byte(changed), 0o644))
		if _, err := shelf.Open(t.Context(), dir, cache); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if left, _ := os.ReadDir(cache); len(left) > 0 {
		t.Errorf("the refusals left %v", left)
	}
}
