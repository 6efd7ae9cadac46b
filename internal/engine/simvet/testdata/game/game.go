package game

import (
	secure "crypto/rand"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"sync/atomic"
	clock "time"
)

type metres float32 // want "a float"

type table struct {
	speeds [3]int32
	calls  int32
}

func (t *table) speed(i int) int32 { return t.speeds[i] }
func (t *table) count()            { t.bump() }
func (t *table) bump()             { t.calls++ }
func fill(into []int32)            { into[0] = 1 }
func first(of []int32) int32       { return of[0] }

var (
	tuning  table
	list    = []int32{1}
	scores  = map[string]int32{}
	counter atomic.Int32
	dice    = rand.New(rand.NewPCG(1, 2))
	step    func()
	digits  = regexp.MustCompile("[0-9]")
)

func init() {
	tuning.speeds[0] = 1
	step = func() { tuning.calls = 0 } // want "package variable tuning"
}

func faults[M ~map[int]int](m M, length metres) { // want "a float"
	_ = clock.Now()    // want "time.Now reads a clock"
	now := clock.Since // want "time.Since reads a clock"
	_ = rand.IntN(2)   // want "rand.IntN is global randomness"
	_ = rand.N(2)      // want "rand.N is global randomness"
	_ = secure.Text()  // want "global randomness"
	_ = os.Getenv("")  // want "reaches outside"
	for range scores { // want "iterates over a map"
	}
	for range m { // want "iterates over a map"
	}
	_ = slices.Collect(maps.Keys(scores)) // want "maps.Keys iterates"
	go now(clock.Time{})                  // want "starts a goroutine"
	_ = int32(math.Sqrt(2))               // want "a float"
	half := 0.5
	_ = int32(half * 3) // want "a float"
	select {}           // want "timing of goroutines"
}

func writes() {
	tuning.speeds[1] = 2   // want "package variable tuning"
	list = append(list, 1) // want "package variable list"
	scores["a"]++          // want "package variable scores"
	delete(scores, "a")    // want "package variable scores"
	slices.Sort(list)      // want "package variable list"
	tuning.count()         // want "package variable tuning"
	fill(list)             // want "package variable list"
	counter.Add(1)         // want "package variable counter"
	_ = dice.IntN(6)       // want "package variable dice"
	os.Args = nil          // want "package variable Args"
	alias := &tuning.speeds
	alias[0] = 3 // want "package variable tuning"
}

func sound() int32 {
	const pi = math.Pi
	own, view := tuning, &tuning
	own.speeds[0] = int32(1.5 * 2)
	own.count()
	view = &own
	mine := []int32{1}
	fill(mine)
	digits.MatchString("1")
	for range slices.Sorted(maps.Keys(scores)) {
	}
	seeded := rand.New(rand.NewPCG(1, 2))
	_ = clock.Now() //simvet:ignore for a log line
	return tuning.speed(0) + view.speeds[1] + first(list) + scores["a"] + seeded.Int32() + int32(clock.Second)
}

//simvet:ignore it is for drawing
func drawn(n int32) float64 { return float64(n) }
