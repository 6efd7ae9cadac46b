package server

import (
	"encoding/json"
	"math"

	"example.com/downbeat/internal/ledger"
)

// GameID is the game's name in the protocol.
const GameID = "downbeat"

const (
	stepBet = ledger.Unit / 10
	minBet  = stepBet
	maxBet  = 1000 * ledger.Unit
)

type gameConfig struct {
	GameID          string             `json:"gameID"`
	MinBet          ledger.Micros      `json:"minBet"`
	MaxBet          ledger.Micros      `json:"maxBet"`
	StepBet         ledger.Micros      `json:"stepBet"`
	DefaultBetLevel ledger.Micros      `json:"defaultBetLevel"`
	BetLevels       []ledger.Micros    `json:"betLevels"`
	BetModes        map[string]betMode `json:"betModes"`
	Jurisdiction    jurisdiction       `json:"jurisdiction"`
}

type betMode struct {
	Mode           string      `json:"mode"`
	CostMultiplier json.Number `json:"costMultiplier"`
}

type jurisdiction struct {
	SocialCasino         bool `json:"socialCasino"`
	DisabledFullscreen   bool `json:"disabledFullscreen"`
	DisabledTurbo        bool `json:"disabledTurbo"`
	DisabledSuperTurbo   bool `json:"disabledSuperTurbo"`
	DisabledAutoplay     bool `json:"disabledAutoplay"`
	DisabledSlamstop     bool `json:"disabledSlamstop"`
	DisabledSpacebar     bool `json:"disabledSpacebar"`
	DisabledBuyFeature   bool `json:"disabledBuyFeature"`
	DisplayNetPosition   bool `json:"displayNetPosition"`
	DisplayRTP           bool `json:"displayRTP"`
	DisplaySessionTimer  bool `json:"displaySessionTimer"`
	MinimumRoundDuration int  `json:"minimumRoundDuration"`
}

func (s *server) gameConfig() gameConfig {
	config := gameConfig{
		GameID: GameID, MinBet: minBet, MaxBet: maxBet, StepBet: stepBet, DefaultBetLevel: ledger.Unit,
		BetModes: map[string]betMode{},
	}
	for decade := minBet; decade < maxBet; decade *= 10 {
		config.BetLevels = append(config.BetLevels, decade, 2*decade, 5*decade)
	}
	config.BetLevels = append(config.BetLevels, maxBet)
	for _, b := range s.Books.Books {
		config.BetModes[b.Name] = betMode{b.Name, plain(b.Cost)}
	}
	return config
}

// validBet returns the bet that lies within a millionth of an amount. Clients
// that multiply in floats send 4099999.9999999995 for 4.10.
func validBet(amount float64) (ledger.Micros, error) {
	nearest := math.Round(amount/float64(stepBet)) * float64(stepBet)
	if math.Abs(amount-nearest) >= 1 || nearest < float64(minBet) || nearest > float64(maxBet) {
		return 0, invalid("amount must be a multiple of %d from %d to %d, in millionths", stepBet, minBet, maxBet)
	}
	return ledger.Micros(nearest), nil
}
