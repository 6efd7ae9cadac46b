package app_test

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math/big"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/downbeat/app"
	"example.com/downbeat/book"
	"example.com/downbeat/stage"
)

const diceSettings = `version = 1
seed = 1    # of the books
rounds = 40
prize = 3   # for a six
`

// dice is a game with no simulation. Its takes are faulty from take 1000 on.
func dice(name string) app.Game {
	return app.Game{
		Name: name, Settings: diceSettings, Load: loadDice,
		Kinds: app.Kinds{Name: "face", Values: []string{"Six", "Low"}, Of: func(_ string, events []byte) string {
			return map[bool]string{true: "Six", false: "Low"}[pipsOf(events) == 6]
		}},
		Perform: func(take stage.Take) (stage.Performance, error) {
			pips := pipsOf(take.Events)
			if pips == 0 {
				return stage.Performance{}, fmt.Errorf("no die in %.20s", take.Round)
			}
			performance := stage.Performance{Measures: map[string]float64{"tenths": float64(pips) / 10}}
			if take.Number%1e9 >= 1000 || take.Unrehearsed && pips == 6 {
				performance.Faults = []string{"the die is on its edge"}
			}
			return performance, nil
		},
		Site: fstest.MapFS{
			"index.html": {Data: []byte("the page of " + name)}, "art/die.svg": {Data: []byte("<svg/>")},
			"studio-dice.js": {}, "studio-logo.png": {},
		},
	}
}

func pipsOf(events []byte) int {
	var list []struct{ Pips int }
	if json.Unmarshal(events, &list) != nil || len(list) != 1 {
		return 0
	}
	return list[0].Pips
}

func loadDice(text []byte) (app.Maths, error) {
	var s struct {
		Version, Rounds int
		Seed            int64
		Prize           app.Multiple
	}
	err := app.DecodeSettings(text, &s, 1)
	payoutOf := func(pips int) book.Multiple { return book.Multiple(pips/6) * s.Prize.Multiple }
	maths := app.Maths{Seed: uint64(s.Seed), Rules: map[string]any{"prize": s.Prize}}
	for _, name := range []string{"plain", "fancy"} {
		maths.Modes = append(maths.Modes, app.Mode{
			Design: book.Design{
				Name: name, Cost: 100, Rounds: s.Rounds, Target: book.Target{RTP: big.NewRat(96, 100)},
				Bands: []book.Band{{Share: 1, Chance: 5}, {Min: payoutOf(6), Max: payoutOf(6), Share: 1, Chance: 1}},
				Build: func(dst []byte, band book.Band, random *rand.Rand) ([]byte, book.Multiple, error) {
					pips := 6
					if band.Max == 0 {
						pips = 1 + random.IntN(5)
					}
					return fmt.Appendf(dst, `[{"pips":%d}]`, pips), payoutOf(pips), nil
				},
			},
			Check: func(round book.Round) error {
				if want := payoutOf(pipsOf(round.Events)); round.Payout != want {
					return fmt.Errorf("the rules pay %vx", want)
				}
				return nil
			},
			Details: map[string]any{"colour": "red"},
		})
	}
	return maths, err
}

// expect runs a command that must end with a status and say something, and returns its standard output.
func expect(t *testing.T, game app.Game, status int, words string, args ...string) string {
	t.Helper()
	var stdout, stderr strings.Builder
	got := game.Run(t.Context(), args, &stdout, &stderr)
	if got != status || !strings.Contains(stdout.String()+stderr.String(), words) {
		t.Fatalf("%q: got status %d, want %d and %q:\n%s%s", args, got, status, words, &stdout, &stderr)
	}
	return stdout.String()
}

func booksOf(t *testing.T, game app.Game, flags ...string) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "my books")
	expect(t, game, 0, "Wrote", append([]string{"book", "generate", "--out", dir}, flags...)...)
	return dir
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(path...))
	check(t, err)
	return string(text)
}

func write(t *testing.T, text string, path ...string) string {
	t.Helper()
	check(t, os.WriteFile(filepath.Join(path...), []byte(text), 0o600))
	return filepath.Join(path...)
}

// server is a game's "serve", while it runs.
type server struct {
	greeting, url string
	// stop returns what it wrote to standard error.
	stop func() string
}

func serve(t *testing.T, game app.Game, flags ...string) server {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	output, stdout := io.Pipe()
	var stderr strings.Builder
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		defer stdout.Close()
		game.Run(ctx, append([]string{"serve", "--addr", "127.0.0.1:0"}, flags...), stdout, &stderr)
	}()
	stop := func() string {
		cancel()
		<-ended
		return stderr.String()
	}
	t.Cleanup(func() { stop() })
	line, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		t.Fatal(stop())
	}
	greeting, address, _ := strings.Cut(strings.TrimSpace(line), " http://")
	return server{greeting, "http://" + address, stop}
}

// call posts a body, or with none gets.
func (s server) call(t *testing.T, path, body string) string {
	t.Helper()
	method := http.MethodPost
	if body == "" {
		method = http.MethodGet
	}
	request, err := http.NewRequest(method, s.url+path, strings.NewReader(body))
	check(t, err)
	response, err := http.DefaultClient.Do(request)
	check(t, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	check(t, err)
	return string(text)
}

func (s server) gameID(t *testing.T) string {
	t.Helper()
	var answer struct{ Config struct{ GameID string } }
	check(t, json.Unmarshal([]byte(s.call(t, "/wallet/authenticate", s.call(t, "/demo/session", "{}"))), &answer))
	return answer.Config.GameID
}
