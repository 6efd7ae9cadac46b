package asset

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math"
)

// Sounds are known by their headers. Decoding them is left to the browser, which can do without one that fails.

func checkWAV(data []byte) error {
	if !hasAt(data, 0, "RIFF") || !hasAt(data, 8, "WAVE") || !bytes.Contains(data, []byte("fmt ")) {
		return errors.New("it is not a WAV sound")
	}
	// A program that writes to a pipe cannot know the length, and gives the largest.
	length := int64(binary.LittleEndian.Uint32(data[4:]))
	if length > int64(len(data)) && length < math.MaxInt32 {
		return errCutShort
	}
	return nil
}

func checkMP3(data []byte) error {
	startsWithFrame := len(data) > 4 && data[0] == 0xff && data[1]&0xe6 == 0xe2 // the sync bits, and layer III
	if !startsWithFrame && !hasAt(data, 0, "ID3") {
		return errors.New("it is not an MP3 sound")
	}
	return nil
}

func checkOgg(data []byte) error {
	const firstPacket = 28
	if !hasAt(data, 0, "OggS") || !hasAt(data, firstPacket, "\x01vorbis") && !hasAt(data, firstPacket, "OpusHead") {
		return errors.New("it is not an Ogg sound, in Vorbis or Opus")
	}
	return nil
}

func checkM4A(data []byte) error {
	if !hasAt(data, 4, "ftyp") || !bytes.Contains(data, []byte("mp4a")) {
		return errors.New("it is not an M4A sound, in AAC")
	}
	return nil
}
