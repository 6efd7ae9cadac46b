package wording_test

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"

	"example.com/downbeat/internal/support/wording"
)

var game = wording.Layer{Name: "the game", Files: os.DirFS("testdata/v1"), AddsKeys: true}

func theme(files map[string]string) wording.Layer {
	folder := fstest.MapFS{}
	for name, text := range files {
		folder["wording/"+name] = &fstest.MapFile{Data: []byte(text)}
	}
	return wording.Layer{Name: "reef", Files: folder}
}

func merge(t *testing.T, layers ...wording.Layer) wording.Catalogues {
	t.Helper()
	merged, err := wording.Merge(layers...)
	if err != nil {
		t.Fatal(err)
	}
	return merged
}

func TestVersion1StillReads(t *testing.T) {
	const want = `{"de":{"left":{"one":"Noch eine Runde","other":"Noch {count} Runden"},"name.top":"Angriff","start":"Würfeln"},` +
		`"en":{"left":{"one":"One round left","other":"{count} rounds left"},"name.top":"Attack","start":"Launch","won":"You win {sum}"}}`
	got, err := json.Marshal(merge(t, game, wording.Layer{}, theme(nil)))
	if err != nil || string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestALaterLayerRewordsRenamesAndAddsLanguages(t *testing.T) {
	merged := merge(t, game, theme(map[string]string{
		"en.json":    `{"version":1, "name.top":"Shark", "start":"Dive", "won":"<b>Yours</b>", "name.mode.own":"Own"}`,
		"pt-BR.JSON": `{"version":1, "name.top":"Tubarão", "won":"Você ganhou {sum}"}`,
		"._de.json":  "\x00\x05",
		"notes.txt":  "ask about the shark",
	}))
	for _, c := range []struct {
		tag, key string
		want     any
	}{
		{"en", "start", "Dive"},
		{"en", "won", "<b>Yours</b>"},
		{"en", "name.mode.own", "Own"},
		{"de", "start", "Würfeln"}, // a sentence keeps its translation
		{"de", "name.top", nil},    // a name loses it, and so is Shark in German too
		{"pt-br", "name.top", "Tubarão"},
		{"pt-br", "won", "Você ganhou {sum}"}, // the code still gives the sum that the theme's English leaves out
	} {
		if got := merged[c.tag][c.key]; got != c.want {
			t.Errorf("%s %s is %v, want %v", c.tag, c.key, got, c.want)
		}
	}
}

func TestAFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	const clean = "{\n\"version\": 1,\n\"start\": \"Los geht’s, Bär\"\n}\n"
	want := merge(t, game, theme(map[string]string{"de.json": clean}))
	saved := map[string]string{"a byte-order mark": "\ufeff" + clean, "CRLF": strings.ReplaceAll(clean, "\n", "\r\n")}
	for name, order := range map[string]unicode.Endianness{"UTF-16LE": unicode.LittleEndian, "UTF-16BE": unicode.BigEndian} {
		saved[name], _ = unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(clean)
	}
	for name, text := range saved {
		if got := merge(t, game, theme(map[string]string{"de.json": text})); !reflect.DeepEqual(got, want) {
			t.Errorf("with %s it reads as %v", name, got)
		}
	}
}

