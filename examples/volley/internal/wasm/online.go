//go:build js

package main

import (
	"crypto/rand"
	"errors"
	"fmt"
	"strings"
	"syscall/js"

	"example.com/downbeat/examples/volley/internal/game"
	"example.com/downbeat/netplay"
	"example.com/downbeat/netplay/ws"
)

var (
	// key gets this player their seat back. While they are online it is kept in the tab's history, which outlasts a reload.
	key     = rand.Text()
	history = js.Global().Get("history")
)

// firstWay goes back online if that is where the tab was.
func firstWay() way {
	kept := history.Get("state")
	if kept.Type() != js.TypeString {
		return local()
	}
	key = kept.String()
	return online()
}

func online() way {
	history.Call("replaceState", key, "")
	conn := ws.Dial(strings.Replace(js.Global().Get("origin").String(), "http", "ws", 1) + "/match")
	session := must(netplay.Join(game.Start(0), conn, netplay.Options{Delay: 2, MaxDelay: 6, Window: 8, Key: key}))
	steer := func() string {
		session.Set(keys("ArrowUp", "ArrowDown"))
		return describe(session.Status(), session.Err())
	}
	leave := func() {
		if errors.Is(session.Err(), netplay.ErrRefused) {
			key = rand.Text() // a copy of this tab may have the old one
		}
		history.Call("replaceState", nil, "")
		session.Leave()
		conn.Close()
	}
	return way{session, steer, leave}
}

func describe(status netplay.Status, err error) string {
	switch {
	case err != nil:
		return err.Error() + ". Choose Online to try again"
	case status.Phase == netplay.Interrupted:
		return "The connection is interrupted"
	case status.Phase == netplay.Waiting, status.Phase == netplay.Playing && status.Present != 0b11:
		return "Waiting for the other player, who chooses Online in another window"
	case status.Phase != netplay.Playing:
		return "Joining…"
	}
	line := fmt.Sprintf("Ping %d ms", status.Ping.Milliseconds())
	if status.Slow {
		line += ", and this machine or its line is too slow"
	}
	return line + ". The arrow keys move the paddle on the " + [...]string{"left", "right"}[status.Seat]
}
