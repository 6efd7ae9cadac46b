package lobby

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"example.com/downbeat/host"
	"example.com/downbeat/internal/games/arena"
	"example.com/downbeat/netplay"
	"example.com/downbeat/netplay/ws"
	"example.com/downbeat/replay"
	"example.com/downbeat/sim"
)

// server is a lobby on a port of its own.
type server struct {
	*testing.T
	*httptest.Server
	log bytes.Buffer
}

func serve(t *testing.T, game rules) *server {
	s := &server{T: t}
	s.Server = httptest.NewServer(newHandler(t.Context(), game, fstest.MapFS{"arena.html": {}}, slog.New(slog.NewTextHandler(&s.log, nil))))
	t.Cleanup(s.Close)
	return s
}

func (s *server) ask(method, path, upgrade string) *httptest.ResponseRecorder {
	w, r := httptest.NewRecorder(), httptest.NewRequestWithContext(s.Context(), method, path, nil)
	r.Header.Set("Upgrade", upgrade)
	s.Config.Handler.ServeHTTP(w, r)
	return w
}

func (s *server) about(method, path string) (a about) {
	if err := json.NewDecoder(s.ask(method, path, "").Body).Decode(&a); err != nil {
		s.Fatalf("%s %s: %v", method, path, err)
	}
	return a
}

func (s *server) replayOf(name string) *replay.Replay {
	saved, err := replay.Read(s.ask("GET", "/matches/"+name+"/replay", "").Body)
	if err != nil {
		s.Fatal(err)
	}
	return saved
}

// play holds an input until the session has ended or has confirmed a few ticks, and returns its error.
func (s *server) play(game rules, path string, gore int32, input arena.Input) error {
	setup := arena.DefaultSetup()
	setup.Gore = gore
	world, _ := game.Start(setup, 0, arena.MaxPlayers)
	conn := ws.Dial(strings.Replace(s.URL, "http", "ws", 1) + path)
	defer conn.Close()
	session, err := netplay.Join(world, conn, netplay.Options{Delay: 2})
	if err != nil {
		return err
	}
	screen, _ := host.New(session, host.Options{})
	session.Set(input)
	for began := time.Now(); session.Err() == nil && world.Tick() < 10; time.Sleep(time.Millisecond) {
		screen.Frame(time.Since(began))
	}
	return session.Err()
}

func TestMatchesAreFewAndWellNamed(t *testing.T) {
	s := serve(t, arena.Game())
	for i := range mostMatches {
		s.ask("GET", fmt.Sprint("/matches/", i), "websocket")
	}
	for _, c := range []struct {
		method, path, upgrade string
		status                int
	}{
		{"GET", "/", "", http.StatusOK},
		{"GET", "/matches/one-more", "websocket", http.StatusServiceUnavailable},
		{"GET", "/matches/a%20b", "websocket", http.StatusBadRequest},
		{"GET", "/matches/0", "", http.StatusBadRequest},
		{"POST", "/matches", "", http.StatusServiceUnavailable},
		{"POST", "/matches?gore=97", "", http.StatusBadRequest},
		{"POST", "/matches?gore=none", "", http.StatusBadRequest},
	} {
		if got := s.ask(c.method, c.path, c.upgrade).Code; got != c.status {
			t.Errorf("%s %s has the status %d, want %d", c.method, c.path, got, c.status)
		}
	}
	for range 2 { // saving does not end the recording
		if err := replay.Verify(arena.Game(), s.replayOf("0")); err != nil {
			t.Error(err)
		}
	}
}

func TestALinkStartsNoMatch(t *testing.T) {
	s := serve(t, arena.Game())
	for _, route := range []string{"socket", "replay", "about"} {
		if got := s.ask("GET", "/matches/gone/"+route, "websocket").Code; got != http.StatusNotFound {
			t.Errorf("%s has the status %d", route, got)
		}
	}
}

func TestAMatchHasItsHostsGore(t *testing.T) {
	s := serve(t, arena.Game())
	path := "/matches/" + s.about("POST", "/matches?gore=24").Name
	if gore := s.about("GET", path+"/about").Gore; gore != 24 {
		t.Errorf("its gore is %d", gore)
	}
	if err := s.play(arena.Game(), path+"/socket", 24, arena.Input{}); err != nil {
		t.Error(err)
	}
}

func TestACrashEndsOneMatchAndLeavesItsReplay(t *testing.T) {
	game := arena.Game()
	game.Steps = append(game.Steps, sim.Step[arena.Setup, arena.State, arena.Input, arena.Pulse]{
		Name: "trap", Run: func(_ *arena.State, t *sim.Tick[arena.Setup, arena.Input, arena.Pulse]) {
			if t.Inputs[0].Jump {
				panic("it jumped")
			}
		},
	})
	s, gore := serve(t, game), arena.DefaultSetup().Gore
	crash, ok := errors.AsType[*sim.Panic](s.play(game, "/matches/doomed", gore, arena.Input{Jump: true}))
	if !ok {
		t.Fatal("the player heard of no panic")
	}
	if said := s.about("GET", "/matches/doomed/about").Crash; said != crash.Error() {
		t.Errorf("the lobby says %q of %q", said, crash)
	}
	if log := s.log.String(); strings.Count(log, "msg=crash match=doomed") != 1 {
		t.Errorf("the log is %q", log)
	}
	if err := replay.Verify(game, s.replayOf("doomed")); err == nil || !strings.Contains(err.Error(), crash.Error()) {
		t.Errorf("the replay ends with %v, and not %v", err, crash)
	}
	if err := s.play(game, "/matches/other", gore, arena.Input{}); err != nil {
		t.Error(err)
	}
}
