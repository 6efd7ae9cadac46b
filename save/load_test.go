package save_test

import (
	"fmt"
	"math"
	"testing"

	"example.com/downbeat/fix"
	"example.com/downbeat/save"
	"example.com/downbeat/sim"
)

func gameOf[State any](version int, changes ...sim.Change) sim.Game[bool, State, bool, bool] {
	return sim.Game[bool, State, bool, bool]{Name: "test", Version: version, Changes: changes}
}

func worldOf[State any](version int, state State) *sim.World[bool, State, bool, bool] {
	game := gameOf[State](version)
	game.Init = func(s *State, _ *sim.Tick[bool, bool, bool]) { *s = state }
	return must(game.Start(false, 1, 1))
}

// reload saves a state at version 1, and loads it at version 3.
func reload[Now, Old any](old Old, changes ...sim.Change) (now Now, losses []save.Loss, err error) {
	world, losses, err := save.Load(gameOf[Now](3, changes...), false, saved(worldOf(1, old)))
	if err != nil {
		return now, nil, err
	}
	return *world.State(), losses, nil
}

// outcome is what reload gives, as text.
func outcome[Now, Old any](old Old, changes ...sim.Change) string {
	now, losses, err := reload[Now](old, changes...)
	if err != nil {
		return err.Error()
	}
	return fmt.Sprintf("%+v %v", now, losses)
}

type (
	a      struct{ A int32 }
	b      struct{ B int32 }
	c      struct{ C int32 }
	ab     struct{ A, B int32 }
	ba     struct{ B, A int32 }
	ac     struct{ A, C int32 }
	aFix   struct{ A fix.Num }
	hidden struct{ a int32 }
	cases  map[string][2]string
)

func (all cases) check(t *testing.T) {
	for name, c := range all {
		if c[0] != c[1] {
			t.Errorf("%s:\n got %s\nwant %s", name, c[0], c[1])
		}
	}
}

func poolOf[T any](entities ...T) (pool sim.Pool[T]) {
	for _, entity := range entities {
		pool.Add(entity)
	}
	return pool
}

func TestTheseChangesNeedNoNotice(t *testing.T) {
	cases{
		"a new field":          {outcome[ab](a{1}), "{A:1 B:0} []"},
		"another order":        {outcome[ba](ab{1, 2}), "{B:2 A:1} []"},
		"an unexported field":  {outcome[hidden](hidden{1}), "{a:1} []"},
		"a wider integer":      {outcome[[]int64]([]int8{-128, 127}), "[-128 127] []"},
		"a narrower that fits": {outcome[[]uint8]([]int64{0, 255}), "[0 255] []"},
		"a longer array":       {outcome[[3]int16]([2]int16{1, -2}), "[1 -2 0] []"},
		"an array to a slice":  {outcome[[]string]([2]string{"x", "y"}), "[x y] []"},
		"a slice to an array":  {outcome[[2]bool]([]bool{true}), "[true false] []"},
		"a pool's entity":      {outcome[sim.Pool[ab]](poolOf(b{4})), "{[{1 {0 4}}] []} []"},
		"a type within itself": {outcome[chain](chain{[]chain{{}, {}}}), "{Next:[{Next:[]} {Next:[]}]} []"},
	}.check(t)
}

func TestEveryLossIsReported(t *testing.T) {
	const undeclared = ", and no conversion is declared]"
	cases{
		"a dropped field":     {outcome[[]a]([]ab{{1, 2}, {3, 4}}), "[{A:1} {A:3}] [State[].B: the field is gone]"},
		"one in a pool":       {outcome[sim.Pool[a]](poolOf(ab{1, 2})), "{[{1 {1}}] []} [State[].B: the field is gone]"},
		"an unnoticed rename": {outcome[b](a{1}), "{B:0} [State.A: the field is gone]"},
		"large numbers": {
			outcome[[]int8]([]int32{1, 128, -129}), "[1 127 -128] [State[1]: 128 does not fit int8, and is now 127 (and 1 more like it)]",
		},
		"a negative number": {outcome[uint64](int8(-1)), "0 [State: -1 does not fit uint64, and is now 0]"},
		"the top bit": {
			outcome[int64](uint64(math.MaxInt64 + 1)),
			"9223372036854775807 [State: 9223372036854775808 does not fit int64, and is now 9223372036854775807]",
		},
		"a shorter array":     {outcome[[1]uint8]([3]uint8{1, 2, 3}), "[1] [State: it had 3 elements, and now holds the first 1]"},
		"one of structs":      {outcome[[1]a]([]a{{1}, {2}}), "[{A:1}] [State: it had 2 elements, and now holds the first 1]"},
		"an integer to a fix": {outcome[aFix](a{1}), "{A:0} [State.A: it was int32 and is now fix.Num" + undeclared},
		"a fix to an integer": {outcome[a](aFix{fix.Int(1)}), "{A:0} [State.A: it was fix.Num and is now int32" + undeclared},
		"a boolean to a byte": {outcome[[]uint8]([]bool{true}), "[0] [State[]: it was bool and is now uint8" + undeclared},
		"a pool to a slice":   {outcome[[]bool](poolOf(true)), "[] [State: it was pool and is now []bool" + undeclared},
		"a name given anew":   {outcome[a](a{1}, sim.Added[a](2, "A")), "{A:0} [State.A: the field is gone]"},
	}.check(t)
}

