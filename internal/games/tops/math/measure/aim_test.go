package measure_test

import (
	"encoding/json"
	"slices"
	"testing"

	"example.com/downbeat/internal/games/tops/fixture"
	"example.com/downbeat/internal/games/tops/math/measure"
	"example.com/downbeat/internal/games/tops/math/script"
)

// respelled returns events with their keys in another order, and spaced out.
func respelled(t *testing.T, events []byte) []byte {
	t.Helper()
	var list []map[string]any
	if err := json.Unmarshal(events, &list); err != nil {
		t.Fatal(err)
	}
	text, err := json.MarshalIndent(list, "", " ")
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestAimCountsThePlayersStrikesAlone(t *testing.T) {
	for seed := range uint64(20) {
		round := fixture.Generated(2+int(seed%3), seed)
		var tiers []script.Tier
		for _, beat := range round.Beats {
			if beat.Kind == script.Clash && beat.Involves(script.Player) {
				tiers = append(tiers, beat.Tiers[slices.Index(beat.Tops[:], script.Player)])
			}
		}
		wantStrikes := len(tiers)
		wantLanded := len(slices.DeleteFunc(tiers, func(tier script.Tier) bool { return tier == script.Miss }))
		events := round.AppendEvents(nil)
		for _, text := range [][]byte{events, respelled(t, events)} {
			if landed, strikes := measure.Aim(text); landed != wantLanded || strikes != wantStrikes {
				t.Errorf("seed %d: %d of %d, want %d of %d", seed, landed, strikes, wantLanded, wantStrikes)
			}
		}
	}
}
