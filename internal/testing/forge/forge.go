// Package forge takes replays and saves apart, and puts them together with right
// checksums, so that a fuzzer gets past those to the readers behind them.
package forge

import (
	"bytes"
	"encoding/binary"

	"example.com/downbeat/internal/engine/recording"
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
