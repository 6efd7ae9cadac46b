package load

import (
	"bufio"
	"bytes"
	"context"
	"crypto/tls"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"strconv"
	"time"

	"github.com/go-faster/jx"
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
	host   string
}

func (r *run) newClient(number int) *client {
	return &client{run: r, random: rand.New(rand.NewPCG(r.Seed, uint64(number))), lines: map[string]*connection{}}
}

// request holds what a load says to any route.
type request struct {
	SessionID string `json:"sessionID,omitzero"`
	Amount    int64  `json:"amount,omitzero"`
	Mode      string `json:"mode,omitzero"`
	Limit     int    `json:"limit,omitzero"`
	Before    int64  `json:"before,omitzero"`
	PlayerID  string `json:"playerID,omitzero"`
	Currency  string `json:"currency,omitzero"`
	GameID    string `json:"gameID,omitzero"`

	token string // for an operator's route
}

// post returns an answer or a refusal. Anything else leaves open whether the request took effect.
func (c *client) post(ctx context.Context, route string, asked request) (answer, error) {
	body, err := json.Marshal(asked)
	if err != nil {
		return answer{}, err
	}
	var headers string
	if asked.token != "" {
		headers = "Authorization: Bearer " + asked.token + "\r\n"
	}
	if c.Stubborn || asked.token != "" { // a transfer always needs a key
		headers += "Idempotency-Key: " + strconv.FormatInt(c.keys.Add(1), 10) + "\r\n"
	}
	for ctx.Err() == nil {
		got, err := c.postOnce(c.Addresses[c.random.IntN(len(c.Addresses))], route, headers, body)
		if err == nil || !c.Stubborn {
			return got, err
		}
		c.hangUp()
		c.repeat.Add(1)
		time.Sleep(20 * time.Millisecond)
	}
	return answer{}, ctx.Err()
}

func (c *client) postOnce(address, route, headers string, body []byte) (got answer, err error) {
	line := c.lines[address]
	if line == nil {
		line, err = c.dial(address)
		if err != nil {
			return got, err
		}
		c.lines[address] = line
	}
	_ = line.SetDeadline(time.Now().Add(20 * time.Second)) // if it fails, so does the write
	_, err = fmt.Fprintf(line, "POST %s HTTP/1.1\r\nHost: %s\r\n%sContent-Length: %d\r\n\r\n%s",
		route, line.host, headers, len(body), body)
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
	if response.Close {
		line.Close()
		delete(c.lines, address)
	}
	if response.StatusCode >= http.StatusInternalServerError {
		return got, fmt.Errorf("%s: %s", route, response.Status)
	}
	err = got.decode(jx.DecodeBytes(c.text.Bytes()))
	return got, err
}

func (c *client) dial(address string) (*connection, error) {
	conn, err := net.Dial("tcp", address)
	if err != nil {
		return nil, err
	}
	host := address
	if c.TLS != nil {
		conn, host = tls.Client(conn, c.TLS), c.TLS.ServerName
	}
	return &connection{conn, bufio.NewReaderSize(conn, 16<<10), host}, nil
}

func (c *client) hangUp() {
	for _, line := range c.lines {
		line.Close()
	}
	clear(c.lines)
}
