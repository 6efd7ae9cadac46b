package theatre_test

import (
	"slices"
	"testing"
	"time"

	"example.com/downbeat/internal/games/tops/fixture"
	"example.com/downbeat/internal/games/tops/math/script"
)

// BenchmarkRehearse times all that a browser does between a bet and its
// launch, on four-top rounds. "make bench" runs it in wasm too.
func BenchmarkRehearse(b *testing.B) {
	var rounds [][]byte
	for seed := range uint64(500) {
		rounds = append(rounds, fixture.Generated(4, seed).AppendEvents(nil))
	}
	var times []time.Duration
	for take := 0; b.Loop(); take++ {
		began := time.Now()
		round, err := script.ParseEvents(rounds[take%len(rounds)])
		if err != nil {
			b.Fatal(err)
		}
		rehearsed(b, round, uint64(take))
		times = append(times, time.Since(began))
	}
	b.ReportMetric(1000*times[0].Seconds(), "first-ms")
	slices.Sort(times)
	b.ReportMetric(1000*times[len(times)*99/100].Seconds(), "p99-ms")
}
