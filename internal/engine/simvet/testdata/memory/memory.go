package memory

import (
	"example.com/downbeat/parts"
	"reflect"
	"slices"

	"example.com/downbeat/sim"
)

type Setup struct {
	Gravity int32
	Loot    []int32
	Boss    Unit
	Rope    parts.Rope
	Spawns  sim.Pool[int32]
}

type Unit struct {
	HP   int32
	Path []int32
}

type State struct {
	A, B, Roomy []int32
	Boss        Unit
	Fixed       [3]int32
	Rows        [][]int32
	Units       []Unit
	Pool, Ghost sim.Pool[Unit]
}

type Tick = sim.Tick[Setup, int32, int32]

// Other is known for a State only by its game.
type Other struct{ Marks []int32 }

var (
	_     sim.Game[Setup, Other, int32, int32]
	table = []int32{1}
)

func (o *Other) unmarked() bool { return o.Marks == nil } // want "whether Other.Marks is nil"

func asks(s *State, t *Tick) {
	_ = s.A == nil       // want "whether State.A is nil"
	_ = nil != s.Rows[0] // want `whether State.Rows\[\] is nil`
	for _, u := range s.Units {
		path := u.Path
		_ = path == nil // want "whether Unit.Path is nil"
	}
	_ = reflect.DeepEqual(s.A, t.Setup.Loot)    // want "whether State.A is nil"
	_ = reflect.DeepEqual(&s.Units[0], &Unit{}) // want "whether Unit.Path is nil"
	s.A = s.A[:len(s.A)+1]                      // want "spare capacity of State.A"
	s.A = append(s.A, 1)
	_ = cap(s.A) // want "spare capacity of State.A"
}

func (s *State) spawn()   { s.recruit() }
func (s *State) recruit() { s.Units = append(s.Units, Unit{}) }
func (u *Unit) hurt()     { u.HP-- }

func (u *Unit) retrace() {
	first := &u.Path[0]
	u.Path = append(u.Path, 1)
	*first = 0 // want "first was taken from Unit.Path before an append"
}

func holds(s *State, _ *Tick) {
	for i := range s.Units {
		u := &s.Units[i]
		s.Units = append(s.Units, Unit{})
		u.HP-- // want "u was taken from State.Units before an append"
	}
	first := &s.Units[0]
	for range 3 {
		first.HP-- // want "first was taken from State.Units"
		s.spawn()
	}
	s.B = append(s.B, 0)
	last := &s.B[len(s.B)-1]
	s.B = append(s.B, 0)
	*last = 1 // want "last was taken from State.B"
	view := s.A[1:]
	s.A = slices.Insert(s.A, 0, 1)
	view[0] = 1 // want "view was taken from State.A"
}

func forks(s *State, _ *Tick) {
	s.B = append(s.A, 1) // want "s.B shares memory with State.A only if"
	s.A = append(s.A, 2)
	longer := append(s.Boss.Path, 1) // want "longer shares memory with Unit.Path only if"
	longer[0]++
}

func writesToTheSetup(s *State, t *Tick) {
	t.Setup.Gravity++ // want "writes to Setup.Gravity"
	s.A = t.Setup.Loot
	s.A[0]-- // want "writes through State.A, which may share memory with Setup.Loot"
	boss := t.Setup.Boss
	slices.Sort(boss.Path) // want "writes to Setup.Boss.Path"
	s.Boss = boss
	s.Boss.Path[0]++                  // want "writes through State.Boss, which may share memory with Setup.Boss"
	s.B = append(t.Setup.Loot[:1], 1) // want "writes to Setup.Loot"
	s.B = table
	s.B[0] = 1 // want "package variable table"
}

func (s *State) loot(t *Tick)  { s.A = t.Setup.Loot }
func (s *State) spend(_ *Tick) { s.A[0]-- }
func (s *State) keep(_ *Tick)  { s.A = slices.Clone(s.A) }

