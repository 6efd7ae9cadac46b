package replay_test

import (
	"bytes"
	"errors"
	"slices"
	"testing"

	"example.com/downbeat/internal/engine/recording"
	"example.com/downbeat/internal/testing/forge"
	"example.com/downbeat/internal/testing/quest"
	v2 "example.com/downbeat/internal/testing/quest/v2"
	"example.com/downbeat/internal/testing/toy"
	"example.com/downbeat/replay"
)

// FuzzRead gives the reader raw bytes, and also forged chunks whose checksums are right.
func FuzzRead(f *testing.F) {
	var file bytes.Buffer
	world, _ := toy.Game().Start(toy.Setup{Gravity: 9, Ballast: []uint8{1}}, 7, 2)
	recorder, _ := replay.Record(&file, world)
	for tick := range 20 {
		world.Step(toy.Input{Steer: int8(tick / 5), Says: "hi"}, toy.Input{Jump: tick%3 == 0})
	}
	if err := recorder.Close(); err != nil {
		f.Fatal(err)
	}
	kinds, p := forge.Split(file.Bytes())
	f.Add(kinds, p[0], p[1], p[2], p[3], p[4])
	f.Add([]byte{1, 2, 3, byte(recording.PanicChunk)}, p[0], p[1], p[2], make([]byte, 8+3*4), p[4])
	f.Add([]byte("DOWNBEAT REPLAY\n"), []byte{}, []byte{}, []byte{}, []byte{}, []byte{})

	f.Fuzz(func(t *testing.T, kinds, a, b, c, d, e []byte) {
		if _, err := replay.Read(bytes.NewReader(slices.Concat(kinds, a))); err != nil && err.Error() == "" {
			t.Error("an error says nothing")
		}
		r, err := replay.Read(bytes.NewReader(forge.Join(recording.Replay, kinds, a, b, c, d, e)))
		if err != nil {
			return
		}
		verified := replay.Verify(toy.Game(), r) == nil
		player, err := replay.Play(toy.Game(), r)
		if err == nil {
			err = player.Seek(r.Last)
		}
		if verified && (err != nil || player.World().Fingerprint() != r.Fingerprint) {
			t.Errorf("it verifies, and does not play to its fingerprint: %v", err)
		}
	})
}

// FuzzVersions forges the replays of a game that keeps its former versions, both ways.
func FuzzVersions(f *testing.F) {
	for _, sample := range [][]byte{quest.Replay1, quest.Replay2} {
		kinds, p := forge.Split(sample)
		f.Add(kinds[:3], p[0], p[1], p[2])
	}
	f.Fuzz(func(t *testing.T, kinds, a, b, c []byte) {
		r, err := replay.Read(bytes.NewReader(forge.Join(recording.Replay, kinds, a, b, c)))
		if err != nil {
			return
		}
		ran := errors.Is(replay.Verify(v2.Game(), r), replay.ErrCutShort)
		player, err := replay.Play(v2.Game(), r)
		if err == nil {
			err = player.Seek(r.Last)
		}
		if ran && err != nil {
			t.Errorf("it runs as recorded, and does not play: %v", err)
		}
	})
}
