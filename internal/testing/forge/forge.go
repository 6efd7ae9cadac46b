// Package forge takes replays and saves apart, and puts them together with right
// checksums, so that a fuzzer gets past those to the readers behind them.
package forge

import (
	"bytes"
	"encoding/binary"
	"slices"

	"example.com/downbeat/internal/engine/recording"
	"example.com/downbeat/internal/engine/schema"
	"example.com/downbeat/internal/engine/wire"
)

// Split returns the kinds and payloads of a sound file's chunks.
func Split(file []byte) (kinds []byte, payloads [][]byte) {
	const head, sum = 1 + 4, 8
	_, file, _ = bytes.Cut(file, []byte("\n"))
	for len(file) > 0 {
		end := head + sum + int(binary.LittleEndian.Uint32(file[1:]))
		kinds, payloads = append(kinds, file[0]), append(payloads, file[head+sum:end])
		file = file[end+sum:]
	}
	return kinds, payloads
}

// Join returns a file of up to ten chunks, which take the payloads in turn.
func Join(kind *recording.Kind, kinds []byte, payloads ...[]byte) []byte {
	var file bytes.Buffer
	writer := recording.Writer{Kind: kind, To: &file}
	for i, chunk := range kinds[:min(len(kinds), 10)] {
		writer.Write(recording.Chunk(chunk), payloads[i%len(payloads)])
	}
	return file.Bytes()
}

// Save returns a save of one seat at tick 0, with any description and bytes for its state.
func Save(game string, version int, description string, state []byte) []byte {
	header := binary.LittleEndian.AppendUint16(nil, 1)
	header = schema.Must[recording.Header]().Append(header, &recording.Header{Label: wire.Label{Game: game}, Seats: 1})
	header = schema.Must[recording.Description]().Append(header,
		&recording.Description{GameVersion: int64(version), Types: [4]string{"{}", description, "{}", "{}"}})
	// The keyframe's tick, and the snapshot's version, identity, tick and generator, may all be zero.
	const opening, sum = 8 + 1 + 8 + 8 + 8, 8
	keyframe := slices.Concat(make([]byte, opening), state, make([]byte, sum))
	kinds := []byte{byte(recording.HeaderChunk), byte(recording.KeyframeChunk), byte(recording.EndChunk)}
	return Join(recording.Save, kinds, header, keyframe, make([]byte, sum))
}
