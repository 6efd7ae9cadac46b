package server_test

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/klauspost/compress/zstd"
)

func (c *client) damageCache(ending string) {
	files, _ := filepath.Glob(filepath.Join(c.cache, "*"+ending))
	whole, err := os.ReadFile(files[0])
	c.must(err)
	c.must(os.WriteFile(files[0], make([]byte, len(whole)), 0o600))
}

func TestADamagedCacheIsRebuilt(t *testing.T) {
	c := connect(t, nil)
	c.must(os.RemoveAll(filepath.Dir(c.mode.TablePath)))
	for nonce := range uint64(3) {
		c.damageCache(".rounds")
		got := c.bet()
		c.refused(got, 200, "")
		if got.Round.Fair.Nonce != nonce {
			t.Fatalf("got %+v", got.Round)
		}
		c.damageCache(".rounds")
		replay := c.call(fmt.Sprint("GET /bet/replay/g/1/base/", got.Round.Fair.BookID), "")
		if string(replay.State) != string(got.Round.State) {
			t.Errorf("%s replays as %s", got.Round.State, replay.State)
		}
	}
}

func TestACacheThatCannotBeRebuiltCostsNobodyABet(t *testing.T) {
	c := connect(t, nil)
	c.damageCache(".rounds")
	c.must(os.RemoveAll(c.cache))
	c.must(os.WriteFile(c.cache, nil, 0o600)) // in the folder's way
	c.refused(c.call("GET /healthz", ""), 500, "ERR_GEN")
	c.refused(c.call("GET "+c.call("GET /fair/books", "").Modes[0].TableURL, ""), 500, "ERR_GEN")
	for range 10 {
		c.refused(c.bet(), 500, "ERR_GEN")
	}
	if balance, seeds := c.post("/wallet/balance").Balance.Amount, c.post("/fair/seeds"); balance != 1e9 || seeds.Nonce != 0 {
		t.Errorf("the balance is %d, and the nonce %d", balance, seeds.Nonce)
	}
	c.must(os.Remove(c.cache))
	c.refused(c.call("GET /healthz", ""), 200, "")
	c.refused(c.bet(), 200, "")
}

// pipes is a listener whose connections have no buffers, and run on a test's own clock.
type pipes chan net.Conn

func (p pipes) Accept() (net.Conn, error) {
	if conn, open := <-p; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func (p pipes) Close() error   { close(p); return nil }
func (p pipes) Addr() net.Addr { return &net.TCPAddr{} }

// listen runs the real server, and returns a function that dials it.
func (c *client) listen() (dial func(text string) net.Conn) {
	listener, _ := c.run()
	return func(text string) net.Conn { return c.dial(listener, text) }
}

// dial connects, and sends some text.
func (c *client) dial(listener pipes, text string) net.Conn {
	near, far := net.Pipe()
	c.Cleanup(func() { near.Close() })
	listener <- far
	_, err := io.WriteString(near, text)
	c.must(err)
	return near
}

func receive(conn net.Conn) (status int, body []byte, err error) {
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	if err != nil {
		return 0, nil, err
	}
	defer response.Body.Close()
	body, err = io.ReadAll(response.Body)
	return response.StatusCode, body, err
}

func TestALateBodyIsServedOrTimedOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := connect(t, nil)
		dial := c.listen()
		body := `{"sessionID":"` + c.session + `","amount":100000,"mode":"base"}`
		head := fmt.Sprintf("POST /wallet/play HTTP/1.1\r\nHost: game\r\nContent-Length: %d\r\n\r\n", len(body))
		late := dial(head)
		time.Sleep(6 * time.Second)
		_, err := io.WriteString(late, body)
		c.must(err)
		if status, answer, err := receive(late); status != http.StatusOK {
			t.Errorf("6 s late: %d %s, %v", status, answer, err)
		}
		if status, answer, err := receive(dial(head + body[:5])); status != http.StatusRequestTimeout {
			t.Errorf("never: %d %s, %v", status, answer, err)
		}
		synctest.Wait()
		if strings.Contains(c.seen.String(), `"ERROR"`) {
			t.Error(&c.seen)
		}
	})
}

// serveLongTable serves a table of 4 MiB, and returns it and the request for it.
func (c *client) serveLongTable() (table, request string) {
	dir, table := c.TempDir(), "1,1,0"+strings.Repeat(strings.Repeat(" ", 999)+"\n", 4200)
	for name, text := range map[string][]byte{
		"index.json": []byte(`{"modes":[{"name":"base","cost":1,"events":"e","weights":"w"}]}`),
		"e":          zstd.EncodeTo(nil, []byte(`{"id":1,"payoutMultiplier":0,"events":[]}`)), "w": []byte(table),
	} {
		c.must(os.WriteFile(filepath.Join(dir, name), text, 0o600))
	}
	c.serveFolder(dir)
	return table, "GET " + c.call("GET /fair/books", "").Modes[0].TableURL + " HTTP/1.1\r\nHost: game\r\n\r\n"
}

func liveBytes() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func TestStalledDownloadsAreBoundedAndTimedOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := connect(t, func(c *client) { c.config.Log = quiet })
		table, request := c.serveLongTable()
		dial := c.listen()
		downloads := func() bool {
			status, body, err := receive(dial(request))
			return status == http.StatusOK && string(body) == table && err == nil
		}
		stall := func(count int) (last net.Conn) {
			for range count {
				last = dial(request)
				synctest.Wait()
			}
			return last
		}
		stall(1)
		before := liveBytes()
		stall(199)
		if grown := liveBytes() - before; grown > 20<<20 || !downloads() {
			t.Errorf("200 stalled downloads hold %d MiB, or keep out another", grown>>20)
		}
		last := stall(56)
		if status, _, _ := receive(dial(request)); status != http.StatusTooManyRequests {
			t.Errorf("the 257th got %d", status)
		}
		time.Sleep(21 * time.Second)
		if _, _, err := receive(last); err == nil || !downloads() {
			t.Error("the stalled downloads were not ended")
		}

		slow, began := dial(request), time.Now()
		for sip := make([]byte, 32<<10); ; time.Sleep(17 * time.Second) { // which would take 36 minutes
			if _, err := io.ReadFull(slow, sip); err != nil {
				break
			}
		}
		if took := time.Since(began); took.Round(2*time.Minute) != 30*time.Minute {
			t.Errorf("a slow download went on for %v", took)
		}

		c.damageCache(".kept")
		if _, _, err := receive(dial(request)); err == nil || !downloads() {
			t.Error("a damaged copy passed for whole, or was not replaced")
		}
	})
}
