package server

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"time"

	"example.com/downbeat/internal/rgs/ledger"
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
}

// Bets is what may be bet, in whole units of a currency: any multiple of Step
// from the first level to the last.
type Bets struct {
	Levels        []float64
	Step, Default float64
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
		Version: 1, Demo: true, SettleAfterSeconds: 3600,
		Bets: Bets{Levels: []float64{0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000}, Step: 0.1, Default: 1},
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
	if err = tomlfile.Decode(text, &s, 1); err == nil {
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
	return s.Bets
}

func micros(units float64) ledger.Micros {
	return ledger.Micros(math.Round(units * float64(ledger.Unit)))
}

func (b Bets) check() error {
	const finestStep, largestBet = 0.0001, 1e9 // so that any multiple of any bet is whole millionths, and any bet is exact as a float
	if !(b.Step >= finestStep && b.Step <= largestBet) || micros(b.Step)%micros(finestStep) != 0 {
		return fmt.Errorf("step is %v, and must be a multiple of %v", b.Step, finestStep)
	}
	for i, level := range b.Levels {
		if !(level >= b.Step && level <= largestBet) || micros(level)%micros(b.Step) != 0 || i > 0 && level <= b.Levels[i-1] {
			return fmt.Errorf("the level %v must be a multiple of the step, above the one before, and at most %d", level, int(largestBet))
		}
	}
	if !slices.Contains(b.Levels, b.Default) {
		return fmt.Errorf("default is %v, and must be one of the levels", b.Default)
	}
	return nil
}

// nearest returns the bet that lies within a millionth of an amount. Clients
// that multiply in floats send 4099999.9999999995 for 4.10.
func (b Bets) nearest(amount float64) (ledger.Micros, error) {
	step, least, most := micros(b.Step), micros(b.Levels[0]), micros(b.Levels[len(b.Levels)-1])
	nearest := math.Round(amount/float64(step)) * float64(step)
	if math.Abs(amount-nearest) >= 1 || nearest < float64(least) || nearest > float64(most) {
		return 0, invalid("amount must be a multiple of %d from %d to %d, in millionths", step, least, most)
	}
	return ledger.Micros(nearest), nil
}

// roundDown returns the largest bet that is at most an amount, or 0.
func (b Bets) roundDown(most ledger.Micros) ledger.Micros {
	bet := min(most-most%micros(b.Step), micros(b.Levels[len(b.Levels)-1]))
	if bet < micros(b.Levels[0]) {
		return 0
	}
	return bet
}
