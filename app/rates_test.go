package app_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"path/filepath"
	"sync/atomic"
	"testing"

	"example.com/downbeat/app"
)

// counting returns the dice, with a rate for one face that also counts the rounds that it is shown.
func counting(face int, rounds *atomic.Int64) app.Game {
	game := dice("dice")
	game.Load = func(text []byte) (app.Maths, error) {
		maths, err := loadDice(text)
		maths.Rates = map[string]func([]byte) (int, int){"face": func(events []byte) (int, int) {
			rounds.Add(1)
			return bytes.Count(events, fmt.Appendf(nil, `"pips":%d`, face)), bytes.Count(events, []byte(`"pips"`))
		}}
		return maths, err
	}
	return game
}

func faceRate(t *testing.T, manifest string) float64 {
	t.Helper()
	var described struct{ Modes []struct{ Face float64 } }
	check(t, json.Unmarshal([]byte(manifest), &described))
	return described.Modes[0].Face
}

func TestAPageGetsItsRatesFromTheWeighedBooks(t *testing.T) {
	game, weighed, site := counting(6, new(atomic.Int64)), t.TempDir(), t.TempDir()
	expect(t, game, 0, "Wrote", "book", "weigh", booksOf(t, game), "--rtp", "0.75", "--out", weighed)
	expect(t, game, 0, "Wrote", "export", "--books", weighed, "--out", site)
	served := serve(t, game, "--data", t.TempDir(), "--books", weighed).call(t, "/guide.json", "")
	for _, manifest := range []string{served, read(t, site, "guide.json")} {
		if got := faceRate(t, manifest); math.Abs(got-0.25) > 1e-9 { // a six pays 3x, and is half of the rounds
			t.Errorf("sixes come at a rate of %v", got)
		}
	}
}

func TestAServerMeasuresABookOnceForEachWayOfCounting(t *testing.T) {
	const bookRounds = 2000
	books, data := booksOf(t, dice("dice"), "--mode", "plain", "--rounds", "2000"), t.TempDir()
	start := func(face int) (rate float64, readAll bool) {
		var rounds atomic.Int64
		s := serve(t, counting(face, &rounds), "--data", data, "--books", books)
		defer s.stop()
		return faceRate(t, s.call(t, "/guide.json", "")), rounds.Load() >= bookRounds
	}
	first, firstReadAll := start(6)
	if again, readAll := start(6); again != first || !firstReadAll || readAll {
		t.Errorf("got %v and then %v, and read the whole book: %v and then %v", first, again, firstReadAll, readAll)
	}
	if ones, _ := start(1); ones == first {
		t.Error("a build that counts ones was given the rate of sixes")
	}
	kept, err := filepath.Glob(filepath.Join(data, "cache", "*.rates"))
	check(t, err)
	for _, path := range kept {
		write(t, `{"face":0.`, path)
	}
	if mended, readAll := start(6); mended != first || !readAll {
		t.Errorf("after damage to the cache, got %v", mended)
	}
}