func TestABadFileIsRefusedByNameAndCause(t *testing.T) {
	with := func(members string) string { return `{"version":1,` + members + `}` }
	for _, c := range []struct{ file, text, want string }{
		{"de.json", "", "line 1 is not JSON"},
		{"de.json", "{\n\"version\": 1,\n}", "line 3 is not JSON"},
		{"de.json", `[]`, `a JSON object with "version": 1`},
		{"de.json", `{"start":"Los"}`, `a JSON object with "version": 1`},
		{"de.json", `{"version":2,"start":{"text":[]}}`, "has version 2, and this program reads 1"},
		{"de.json", with(`"start":"W` + "\xfc" + `rfeln"`), "not UTF-8"},
		{"de.json", "{\x00}\x00", "not UTF-8"},
		{"de.json", with(`"start":"` + strings.Repeat("a", 128<<10) + `"`), "limit of 128 KiB"},
		{"de.json", with(`"start":"A","start":"B"`), `"start" is given twice`},
		{"de.json", with(`"stort":"Los"`), `"stort" is not a key of the game or the shell`},
		{"en.json", with(`"name.tops":"Shark"`), `"name.tops" is not a key`},
		{"de.json", with(`"start":7`), `"start" must be text`},
		{"de.json", with(`"start":null`), `"start" is empty`},
		{"de.json", with(`"left":{"one":" ","other":"x"}`), `"left" is empty`},
		{"de.json", with(`"won":"{Summe} gewonnen"`), "has {Summe}, and its English has only {sum}"},
		{"en.json", with(`"start":"Go {sum}"`), "has {sum}, and its English has no placeholders"},
		{"de.json", with(`"left":{"one":"Eine"}`), `lacks the plural form "other"`},
		{"de.json", with(`"left":{"plural":"x","other":"x"}`), `has the plural form "plural"`},
		{"de.json", with(`"won":{"other":"{sum}"}`), "its English has no {count}"},
		{"german.json", with(`"start":"Los"`), "is not named for a language"},
		{"de.json.txt", with(`"start":"Los"`), "must end in .json"},
		{"po.json", with(`"start":"Graj"`), "Polish is pl.json"},
	} {
		_, err := wording.Merge(game, theme(map[string]string{c.file: c.text}))
		if err == nil || !strings.HasPrefix(err.Error(), "reef: wording/"+c.file) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.60q gives %v, want %s", c.text, err, c.want)
		}
	}
}

func TestABadFolderIsRefused(t *testing.T) {
	crowd := map[string]string{}
	for i := range 41 {
		crowd[fmt.Sprintf("es-%03d.json", i)] = `{"version":1}`
	}
	translated := theme(map[string]string{"de.json": `{"version":1,"new":"Neu"}`})
	translated.AddsKeys = true
	for want, layer := range map[string]wording.Layer{
		"limit of 40":               theme(crowd),
		"are the same language":     theme(map[string]string{"de.json": "", "DE.json": ""}),
		`"new" is not a key of en.`: translated,
		"not a plain file":          {Files: fstest.MapFS{"wording/de.json": {Mode: fs.ModeNamedPipe}}},
	} {
		if _, err := wording.Merge(game, layer); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestACatalogueOutOfPlaceIsReadOrRefused(t *testing.T) {
	for files, want := range map[string]string{
		"Wording/fr.json":                 "",
		"wording/fr.json old/fr.json":     "",
		"wording/fr.json app.json":        "",
		"wording/de.json fr.json":         "fr.json is not read there",
		"pt_BR.JSON.txt":                  "pt_BR.JSON.txt is not read there",
		"wordings/fr.json":                "wordings/fr.json is not read there",
		"wording/de.json WORDING/fr.json": "WORDING and wording are both there",
	} {
		folder := fstest.MapFS{}
		for name := range strings.FieldsSeq(files) {
			folder[name] = &fstest.MapFile{Data: []byte(`{"version":1, "start":"Lancer"}`)}
		}
		merged, err := wording.Merge(game, wording.Layer{Files: folder})
		if want == "" && merged["fr"]["start"] != "Lancer" || want != "" && !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v and %v, want %q", files, merged["fr"], err, want)
		}
	}
}

func TestAThemesGapsAreListed(t *testing.T) {
	for _, c := range []struct {
		files map[string]string
		want  []string
	}{
		{map[string]string{"en.json": `{"version":1, "name.top":"Alphabet", "start":"Launch"}`}, nil},
		{
			map[string]string{"fr.json": `{"version":1, "start":"Lancer"}`, "pt.json": `{"version":1}`, "de-AT.json": `{"version":1}`},
			[]string{"of 4 keys, some fall back on English: 1 in de-at, 3 in fr, 4 in pt"},
		},
		{
			map[string]string{"en.json": `{"version":1, "start":"Bet now", "left":{"one":"Go", "other":"Paid"}}`},
			[]string{
				"reworded in English, and still said the old way in de: left, start",
				"a social casino forbids these words; reword them in wording/en-social.json: left (Paid), start (Bet)",
			},
		},
		{map[string]string{
			"en.json": `{"version":1, "start":"Bet"}`, "en-social.json": `{"version":1, "start":"Play"}`, "de.json": `{"version":1, "start":"Los"}`,
		}, nil},
	} {
		if got := merge(t, game, theme(c.files)).Gaps(merge(t, game)); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%v: got %q, want %q", c.files, got, c.want)
		}
	}
}
