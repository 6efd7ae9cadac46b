package netplay_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"example.com/downbeat/internal/testing/toy"
	"example.com/downbeat/netplay"
	"example.com/downbeat/netplay/faulty"
	"example.com/downbeat/sim"
)

var matches = flag.Int("matches", 40, "how many seeded matches to play")

func TestSeededMatchesEndAsAnOfflineRunDoes(t *testing.T) {
	var mutex sync.Mutex
	totals := map[string]int{}
	t.Cleanup(func() {
		for _, name := range slices.Sorted(maps.Keys(totals)) {
			t.Logf("%11d %s", totals[name], name)
		}
		if totals["rollbacks"] == 0 || totals["cancelled pulses"] == 0 {
			t.Error("nothing was mispredicted")
		}
	})
	for seed := range uint64(*matches) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			o := newOrdeal(t, seed)
			o.suffer()
			o.recover()
			o.audit()
			o.counts["ticks"] += o.world.Tick()
			for _, p := range o.peers {
				o.counts["rollbacks"] += p.Status().Rollbacks
				o.counts["cancelled pulses"] += len(p.cancelled)
			}
			mutex.Lock()
			defer mutex.Unlock()
			for name, count := range o.counts {
				totals[name] += count
			}
		})
	}
}

// ordeal is a match of 2 to 8 players and a spectator on bad lines, in which one mishap follows another.
type ordeal struct {
	*match
	random *rand.Rand
	// playing holds the latest peer of each key, and parties how many players it has. The last is the spectator.
	playing []*peer
	parties []int
	counts  map[string]int
}

func newOrdeal(t *testing.T, seed uint64) *ordeal {
	o := &ordeal{random: rand.New(rand.NewPCG(seed, 1)), counts: map[string]int{}}
	// Every tick hashes the whole state on every peer, so the large ones are few and have few seats.
	seats, bytes := 2+o.random.IntN(7), o.random.IntN(5000)
	switch {
	case seed%500 == 499:
		seats, bytes = 2, 1<<20+o.random.IntN(2<<20)
		o.counts["states of 1 to 3 MiB"]++
	case seed%20 == 19:
		seats, bytes = 2+o.random.IntN(2), 50_000+o.random.IntN(150_000)
		o.counts["states of 50 to 200 KB"]++
	}
	o.match = newMatch(t, seed, toy.Setup{Ballast: make([]uint8, bytes)}, seats, netplay.RelayOptions{Quorum: 1 + o.random.IntN(seats)})
	for seats > 0 {
		players := min(oneOf(o, 1, 1, 1, 1, 2, 3), seats)
		o.parties, seats = append(o.parties, players), seats-players
	}
	o.parties = append(o.parties, 0)
	for key := range o.parties {
		o.playing = append(o.playing, o.enter(key))
		o.run(o.upTo(500 * ms))
	}
	return o
}

func oneOf[T any](o *ordeal, choices ...T) T { return choices[o.random.IntN(len(choices))] }

func (o *ordeal) upTo(longest time.Duration) time.Duration {
	return time.Duration(o.random.Int64N(int64(longest) + 1))
}

func (o *ordeal) enter(key int) *peer {
	faults := faulty.Faults{
		Latency: o.upTo(250 * ms), Jitter: o.upTo(100 * ms), Loss: 0.2, Duplicates: 0.1,
		BytesPerSecond: oneOf(o, 0, 0, 1_000_000),
	}
	options := netplay.Options{
		Delay: o.random.IntN(8), MaxDelay: oneOf(o, 0, 0, 6, 40), Window: oneOf(o, 0, 8, 40, 40, 60),
		Key: fmt.Sprint(key), Players: o.parties[key], Spectate: o.parties[key] == 0,
	}
	p := o.join(faults, options)
	p.frame, p.skew = o.usualFrame(), 0.99+0.02*o.random.Float64()
	return p
}

func (o *ordeal) usualFrame() time.Duration {
	return time.Second / oneOf[time.Duration](o, 30, 60, 60, 144)
}

func (o *ordeal) suffer() {
	for end := 12*time.Second + o.upTo(18*time.Second); o.now < end; o.run(o.upTo(3 * time.Second)) {
		key := o.random.IntN(len(o.playing))
		p := o.playing[key]
		mishap := oneOf(o, "departures", "crashes", "stalls", "outages", "slow machines", "changes of delay")
		o.counts[mishap]++
		o.t.Logf("at %v, peer %d: %s", o.now, key, mishap)
		switch mishap {
		case "departures":
			p.Leave()
			fallthrough
		case "crashes":
			p.frozen = true
			o.run(o.upTo(4 * time.Second))
			o.playing[key] = o.enter(key)
		case "stalls":
			p.frozen = true
			o.run(o.upTo(oneOf(o, 20*time.Second, 20*time.Second, 40*time.Second)))
			p.frozen = false
		case "outages":
			p.line.Loss = 1
			o.run(o.upTo(5 * time.Second))
			p.line.Loss = 0.2
			// Two in a row could add up to the ten seconds that rightly end a session.
			unanswered := []netplay.Phase{netplay.Connecting, netplay.Interrupted}
			o.timeUntil(5*time.Second, func() bool { return !slices.Contains(unanswered, p.Status().Phase) })
		case "slow machines": // and it stays so
			p.frame = oneOf(o, 100*ms, 300*ms, 1000*ms)
		case "changes of delay":
			if err := p.SetDelay(o.random.IntN(30)); err != nil {
				o.t.Fatal(err)
			}
		}
	}
}

// recover fails unless everyone comes back into play, and then confirms all that has been played.
func (o *ordeal) recover() {
	everyone := ^(sim.AllSeats << o.world.Seats())
	back := func() bool { return o.present() == everyone }
	o.timeUntil(time.Minute, back)
	wasBack, last := back(), o.world.Tick()
	lagging := func(p *peer) bool { return p.Err() != nil || p.world.Tick() <= last }
	o.run(3 * time.Second)
	o.timeUntil(time.Minute, func() bool { return !slices.ContainsFunc(o.playing, lagging) })
	for key, p := range o.playing {
		if !wasBack || lagging(p) {
			o.t.Errorf("peer %d ends on %+v (%v), and the relay on tick %d with the seats %b",
				key, p.Status(), p.Err(), o.world.Tick(), o.present())
		}
	}
}
