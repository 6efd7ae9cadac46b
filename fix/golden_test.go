package fix_test

import (
	"encoding/binary"
	"fmt"
	"hash"
	"hash/fnv"
	"math/rand/v2"
	"testing"

	"example.com/downbeat/fix"
)

type resultHash struct{ hash.Hash64 }

func newHash() resultHash { return resultHash{fnv.New64a()} }

func (h resultHash) add(results ...fix.Num) {
	for _, result := range results {
		h.Write(binary.LittleEndian.AppendUint64(nil, uint64(result.Raw())))
	}
}

func (h resultHash) check(t *testing.T, want string) {
	t.Helper()
	if got := fmt.Sprintf("%016x", h.Sum64()); got != want {
		t.Errorf("the results hash to %s, want %s", got, want)
	}
}

// One hash holds for every processor, and for the checked build.
func TestGoldenWholeRange(t *testing.T) {
	random, hash := rand.New(rand.NewPCG(5, 5)), newHash()
	for range 5000 {
		a, b, v := anyNum(random), anyNum(random), anyVec(random)
		positive, fraction := fix.FromRaw(int64(uint64(a.Raw())>>1)|1), b.Mod(fix.Int(1))
		hash.add(a.Sin(), a.Tan(), a.Asin(), a.Acos(), fix.Atan2(a, b), fix.FromRaw(int64(a.Ceil())), b.Mod(positive))
		hash.add(positive.Log(), positive.Pow(b), a.MulTrunc(fraction), a.Lerp(b, fraction))
		hash.add(v.Len(), v.Unit().X, v.Unit().Y, v.Limit(positive).X, v.Limit(positive).Y)
		text, _ := a.MarshalText()
		hash.Write(text)
	}
	hash.check(t, "8e9df309c3a9ef76")
}
