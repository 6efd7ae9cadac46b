package server

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"regexp"
	"time"

	"example.com/downbeat/internal/support/textfile"
	"example.com/downbeat/internal/support/tomlfile"
)

// Settings is the choices of whoever runs the server. docs/settings.md explains each key.
type Settings struct {
	Version            int
	GameID             string // of the one game of a server that lists none, or of the listed one that continues it
	Demo               bool
	SettleAfterSeconds int32
	// Bets holds for any currency that is not among Currencies.
	Bets         Bets
	Currencies   map[string]Bets
	Jurisdiction Jurisdiction

	Games          []GameSettings
	Operators      []OperatorSettings
	Metrics        *TokenSource
	TrustedProxies []string

	proxies proxies
	// ownBets is true if the file gave any of Bets, which then holds even for a currency with no cents.
	ownBets bool
}

// Jurisdiction is what the game must show, or leave out.
type Jurisdiction struct {
	SocialCasino         bool   `json:"socialCasino"`
	DisabledFullscreen   bool   `json:"disabledFullscreen"`
	DisabledTurbo        bool   `json:"disabledTurbo"`
	DisabledSuperTurbo   bool   `json:"disabledSuperTurbo"`
	DisabledAutoplay     bool   `json:"disabledAutoplay"`
	DisabledSlamstop     bool   `json:"disabledSlamstop"`
	DisabledSpacebar     bool   `json:"disabledSpacebar"`
	DisabledBuyFeature   bool   `json:"disabledBuyFeature"`
	DisplayNetPosition   bool   `json:"displayNetPosition"`
	DisplayRTP           bool   `json:"displayRTP"`
	DisplaySessionTimer  bool   `json:"displaySessionTimer"`
	MinimumRoundDuration uint32 `json:"minimumRoundDuration"`
}

// DefaultSettings are those of a server for play money.
func DefaultSettings() Settings {
	return Settings{
		Version: 1, Demo: true, SettleAfterSeconds: 3600, Bets: usualBets(),
	}
}

// ReadSettings reads a file. What it leaves out, or all with no path, is as in [DefaultSettings].
func ReadSettings(path string) (Settings, error) {
	s := DefaultSettings()
	if path == "" {
		return s, nil
	}
	text, err := textfile.Read(path, tomlfile.MaxBytes)
	if err != nil {
		return s, err
	}
	var given Settings
	err = cmp.Or(tomlfile.Decode(text, &s, 1), tomlfile.Decode(text, &given, 1))
	if err == nil {
		s.ownBets = !reflect.ValueOf(given.Bets).IsZero()
		err = s.check()
	}
	if err != nil {
		return s, fmt.Errorf("%s: %w", path, err)
	}
	s.anchor(filepath.Dir(path))
	return s, nil
}

// SettleAfter is how long a win may stay open.
func (s Settings) SettleAfter() time.Duration {
	return time.Duration(s.SettleAfterSeconds) * time.Second
}

var currencyCode = regexp.MustCompile(`^[A-Z]{3}$`)

func (s *Settings) check() error {
	if s.SettleAfterSeconds < 1 {
		return errors.New("settleAfterSeconds must be at least 1")
	}
	if err := s.Trust(s.TrustedProxies); err != nil {
		return fmt.Errorf("trustedProxies: %w", err)
	}
	return cmp.Or(checkBets(&s.Bets, s.Currencies), s.checkLists())
}

func checkBets(general *Bets, currencies map[string]Bets) error {
	if general != nil {
		if err := general.check(); err != nil {
			return fmt.Errorf("bets: %w", err)
		}
	}
	for currency, bets := range currencies {
		if !currencyCode.MatchString(currency) {
			return fmt.Errorf("the currency %.20q must be three capital letters, such as USD", currency)
		}
		if err := bets.check(); err != nil {
			return fmt.Errorf("currencies.%s: %w", currency, err)
		}
	}
	return nil
}

// bets prefers those that were chosen for the currency, and after that a game's to the server's.
func (s *Settings) bets(game *Game, currency string) Bets {
	if bets, listed := game.Settings.Currencies[currency]; listed {
		return bets
	}
	if bets, listed := s.Currencies[currency]; listed {
		return bets
	}
	switch {
	case game.Settings.Bets != nil:
		return *game.Settings.Bets
	case !s.ownBets && hasNoMinorUnit(currency):
		return wholeBets()
	}
	return s.Bets
}
