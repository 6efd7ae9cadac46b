package view

import (
	"example.com/downbeat/host"
	"example.com/downbeat/internal/games/arena"
	"example.com/downbeat/sim"
)

// Frame is all that the adapter draws at once, already blended between two
// ticks. web/src/games/arena/frame.gen.ts is generated from these types.
type Frame struct {
	// Trouble says why the match has stopped, if it has.
	Trouble string
	Line    Line
	// Seat is the player's, or -1 for someone who only watches.
	Seat                      int32
	Tick, FirstTick, LastTick int32 // the last two are a replay's
	// Checked is the latest whole second that is final, and its fingerprint.
	CheckedTick        int32
	CheckedFingerprint string

	Stage arena.Stage
	// Winners and WinningScore are those of the round that has just ended.
	Winners      []int32
	WinningScore int32
	// Bloodless says that the match or the viewer wants no gore.
	Bloodless bool

	Granted, SecondsLeft, FrozenFor float64
	Players                         []Player
	Blocks                          []Box
	Figures                         []Figure
	Remains                         []Remains
	Missiles                        []Missile
	Items                           []Item
	Stains, Footprints              []Mark
	Pulses, Cancelled               []Pulse
}

// Player is a seat, for the camera and the HUD.
type Player struct {
	Present, Alive, Grounded, Burning bool
	Eye, Aim                          Point
	Health, Armour, Score             int32
	Weapon                            arena.Weapon
	Ammunition                        [arena.PlayerWeapons]int32
	HastedFor                         float64
}

// Figure is a living fighter. An ID is a handle, as one number.
type Figure struct {
	ID                      float64
	Species                 arena.Species
	Seat                    int32
	Place, Velocity, Facing Point
	Frozen, Burning         bool
}

// Remains is a corpse or a limb, where the simulation has it.
type Remains struct {
	ID                           float64
	Species                      arena.Species
	Seat                         int32
	Parts                        uint32
	Bones                        [arena.PartCount][2]Point
	Velocity, Facing             Point
	Counts, Frozen, Wet, Settled bool
	Born                         int32
}

// Missile is a shot in flight.
type Missile struct {
	ID               float64
	Weapon           arena.Weapon
	Place, Direction Point
}

// Item is something to pick up.
type Item struct {
	ID    float64
	Kind  arena.ItemKind
	Place Point
}

// Mark is a stain or a footprint.
type Mark struct {
	ID            float64
	Place, Facing Point
	Size          float64
	Colour        uint32
	Born          int32
}

// Pulse is [arena.Pulse], in metres.
type Pulse struct {
	Kind         arena.PulseKind
	Weapon       arena.Weapon
	Item         arena.ItemKind
	Seat, Amount int32
	Place        Point
	Size         float64
	Colour       uint32
}

const indexes = 1 << 16

func idOf(h sim.Handle) float64 { return float64(h.Generation)*indexes + float64(h.Index) }

func handleOf(id float64) sim.Handle {
	return sim.Handle{Index: uint32(uint64(id) % indexes), Generation: uint32(uint64(id) / indexes)}
}

func seconds(ticks int32) float64 { return float64(ticks) / sim.TicksPerSecond }

// blender is a place between two ticks.
type blender float64

func (b blender) mix(p, q Point) Point {
	return Point{p.X + (q.X-p.X)*float64(b), p.Y + (q.Y-p.Y)*float64(b), p.Z + (q.Z-p.Z)*float64(b)}
}

// place does not blend a jump, such as a respawn or a crate's return.
func (b blender) place(from, to arena.Vec) Point {
	if !to.Sub(from).Within(1000) {
		return point(to)
	}
	return b.mix(point(from), point(to))
}

// viewsOf gives each entity a view, from what it was a tick ago and what it is. One that is new was what it is.
func viewsOf[T, View any](views []View, prev, next *sim.Pool[T], view func(id float64, was, is *T) View) []View {
	views = views[:0]
	for handle, is := range next.All() {
		was := prev.Get(handle)
		if was == nil {
			was = is
		}
		views = append(views, view(idOf(handle), was, is))
	}
	return views
}

