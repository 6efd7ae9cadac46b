package netplay_test

import (
	"fmt"
	"time"

	"example.com/downbeat/host"
	"example.com/downbeat/netplay"
	"example.com/downbeat/netplay/faulty"
	"example.com/downbeat/sim"
)

// A tug of war for two, over a network that loses a packet in five.
func Example() {
	type rope struct{ Place int32 }
	pull := func(r *rope, t *sim.Tick[struct{}, int8, struct{}]) { r.Place += int32(t.Inputs[0] - t.Inputs[1]) }
	tug := sim.Game[struct{}, rope, int8, struct{}]{Name: "tug", Steps: []sim.Step[struct{}, rope, int8, struct{}]{{Name: "pull", Run: pull}}}

	network := faulty.New(1)
	world, _ := tug.Start(struct{}{}, 7, 2)
	relay, _ := netplay.NewRelay(world, network.Relay(), netplay.RelayOptions{Keys: []string{"strong", "weak"}})

	var screens []*host.Host[rope, struct{}]
	for i, key := range []string{"strong", "weak"} {
		confirmed, _ := tug.Start(struct{}{}, 0, 2)
		confirmed.Watch(func(sim.Seats, []int8) {
			if confirmed.Tick() == 100 {
				fmt.Println("on tick 100 the rope is at", confirmed.State().Place)
			}
		})
		line := network.Dial(faulty.Faults{Latency: 50 * time.Millisecond, Loss: 0.2})
		session, _ := netplay.Join(confirmed, line, netplay.Options{Delay: 2, Window: 8, Key: key})
		session.Set(int8(2 - i))
		screen, _ := host.New(session, host.Options{})
		screens = append(screens, screen)
	}

	for now := time.Duration(0); now < 4*time.Second; now += time.Second / 60 {
		network.SetTime(now)
		relay.Poll(now)
		for _, screen := range screens {
			screen.Frame(now)
		}
	}
	// Output:
	// on tick 100 the rope is at 98
	// on tick 100 the rope is at 98
}
