package load

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strconv"
	"strings"
	"time"
)

// client makes one request at a time.
type client struct {
	*run
	random *rand.Rand
	text   bytes.Buffer
}

// answer holds what a load needs of any route's answer.
type answer struct {
	Error, SessionID string
	Nonce            int
	Balance          struct{ Amount int64 }
	Round            struct {
		Active bool
		Payout int64
		Fair   struct{ Nonce int }
	}
}

// post returns an answer or a refusal. Anything else leaves open whether the request took effect.
func (c *client) post(ctx context.Context, route, body string) (answer, error) {
	var key string
	if c.Stubborn {
		key = strconv.FormatInt(c.keys.Add(1), 10)
	}
	for {
		got, err := c.postOnce(ctx, route, body, key)
		if err == nil || !c.Stubborn || ctx.Err() != nil {
			return got, err
		}
		c.repeat.Add(1)
		time.Sleep(20 * time.Millisecond)
	}
}

func (c *client) postOnce(ctx context.Context, route, body, key string) (got answer, err error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.URLs[c.random.IntN(len(c.URLs))]+route, strings.NewReader(body))
	if err != nil {
		return got, err
	}
	if key != "" {
		request.Header.Set("Idempotency-Key", key)
	}
	response, err := c.http.Do(request)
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
	// The events come last and are most of the answer. Parsing them would take the servers' cores.
	text, _, hasEvents := bytes.Cut(c.text.Bytes(), []byte(`,"state":`))
	if hasEvents {
		text = append(text, "}}"...)
	}
	err = json.Unmarshal(text, &got)
	return got, err
}
