//go:build !js

package ws

import (
	"context"
	"time"

	"github.com/coder/websocket"

	"example.com/downbeat/internal/engine/packetqueue"
	"example.com/downbeat/netplay"
)

// Conn is a session's [netplay.Transport].
type Conn struct {
	inbox, outbox *packetqueue.Queue
	close         context.CancelFunc
	closed        chan struct{}
}

// Dial returns at once, and keeps a connection open to a URL such as
// "ws://example.com/match". If it cannot, the session ends with [netplay.ErrLost].
func Dial(url string) *Conn {
	alive, cancel := context.WithCancel(context.Background())
	c := &Conn{packetqueue.New(mostWaiting), packetqueue.New(mostWaiting), cancel, make(chan struct{})}
	go func() {
		defer close(c.closed)
		for alive.Err() == nil {
			if conn, _, err := websocket.Dial(alive, url, nil); err == nil { //nolint:bodyclose // the library closes it
				carry(alive, conn, netplay.Addr{}, c.inbox, c.outbox)
			}
			select {
			case <-alive.Done():
			case <-time.After(redialAfter):
			}
		}
	}()
	return c
}

// Send implements [netplay.Transport].
func (c *Conn) Send(to netplay.Addr, packet []byte) { c.outbox.Put(to, packet) }

// Receive implements [netplay.Transport].
func (c *Conn) Receive() (from netplay.Addr, packet []byte) { return c.inbox.Receive() }

// Close sends what is waiting, and ends the connection.
func (c *Conn) Close() error {
	c.close()
	<-c.closed
	return nil
}