func TestADeclaredChangeLosesNothing(t *testing.T) {
	double := func(n int32) int32 { return 2 * n }
	swap := func(version int) []sim.Change {
		return []sim.Change{sim.Renamed[ab](version, "A", "T"), sim.Renamed[ab](version, "B", "A"), sim.Renamed[ab](version, "T", "B")}
	}
	cases{
		"a rename":                {outcome[[]b]([]a{{1}}, sim.Renamed[b](2, "A", "B")), "[{B:1}] []"},
		"two in turn":             {outcome[c](a{1}, sim.Renamed[c](2, "A", "B"), sim.Renamed[c](3, "B", "C")), "{C:1} []"},
		"one later in a version":  {outcome[b](a{1}, sim.Renamed[b](1, "A", "B")), "{B:1} []"},
		"one that the save has":   {outcome[ab](ab{1, 2}, sim.Renamed[ab](1, "A", "B"), sim.Added[ab](1, "A")), "{A:1 B:2} []"},
		"a name that is reused":   {outcome[ab](a{1}, sim.Renamed[ab](2, "A", "B"), sim.Added[ab](2, "A")), "{A:0 B:1} []"},
		"a name that is passed":   {outcome[ab](ac{1, 2}, sim.Renamed[ab](1, "A", "B"), sim.Renamed[ab](1, "C", "A")), "{A:2 B:1} []"},
		"an exchange":             {outcome[ab](ab{1, 2}, swap(2)...), "{A:2 B:1} []"},
		"one that the save is of": {outcome[ab](ab{1, 2}, swap(1)...), "{A:1 B:2} []"},
		"a removal":               {outcome[a](ab{1, 2}, sim.Removed[a](2, "B")), "{A:1} []"},
		"a new type":              {outcome[aFix](a{3}, sim.Converted[aFix](2, "A", func(n int32) fix.Num { return fix.Int(int(n)) })), "{A:3} []"},
		"only later units": {
			outcome[a](a{1}, sim.Converted[a](1, "A", double), sim.Converted[a](2, "A", double), sim.Converted[a](3, "A", double)), "{A:4} []",
		},
		"a conversion and a rename": {outcome[b](a{1}, sim.Converted[b](2, "A", double), sim.Renamed[b](3, "A", "B")), "{B:2} []"},
		"two fields joined": {
			outcome[c](ab{1, 2}, sim.Derived[c](2, func(old ab, now *struct{ C int32 }) { now.C = old.A + old.B }), sim.Removed[c](2, "A", "B")), "{C:3} []",
		},
	}.check(t)
}

// A player who skips a release must end up as one who did not.
func TestChangesAreMadeInOrder(t *testing.T) {
	type (
		team[Member any] struct {
			All []Member
			C   int32
		}
		pooled struct {
			Squad sim.Pool[b]
			C     int32
		}
	)
	tenfold := func(n int32) int32 { return 10 * n }
	three, copied := sim.Derived[ab](2, func(_ struct{}, now *b) { now.B = 3 }), sim.Derived[ab](2, func(old a, now *b) { now.B = old.A })
	sum := func(old struct{ All []struct{ B int32 } }, now *c) {
		for _, member := range old.All {
			now.C += member.B
		}
	}
	ofA, ofB := team[a]{All: []a{{3}, {4}}}, team[b]{All: []b{{3}, {4}}}
	cases{
		"a default, and then its unit": {outcome[ab](a{1}, three, sim.Converted[ab](3, "B", tenfold)), "{A:1 B:30} []"},
		"a default, and then its name": {
			outcome[ac](a{1}, sim.Derived[ac](2, func(_ struct{}, now *b) { now.B = 3 }), sim.Renamed[ac](3, "B", "C")), "{A:1 C:3} []",
		},
		"one derived from another":    {outcome[ab](a{1}, three, sim.Derived[ab](3, func(old b, now *a) { now.A = old.B + 1 })), "{A:4 B:3} []"},
		"a copy, and then its source": {outcome[ab](a{5}, copied, sim.Converted[ab](3, "A", tenfold)), "{A:50 B:5} []"},
		"one from a later field":      {outcome[ab](struct{}{}, sim.Added[ab](2, "A"), copied), "{A:0 B:0} []"},
		"an inner name, and then a sum": {
			outcome[team[b]](ofA, sim.Renamed[b](2, "A", "B"), sim.Derived[team[b]](3, sum)), "{All:[{B:3} {B:4}] C:7} []",
		},
		"an inner unit, and then a sum": {
			outcome[team[b]](ofB, sim.Converted[b](2, "B", tenfold), sim.Derived[team[b]](3, sum)), "{All:[{B:30} {B:40}] C:70} []",
		},
		"a sum, and then an inner unit": {
			outcome[team[b]](ofB, sim.Derived[team[b]](2, sum), sim.Converted[b](3, "B", tenfold)), "{All:[{B:30} {B:40}] C:7} []",
		},
		"a sum over a pool that is later renamed": {
			outcome[pooled](struct{ All sim.Pool[a] }{poolOf(a{3})}, sim.Renamed[b](2, "A", "B"),
				sim.Derived[pooled](2, func(old struct{ All sim.Pool[struct{ B int32 }] }, now *c) {
					for _, member := range old.All.All() {
						now.C += member.B
					}
				}), sim.Renamed[pooled](3, "All", "Squad")), "{Squad:{[{1 {3}}] []} C:3} []",
		},
		"a move of the game's own structs, and then their unit": {
			outcome[team[b]](struct{ Old []b }{[]b{{3}}},
				sim.Derived[team[b]](2, func(old struct{ Old []b }, now *struct{ All []b }) { now.All = old.Old }),
				sim.Removed[team[b]](2, "Old"), sim.Converted[b](3, "B", tenfold)), "{All:[{B:30}] C:0} []",
		},
	}.check(t)
}

