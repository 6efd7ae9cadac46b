package book

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"strconv"

	"github.com/go-faster/jx"

	"example.com/downbeat/internal/support/rawjson"
	"example.com/downbeat/internal/support/textfile"
)

// Round is one line of an events file.
type Round struct {
	ID     uint64
	Payout Multiple
	// Events is the game's own account of the round: a JSON list.
	Events []byte
	// Line is the round's place in its file, from 1, and Text that whole line.
	Line int
	Text []byte
}

// Rounds streams a mode's rounds in file order. It stops at the first error,
// which is a [Fault]. To bound memory, goroutines take turns at rounds of over
// 1 MiB: while a loop's body holds one, other readers wait up to 10 s for theirs.
func (m Mode) Rounds() iter.Seq2[Round, error] {
	return func(yield func(Round, error) bool) {
		for line, err := range m.lines() {
			var round Round
			if err == nil {
				round, err = parseRound(line.Keep(), nil)
			}
			if err != nil {
				yield(Round{}, Fault{m.EventsPath, line.Number, err})
				return
			}
			if !yield(round, nil) {
				return
			}
		}
	}
}

// Match visits each of a table's rows with its round's events, until visit
// returns false. It fails at the first round that is not the table's next.
func (m Mode) Match(ctx context.Context, rows []Row, visit func(row Row, events []byte) bool) error {
	position := 0
	for round, err := range m.Rounds() {
		switch {
		case err != nil || ctx.Err() != nil:
			return cmp.Or(err, ctx.Err())
		case position == len(rows) || rows[position].ID != round.ID || rows[position].Payout != round.Payout:
			err := fmt.Errorf("round %d, paying %vx, is not row %d of %s", round.ID, round.Payout, position+1, m.TablePath)
			return Fault{m.EventsPath, round.Line, err}
		case !visit(rows[position], round.Events):
			return nil
		}
		position++
	}
	if position < len(rows) {
		return m.endsEarly(position, len(rows))
	}
	return nil
}

func (m Mode) endsEarly(rounds, rows int) error {
	return Fault{m.EventsPath, 0, fmt.Errorf("it ends after %d rounds, and %s has %d rows", rounds, m.TablePath, rows)}
}

// lines streams the events file unparsed. An error ends it.
func (m Mode) lines() iter.Seq2[textfile.Line, error] { return readLines(m.EventsPath, unpack) }

// parseRound checks the JSON of the whole line, and copies none of it. Visit, if set, is shown each top-level member.
func parseRound(line textfile.Line, visit func(key []byte, value rawjson.Value)) (Round, error) {
	var id, payout, events rawjson.Value
	err := rawjson.Members(line.Text, func(key []byte, value rawjson.Value) {
		if visit != nil {
			visit(key, value)
		}
		switch string(key) {
		case "id":
			id = value
		case "payoutMultiplier":
			payout = value
		case "events":
			events = value
		}
	})
	if err != nil {
		return Round{}, fmt.Errorf("not the JSON of one round: %.200w", err)
	}
	if id == nil || payout == nil || events.Type() != jx.Array {
		return Round{}, errors.New("a round needs an id, a payoutMultiplier and a list of events")
	}
	number, numberErr := wholeNumber("id", id)
	hundredths, hundredthsErr := wholeNumber("payoutMultiplier", payout)
	return Round{number, Multiple(hundredths), events, line.Number, line.Text}, cmp.Or(numberErr, hundredthsErr)
}

func wholeNumber(key string, value []byte) (uint64, error) {
	digits := string(value[:min(len(value), 40)]) // twice what 64 bits can take
	number, err := strconv.ParseUint(digits, 10, 64)
	if err != nil {
		return 0, fmt.Errorf("%s is %q, and must be a whole number of at most 64 bits, in plain digits", key, digits)
	}
	return number, nil
}

// AppendJSON appends the round as a line of an events file, less the newline.
func (r Round) AppendJSON(dst []byte) []byte {
	dst = strconv.AppendUint(append(dst, `{"id":`...), r.ID, 10)
	dst = strconv.AppendUint(append(dst, `,"payoutMultiplier":`...), uint64(r.Payout), 10)
	return append(append(append(dst, `,"events":`...), r.Events...), '}')
}
