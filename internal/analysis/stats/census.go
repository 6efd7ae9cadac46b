package stats

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"

	"example.com/downbeat/book"
)

// Inquiry is a mode, with what its game and its designer can tell of it. All but Files may
// be left out. The functions are called from several goroutines.
type Inquiry struct {
	Files book.Mode
	// Check holds a round to the game's rules.
	Check func(book.Round) error
	// KindOf sorts wins by what KindName names.
	KindOf   func(mode string, events []byte) string
	KindName string
	// Built returns the most that a round built, won or not.
	Built func(events []byte) book.Multiple
	// Bands are those that the mode was designed with.
	Bands   []book.Band
	Targets book.Targets
}

// Census answers an inquiry from rounds that something else is reading, so that one pass serves both.
type Census struct {
	inquiry   Inquiry
	selectors []func(book.Round) bool // for each group
	mode      Mode

	mutex  sync.Mutex
	kinds  map[string]tally
	groups []tally
	built  map[book.Multiple]reach
}

// NewCensus fails only on a group that selects by nothing.
func NewCensus(inquiry Inquiry) (*Census, error) {
	if inquiry.Built == nil {
		inquiry.Built = inquiry.Targets.Built
	}
	c := &Census{inquiry: inquiry, kinds: map[string]tally{}, built: map[book.Multiple]reach{}}
	for _, group := range inquiry.Targets.Groups {
		has, err := group.Selector()
		if err != nil {
			return nil, fmt.Errorf("mode %s: group %q: %w", inquiry.Files.Name, group.Name, err)
		}
		c.selectors, c.groups = append(c.selectors, has), append(c.groups, tally{})
	}
	return c, nil
}

// Start takes the mode's table, and returns the function to be given each round, from any goroutine.
// Only that function keeps the table.
func (c *Census) Start(rows []book.Row) func(book.Round) {
	c.mode = describe(c.inquiry.Files, rows)
	table := byID(rows)
	return func(round book.Round) {
		if i, found := table.find(round.ID); found && table[i].Weight > 0 {
			c.count(table[i], round)
		}
	}
}

func (c *Census) count(row book.Row, round book.Round) {
	q, one := c.inquiry, tallyOf(row)
	if q.KindOf != nil && row.Payout > 0 {
		kind := cmp.Or(q.KindOf(q.Files.Name, round.Events), "Other")
		c.locked(func() { c.kinds[kind] = c.kinds[kind].plus(one) })
	}
	if q.Built != nil {
		built := q.Built(round.Events)
		c.locked(func() { c.built[built] = c.built[built].plus(reachOf(row)) })
	}
	for i, has := range c.selectors {
		if has(round) {
			c.locked(func() { c.groups[i] = c.groups[i].plus(one) })
		}
	}
}

func (c *Census) locked(change func()) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	change()
}

// Mode returns the figures. Files that are not sound get only their table's, and meet no target.
func (c *Census) Mode(sound bool) Mode {
	m, q := c.mode, c.inquiry
	if !sound {
		return m
	}
	m.KindName, m.Bands = q.KindName, m.bands(q.Bands)
	for kind, sum := range c.kinds {
		m.Kinds = append(m.Kinds, m.part(kind, sum))
	}
	slices.SortFunc(m.Kinds, func(a, b Part) int { return cmp.Or(cmp.Compare(b.weight, a.weight), cmp.Compare(a.Name, b.Name)) })
	for i, group := range q.Targets.Groups {
		m.Groups = append(m.Groups, groupOf(m.part(group.Name, c.groups[i]), group))
	}
	if q.Built != nil {
		m.Built = builtOf(c.built)
	}
	m.Goals, m.riskStars = m.goals(q.Targets), q.Targets.RiskStars
	return m
}

// Read verifies the mode, and takes its census on the way. Files that are not sound are an error.
func (q Inquiry) Read(ctx context.Context, progress func(rounds int)) (Mode, error) {
	rows, err := q.Files.ReadTable()
	if err != nil {
		return Mode{}, err
	}
	return q.read(ctx, rows, progress, func(book.Round) {})
}

func (q Inquiry) read(ctx context.Context, rows []book.Row, progress func(rounds int), visit func(book.Round)) (Mode, error) {
	census, err := NewCensus(q)
	if err != nil {
		return Mode{}, err
	}
	count := census.Start(rows)
	_, err = q.Files.Verify(ctx, book.VerifyOptions{Progress: progress, Check: func(round book.Round) error {
		count(round)
		visit(round)
		if q.Check == nil {
			return nil
		}
		return q.Check(round)
	}})
	if faults, several := err.(interface{ Unwrap() []error }); several {
		err = faults.Unwrap()[0] // "book verify" lists the rest
	}
	return census.Mode(err == nil), err
}

// sortedRows is a table in the order of its ids.
type sortedRows []book.Row

func byID(rows []book.Row) sortedRows {
	order := func(a, b book.Row) int { return cmp.Compare(a.ID, b.ID) }
	if slices.IsSortedFunc(rows, order) {
		return rows
	}
	return slices.SortedFunc(slices.Values(rows), order)
}

func (rows sortedRows) find(id uint64) (int, bool) {
	return slices.BinarySearchFunc(rows, id, func(row book.Row, id uint64) int { return cmp.Compare(row.ID, id) })
}
