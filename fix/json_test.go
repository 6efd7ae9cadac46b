package fix_test

import (
	"encoding/json"
	"math/rand/v2"
	"testing"

	"example.com/downbeat/fix"
)

func TestJSONGivesTheSameNumBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		want := fix.FromRaw(random.Int64() >> (10 + random.IntN(50)) * int64(1-2*random.IntN(2)))
		text, _ := json.Marshal(want)
		var got fix.Num
		if err := json.Unmarshal(text, &got); err != nil || got != want {
			t.Fatalf("%v is %s, and comes back as %v: %v", want, text, got, err)
		}
	}
	for _, bad := range []string{`"1"`, "{}", "2147483648", "-1e300"} {
		if err := json.Unmarshal([]byte(bad), new(fix.Num)); err == nil {
			t.Errorf("%s was read", bad)
		}
	}
}
