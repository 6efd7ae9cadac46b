package sim

import (
	"reflect"

	"example.com/downbeat/internal/engine/anygame"
	"example.com/downbeat/internal/engine/schema"
)

func init() {
	anygame.Of = func(game any) anygame.Game { return game.(Former).erased() }
	anygame.WorldOf = func(world any) anygame.World { return world.(interface{ erased() anygame.World }).erased() }
}

// erasedGame implements [anygame.Game].
type erasedGame[Setup, State any, Input, Pulse comparable] struct {
	game Game[Setup, State, Input, Pulse]
}

func (g Game[Setup, State, Input, Pulse]) erased() anygame.Game {
	return &erasedGame[Setup, State, Input, Pulse]{g}
}

func (e *erasedGame[Setup, State, Input, Pulse]) Facts() (facts anygame.Facts, err error) {
	g := &e.game
	if err := g.check(); err != nil {
		return facts, err
	}
	facts = anygame.Facts{Name: g.Name, Version: g.Version, View: g.view(), Changes: g.history()}
	facts.Types = [4]reflect.Type{
		reflect.TypeFor[Setup](), reflect.TypeFor[State](), reflect.TypeFor[Input](), reflect.TypeFor[Pulse](),
	}
	for i, t := range facts.Types {
		if _, err := schema.View(nil).Hash(t); err != nil {
			return facts, err
		}
		facts.Schemas[i], _ = facts.View.Hash(t)
	}
	if g.pulseSchema != 0 {
		facts.Schemas[anygame.Pulse] = g.pulseSchema
	}
	for _, step := range g.Steps {
		facts.Steps = append(facts.Steps, step.Name)
	}
	return facts, nil
}

func (e *erasedGame[Setup, State, Input, Pulse]) Former() (former []anygame.Game) {
	for _, game := range e.game.Former {
		former = append(former, game.erased())
	}
	return former
}

func (e *erasedGame[Setup, State, Input, Pulse]) Earlier() anygame.Game {
	earlier := e.game
	if earlier.made() == 0 {
		return nil
	}
	earlier.undone++
	return earlier.erased()
}

func (e *erasedGame[Setup, State, Input, Pulse]) Open(
	setupBytes []byte, seed uint64, seats int, pulseSchema uint64,
) (anygame.World, error) {
	game := e.game
	game.pulseSchema = pulseSchema
	setup, err := schema.Must[Setup]().In(game.view()).Decode(setupBytes)
	if err != nil {
		return nil, anygame.BadSetup(err)
	}
	world, err := game.Start(*setup, seed, seats)
	if err != nil {
		return nil, err
	}
	return world.erased(), nil
}

// erasedWorld implements [anygame.World].
type erasedWorld[Setup, State any, Input, Pulse comparable] struct {
	world   *World[Setup, State, Input, Pulse]
	trimmer *schema.Trimmer[Input]
	inputs  []Input
}

func (w *World[Setup, State, Input, Pulse]) erased() anygame.World {
	return &erasedWorld[Setup, State, Input, Pulse]{
		world:   w,
		trimmer: schema.Must[Input]().In(w.game.view()).NewTrimmer(),
		inputs:  make([]Input, w.Seats()),
	}
}

func (e *erasedWorld[_, _, _, _]) Typed() any                    { return e.world }
func (e *erasedWorld[_, _, _, _]) Tick() int                     { return e.world.Tick() }
func (e *erasedWorld[_, _, _, _]) Sum() uint64                   { return uint64(e.world.Fingerprint()) }
func (e *erasedWorld[_, _, _, _]) Restore(snapshot []byte) error { return e.world.Restore(snapshot) }
func (e *erasedWorld[_, _, _, _]) Fork() anygame.World           { return e.world.Clone().erased() }
func (e *erasedWorld[_, _, _, _]) Inputs() any                   { return &e.inputs }
func (e *erasedWorld[_, _, _, _]) Pulses() any                   { return &e.world.tick.pulses }

func (e *erasedWorld[Setup, State, Input, Pulse]) CopyOf(other anygame.World) {
	e.world.CopyFrom(other.Typed().(*World[Setup, State, Input, Pulse]))
}

func (e *erasedWorld[Setup, State, Input, Pulse]) Compare(other anygame.World, report func(path, a, b string)) {
	for _, d := range e.world.Diff(other.Typed().(*World[Setup, State, Input, Pulse])) {
		report(d.Path, d.A, d.B)
	}
}

func (e *erasedWorld[_, _, _, _]) Admit(inputs [][]byte) bool {
	for seat, input := range inputs {
		if !e.trimmer.Read(&e.inputs[seat], input) {
			return false
		}
	}
	return true
}

func (e *erasedWorld[_, _, _, _]) Run(present uint64, afterStep func()) {
	e.world.step(Seats(present), e.inputs, afterStep)
}

func (e *erasedWorld[_, _, _, _]) Parts() (setup, state any, rand uint64) {
	return e.world.setup, e.world.State(), e.world.moment.rand.state
}

func (e *erasedWorld[_, State, _, _]) Become(tick int, rand uint64, state any) {
	e.world.buffers.Copy(&e.world.moment, &moment[State]{int64(tick), Rand{rand}, *state.(*State)})
}

func (e *erasedWorld[_, _, Input, _]) WatchPanics(see func(present uint64, inputs, cause any)) (stop func()) {
	return e.world.watch(&watcher[Input]{
		panicked: func(present Seats, inputs []Input, cause *Panic) { see(uint64(present), inputs, cause) },
	})
}
