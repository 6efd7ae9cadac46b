package generate

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"github.com/valyala/fastjson"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/tops/script"
)

//nolint:gochecknoglobals // memory to reuse, which holds no state
var (
	texts   = sync.Pool{New: func() any { return new(bytes.Buffer) }}
	parsers fastjson.ParserPool
)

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

// seedOf parses no more of a round that is written our way than its start.
func seedOf(events []byte) (uint64, error) {
	if rest, ours := bytes.CutPrefix(events, []byte(script.LaunchStart)); ours {
		digits, _, _ := bytes.Cut(rest, []byte(","))
		if seed, err := strconv.ParseUint(string(digits), 10, 53); err == nil {
			return seed, nil
		}
	}
	round, err := script.ParseEvents(events)
	if err != nil {
		return 0, err
	}
	return round.Seed, nil
}

//simvet:ignore its pool is only scratch memory
func compare(foundText, wantedText []byte) error {
	if len(foundText) > script.MaxBytes {
		return fmt.Errorf("a round may be at most %d MiB", script.MaxBytes>>20)
	}
	foundParser, wantedParser := parsers.Get(), parsers.Get()
	defer parsers.Put(foundParser)
	defer parsers.Put(wantedParser)
	foundList, foundErr := foundParser.ParseBytes(foundText)
	wantedList, wantedErr := wantedParser.ParseBytes(wantedText)
	if err := errors.Join(foundErr, wantedErr); err != nil {
		return fmt.Errorf("%.200w", err)
	}
	found, wanted := foundList.GetArray(), wantedList.GetArray()
	for i := range min(len(found), len(wanted)) {
		if path, is, should := difference(found[i], wanted[i]); should != nil {
			return fmt.Errorf("event %d: %s is %.60s, and the rules give %s", i, cmp.Or(strings.TrimPrefix(path, "."), "it"), shown(is), should)
		}
	}
	if len(found) != len(wanted) {
		return fmt.Errorf("it has %d events, and the rules give %d", len(found), len(wanted))
	}
	return nil
}

// difference returns the first place at which found lacks what is wanted, and
// the two values there. If there is none, should is nil.
func difference(found, wanted *fastjson.Value) (path string, is, should *fastjson.Value) {
	if found == nil || found.Type() != wanted.Type() || len(found.GetArray()) != len(wanted.GetArray()) {
		return "", found, wanted
	}
	switch wanted.Type() {
	case fastjson.TypeObject:
		wanted.GetObject().Visit(func(key []byte, member *fastjson.Value) {
			if should == nil {
				if path, is, should = difference(found.Get(string(key)), member); should != nil {
					path = "." + string(key) + path
				}
			}
		})
	case fastjson.TypeArray:
		for i, item := range wanted.GetArray() {
			if path, is, should = difference(found.GetArray()[i], item); should != nil {
				return fmt.Sprintf("[%d]%s", i, path), is, should
			}
		}
	default:
		if found.GetFloat64() != wanted.GetFloat64() || !bytes.Equal(found.GetStringBytes(), wanted.GetStringBytes()) { //simvet:ignore it only compares
			return "", found, wanted
		}
	}
	return path, is, should
}

func shown(value *fastjson.Value) string {
	if value == nil {
		return "missing"
	}
	return value.String()
}
