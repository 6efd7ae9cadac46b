package demo

import (
	"log/slog"
	"net/http"
	"path"
	"slices"
	"time"

	"example.com/downbeat/internal/rgs/wallet"
)

// Faults make a wallet misbehave, to show what a game server does then. The zero value has none.
type Faults struct {
	Fail       []wallet.Call // are answered with status 503, and not carried out
	LoseAnswer []wallet.Call // are carried out, and answered with status 503 all the same
	Delay      time.Duration // comes before each call is carried out
	Until      time.Time     // ends them all, unless it is zero
}

// Wrap returns a wallet that has the faults.
func (f Faults) Wrap(sound http.Handler, log *slog.Logger) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !f.Until.IsZero() && time.Now().After(f.Until) {
			sound.ServeHTTP(w, r)
			return
		}
		time.Sleep(f.Delay)
		call := wallet.Call(path.Base(r.URL.Path))
		fail := func(how string) {
			log.Warn(string(call), "fault", how)
			answer(w, http.StatusServiceUnavailable, map[string]any{"error": "FAILED", "message": how})
		}
		switch {
		case slices.Contains(f.Fail, call):
			fail("failed on purpose, before acting")
		case slices.Contains(f.LoseAnswer, call):
			sound.ServeHTTP(lostAnswer{}, r)
			fail("failed on purpose, after acting")
		default:
			sound.ServeHTTP(w, r)
		}
	})
}

type lostAnswer struct{}

func (lostAnswer) Header() http.Header            { return http.Header{} }
func (lostAnswer) WriteHeader(int)                {}
func (lostAnswer) Write(body []byte) (int, error) { return len(body), nil }
