package replay

import (
	"bufio"
	"bytes"
	"testing"

	"example.com/downbeat/internal/testing/toy"
)

// FuzzRead gives the reader raw bytes, and also forged chunks whose checksums are right.
func FuzzRead(f *testing.F) {
	var file bytes.Buffer
	world, _ := toy.Game().Start(toy.Setup{Gravity: 9, Ballast: []uint8{1}}, 7, 2)
	recorder, _ := Record(&file, world)
	for tick := range 20 {
		world.Step(toy.Input{Steer: int8(tick / 5), Says: "hi"}, toy.Input{Jump: tick%3 == 0})
	}
	chunks := chunkReader{from: bufio.NewReader(&file)}
	if recorder.Close() != nil || chunks.readMagic() != nil {
		f.Fatal("the seed cannot be made")
	}
	var payloads [5][]byte
	for i := range payloads {
		_, payloads[i], _ = chunks.next()
	}
	f.Add([]byte{1, 2, 3, 2, 4}, payloads[0], payloads[1], payloads[2], payloads[3], payloads[4])
	f.Add([]byte(magic), []byte{}, []byte{}, []byte{}, []byte{}, []byte{})

	f.Fuzz(func(t *testing.T, kinds, a, b, c, d, e []byte) {
		if _, err := Read(bytes.NewReader(append(kinds[:len(kinds):len(kinds)], a...))); err != nil && err.Error() == "" {
			t.Error("an error says nothing")
		}
		var forged bytes.Buffer
		writer := chunkWriter{to: &forged}
		for i, kind := range kinds[:min(len(kinds), 10)] {
			writer.write(chunkKind(kind), [][]byte{a, b, c, d, e}[i%5])
		}
		r, err := Read(&forged)
		if err != nil {
			return
		}
		verified := Verify(toy.Game(), r) == nil
		player, err := Play(toy.Game(), r)
		if err == nil {
			err = player.Seek(r.Last)
		}
		if verified && (err != nil || player.World().Fingerprint() != r.Fingerprint) {
			t.Errorf("it verifies, and does not play to its fingerprint: %v", err)
		}
	})
}
