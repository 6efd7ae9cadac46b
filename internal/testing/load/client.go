package load

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"strconv"
	"time"
)

// client makes one request at a time. It shares the servers' cores, so it does
// as little as it can: it keeps its own connections, and skips a round's events.
type client struct {
	*run
	random *rand.Rand
	lines  map[string]*connection // by address
	text   bytes.Buffer
}

type connection struct {
	net.Conn
	reader *bufio.Reader
}

func (r *run) newClient(number int) *client {
	return &client{run: r, random: rand.New(rand.NewPCG(r.Seed, uint64(number))), lines: map[string]*connection{}}
}

// answer holds what a load needs of any route's answer.
type answer struct {
	Error, SessionID string
	Balance          struct{ Amount int64 }
	Revealed         struct{ ServerSeed string }
	Round            round
	Rounds           []round
	Next             int64
}

type round struct {
	Active         bool
	Amount, Payout int64
	Fair           struct {
		draw
		BookDigest string
	}
}

// draw names a round in a way that a restore cannot give to another.
type draw struct {
	ServerSeedHash string
	Nonce          int
}

// post returns an answer or a refusal. Anything else leaves open whether the request took effect.
func (c *client) post(ctx context.Context, route, body string) (answer, error) {
	var key string
	if c.Stubborn {
		key = strconv.FormatInt(c.keys.Add(1), 10)
	}
	for ctx.Err() == nil {
		got, err := c.postOnce(c.Addresses[c.random.IntN(len(c.Addresses))], route, body, key)
		if err == nil || !c.Stubborn {
			return got, err
		}
		c.hangUp()
		c.repeat.Add(1)
		time.Sleep(20 * time.Millisecond)
	}
	return answer{}, ctx.Err()
}

func (c *client) postOnce(address, route, body, key string) (got answer, err error) {
	line := c.lines[address]
	if line == nil {
		conn, err := net.Dial("tcp", address)
		if err != nil {
			return got, err
		}
		line = &connection{conn, bufio.NewReaderSize(conn, 16<<10)}
		c.lines[address] = line
	}
	_ = line.SetDeadline(time.Now().Add(20 * time.Second)) // if it fails, so does the write
	_, err = fmt.Fprintf(line, "POST %s HTTP/1.1\r\nHost: %s\r\nIdempotency-Key: %s\r\nContent-Length: %d\r\n\r\n%s", route, address, key, len(body), body)
	if err != nil {
		return got, err
	}
	response, err := http.ReadResponse(line.reader, nil)
	if err != nil {
		return got, err
	}
	defer response.Body.Close()
	c.text.Reset()
	if _, err := c.text.ReadFrom(response.Body); err != nil {
		return got, err
	}
	if response.StatusCode >= http.StatusInternalServerError {
		return got, fmt.Errorf("%s: %s", route, response.Status)
	}
	text, _, hasEvents := bytes.Cut(c.text.Bytes(), []byte(`,"state":`)) // they come last, and are most of it
	if hasEvents {
		text = append(text, "}}"...)
	}
	err = json.Unmarshal(text, &got)
	return got, err
}

func (c *client) hangUp() {
	for _, line := range c.lines {
		line.Close()
	}
	clear(c.lines)
}
