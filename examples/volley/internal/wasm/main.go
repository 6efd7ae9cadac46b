//go:build js

// The adapter: keys in, pictures out. Each way of playing is only another feed for the host.
package main

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"syscall/js"
	"time"

	"example.com/downbeat/examples/volley/internal/game"
	"example.com/downbeat/host"
	"example.com/downbeat/replay"
)

// way is one way of playing. steer is called before each frame, and returns a caption.
type way struct {
	feed  host.Feed[game.State, game.Pulse]
	steer func() string
	leave func()
}

var (
	held      = map[string]bool{}
	recording bytes.Buffer // of the last local game
)

func keys(up, down string) game.Input { return game.Input{Up: held[up], Down: held[down]} }

func local() way {
	world := game.Start(rand.Uint64())
	recording.Reset()
	recorder, feed := must(replay.Record(&recording, world)), host.NewLocal(world)
	return way{feed, func() string {
		feed.Set(0, keys("KeyW", "KeyS"))
		feed.Set(1, keys("ArrowUp", "ArrowDown"))
		return "W and S, against the arrow keys"
	}, func() { must(0, recorder.Close()) }}
}

func watch() way {
	recorded := must(replay.Read(bytes.NewReader(recording.Bytes())))
	player := must(replay.Play(game.Volley, recorded))
	return way{player, func() string { return fmt.Sprintf("Tick %d of %d", player.World().Tick(), recorded.Last) }, func() {}}
}

func main() {
	local().leave() // so that there is always something to replay
	playing := firstWay()
	screen := must(host.New(playing.feed, host.Options{}))
	for id, choose := range map[string]func() way{"local": local, "replay": watch, "online": online} {
		element(id).Set("onclick", callback(func(js.Value) {
			playing.leave()
			playing = choose()
			screen = must(host.New(playing.feed, host.Options{}))
		}))
	}
	for event, down := range map[string]bool{"onkeydown": true, "onkeyup": false} {
		js.Global().Set(event, callback(func(press js.Value) { held[press.Get("code").String()] = down }))
	}

	// The frame loop. In any other engine, these lines go wherever it draws.
	var frame js.Func
	frame = callback(func(millis js.Value) {
		caption := playing.steer()
		draw(screen.Frame(time.Duration(millis.Float()*float64(time.Millisecond))), caption)
		js.Global().Call("requestAnimationFrame", frame)
	})
	frame.Invoke(0)
	select {}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
