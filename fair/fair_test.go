package fair_test

import (
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"io"
	"math"
	"math/big"
	"strings"
	"testing"

	"example.com/downbeat/fair"
)

func TestKnownAnswer(t *testing.T) {
	// Published by the lucasholder/fair project.
	const want = "97887987d19fbde92bf892fd4722d7b08ba02fe1e9dda9c6bb67ab1f5776178ac60e3c8282c69953"
	got, _ := io.ReadAll(io.LimitReader(fair.Seeds{Server: "some server seed", Client: "some client seed", Nonce: 1}.Stream(), 40))
	if hex.EncodeToString(got) != want {
		t.Errorf("got %x", got)
	}
}

// plainDraw follows the published steps to the letter.
func plainDraw(weights []uint64, seeds fair.Seeds) (row, rejected int) {
	total, span := new(big.Int), new(big.Int).Lsh(big.NewInt(1), 64)
	for _, weight := range weights {
		total.Add(total, new(big.Int).SetUint64(weight))
	}
	limit := new(big.Int).Sub(span, new(big.Int).Mod(span, total))
	for stream := seeds.Stream(); ; rejected++ {
		var next uint64
		_ = binary.Read(stream, binary.BigEndian, &next)
		if x := new(big.Int).SetUint64(next); x.Cmp(limit) < 0 {
			rest := x.Mod(x, total).Uint64()
			for ; rest >= weights[row]; row++ {
				rest -= weights[row]
			}
			return row, rejected
		}
	}
}

func TestDrawFollowsThePublishedSteps(t *testing.T) {
	mostRejected := 0
	for _, weights := range [][]uint64{{1}, {0, 1, 0, 0, 2, 0}, {4, 4}, {1 << 62, 1 << 62, 1}, {math.MaxUint64 - 5, 5}} {
		wheel, err := fair.NewWheel(weights)
		if err != nil {
			t.Fatal(err)
		}
		for nonce := range uint64(500) {
			seeds := fair.Seeds{Server: "s", Client: "c", Nonce: nonce}
			want, rejected := plainDraw(weights, seeds)
			mostRejected = max(mostRejected, rejected)
			if got := wheel.Draw(seeds); got != want {
				t.Fatalf("weights %v, nonce %d: row %d, want %d", weights, nonce, got, want)
			}
		}
	}
	if mostRejected < 4 {
		t.Error("no draw reached a second block of the stream")
	}
}

func TestRefusals(t *testing.T) {
	for _, weights := range [][]uint64{nil, {0, 0}, {math.MaxUint64, 1}} {
		if _, err := fair.NewWheel(weights); err == nil {
			t.Errorf("accepted the weights %v", weights)
		}
	}
	for seed, valid := range map[string]bool{"": false, "x": true, strings.Repeat("é", 64): true, strings.Repeat("x", 65): false, "\xff": false} {
		if (fair.CheckClientSeed(seed) == nil) != valid {
			t.Errorf("client seed %q: want valid = %v", seed, valid)
		}
	}
}

func ExampleWheel_Draw() {
	wheel, err := fair.NewWheel([]uint64{70, 25, 5})
	if err != nil {
		panic(err)
	}
	fmt.Println("row", wheel.Draw(fair.Seeds{Server: "some server seed", Client: "some client seed", Nonce: 1}))
	// Output: row 1
}
