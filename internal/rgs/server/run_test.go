package server_test

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/downbeat/internal/rgs/wallet"
)

func (c *client) rawBet() string {
	body := `{"sessionID":"` + c.session + `",` + leastBet + `}`
	return fmt.Sprintf("POST /wallet/play HTTP/1.1\r\nHost: game\r\nContent-Length: %d\r\n\r\n%s", len(body), body)
}

func TestADrainingServerFailsItsHealthAndNoBet(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := connect(t, func(c *client) { c.config.Drain = 5 * time.Second })
		listener, stop := c.run()
		exchange := func(conn net.Conn) (status int, closes bool) {
			response, err := http.ReadResponse(bufio.NewReader(conn), nil)
			c.must(err)
			defer response.Body.Close()
			return response.StatusCode, response.Close
		}
		const probe = "GET /healthz HTTP/1.1\r\nHost: game\r\n\r\n"
		kept := c.dial(listener, probe)
		if status, closes := exchange(kept); status != 200 || closes {
			t.Errorf("at first: %d, %v", status, closes)
		}

		began := time.Now()
		go stop()
		time.Sleep(4 * time.Second)
		if status, _ := exchange(c.dial(listener, probe)); status != 500 {
			t.Errorf("/healthz is %d", status)
		}
		_, err := io.WriteString(kept, c.rawBet())
		c.must(err)
		if status, closes := exchange(kept); status != 200 || !closes {
			t.Errorf("a bet on a connection that was idle: %d, %v", status, closes)
		}
		<-listener // until it is closed
		if took := time.Since(began); took != c.config.Drain {
			t.Errorf("it listened for %v", took)
		}
	})
}

func TestAStopWaitsForABetThatIsAtTheWallet(t *testing.T) {
	w := newWallet(t)
	c := casino(t, listAcme+w.settings())
	c.join(acme, "")
	listener, stop := c.run()
	w.take(wallet.Debit, func(answer http.ResponseWriter, r *http.Request) {
		go stop()
		<-listener // until it is closed
		w.sound.ServeHTTP(answer, r)
	})
	status, body, err := receive(c.dial(listener, c.rawBet()))
	if status != 200 || !strings.Contains(string(body), `"amount":99800000`) {
		t.Errorf("got %d %s, %v", status, body, err)
	}
}
