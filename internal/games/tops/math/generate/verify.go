package generate

import (
	"bytes"
	"fmt"
	"strconv"
	"sync"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/games/tops/math/script"
	"example.com/downbeat/internal/support/rawjson"
)

//nolint:gochecknoglobals // memory to reuse, which holds no state
var texts = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// Verify plays a round again from its seed, and names the first value in which
// the two differ. Spacing, the order of keys and extra keys are no difference.
func (b Builder) Verify(found book.Round) error {
	seed, err := seedOf(found.Events)
	if err != nil {
		return err
	}
	round, fits := b.Replay(seed)
	if !fits {
		return fmt.Errorf("event 0: the seed %d gives no round of this mode under these settings", seed)
	}
	text := texts.Get().(*bytes.Buffer) //simvet:ignore only scratch memory
	defer texts.Put(text)               //simvet:ignore the same
	text.Reset()
	text.Write(round.AppendEvents(text.AvailableBuffer()))
	if !bytes.Equal(found.Events, text.Bytes()) {
		if err := compare(found.Events, text.Bytes()); err != nil {
			return err
		}
	}
	if found.Payout != book.Multiple(round.Payout()) {
		return fmt.Errorf("payoutMultiplier is %d, and the rules give %d", found.Payout, round.Payout())
	}
	return nil
}

// seedOf reads only the first event, unless that has no seed in plain digits.
func seedOf(events rawjson.Value) (uint64, error) {
	const mostBytes = 20 // more than a seed has digits
	digits := events.First().Member("seed")
	if seed, err := strconv.ParseUint(string(digits[:min(len(digits), mostBytes)]), 10, 53); err == nil {
		return seed, nil
	}
	round, err := script.ParseEvents(events) //simvet:ignore a float holds a seed exactly
	if err != nil {
		return 0, err
	}
	return round.Seed, nil
}
