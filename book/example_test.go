package book_test

import (
	"context"
	"fmt"
	"math/big"
	"math/rand/v2"
	"os"

	"example.com/downbeat/book"
)

// A game in which a run of heads doubles the win each time.
func Example() {
	design := book.Design{
		Name: "base", Cost: 100, Rounds: 1000,
		Bands: []book.Band{
			{Min: 0, Max: 0, Share: 5, Chance: 750},
			{Min: 200, Max: 800, Share: 4, Chance: 245},
			{Min: 1600, Max: 6400, Share: 1, Chance: 5},
		},
		Target: book.Target{RTP: big.NewRat(965, 1000), HitRate: big.NewRat(1, 4), RoundChanceLimit: big.NewRat(1, 100)},
		Build: func(dst []byte, band book.Band, random *rand.Rand) ([]byte, book.Multiple, error) {
			heads, payout := 0, book.Multiple(0)
			for payout < band.Min || payout < band.Max && random.IntN(2) == 0 {
				heads, payout = heads+1, max(2*payout, 200)
			}
			return fmt.Appendf(dst, `[{"type":"Toss","heads":%d}]`, heads), payout, nil
		},
	}
	dir, err := os.MkdirTemp("", "books")
	check(err)
	defer os.RemoveAll(dir)
	check(book.Generate(context.Background(), dir, []book.Design{design}, book.Options{Seed: 1}))

	index, err := book.ReadIndex(dir)
	check(err)
	rounds, err := index[0].Verify(context.Background(), book.VerifyOptions{})
	check(err)
	rows, err := index[0].ReadTable()
	check(err)
	stats := book.Describe(rows, index[0].Cost)
	fmt.Printf("%d sound rounds, RTP %.9f, hit rate %v, up to %vx\n", rounds, stats.RTP, stats.HitRate, stats.MaxWin().Payout)
	// Output: 1000 sound rounds, RTP 0.965000000, hit rate 0.25, up to 64x
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}
