package main

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/downbeat/internal/games/arena/botmatch"
)

func bots(t *testing.T, args ...string) (result botmatch.Result) {
	t.Helper()
	if err := json.Unmarshal([]byte(succeed(t, append([]string{"arena", "bots", "--json"}, args...)...)), &result); err != nil {
		t.Fatal(err)
	}
	return result
}

func TestFourBotsRaiseEveryNamedPulseInTwoMinutes(t *testing.T) {
	for seed := range 10 {
		result := bots(t, "--seed", fmt.Sprint(seed))
		for _, kind := range []string{"ShotFired", "Impact", "Damage", "Gibbed", "Landed", "LiftArrived"} {
			if result.Ticks != 7200 || result.Pulses[kind] == 0 {
				t.Errorf("seed %d has no %s: %+v", seed, kind, result)
			}
		}
	}
}

func TestBotsAgreeOverABadNetworkAndTheirReplayVerifies(t *testing.T) {
	for _, way := range []string{"rollback", "lockstep"} {
		path := filepath.Join(t.TempDir(), "match.replay")
		args := []string{"--players", "3", "--ticks", "900", "--net", way, "--latency", "100ms", "--jitter", "20ms", "--loss", "0.05"}
		result := bots(t, append(args, "--record", path)...)
		if !slices.Equal(result.Peers, slices.Repeat([]string{result.Fingerprint}, 3)) || (*result.Rollbacks > 0) != (way == "rollback") {
			t.Errorf("%s: %+v", way, result)
		}
		if !strings.Contains(succeed(t, "replay", "verify", path), "900 ticks of arena, to the fingerprint "+result.Fingerprint) {
			t.Errorf("%s: the replay is of another match", way)
		}
		if again := bots(t, args...); again.Fingerprint != result.Fingerprint {
			t.Errorf("%s: the same flags gave %s, and then %s", way, result.Fingerprint, again.Fingerprint)
		}
	}
}

func TestBotsRefuseAWrongCall(t *testing.T) {
	for message, args := range map[string][]string{
		"--players must": {"--players", "5"}, "--ticks must": {"--ticks", "0"}, "need --net": {"--loss", "0"},
		"--net must": {"--net", "udp"}, "--loss must": {"--net", "rollback", "--loss", "5"},
	} {
		fail(t, 2, message, append([]string{"arena", "bots"}, args...)...)
	}
	fail(t, 1, "another game", "replay", "diff", "testdata/v1/theatre.replay", "testdata/v1/arena.replay")
}
