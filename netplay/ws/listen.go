//go:build !js

package ws

import (
	"context"
	"encoding/binary"
	"net/http"
	"sync"
	"time"

	"github.com/coder/websocket"

	"example.com/downbeat/internal/engine/packetqueue"
	"example.com/downbeat/netplay"
)

const mostConnections = 256

// Listener is a relay's [netplay.Transport], and the [http.Handler] that its peers connect to.
type Listener struct {
	origins []string
	inbox   *packetqueue.Queue
	alive   context.Context
	close   context.CancelFunc

	mutex    sync.Mutex
	outboxes map[netplay.Addr]*packetqueue.Queue
	accepted uint64
}

// NewListener returns a listener for pages of its own host, and of any others
// that are given, as patterns such as "*.example.com".
func NewListener(origins ...string) *Listener {
	alive, cancel := context.WithCancel(context.Background())
	return &Listener{
		origins: origins, inbox: packetqueue.New(1024), alive: alive,
		close: cancel, outboxes: map[netplay.Addr]*packetqueue.Queue{},
	}
}

// ServeHTTP serves one peer until it goes.
func (l *Listener) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	addr, outbox := l.enter()
	if outbox == nil {
		http.Error(w, "this match has too many connections", http.StatusServiceUnavailable)
		return
	}
	defer l.leave(addr)
	conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{OriginPatterns: l.origins})
	if err == nil { // Accept answers a failure itself
		carry(l.alive, conn, addr, l.inbox, outbox)
	}
}

// Send implements [netplay.Transport].
func (l *Listener) Send(to netplay.Addr, packet []byte) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if outbox := l.outboxes[to]; outbox != nil {
		outbox.Put(to, packet)
	}
}

// Receive implements [netplay.Transport].
func (l *Listener) Receive() (from netplay.Addr, packet []byte) { return l.inbox.Receive() }

// Close ends every connection.
func (l *Listener) Close() error {
	l.close()
	return nil
}

func (l *Listener) enter() (addr netplay.Addr, outbox *packetqueue.Queue) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if len(l.outboxes) < mostConnections {
		l.accepted++
		binary.LittleEndian.PutUint64(addr[:], l.accepted)
		l.outboxes[addr] = packetqueue.New(mostWaiting)
	}
	return addr, l.outboxes[addr]
}

func (l *Listener) leave(addr netplay.Addr) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	delete(l.outboxes, addr)
}

// carry moves packets both ways until the connection fails or falls silent, or
// alive ends. What was sent before that, such as a bye, still goes out.
func carry(alive context.Context, conn *websocket.Conn, addr netplay.Addr, inbox, outbox *packetqueue.Queue) {
	const longestSilence, lingering = 15 * time.Second, time.Second
	defer conn.CloseNow() //nolint:errcheck // there is nothing left to lose
	open, hangUp := context.WithCancel(context.WithoutCancel(alive))
	defer hangUp()
	sending, stopSending := context.WithCancel(alive)
	defer stopSending()
	defer context.AfterFunc(sending, func() { time.AfterFunc(lingering, hangUp) })()

	conn.SetReadLimit(netplay.MaxPacket)
	go func() {
		defer stopSending()
		silence := time.AfterFunc(longestSilence, hangUp)
		defer silence.Stop()
		for _, packet, err := conn.Read(open); err == nil; _, packet, err = conn.Read(open) {
			silence.Reset(longestSilence)
			inbox.Put(addr, packet)
		}
	}()
	for {
		packet := outbox.Await(sending.Done())
		if packet == nil {
			_, packet = outbox.Receive()
		}
		if packet == nil || conn.Write(open, websocket.MessageBinary, packet) != nil {
			return
		}
	}
}
