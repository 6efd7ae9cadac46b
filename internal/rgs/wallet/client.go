package wallet

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"
)

const (
	mostConnections = 512      // to one wallet; further calls spend some of their time waiting for one
	mostAnswerBytes = 64 << 10 // of an answer's body, and again of its headers
	// Proxies usually drop an idle connection at 60 s, and a debit sent just then would be of unknown fate.
	longestIdle = 50 * time.Second
)

// Client calls one wallet. It shares no connection with any other, so a slow wallet holds up only its own players.
type Client struct {
	base      *url.URL
	secrets   func() []string
	timeout   time.Duration
	transport *http.Transport // used bare, as it is http.Client that follows redirects
}

// New returns a client for the wallet under a URL. secrets is asked at each call, so that they can be rotated.
func New(address string, secrets func() []string, timeout time.Duration) (*Client, error) {
	base, err := parseURL(address)
	if err != nil {
		return nil, err
	}
	if timeout <= 0 {
		return nil, fmt.Errorf("a wallet's timeout must be above 0, and is %v", timeout)
	}
	return &Client{base: base, secrets: secrets, timeout: timeout, transport: &http.Transport{
		Proxy: http.ProxyFromEnvironment,
		// A dial outlives the call that began it, and counts against the bound until it ends.
		DialContext: (&net.Dialer{Timeout: timeout}).DialContext, TLSHandshakeTimeout: timeout,
		MaxConnsPerHost: mostConnections, MaxIdleConnsPerHost: mostConnections, IdleConnTimeout: longestIdle,
		MaxResponseHeaderBytes: mostAnswerBytes, DisableCompression: true,
	}}, nil
}

func parseURL(address string) (*url.URL, error) {
	base, err := url.Parse(address)
	switch {
	case err != nil || base.Hostname() == "" || base.Scheme != "https" && base.Scheme != "http":
		return nil, errors.New("a wallet's URL must be like https://wallet.example.com/downbeat")
	case base.User != nil || base.RawQuery != "" || base.Fragment != "":
		return nil, errors.New("a wallet's URL may have a path, but no user, password, query or fragment")
	case base.Scheme == "http" && !isLoopback(base.Hostname()):
		return nil, fmt.Errorf("the wallet at %s needs https, as plain HTTP is for loopback only", base.Host)
	}
	return base, nil
}

func isLoopback(host string) bool {
	return host == "localhost" || net.ParseIP(host).IsLoopback()
}

// Timeout is the longest that one call takes.
func (c *Client) Timeout() time.Duration { return c.timeout }

// Forgeable reports whether the wallet is beyond loopback, and yet one of its secrets is [TestSecret], which anyone can read.
func (c *Client) Forgeable() bool {
	published := func(secret string) bool { return secretPrefix+strings.TrimPrefix(secret, secretPrefix) == TestSecret }
	return !isLoopback(c.base.Hostname()) && slices.ContainsFunc(c.secrets(), published)
}

// Close drops the connections that are idle.
func (c *Client) Close() { c.transport.CloseIdleConnections() }

// Send makes one attempt at a call. Any error but a [Refusal] leaves its fate unknown.
// An error's text is one short line that holds no secret, and may be shown to support staff.
func (c *Client) Send(ctx context.Context, call Call, request Request) (balance int64, err error) {
	body := request.Body(call)
	signature, err := Sign(c.secrets(), request.MessageID(call), time.Now(), body)
	if err != nil {
		return 0, err
	}
	answer, err := c.Post(ctx, call, signature, body)
	if err != nil {
		return 0, err
	}
	return answer.Read(call)
}

// MessageID is a call's webhook-id. A wallet may answer an id that it has seen from a cache, so each balance gets a new one.
func (r Request) MessageID(call Call) string {
	if call == Balance {
		return rand.Text()
	}
	return r.TransactionID
}

// Post sends a body under any signature, good or bad, and returns whatever answer comes within the bounds.
func (c *Client) Post(ctx context.Context, call Call, signature http.Header, body []byte) (Answer, error) {
	bounded, cancel := context.WithTimeout(ctx, c.timeout)
	defer cancel()
	answer, err := c.roundTrip(bounded, call, signature, body)
	switch {
	case err == nil:
		answer.Body = []byte(c.redact(string(answer.Body)))
		return answer, nil
	case ctx.Err() != nil:
		return Answer{}, fmt.Errorf("the call was cut short: %w", ctx.Err())
	case bounded.Err() != nil:
		return Answer{}, fmt.Errorf("no answer within %v", c.timeout)
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return Answer{}, errors.New("the wallet hung up before it had answered")
	default:
		return Answer{}, errors.New(excerpt(c.redact(err.Error()))) // it may quote what the wallet sent
	}
}

func (c *Client) roundTrip(ctx context.Context, call Call, signature http.Header, body []byte) (Answer, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.base.JoinPath(string(call)).String(), bytes.NewReader(body))
	if err != nil {
		return Answer{}, err
	}
	maps.Copy(request.Header, signature)
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("User-Agent", "downbeat")
	response, err := c.transport.RoundTrip(request)
	if err != nil {
		return Answer{}, err
	}
	defer response.Body.Close()
	text, err := io.ReadAll(io.LimitReader(response.Body, mostAnswerBytes+1))
	if len(text) > mostAnswerBytes {
		return Answer{}, fmt.Errorf("an answer of status %d was longer than %d KiB", response.StatusCode, mostAnswerBytes>>10)
	}
	return Answer{Status: response.StatusCode, Body: text}, err
}

// redact is for the wallet that shows its own settings on an error page.
func (c *Client) redact(text string) string {
	for _, secret := range c.secrets() {
		text = strings.ReplaceAll(text, strings.TrimPrefix(secret, secretPrefix), "[secret]")
	}
	return text
}
