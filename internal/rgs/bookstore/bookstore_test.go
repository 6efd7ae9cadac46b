package bookstore_test

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"hash"
	"log/slog"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"
	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"example.com/downbeat/book"
	"example.com/downbeat/fair"
	"example.com/downbeat/internal/games/tops/math/settings"
	"example.com/downbeat/internal/rgs/bookstore"
	"example.com/downbeat/internal/rgs/ledger"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func writeBooks(t *testing.T, dir string, seed int64) {
	s := settings.Default().Only("duel_attack")
	s.Seed, s.Rounds = seed, 100
	must(t, s.Generate(t.Context(), dir, book.Options{Replace: true}))
}

func openStore(t *testing.T, dir, cache string) (*bookstore.Store, error) {
	stores, err := bookstore.Open(t.Context(), []bookstore.Folder{{Game: "any", Dir: dir}}, false, cache, newLedger(t), slog.New(slog.DiscardHandler))
	if err != nil {
		return nil, err
	}
	return stores[0], nil
}

func newLedger(t *testing.T) *ledger.Ledger {
	accounts, err := ledger.Open(t.Context(), filepath.Join(t.TempDir(), "ledger.db"))
	must(t, err)
	t.Cleanup(func() { accounts.Close() })
	return accounts
}

func checkEveryRound(t *testing.T, dir, cache string) {
	t.Helper()
	books, err := openStore(t, dir, cache)
	must(t, err)
	defer books.Close()
	index, err := book.ReadIndex(dir)
	must(t, err)
	for want, err := range index[0].Rounds() {
		must(t, err)
		got, err := books.Round(t.Context(), books.Books[0].Edition(), want.ID)
		must(t, err)
		var text strings.Builder
		err = got.Events.WriteBetween(&text, []byte("<"), []byte(">"))
		if text.String() != "<"+string(want.Events)+">" || got.Payout != want.Payout {
			t.Fatalf("round %d came back as %d, %v", want.ID, got.ID, err)
		}
	}
}

func TestTheCacheIsTrustedOnlyWhenWholeAndOfThisBook(t *testing.T) {
	dir, cache := t.TempDir(), t.TempDir()
	writeBooks(t, dir, 1)
	checkEveryRound(t, dir, cache)

	files, _ := filepath.Glob(filepath.Join(cache, "*.rounds"))
	whole, err := os.ReadFile(files[0])
	must(t, err)
	for _, size := range []int{0, 5, len(whole) / 2, len(whole) - 1} {
		must(t, os.WriteFile(files[0], whole[:size], 0o644))
		checkEveryRound(t, dir, cache)
	}

	// This gets past a start, which reads only the offsets.
	clear(whole[len(whole)/2:][:10])
	must(t, os.WriteFile(files[0], whole, 0o644))
	checkEveryRound(t, dir, cache)

	writeBooks(t, dir, 2)
	checkEveryRound(t, dir, cache)
}

func writeFolder(t *testing.T, table, rounds []byte) string {
	dir := t.TempDir()
	for name, text := range map[string][]byte{"index.json": []byte(`{"modes":[{"name":"base","cost":1,"events":"e","weights":"w"}]}`), "e": zstd.EncodeTo(nil, rounds), "w": table} {
		must(t, os.WriteFile(filepath.Join(dir, name), text, 0o644))
	}
	return dir
}

func TestIDsMayComeInAnyOrder(t *testing.T) {
	var table, rounds []byte
	for _, id := range []int{7, 0, 900, 3} {
		table, rounds = fmt.Appendf(table, "%d,1,0\n", id), fmt.Appendf(rounds, `{"id":%d,"payoutMultiplier":0,"events":[%[1]d]}`+"\n", id)
	}
	checkEveryRound(t, writeFolder(t, table, rounds), t.TempDir())
}

func TestATableBesideOtherRoundsIsRefused(t *testing.T) {
	dir, cache := t.TempDir(), t.TempDir()
	writeBooks(t, dir, 1)
	path := filepath.Join(dir, "lookUpTable_duel_attack_0.csv")
	table, err := os.ReadFile(path)
	must(t, err)
	rows := strings.SplitAfter(string(table), "\n")
	for want, changed := range map[string]string{
		"the id 1 comes twice":               string(table) + "1,1,0\n",
		"is not row 1 ":                      "1,1,77770\n" + strings.Join(rows[1:], ""),
		"is not row 100 ":                    strings.Join(rows[:99], ""),
		"ends after 100 rounds, and " + path: string(table) + "101,1,0\n",
	} {
		must(t, os.WriteFile(path, []byte(changed), 0o644))
		_, err := openStore(t, dir, cache)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if left, _ := filepath.Glob(filepath.Join(cache, "*[^k]")); len(left) > 0 { // all but the locks
		t.Errorf("the refusals left %v", left)
	}
}

func TestAMillionDrawsFitTheWeights(t *testing.T) {
	const draws = 1_000_000
	dir := t.TempDir()
	writeBooks(t, dir, 1)
	index, err := book.ReadIndex(dir)
	must(t, err)
	table, err := bookstore.ReadTable(index[0])
	must(t, err)
	observed, expected := make([]float64, len(table.Rows)), make([]float64, len(table.Rows))
	for i, row := range table.Rows {
		expected[i] = draws * float64(row.Weight) / 1e15
	}
	for n := range uint64(draws) {
		observed[table.Row(fair.Seeds{Server: fair.Hash(fmt.Sprint(n / 1000)), Client: "default", Nonce: n % 1000}).ID-1]++
	}
	chiSquared := stat.ChiSquare(observed, expected)
	p := distuv.ChiSquared{K: float64(len(table.Rows) - 1)}.Survival(chiSquared)
	t.Logf("chi-squared is %.1f over %d rows: p = %.2f", chiSquared, len(table.Rows), p)
	if p < 0.001 || p > 0.999 {
		t.Error("that is too far from the weights, or too near to be chance")
	}
}

// sip is a client that notes the most that it is given at once, and the most that is then held in memory.
type sip struct {
	hash.Hash
	largest int
	held    uint64
}

func liveBytes() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

func (s *sip) Write(text []byte) (int, error) {
	if len(text) > s.largest {
		s.largest, s.held = len(text), liveBytes()
	}
	return s.Hash.Write(text)
}

func TestALargeRoundIsSentABlockAtATime(t *testing.T) {
	for _, size := range []int{64<<10 - 1, 64 << 10, 64<<10 + 1, 128 << 10, 4 << 20} {
		noise := make([]byte, size) // which does not compress
		_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
		events := `["` + base64.StdEncoding.EncodeToString(noise)[:size-4] + `"]`
		want := sha256.Sum256([]byte("<" + events + ">"))
		dir := writeFolder(t, []byte("1,1,0"), []byte(`{"id":1,"payoutMultiplier":0,"events":`+events+`}`))
		books, err := openStore(t, dir, t.TempDir())
		must(t, err)
		defer books.Close()

		before, client := liveBytes(), &sip{Hash: sha256.New()}
		round, err := books.Round(t.Context(), books.Books[0].Edition(), 1)
		must(t, err)
		must(t, round.Events.WriteBetween(client, []byte("<"), []byte(">")))
		if [32]byte(client.Sum(nil)) != want || round.Events.Len() != size || client.held > before+1<<20 {
			t.Errorf("a round of %d bytes came back wrong, or held %d more", size, int64(client.held-before))
		}
	}
}