func writesInAnotherFunction(s *State, t *Tick) {
	s.loot(t)
	s.A[0]-- // want "writes through State.A, which may share memory with Setup.Loot"
	s.A = t.Setup.Loot
	s.spend(t) // want "writes through State.A"
	s.keep(t)
	s.spend(t)
}

var unsoundOrder = []sim.Step[Setup, State, int32, int32]{
	{"loot", func(s *State, t *Tick) { s.loot(t) }},
	{Name: "spend", Run: (*State).spend}, // want "writes through State.A"
}

func (s *State) respawn(t *Tick) {
	if t.Number == 62 {
		s.A = table
	}
}

var unsoundKit = []sim.Step[Setup, State, int32, int32]{
	{Name: "respawn", Run: (*State).respawn},
	{Name: "spend", Run: (*State).spend}, // want "writes through State.A, which may share memory with the package variable table"
}

var soundOrder = []sim.Step[Setup, State, int32, int32]{
	{Name: "spend", Run: (*State).spend},
	{Name: "loot", Run: (*State).loot},
	{Name: "keep", Run: (*State).keep},
	{Name: "look", Run: func(s *State, t *Tick) {
		s.A = t.Setup.Loot
		s.A = slices.Clone(s.A)
	}},
	{Name: "spend again", Run: (*State).spend},
}

func borrowsSoundly(s *State, t *Tick) {
	if t.Number == 1 {
		s.A, s.B = t.Setup.Loot, table
		return
	}
	s.A[0]++
	s.B[0]++
	s.A = append(t.Setup.Loot, 1)
	s.A = append(t.Setup.Loot[:1:1], 1)
	loot := t.Setup.Loot
	loot = slices.Clone(loot)
	loot[0]++
	boss := t.Setup.Boss
	boss.HP++
	boss.hurt()
	boss.Path = slices.Clone(boss.Path)
	boss.Path[0]++
	t.Inputs[0] = 0
	_ = t.Setup.Rope.Slack() // want "parts.Rope.Slack: .* whether Rope.Knots is nil"
	_ = t.Setup.Boss.Path == nil || t.Setup.Spawns.Len() > cap(t.Setup.Loot)
}

func (s *Setup) valid() bool { return s.Loot != nil }

func growsSoundly(s *State, _ *Tick) {
	for i := range s.Units {
		u := &s.Units[i]
		if u.HP > 9 {
			s.Units = append(s.Units, Unit{HP: u.HP})
			continue
		}
		u.Path = append(u.Path, 1)
		u.HP--
	}
	u := &s.Units[0]
	s.spawn()
	s.Units[1].HP = u.HP
	u = &s.Units[0]
	s.Units = append(s.Units[:1], s.Units[2:]...)
	u.HP--
	for i, row := range s.Rows {
		row[0]++
		s.Rows[i] = append(s.Rows[i], 1)
	}

	kept := s.A[:0]
	for _, a := range s.A {
		kept = append(kept, a)
	}
	s.A = kept
	sorted := append(s.A, 1)
	slices.Sort(sorted)
	s.A = sorted
	total := append(s.B, 1)
	s.Fixed[0] = total[0]
	s.B = append(s.B, 2)
	s.Roomy = slices.Grow(s.Roomy, 1)
	s.Roomy = s.Roomy[:len(s.Roomy)+1]
	s.B = s.B[:len(s.B)-1]

	var found []int32
	_ = found == nil || len(s.A) == cap(s.Fixed) || reflect.DeepEqual(s.Fixed, [3]int32{})
}

func usesPoolsSoundly(s *State, _ *Tick) {
	u := s.Pool.Get(0)
	s.Pool.Add(Unit{})
	u.HP--
	s.Pool, s.Ghost = s.Ghost, s.Pool
	s.Pool.Add(Unit{})
	s.Ghost = s.Pool
	s.Pool = sim.Pool[Unit]{}
	s.Pool.Add(Unit{})
}
