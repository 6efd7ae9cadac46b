package book_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math/big"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"example.com/downbeat/book"
)

func dice(name string) book.Design {
	return book.Design{
		Name: name, Cost: 100, Rounds: 250,
		Bands:  []book.Band{{Share: 1, Chance: 70}, {Min: 100, Max: 600, Share: 2, Chance: 30}},
		Target: book.Target{RTP: big.NewRat(965, 1000), HitRate: big.NewRat(3, 10)},
		Build: func(dst []byte, band book.Band, random *rand.Rand) ([]byte, book.Multiple, error) {
			pips := band.Min/100 + book.Multiple(random.Uint64N(uint64(band.Max-band.Min)/100+1))
			return fmt.Appendf(dst, `[{"pips":%d}]`, pips), 100 * pips, nil
		},
	}
}

func generate(dir string, options book.Options, designs ...book.Design) error {
	return book.Generate(context.Background(), dir, designs, options)
}

func contents(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		text, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		if err != nil {
			t.Fatal(err)
		}
		files[entry.Name()] = string(text)
	}
	return files
}

// readAll returns the first mode's rows and rounds.
func readAll(dir string) (rows []book.Row, rounds []book.Round, err error) {
	index, err := book.ReadIndex(dir)
	if err != nil {
		return nil, nil, err
	}
	for round, err := range index[0].Rounds() {
		if err != nil {
			return nil, nil, err
		}
		round.Line, round.Text = 0, nil
		rounds = append(rounds, round)
	}
	rows, err = index[0].ReadTable()
	return rows, rounds, err
}

func TestGenerateWritesWhatReadsBack(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "my books")
	if err := generate(dir, book.Options{}, dice("base")); err != nil {
		t.Fatal(err)
	}
	rows, rounds, err := readAll(dir)
	if err != nil || len(rows) != 250 || len(rounds) != 250 {
		t.Fatalf("%d rows, %d rounds, %v", len(rows), len(rounds), err)
	}
	for i, round := range rounds {
		if rows[i].ID != round.ID || rows[i].Payout != round.Payout ||
			string(round.Events) != fmt.Sprintf(`[{"pips":%d}]`, round.Payout/100) {
			t.Fatalf("row %+v beside round %+v", rows[i], round)
		}
	}
	if got := rtp(rows).FloatString(12); got != "0.965000000000" {
		t.Errorf("RTP %s", got)
	}
}

func TestBytesDependOnTheSeedAlone(t *testing.T) {
	both, alone, reseeded := t.TempDir(), t.TempDir(), t.TempDir()
	err := generate(both, book.Options{Seed: 5}, dice("a"), dice("b"))
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	if err := errors.Join(err, generate(alone, book.Options{Seed: 5}, dice("b")), generate(reseeded, book.Options{Seed: 6}, dice("b"))); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"books_b.jsonl.zst", "lookUpTable_b_0.csv"} {
		if want := contents(t, both)[name]; contents(t, alone)[name] != want || contents(t, reseeded)[name] == want {
			t.Errorf("%s does not follow the seed", name)
		}
	}
}

func TestAFailedRunChangesNothing(t *testing.T) {
	dir := t.TempDir()
	if err := generate(dir, book.Options{}, dice("old")); err != nil {
		t.Fatal(err)
	}
	before := contents(t, dir)
	if err := generate(dir, book.Options{}, dice("new")); !errors.Is(err, book.ErrExists) {
		t.Errorf("overwriting gave %v", err)
	}
	fresh := filepath.Join(t.TempDir(), "fresh")
	for _, target := range []string{dir, fresh} {
		ctx, interrupt := context.WithCancel(context.Background())
		err := book.Generate(ctx, target, []book.Design{dice("new")}, book.Options{Replace: true, Progress: func(int) { interrupt() }})
		interrupt()
		if !errors.Is(err, context.Canceled) {
			t.Errorf("an interruption gave %v", err)
		}
	}
	if _, err := os.Stat(fresh); !errors.Is(err, fs.ErrNotExist) || !reflect.DeepEqual(contents(t, dir), before) {
		t.Error("a failed run left something behind")
	}

	if err := generate(dir, book.Options{Replace: true}, dice("new")); err != nil {
		t.Fatal(err)
	}
	if after := contents(t, dir); len(after) != 3 || after["books_new.jsonl.zst"] == "" {
		t.Errorf("after replacing, the folder holds %d files", len(after))
	}
}

