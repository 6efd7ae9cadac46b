package book_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"example.com/downbeat/book"
)

// modeOf returns a mode with this table and these rounds.
func modeOf(t *testing.T, table, rounds string) book.Mode {
	t.Helper()
	dir := folderWith(t, "w.csv", table)
	if err := os.WriteFile(filepath.Join(dir, "e.zst"), []byte(pack(rounds)), 0o644); err != nil {
		t.Fatal(err)
	}
	index, err := book.ReadIndex(dir)
	if err != nil {
		t.Fatal(err)
	}
	return index[0]
}

// longRounds returns a mode whose rounds each have one event: a string of 2 MiB, all of the round's id.
func longRounds(t *testing.T) book.Mode {
	var table, rounds strings.Builder
	for id := range 4 {
		fmt.Fprintf(&table, "%d,1,0\n", id)
		fmt.Fprintf(&rounds, `{"id":%d,"payoutMultiplier":0,"events":["%s"]}`+"\n", id, strings.Repeat(fmt.Sprint(id), 2<<20))
	}
	return modeOf(t, table.String(), rounds.String())
}

func TestALongLineIsNotCopied(t *testing.T) {
	const bulkBytes = 15 << 20
	const mostBytes = 3 * bulkBytes // the line, its growing, and the decompressor's window
	digits := strings.Repeat("1", bulkBytes)
	for name, c := range map[string]struct{ round, fault string }{
		"events":         {`{"id":1,"payoutMultiplier":0,"events":[` + digits + `]}`, ""},
		"an escaped key": {`{"id":1,"payoutMultiplier":0,"events":[],"` + strings.Repeat(`a\n`, bulkBytes/3) + `":0}`, ""},
		"an id":          {`{"id":` + digits + `,"payoutMultiplier":0,"events":[]}`, "must be a whole number"},
		"nesting":        {`{"id":1,"payoutMultiplier":0,"events":` + strings.Repeat("[", bulkBytes), "not the JSON"},
	} {
		mode := modeOf(t, "1,1,0\n", c.round)
		for reader, read := range map[string]func() error{
			"Verify": func() error {
				_, err := mode.Verify(t.Context(), book.VerifyOptions{})
				return err
			},
			"Match": func() error {
				return mode.Match(t.Context(), []book.Row{{ID: 1}}, func(book.Row, []byte) bool { return true })
			},
		} {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			err := read()
			runtime.ReadMemStats(&after)
			if allocated := after.TotalAlloc - before.TotalAlloc; allocated > mostBytes {
				t.Errorf("%s with the bulk in %s allocated %d MiB", reader, name, allocated>>20)
			}
			if (err == nil) != (c.fault == "") || !strings.Contains(fmt.Sprint(err), c.fault) {
				t.Errorf("%s with the bulk in %s: %v", reader, name, err)
			}
		}
	}
}

func TestLongRoundsAreHeldOneAtATime(t *testing.T) {
	mode := longRounds(t)
	var held, checked atomic.Int32
	check := func(book.Round) error {
		checked.Add(1)
		count := held.Add(1)
		defer held.Add(-1)
		runtime.GC() // a while, in which other workers run
		if count > 1 {
			return fmt.Errorf("%d rounds are held at once", count)
		}
		return nil
	}
	var readers sync.WaitGroup
	for range 4 {
		readers.Go(func() {
			if rounds, err := mode.Verify(t.Context(), book.VerifyOptions{Check: check}); rounds != 4 || err != nil {
				t.Errorf("%d rounds, %v", rounds, err)
			}
		})
	}
	readers.Wait()
	if checked.Load() != 16 {
		t.Errorf("%d rounds were checked", checked.Load())
	}
}

func TestALongRoundMayBeKept(t *testing.T) {
	var kept []book.Round
	for round, err := range longRounds(t).Rounds() {
		if err != nil {
			t.Fatal(err)
		}
		kept = append(kept, round)
	}
	for id := range 4 {
		if bytes.Count(kept[id].Events, fmt.Append(nil, id)) != 2<<20 {
			t.Errorf("round %d has become %.20s", id, kept[id].Events)
		}
	}
}
