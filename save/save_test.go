package save_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/downbeat/internal/engine/recording"
	"example.com/downbeat/internal/testing/forge"
	"example.com/downbeat/internal/testing/quest"
	v0 "example.com/downbeat/internal/testing/quest/v0"
	v1 "example.com/downbeat/internal/testing/quest/v1"
	"example.com/downbeat/replay"
	"example.com/downbeat/save"
	"example.com/downbeat/sim"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func fileOf[Setup, State any, Input, Pulse comparable](world *sim.World[Setup, State, Input, Pulse]) []byte {
	var file bytes.Buffer
	if err := save.Write(&file, world); err != nil {
		panic(err)
	}
	return file.Bytes()
}

func read(file []byte) *save.Save { return must(save.Read(bytes.NewReader(file))) }

func saved[Setup, State any, Input, Pulse comparable](world *sim.World[Setup, State, Input, Pulse]) *save.Save {
	return read(fileOf(world))
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if !strings.Contains(fmt.Sprint(err), text) {
		t.Errorf("got the error %v, want one with %q", err, text)
	}
}

func wantLosses(t *testing.T, losses []save.Loss, err error, want ...string) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	if fmt.Sprint(losses) != fmt.Sprint(want) {
		t.Errorf("got the losses %q, want %q", losses, want)
	}
}

func TestEveryChangedByteAndEveryCutIsRefused(t *testing.T) {
	for i := range quest.Save1 {
		changed := slices.Clone(quest.Save1)
		changed[i] ^= 0x10
		_, err := save.Read(bytes.NewReader(changed))
		if wantError(t, err, "damaged"); i > 14 && !errors.Is(err, save.ErrDamaged) {
			t.Errorf("a change to byte %d gives %v", i, err)
		}
		if _, err := save.Read(bytes.NewReader(quest.Save1[:i])); !errors.Is(err, save.ErrCutShort) {
			t.Errorf("a cut at byte %d gives %v", i, err)
		}
	}
}

func TestTheWrongFileIsRefusedByName(t *testing.T) {
	_, err := save.Read(bytes.NewReader(quest.Replay2))
	wantError(t, err, "this is a replay, and not a save")
	_, err = replay.Read(bytes.NewReader(quest.Save1))
	wantError(t, err, "this is a save, and not a replay")

	kinds, payloads := forge.Split(slices.Clone(quest.Save1))
	payloads[0][0]++
	_, err = save.Read(bytes.NewReader(forge.Join(recording.Save, kinds, payloads...)))
	wantError(t, err, "the save has version 2, and this build reads up to version 1")

	_, _, err = save.Load(gameOf[bool](0), false, read(quest.Save1))
	wantError(t, err, `the save is of another game: "quest", not "test"`)
	_, _, err = save.Load(v0.Game(), quest.Setup, saved(must(v1.Game().Start(v1.Setup{}, 1, 1))))
	wantError(t, err, `the save is of version 1 of "quest", and this build has only version 0`)
	_, _, err = save.Load(v0.Game(), quest.Setup, &save.Save{Game: "quest"})
	wantError(t, err, "the save is empty")

	duel := v0.Game()
	duel.Init = func(_ *v0.State, t *sim.Tick[v0.Setup, v0.Input, v0.Pulse]) { _ = [2]bool{}[len(t.Inputs)-1] }
	_, _, err = save.Load(duel, quest.Setup, read(quest.Save1))
	wantError(t, err, "the game cannot start with this setup and the save's 3 seats")
}

type chain struct{ Next []chain }

func TestAWorldThatCouldNotBeReadLeavesTheLastSave(t *testing.T) {
	path := filepath.Join(t.TempDir(), "slot")
	if err := save.WriteFile(path, firstRun()); err != nil {
		t.Fatal(err)
	}
	var deep chain
	for range 600 {
		deep = chain{[]chain{deep}}
	}
	wantError(t, save.WriteFile(path, worldOf(0, deep)), "values nest more than 1000 deep")
	if !testing.Short() {
		wantError(t, save.WriteFile(path, worldOf(0, make([]byte, save.MaxBytes))), "a save may be at most 64 MiB")
	}
	if s := must(save.ReadFile(path)); s.Tick != quest.Ticks {
		t.Errorf("the file now holds %+v", s)
	}
	if err := os.Truncate(path, save.MaxBytes+1); err != nil {
		t.Fatal(err)
	}
	_, err := save.ReadFile(path)
	wantError(t, err, "a save may be at most 64 MiB")
}

func TestAFalseCountTakesNoMemory(t *testing.T) {
	count := func(n uint32) []byte { return binary.LittleEndian.AppendUint32(nil, n) }
	var fields strings.Builder
	for i := range 1000 {
		fmt.Fprintf(&fields, "F%d {};", i)
	}
	for _, c := range []struct {
		description string
		state       []byte
		want        string
	}{
		{"[]uint64", count(1 << 20), "the bytes end too soon"},
		{"[]{}", count(1 << 31), "too many parts"},
		{"[2000000000][2000000000]{}", nil, "too many parts"},
		{"[]{}", count(1 << 20), "State would take more memory than a file of this size is allowed"},
		{strings.Repeat("[]", 101) + "bool", count(0), "types nest more than 100 deep"},
		{"{" + fields.String() + "Next []^0}", count(0), "a struct has more than 1000 fields"},
		{"{Self ^0}", nil, "a type holds itself"},
	} {
		s, err := save.Read(bytes.NewReader(forge.Save("test", 0, c.description, c.state)))
		if err == nil {
			_, _, err = save.Load(gameOf[[]struct{ Wide [1 << 20]byte }](0), false, s)
		}
		wantError(t, err, c.want)
	}
}

func TestAPoolThatContradictsItselfIsRefused(t *testing.T) {
	type slot struct {
		generation uint32
		value      bool
	}
	type pool struct {
		slots []slot
		free  []uint32
	}
	for _, free := range [][]uint32{nil, {0}, {2}, {1, 1}} {
		s := saved(worldOf(0, pool{[]slot{{1, true}, {2, false}}, free}))
		_, _, err := save.Load(gameOf[sim.Pool[bool]](0), false, s)
		wantError(t, err, "State is a pool whose free list is not its empty slots")
	}
	type onlyFree struct{ free []uint32 }
	got, losses, err := reload[sim.Pool[bool]](onlyFree{[]uint32{5}})
	if err != nil || len(losses) != 1 || got.Len() != 0 {
		t.Errorf("half of a pool loads as %v, with %v, %v", got, losses, err)
	}
}

func BenchmarkLargeState(b *testing.B) {
	world := worldOf(0, make([]byte, 32<<20))
	file, snapshot := fileOf(world), world.Snapshot(nil)
	for name, run := range map[string]func() error{
		"Restore": func() error { return world.Restore(snapshot) },
		"Load": func() error {
			_, _, err := save.Load(world.Game(), false, read(file))
			return err
		},
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if err := run(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
