package migrate

import (
	"fmt"

	"example.com/downbeat/internal/engine/dynamic"
)

// Loss is something stored that today's types do not hold.
type Loss struct{ Path, Reason string }

// ledger has one entry for each stored field that lost something, however many values it has.
// A field is known by its type, of which a description has one for each.
type ledger struct {
	counts  map[account]*entry
	entries []*entry
}

type account struct {
	field *dynamic.Type
	// whole says that the field was passed over, and not that some value of it was cut down.
	whole bool
	// lacks names a field that a change asked of this one, which is a struct.
	lacks string
}

type entry struct {
	account
	Loss
	count int
}

func newLedger() ledger {
	return ledger{counts: map[account]*entry{}}
}

// leave notes that a field was passed over, or that it lacks one.
func (l *ledger) leave(field *dynamic.Type, lacks string, explain func() Loss) {
	l.enter(account{field, true, lacks}, explain)
}

// lose notes that one value was cut down.
func (l *ledger) lose(field *dynamic.Type, explain func() Loss) {
	l.enter(account{field: field}, explain)
}

func (l *ledger) enter(a account, explain func() Loss) {
	e := l.counts[a]
	if e == nil {
		e = &entry{account: a, Loss: explain()}
		l.counts[a], l.entries = e, append(l.entries, e)
	}
	e.count++
}

func (l *ledger) losses() (losses []Loss) {
	for _, e := range l.entries {
		if e.whole || e.count == 1 {
			losses = append(losses, e.Loss)
		} else {
			losses = append(losses, Loss{e.Path, fmt.Sprintf("%s (and %d more like it)", e.Reason, e.count-1)})
		}
	}
	return losses
}