func TestFilesWithoutAnIndexAreNotOverwritten(t *testing.T) {
	dir := t.TempDir()
	if err := errors.Join(generate(dir, book.Options{}, dice("base")), os.Remove(filepath.Join(dir, "index.json"))); err != nil {
		t.Fatal(err)
	}
	if err := generate(dir, book.Options{Seed: 2}, dice("base")); !errors.Is(err, book.ErrExists) {
		t.Errorf("got %v", err)
	}
}

func TestALinkCannotLeaveTheFolder(t *testing.T) {
	dir, elsewhere := folderWith(t, "index.json", strings.Replace(cleanIndex, "w.csv", "link.csv", 1)), folderWith(t, "w.csv", cleanTable)
	if err := os.Symlink(filepath.Join(elsewhere, "w.csv"), filepath.Join(dir, "link.csv")); err != nil {
		t.Fatal(err)
	}
	if _, err := book.ReadIndex(dir); err == nil || !strings.Contains(err.Error(), "inside the folder") {
		t.Errorf("got %v", err)
	}
}

func TestAnImpossibleDesignIsRefusedBeforeAnyRoundIsBuilt(t *testing.T) {
	design := dice("base")
	design.Target.HitRate = big.NewRat(1, 10)
	design.Build = func([]byte, book.Band, *rand.Rand) ([]byte, book.Multiple, error) { return nil, 0, errors.New("built") }
	if err := generate(t.TempDir(), book.Options{}, design); err == nil || !strings.Contains(err.Error(), "allow 0.1 to 0.6") {
		t.Errorf("got %v", err)
	}
}

func TestARoundOutsideItsBandIsRefused(t *testing.T) {
	design := dice("base")
	design.Build = func([]byte, book.Band, *rand.Rand) ([]byte, book.Multiple, error) { return []byte("[]"), 50, nil }
	err := generate(t.TempDir(), book.Options{}, design)
	if err == nil || !strings.Contains(err.Error(), "round 1 pays 0.5x, outside its band") {
		t.Errorf("got %v", err)
	}
}

const (
	cleanIndex  = `{"modes":[{"name":"base","cost":1.0,"events":"e.zst","weights":"w.csv"}]}`
	cleanTable  = "0,3,0\n1,1,250\n"
	firstRound  = `{"id":0,"events":[],"payoutMultiplier":0}` + "\n"
	secondRound = `{"id":1,"events":[1],"payoutMultiplier":250,"criteria":"extra"}` + "\n"
	bom         = "\xef\xbb\xbf"
)

func pack(frames ...string) string {
	encoder, _ := zstd.NewWriter(nil)
	var packed []byte
	for _, frame := range frames {
		packed = encoder.EncodeAll([]byte(frame), packed)
	}
	return string(packed)
}

// folderWith writes a clean folder, but for one file.
func folderWith(t *testing.T, name, text string) string {
	dir := t.TempDir()
	files := map[string]string{"index.json": cleanIndex, "w.csv": cleanTable, "e.zst": pack(firstRound + secondRound)}
	files[name] = text
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	wantRows := []book.Row{{ID: 0, Weight: 3}, {ID: 1, Weight: 1, Payout: 250}}
	wantRounds := []book.Round{{Events: []byte("[]")}, {ID: 1, Payout: 250, Events: []byte("[1]")}}
	for _, file := range [][2]string{
		{"index.json", bom + cleanIndex + "\r\n"},
		{"w.csv", bom + "0,3,0\r\n\r\n \r\n\"1\", 1 ,250\r\n,,\r\n"},
		{"w.csv", strings.ReplaceAll(cleanTable, "\n", "\r\r\n")},
		{"e.zst", pack(bom+firstRound+"\r\n", strings.TrimSpace(secondRound))},
		{"e.zst", pack(strings.Repeat(" ", 1<<20) + firstRound + secondRound)},
	} {
		rows, rounds, err := readAll(folderWith(t, file[0], file[1]))
		if err != nil || !reflect.DeepEqual(rows, wantRows) || !reflect.DeepEqual(rounds, wantRounds) {
			t.Errorf("%s as %.60q: %v, %v, %v", file[0], file[1], rows, rounds, err)
		}
	}
}

