package ws

import (
	"syscall/js"
	"time"

	"example.com/downbeat/internal/engine/packetqueue"
	"example.com/downbeat/netplay"
)

// Conn is a session's [netplay.Transport]. It uses the browser's own WebSocket,
// since a library's would bring megabytes of net/http into the wasm.
type Conn struct {
	url       string
	socket    js.Value
	dialedAt  time.Time
	inbox     *packetqueue.Queue
	onMessage js.Func
	scratch   js.Value // a Uint8Array to send from
	closed    bool
}

// A WebSocket's readyState.
const socketOpen, socketClosed = 1, 3

// Dial returns at once, and keeps a connection open to a URL such as
// "ws://example.com/match". If it cannot, the session ends with [netplay.ErrLost].
func Dial(url string) *Conn {
	byteArray := js.Global().Get("Uint8Array")
	c := &Conn{url: url, inbox: packetqueue.New(mostWaiting), scratch: byteArray.New(netplay.MaxPacket)}
	buffer := make([]byte, netplay.MaxPacket+1)
	c.onMessage = js.FuncOf(func(_ js.Value, args []js.Value) any {
		c.inbox.Put(netplay.Addr{}, buffer[:js.CopyBytesToGo(buffer, byteArray.New(args[0].Get("data")))])
		return nil
	})
	c.dial()
	return c
}

func (c *Conn) dial() {
	c.socket, c.dialedAt = js.Global().Get("WebSocket").New(c.url), time.Now()
	c.socket.Set("binaryType", "arraybuffer")
	c.socket.Set("onmessage", c.onMessage)
}

// Send implements [netplay.Transport].
func (c *Conn) Send(_ netplay.Addr, packet []byte) {
	switch state := c.socket.Get("readyState").Int(); {
	case state == socketOpen && c.socket.Get("bufferedAmount").Int() < mostWaiting*netplay.MaxPacket:
		c.socket.Call("send", c.scratch.Call("subarray", 0, js.CopyBytesToJS(c.scratch, packet)))
	case state == socketClosed && !c.closed && time.Since(c.dialedAt) > redialAfter:
		c.dial()
	}
}

// Receive implements [netplay.Transport].
func (c *Conn) Receive() (from netplay.Addr, packet []byte) { return c.inbox.Receive() }

// Close sends what is waiting, and ends the connection.
func (c *Conn) Close() error {
	c.closed = true
	c.socket.Set("onmessage", nil)
	c.socket.Call("close")
	c.onMessage.Release()
	return nil
}
