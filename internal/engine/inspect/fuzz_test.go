package inspect_test

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"
	"unicode"

	"example.com/downbeat/internal/engine/inspect"
	"example.com/downbeat/internal/engine/recording"
	"example.com/downbeat/internal/testing/forge"
	"example.com/downbeat/internal/testing/quest"
)

// FuzzInspect forges replays and saves, with right checksums.
func FuzzInspect(f *testing.F) {
	var samples []*recording.File
	for _, sample := range [][]byte{quest.Replay1, quest.Replay2, quest.Save1} {
		file, err := recording.Read(bytes.NewReader(sample), recording.Replay, recording.Save)
		if err != nil {
			f.Fatal(err)
		}
		samples = append(samples, file)
		kinds, p := forge.Split(sample)
		f.Add(file.Kind == recording.Save, kinds[:3], p[0], p[1], p[2], make([]byte, 8+3*4))
	}
	_, p := forge.Split(quest.Replay2)
	f.Add(false, []byte{1, 2, 3, byte(recording.PanicChunk)}, p[0], p[1], p[2], []byte("12345678\x01\x00\x00\x00\x1b\x00\x00\x00\x00\x01\x00\x00\x00\r"))

	f.Fuzz(func(t *testing.T, isSave bool, kinds, a, b, c, d []byte) {
		kind := recording.Replay
		if isSave {
			kind = recording.Save
		}
		file, err := recording.Read(bytes.NewReader(forge.Join(kind, kinds, a, b, c, d)), kind)
		if err != nil {
			return
		}
		var text, object bytes.Buffer
		textErr, jsonErr := inspect.Text(&text, file, inspect.Options{}), inspect.JSON(&object, file, inspect.Options{})
		if (textErr == nil) != (jsonErr == nil) || !json.Valid(object.Bytes()) {
			t.Errorf("the text gives %v, and the JSON %v, in %s", textErr, jsonErr, &object)
		}
		if strings.ContainsFunc(text.String()+object.String(), func(r rune) bool { return r != '\n' && !unicode.IsPrint(r) }) {
			t.Errorf("a terminal would act on %q or %q", &text, &object)
		}
		if d, _ := inspect.Diff(file, file); d != nil {
			t.Errorf("it differs from itself: %v", d)
		}
		for _, sample := range samples {
			_, _ = inspect.Diff(sample, file)
			_, _ = inspect.Diff(file, sample)
		}
	})
}