func TestDerivingHidesNoLoss(t *testing.T) {
	cases{
		"a field that it read has gone": {
			outcome[c](a{7}, sim.Derived[c](2, func(old a, now *struct{ C int32 }) { now.C = old.A })), "{C:7} [State.A: the field is gone]",
		},
		"a slip in a name": {
			outcome[ab](a{7}, sim.Derived[ab](2, func(old c, now *b) { now.B = old.C })),
			"{A:7 B:0} [State.C: the change of version 2 reads it, and there was no such field]",
		},
		"a slip in a type": {
			outcome[ab](a{7}, sim.Derived[ab](2, func(old aFix, now *b) { now.B = int32(old.A.Floor()) })),
			"{A:7 B:0} [State.A: it was int32 and is now fix.Num, and no conversion is declared]",
		},
	}.check(t)
}

func TestAFaultyFormerIsNamed(t *testing.T) {
	game := gameOf[ab](2)
	early := game.At(1)
	game.Changes = []sim.Change{sim.Added[ab](2, "B")}
	for want, former := range map[string]sim.Former{
		"the game's Former[0] lacks its Changes: call At once they are set": early,
		"the game's Version is only 2, and Former[0] is version 5":          game.At(5),
	} {
		game.Former = []sim.Former{former}
		if _, err := game.Start(false, 1, 1); err == nil || err.Error() != "sim: "+want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAFaultyChangeIsNamed(t *testing.T) {
	cases{
		"no such field":   {outcome[a](a{}, sim.Added[a](2, "Z")), `the game's Changes[0]: save_test.a has no field "Z"`},
		"not removed":     {outcome[a](a{}, sim.Removed[a](2, "A")), `the game's Changes[0]: save_test.a still has the field "A"`},
		"another struct":  {outcome[a](a{}, sim.Added[b](2, "B")), "the game's Changes[0] is to save_test.b, which none of its types holds"},
		"no field to set": {outcome[a](a{}, sim.Derived[a](2, func(struct{}, *b) {})), `the game's Changes[0]: save_test.a has no field "B"`},
		"the whole struct": {
			outcome[a](a{}, sim.Derived[a](2, func(struct{}, *a) {})),
			"the game's Changes[0]: save_test.a will go on changing: in its place, give a struct of only the fields that are read or set",
		},
		"too late": {outcome[a](a{}, sim.Added[a](4, "A")), "the game's Version is only 3, and Changes[0] is of version 4"},
		"out of order": {
			outcome[ab](a{}, sim.Added[ab](3, "A"), sim.Added[ab](2, "B")),
			"the game's Changes[1] is of version 2 and follows one of 3: list the oldest first",
		},
		"a panic": {
			outcome[[]a]([]a{{1}, {0}}, sim.Converted[a](2, "A", func(n int32) int32 { return 1 / n })),
			"the save cannot be loaded: at State[1], the change of version 2 panicked: runtime error: integer divide by zero",
		},
		"too narrow a former type": {
			outcome[a](a{300}, sim.Converted[a](2, "A", func(n uint8) int32 { return int32(n) })),
			"{A:255} [State.A: 300 does not fit uint8, and is now 255]",
		},
	}.check(t)
}
