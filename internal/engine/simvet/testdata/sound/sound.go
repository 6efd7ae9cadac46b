// Package sound holds deterministic steps that look like faulty ones.
package sound

import (
	"slices"

	"example.com/downbeat/sim"
)

type Node struct {
	Size int32
	Kids []Node
}

type Unit struct {
	HP   int32
	Path []int32
}

type Team struct{ Members []Unit }

type Setup struct {
	Route []int32
	Hero  Unit
}

type State struct {
	Root          Node
	Teams         [2]Team
	Red, Blue     Team
	Hero          Unit
	Units, Roomy  []Unit
	Marks, Padded []int32
	Pool          sim.Pool[Unit]
}

type Tick = sim.Tick[Setup, bool, bool]

var steps = []sim.Step[Setup, State, bool, bool]{{Name: "spawn", Run: spawn}, {Name: "scratch", Run: scratch}}

func plant(s *State, t *Tick) { insert(&s.Root, t) }

func insert(n *Node, t *Tick) {
	if len(n.Kids) < 3 {
		n.Kids = append(n.Kids, Node{})
	} else {
		kid := &n.Kids[t.Number%3]
		insert(kid, t)
		kid.Size++
	}
	n.Size++
}

func defect(s *State, _ *Tick) {
	u := &s.Teams[0].Members[0]
	s.Teams[1].Members = append(s.Teams[1].Members, *u)
	u.HP = 0
	u = &s.Red.Members[0]
	s.Blue.Members = append(s.Blue.Members, *u)
	u.HP = 0
}

func drain(s *State, _ *Tick) {
	old := s.Units
	s.Units = nil
	for i := range old {
		u := &old[i]
		s.Units = append(s.Units, *u)
		u.HP--
	}
}

func (u *Unit) own() { u.Path = slices.Clone(u.Path) }

func ownList(list *[]int32) { *list = slices.Clone(*list) }

func owns(s *State, t *Tick) {
	s.Hero = t.Setup.Hero
	s.Hero.HP++
	s.Hero.own()
	s.Hero.Path[0]++

	s.Marks = t.Setup.Route
	ownList(&s.Marks)
	s.Marks[0]++
}

func ownsByAppending(s *State, t *Tick) {
	s.Marks = t.Setup.Route
	s.Marks = append(s.Marks, 1)
	s.Marks[0]++
}

func ownsIfItWillWrite(s *State, t *Tick) {
	s.Marks = t.Setup.Route
	if t.Inputs[0] {
		s.Marks = slices.Clone(s.Marks)
	}
	if t.Inputs[0] {
		s.Marks[0]++
	}
}

func writesToWhatItHad(s *State, t *Tick) {
	had := s.Marks
	s.Marks = t.Setup.Route
	had[0]++
}

func writesToACopy(_ *State, t *Tick) {
	hero := t.Setup.Hero
	pointer := &hero
	pointer.HP++
	hero.own()
	hero.Path[0]++
}

func spawn(s *State, t *Tick) {
	u := s.Pool.Get(s.Pool.Add(Unit{}))
	u.Path = t.Setup.Route
}

func scratch(s *State, _ *Tick) {
	var u Unit
	if u.Path == nil {
		u.Path = make([]int32, 3)
	}
	fill(&u)
	s.Units = append(s.Units, u)
}

func fill(u *Unit) { u.Path[0] = 1 }

func growsIfItWillPad(s *State, t *Tick) {
	if t.Inputs[0] {
		s.Padded = slices.Grow(s.Padded, 2)
	}
	if t.Inputs[0] {
		s.Padded = s.Padded[:len(s.Padded)+2]
	}
}

func reserves(s *State, _ *Tick) {
	s.Roomy = slices.Grow(s.Roomy, 1)
	u := &s.Roomy[0]
	s.Roomy = append(s.Roomy, Unit{})
	u.HP--
}

func neverGetsThere(n *Node) {
	return
	for {
		n = &n.Kids[0]
		n.Size++
	}
}
