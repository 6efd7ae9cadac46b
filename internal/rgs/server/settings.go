package server

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"time"

	"example.com/downbeat/internal/support/textfile"
	"example.com/downbeat/internal/support/tomlfile"
)

// Settings is an operator's choices. docs/server.md explains each key.
type Settings struct {
	Version            int
	GameID             string // the command fills it in, if the file does not
	Demo               bool
	SettleAfterSeconds int32
	// Bets holds for any currency that is not among Currencies.
	Bets         Bets
	Currencies   map[string]Bets
	Jurisdiction Jurisdiction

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
	if err := s.Bets.check(); err != nil {
		return fmt.Errorf("bets: %w", err)
	}
	for currency, bets := range s.Currencies {
		if !currencyCode.MatchString(currency) {
			return fmt.Errorf("the currency %.20q must be three capital letters, such as USD", currency)
		}
		if err := bets.check(); err != nil {
			return fmt.Errorf("currencies.%s: %w", currency, err)
		}
	}
	return nil
}

func (s *Settings) bets(currency string) Bets {
	if bets, listed := s.Currencies[currency]; listed {
		return bets
	}
	if !s.ownBets && hasNoMinorUnit(currency) {
		return wholeBets()
	}
	return s.Bets
}
