package save_test

import (
	"bytes"
	"reflect"
	"testing"

	"example.com/downbeat/internal/engine/recording"
	"example.com/downbeat/internal/engine/schema"
	"example.com/downbeat/internal/testing/forge"
	"example.com/downbeat/internal/testing/quest"
	v1 "example.com/downbeat/internal/testing/quest/v1"
	v2 "example.com/downbeat/internal/testing/quest/v2"
	"example.com/downbeat/save"
	"example.com/downbeat/sim"
)

// exercise requires of a save that loads that its world runs, and is the same once saved and loaded again.
func exercise[Setup, State any, Input, Pulse comparable](t *testing.T, game sim.Game[Setup, State, Input, Pulse], file []byte) {
	s, err := save.Read(bytes.NewReader(file))
	if err != nil {
		return
	}
	setup, _, _ := save.LoadSetup(game, s)
	world, _, err := save.Load(game, setup, s)
	if err != nil {
		return
	}
	var second bytes.Buffer
	if save.Write(&second, world) == nil {
		again, losses, err := save.Load(game, setup, read(second.Bytes()))
		if wantLosses(t, losses, err); again.Fingerprint() != world.Fingerprint() {
			t.Errorf("saving it again changes %v", again.Diff(world))
		}
	}
	world.Step()
}

// FuzzRead forges a save's chunks, with right checksums.
func FuzzRead(f *testing.F) {
	for _, file := range [][]byte{quest.Save1, fileOf(must(v1.Game().Start(v1.Setup{}, 1, 2)))} {
		kinds, p := forge.Split(file)
		f.Add(kinds, p[0], p[1], p[2])
	}
	f.Fuzz(func(t *testing.T, kinds, header, keyframe, end []byte) {
		exercise(t, v2.Game(), forge.Join(recording.Save, kinds, header, keyframe, end))
	})
}

// menagerie has every kind of type.
type menagerie struct {
	A    int8
	B    uint64
	C    [2]string
	D    []uint16
	E    bool
	F    aFix
	G    sim.Pool[ab]
	Next []menagerie
}

// FuzzMigration loads a state of any type and version through every kind of change.
func FuzzMigration(f *testing.F) {
	rich := menagerie{A: -1, B: 2, C: [2]string{"x"}, D: []uint16{3}, G: poolOf(ab{1, 2}), Next: []menagerie{{E: true}}}
	f.Add(uint8(0), schema.View(nil).Describe(reflect.TypeFor[menagerie]()), schema.AppendAny(nil, &rich))
	f.Add(uint8(1), "{Z int64;B int8;D [3]int32;Y []{A uint8};X bool}", make([]byte, 8+1+12+4+1))
	f.Add(uint8(2), "{Next []^0;A fix}", make([]byte, 4+8))
	game := gameOf[menagerie](3,
		sim.Renamed[menagerie](1, "Z", "A"),
		sim.Converted[menagerie](2, "B", func(n int16) uint64 { return uint64(100 / (n + 1)) }),
		sim.Derived[menagerie](2, func(old struct{ Y, Next []a }, now *struct{ E bool }) { now.E = len(old.Y) > 0 }),
		sim.Removed[menagerie](3, "X"),
		sim.Added[ab](3, "B"),
	)
	game.Steps = []sim.Step[bool, menagerie, bool, bool]{{Name: "churn", Run: func(s *menagerie, _ *sim.Tick[bool, bool, bool]) {
		s.G.Add(ab{})
		s.G.Clear()
	}}}
	f.Fuzz(func(t *testing.T, version uint8, description string, state []byte) {
		exercise(t, game, forge.Save("test", int(version%4), description, state))
	})
}
