package script

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"example.com/downbeat/internal/support/rawjson"
)

// Parse reads a round as a book holds it, or in the two-top form. An error
// names the event, by its position from 0, and the cause.
func Parse(text []byte) (*Round, error) {
	return decode("the round", text, readRound)
}

func readRound(whole value) (*Round, error) {
	root := whole.object("events", "payoutMultiplier", "multiplier", "seed", "opponent")
	events := root.key("events").list(1, MaxEvents)
	var round *Round
	var payout Hundredths
	var err error
	launches := string(events[0].data.Member("type").Name()) == "Launch"
	if !launches && (root.key("multiplier").present() || !root.key("payoutMultiplier").present()) {
		payout = root.key("multiplier").multiplier()
		round, err = readTwoTop(root, events)
	} else {
		payout = Hundredths(root.key("payoutMultiplier").whole(100 * maxMultiplier))
		round, err = readEvents(events)
	}
	if err != nil {
		return nil, err
	}
	if last := round.Beats[len(round.Beats)-1]; last.Multiplier != payout {
		return nil, fmt.Errorf("event %d: the multiplier ends on %vx, but the round pays %vx",
			last.Event, last.Multiplier, payout)
	}
	return round, nil
}

// ParseEvents reads a round from its list of events, which is all that a
// server gives a browser.
func ParseEvents(text []byte) (*Round, error) {
	return decode("events", text, func(root value) (*Round, error) { return readEvents(root.list(1, MaxEvents)) })
}

func decode(name string, text []byte, read func(root value) (*Round, error)) (*Round, error) {
	if len(text) > MaxBytes {
		return nil, fmt.Errorf("a round may be at most %d MiB", MaxBytes>>20)
	}
	data, err := rawjson.Parse(text)
	if err == nil {
		return read(value{label{name, noItem}, data, new(error)})
	}
	// The standard library is slower, but can say where the fault is.
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(text, new(struct{}))); ok {
		return nil, fmt.Errorf("line %d: not the JSON of one round: %w",
			1+bytes.Count(text[:max(syntax.Offset-1, 0)], []byte("\n")), syntax)
	}
	return nil, err
}

// eachEvent stops at the first fault, and says which event holds it.
func eachEvent(events []value, keys []string, read func(position int, event object)) error {
	fault := events[0].fault
	if *fault != nil {
		return *fault // in the round itself, before any event
	}
	for position, event := range events {
		event.label = label{"the event", noItem}
		read(position, event.object(keys...))
		if *fault != nil {
			return fmt.Errorf("event %d: %w", position, *fault)
		}
	}
	return nil
}

func readEvents(events []value) (*Round, error) {
	round := Round{Beats: make([]Beat, 0, len(events)-1)}
	keys := []string{
		"type", "seed", "time", "tops", "tiers", "rpm", "energy", "combo",
		"outcome", "victim", "finisher", "multiplierAfter",
	}
	err := eachEvent(events, keys, func(position int, event object) {
		if position == 0 {
			round.readLaunch(event)
			return
		}
		top := func(v value) uint8 { return uint8(v.whole(int64(len(round.Tops) - 1))) }
		beat := readBeat(position, event)
		if beat.Kind == Death {
			victim := top(event.key("victim"))
			beat.Tops = [2]uint8{victim, victim}
		} else {
			beat.Tops = pairOf(event.key("tops"), top)
			beat.Tiers = pairOf(event.key("tiers"), func(v value) Tier { return oneOf(v, Tiers) })
			beat.RPM = pairOf(event.key("rpm"), value.meter)
			energy, combo := event.key("energy"), event.key("combo")
			if energy.present() {
				beat.Metered, beat.Energy = true, pairOf(energy, value.meter)
			}
			if combo.present() {
				beat.Metered, beat.Combo = true, pairOf(combo, value.meter)
			}
		}
		round.Beats = append(round.Beats, beat)
	})
	if err != nil {
		return nil, err
	}
	return &round, round.check()
}

func (r *Round) readLaunch(event object) {
	if kind := event.key("type"); string(kind.data.Name()) != "Launch" {
		kind.refuse("Launch")
	}
	r.Seed = uint64(event.key("seed").whole(MaxSeed))
	for _, item := range event.key("tops").list(2, MaxTops) {
		top := item.object("archetype", "rpm")
		r.Tops = append(r.Tops, Top{oneOf(top.key("archetype"), Archetypes), top.key("rpm").meter()})
	}
}

// readBeat reads what the two forms have in common.
func readBeat(position int, event object) Beat {
	beat := Beat{
		Event:      int32(position),
		Kind:       oneOf(event.key("type"), Death+1),
		Time:       event.key("time").time(),
		Multiplier: event.key("multiplierAfter").multiplier(),
	}
	if beat.Kind == Death {
		beat.Finisher = oneOf(event.key("finisher"), Finishers)
	} else {
		beat.Outcome = oneOf(event.key("outcome"), Outcomes)
	}
	return beat
}
