package book_test

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/downbeat/book"
)

// faultsOf verifies a mode with these two files, and returns its faults without their folder.
func faultsOf(t *testing.T, table, rounds string, options book.VerifyOptions) []string {
	t.Helper()
	dir := folderWith(t, "w.csv", table)
	index, err := book.ReadIndex(dir)
	if err := errors.Join(err, os.WriteFile(filepath.Join(dir, "e.zst"), []byte(pack(rounds)), 0o644)); err != nil {
		t.Fatal(err)
	}
	_, err = index[0].Verify(t.Context(), options)
	if err == nil {
		return nil
	}
	return strings.Split(strings.ReplaceAll(err.Error(), dir+string(filepath.Separator), ""), "\n")
}

func line(id, payout int) string {
	return fmt.Sprintf(`{"id":%d,"events":[],"payoutMultiplier":%d}`+"\n", id, payout)
}

func TestVerifyListsFaultsByFileLineAndCause(t *testing.T) {
	for _, c := range []struct {
		table, rounds string
		want          []string
	}{
		{"9,0,0\r\n\r\n4,1,10\r\n", line(9, 0) + "\n" + line(4, 10), nil},
		{"1,1,0\n2,1,10\n3,1,0\n", line(1, 5) + "\n" + line(7, 10) + "{\n", []string{
			"e.zst line 1: the payout is 5, and w.csv line 1 has 0", "e.zst line 3: the id is 7, and w.csv line 2 has 2", "e.zst line 4: not the JSON",
		}},
		{"2,1,0\n1,1,0\n2,1,0\n", line(2, 0) + line(1, 0) + line(2, 0), []string{"w.csv line 3: the id 2 is a duplicate of line 1's"}},
		{"1,1,0\n2,1,0\n", line(1, 0), []string{"e.zst: it ends after 1 rounds, and w.csv has 2 rows"}},
		{"1,1,0\n", strings.Repeat(line(1, 0), 100_000), []string{"e.zst line 2: there are more rounds than the 1 rows"}},
		{"id,w,p\n1,1,0\n2,1E+3,0\n", line(1, 0) + "[]\n", []string{"w.csv line 1: ", "w.csv line 3: ", "e.zst line 2: not the JSON"}},
		{"1,18446744073709551615,0\n2,1,0\n", line(1, 0) + line(2, 0), []string{"w.csv line 2: the sum of the weights overflows"}},
		{"", "", []string{"w.csv: no round has any weight"}},
	} {
		got := faultsOf(t, c.table, c.rounds, book.VerifyOptions{})
		for i := range max(len(got), len(c.want)) {
			if len(got) != len(c.want) || !strings.HasPrefix(got[i], c.want[i]) {
				t.Errorf("the table %q gave %q, want %q", c.table, got, c.want)
				break
			}
		}
	}
}

func TestVerifyGivesTheFirstTwentyFaultsInOrder(t *testing.T) {
	var table, rounds strings.Builder
	for id := 1; id <= 50_000; id++ {
		fmt.Fprintf(&table, "%d,1,0\n", id)
		rounds.WriteString(line(id, 0))
	}
	got := faultsOf(t, table.String(), rounds.String(), book.VerifyOptions{Check: func(round book.Round) error {
		if round.ID%2000 == 0 {
			return errors.New("unlucky")
		}
		return nil
	}})
	for i := range 20 {
		if len(got) != 20 || got[i] != fmt.Sprintf("e.zst line %d: unlucky", 2000*(i+1)) {
			t.Fatalf("got %q", got)
		}
	}
}

func TestDescribe(t *testing.T) {
	// Over the cost of 2x, these pay 0, 1 and 5, with chances of 6, 3 and 1 in 10.
	got := book.Describe([]book.Row{{Weight: 4}, {Weight: 2}, {Weight: 3, Payout: 200}, {Weight: 1, Payout: 1000}, {Payout: 9000}}, 200)
	if got.Rounds != 5 || got.RTP != 0.8 || got.HitRate != 0.4 || got.HeaviestChance != 0.4 ||
		math.Abs(got.Std-math.Sqrt(2.8-0.64)) > 1e-15 {
		t.Errorf("got %+v", got)
	}
	chance, rtp := got.Between(201, 9000)
	if got.MaxWin() != (book.Outcome{Payout: 1000, Rounds: 1, Chance: 0.1}) || chance != 0.1 || rtp != 0.5 {
		t.Errorf("the maximum is %+v, with a chance of %v and an RTP of %v", got.MaxWin(), chance, rtp)
	}
}