func TestBadFilesNameTheirCause(t *testing.T) {
	whole := pack(firstRound + secondRound)
	for _, bad := range [][3]string{
		{"index.json", `{"modes":[]}`, "no modes"},
		{"index.json", `[]`, "the whole file is a list, and must be an object"},
		{"index.json", `{"modes":{"base":{}}}`, "modes is an object, and must be a list"},
		{"index.json", `{"modes":["base"]}`, "a mode is text, and must be an object"},
		{"index.json", `{"modes":[{"events":[1]}]}`, "events is a list, and must be text in quotes"},
		{"index.json", `{"modes":[{"cost":true}]}`, "cost is true or false, and must be a number"},
		{"index.json", `{"modes":[{"cost":"one"}]}`, "cost must be a number"},
		{"index.json", "{\n\"modes\":[],}", "line 2: invalid character"},
		{"index.json", `{"modes":[{"name":"ΟΔΟΣ","cost":1,"events":"e","weights":"w"},{"name":"οδος"}]}`, "two modes are named"},
		{"index.json", strings.Replace(cleanIndex, "e.zst", "../e.zst", 1), "inside the folder"},
		{"index.json", strings.Replace(cleanIndex, "1.0", "1.005", 1), "hundredths"},
		{"w.csv", "id,weight,payout\n" + cleanTable, "line 1: \"id,weight,payout\": it is a header"},
		{"w.csv", "0;3;0\n", "separated by semicolons"},
		{"w.csv", "0,3,0\n1,1.12E+15,250\n", `line 2: "1,1.12E+15,250": a number is in scientific notation`},
		{"w.csv", "0\t3\t0\n", "separated by tabs"},
		{"w.csv", "0,3,0\r1,1,250\r", "carriage return"},
		{"w.csv", "0,\"3,000\",0\n", "separators among its digits"},
		{"w.csv", "0,3,2.5\n", "decimal point"},
		{"w.csv", "0,-3,0\n", "negative"},
		{"w.csv", "0,18446744073709551616,0\n", "overflows 64 bits"},
		{"w.csv", "0,3,0,\n", "a column is empty"},
		{"index.json", strings.Replace(cleanIndex, "base", "base ", 1), "spaces around it"},
		{"w.csv", "0,3\n", "not id,weight,payout"},
		{"w.csv", "0,18446744073709551615,0\n1,1,250\n", "line 2: the sum of the weights"},
		{"w.csv", "0,0,0\n", "no round has any weight"},
		{"e.zst", firstRound, "line 1: not readable as Zstandard"},
		{"e.zst", whole[:len(whole)-9], "not readable as Zstandard"},
		{"e.zst", pack(firstRound + `{"id":1}`), "line 2: a round needs"},
		{"e.zst", pack(firstRound + `{"id":1,"payoutMultiplier":0,"events":[nope]}`), "line 2"},
		{"e.zst", pack(firstRound + `{"id":1,"payoutMultiplier":2.5,"events":[]}`), `line 2: payoutMultiplier is "2.5"`},
		{"e.zst", pack(strings.TrimSpace(firstRound) + secondRound), "line 1: not the JSON of one round: more follows"},
		{"e.zst", pack(strings.TrimSpace(firstRound) + "["), "line 1: not the JSON of one round: more follows"},
		{"e.zst", pack(strings.Repeat(strings.Repeat(" ", 1023)+"\n", 65<<10)), "blank lines pass the limit"},
		{"e.zst", pack(strings.Repeat("\n", 2e6)), "line 1000001: the blank lines pass the limit"},
		{"w.csv", strings.Repeat("1\n", book.MaxRounds+1), "more rounds than the limit"},
		{"e.zst", pack(string(bytes.Repeat([]byte("x"), book.MaxLineBytes+1))), "longer than the limit"},
	} {
		if _, _, err := readAll(folderWith(t, bad[0], bad[1])); err == nil || !strings.Contains(err.Error(), bad[2]) {
			t.Errorf("%s as %.60q: got %v, want %q", bad[0], bad[1], err, bad[2])
		}
	}
}