func (f *Frame) fill(hosted host.Frame[arena.State, arena.Pulse]) {
	prev, next, b := hosted.Prev, hosted.Next, blender(hosted.Blend)
	f.Granted = hosted.Granted.Seconds()
	f.SecondsLeft, f.FrozenFor = seconds(max(arena.RoundTicks-next.Elapsed, 0)), seconds(next.FrozenFor)
	f.Pulses, f.Cancelled = pulses(f.Pulses[:0], hosted.Pulses), pulses(f.Cancelled[:0], hosted.Cancelled)
	f.Players, f.Blocks = f.Players[:0], f.Blocks[:0]
	for seat := range next.Players {
		f.Players = append(f.Players, b.player(&prev.Players[seat], next, seat))
	}
	for i, is := range next.Blocks {
		f.Blocks = append(f.Blocks, Box{b.place(prev.Blocks[i].Min, is.Min), b.place(prev.Blocks[i].Max, is.Max)})
	}
	f.Figures = viewsOf(f.Figures, &prev.Fighters, &next.Fighters, func(id float64, was, is *arena.Fighter) Figure {
		return Figure{
			id, is.Species, int32(is.Seat), b.place(was.Place, is.Place), velocity(&is.Body),
			b.mix(direction(was.Facing), direction(is.Facing)), is.Frozen, is.Burning > 0,
		}
	})
	f.Remains = viewsOf(f.Remains, &prev.Remains, &next.Remains, b.remains)
	f.Missiles = viewsOf(f.Missiles, &prev.Missiles, &next.Missiles, func(id float64, was, is *arena.Missile) Missile {
		return Missile{id, is.Weapon, b.place(was.Place, is.Place), direction(is.Direction)}
	})
	f.Items = viewsOf(f.Items, &prev.Items, &next.Items, func(id float64, was, is *arena.Item) Item {
		return Item{id, is.Kind, b.place(was.Place, is.Place)}
	})
	f.Stains = viewsOf(f.Stains, &prev.Stains, &next.Stains, mark)
	f.Footprints = viewsOf(f.Footprints, &prev.Footprints, &next.Footprints, mark)
}

func velocity(body *arena.Body) Point { return point(body.Velocity).times(sim.TicksPerSecond) }

// overlook is where an empty seat sees the hall from, as while its player connects.
var overlook = Spot{Place: Point{Y: 4, Z: 10}, Facing: Point{Z: -1}}

func (b blender) player(was *arena.Player, state *arena.State, seat int) Player {
	is := &state.Players[seat]
	view := Player{
		Present: is.Present, Eye: b.place(was.Eye, is.Eye), Aim: b.mix(direction(was.Aim), direction(is.Aim)),
		Score: is.Score, Weapon: is.Weapon, Ammunition: is.Ammunition,
	}
	if !is.Present {
		view.Eye, view.Aim = overlook.Place, overlook.Facing
	}
	if f := state.Fighters.Get(is.Fighter); f != nil {
		view.Alive, view.Grounded, view.Burning = true, f.Grounded, f.Burning > 0
		view.Health, view.Armour, view.HastedFor = f.Health, f.Armour, seconds(f.HastedFor)
	}
	return view
}

func (b blender) remains(id float64, was, is *arena.Remains) Remains {
	view := Remains{
		ID: id, Species: is.Species, Seat: int32(is.Seat), Parts: uint32(is.Parts), Velocity: velocity(&is.Body),
		Facing: direction(is.Facing), Counts: is.Counts, Frozen: is.Frozen, Wet: is.Wet, Settled: is.Settled, Born: is.Born,
	}
	for part := range is.Pose {
		for end := range is.Pose[part] {
			view.Bones[part][end] = b.place(was.Place.Add(was.Pose[part][end].Vec()), is.Place.Add(is.Pose[part][end].Vec()))
		}
	}
	return view
}

func mark(id float64, _, is *arena.Mark) Mark {
	return Mark{id, point(is.Place), direction(is.Facing), metres(is.Size), is.Colour, is.Born}
}

func pulses(views []Pulse, from []arena.Pulse) []Pulse {
	for _, p := range from {
		views = append(views, Pulse{p.Kind, p.Weapon, p.Item, int32(p.Seat), p.Amount, point(p.Place), metres(p.Size), p.Colour})
	}
	return views
}
