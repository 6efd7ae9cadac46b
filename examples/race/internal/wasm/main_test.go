//go:build js

package main

import (
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall/js"
	"testing"
	"time"

	"example.com/downbeat/examples/race/internal/round"
)

// BenchmarkReady times all that a page waits for, by the call that it makes: the search, the
// casting, the trace, and reading that as JSON. The first race, which runs cold, is among them.
func BenchmarkReady(b *testing.B) {
	go main()
	for js.Global().Get("rehearseTake").IsUndefined() {
		runtime.Gosched()
	}
	ready := js.Global().Get("Function").New("events", "take", `
		const lines = rehearseTake(events, take, "win_red", "null").trace.trim().split("\n");
		return JSON.stringify(lines.map((line) => JSON.parse(line)).pop());`)
	events := string(round.Order(round.Colours()).AppendEvents(nil))

	var waits []time.Duration
	for b.Loop() {
		began := time.Now()
		closing := ready.Invoke(events, strconv.Itoa(len(waits))).String()
		waits = append(waits, time.Since(began))
		if strings.Contains(closing, `"fault"`) {
			b.Fatal(closing)
		}
	}
	b.ReportMetric(1000*waits[0].Seconds(), "first-ms")
	slices.Sort(waits)
	b.ReportMetric(1000*waits[len(waits)/2].Seconds(), "median-ms")
	b.ReportMetric(1000*waits[len(waits)*99/100].Seconds(), "p99-ms")
}
