package server_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/downbeat/fair"
	"example.com/downbeat/internal/rgs/bookstore"
)

func TestReplacedBooksKeepTheirRounds(t *testing.T) {
	c := connect(t, nil)
	played, old, oldFiles := c.win(), c.call("GET /fair/books", "").Modes[0], c.mode
	c.serveBooks(2)
	replay := func(version string) string {
		return string(c.call(fmt.Sprintf("GET /bet/replay/g/%s/base/%d", version, played.Fair.BookID), "").State)
	}
	if state := string(played.State); string(c.post("/wallet/authenticate").Round.State) != state || replay(old.Digest) != state ||
		replay("1") == state || replay(strings.Repeat("0", 64)) != replay("1") {
		t.Error("a round is not shown from its own book")
	}
	for url, path := range map[string]string{old.TableURL: oldFiles.TablePath, old.EventsURL: oldFiles.EventsPath} {
		if want, _ := os.ReadFile(path); c.send("GET "+url, "").Body.String() != string(want) {
			t.Errorf("%s is not the file that was served", url)
		}
	}
	if modes := c.call("GET "+old.IndexURL, "").Modes; modes[0].Name != "base" {
		t.Errorf("the index lists %+v", modes)
	}
	if kept := c.call("GET /fair/books/"+old.Digest, ""); kept.Digest != old.Digest {
		t.Errorf("the replaced book is described as %+v", kept)
	}
	c.refused(c.call("GET /fair/books/"+strings.Repeat("0", 64), ""), 404, "NOT_FOUND")
	c.refused(c.call("GET /fair/books/"+strings.Repeat("0", 64)+"/table.csv", ""), 404, "NOT_FOUND")
	c.post("/wallet/end-round")
	c.win()
	if proof, err := bookstore.Prove(t.Context(), c.config.Ledger); err != nil || proof.FaultCount > 0 || proof.Rounds < 2 {
		t.Errorf("%+v, %v", proof, err)
	}
}

func TestAStockClientBetsOnAcrossAChangeOfBooks(t *testing.T) {
	c := connect(t, nil)
	c.post("/fair/rotate", `"clientSeed":"mine"`)
	c.bet()
	promised, former := c.post("/fair/seeds"), c.handler
	c.editBooks(filepath.Base(c.mode.TablePath), func(table string) string {
		return regexp.MustCompile(`(?m)^1,\d+,`).ReplaceAllString(table, "1,1,")
	})
	got := c.bet().Round.Fair
	if got.ServerSeedHash == promised.ServerSeedHash || got.ServerSeedHash == promised.NextServerSeedHash ||
		got.Nonce != 0 || got.ClientSeed != "default" {
		t.Errorf("%+v was promised, and the next bet had %+v", promised, got)
	}
	if first := c.post("/player/history").Rounds[1].Fair; fair.Hash(first.ServerSeed) != promised.ServerSeedHash {
		t.Errorf("the first bet cannot be checked: %+v", first)
	}

	c.handler = former
	c.refused(c.bet(), 500, "ERR_MAINTENANCE")
	c.refused(c.call("GET /healthz", ""), 500, "ERR_MAINTENANCE")
	c.refused(c.call("GET /fair/books", ""), 500, "ERR_MAINTENANCE")
	c.refused(c.call("GET /bet/replay/g/1/base/1", ""), 500, "ERR_MAINTENANCE")
	if rounds := c.post("/player/history").Rounds; len(rounds) != 2 {
		t.Errorf("there are %d rounds", len(rounds))
	}
	if log := c.seen.String(); strings.Count(log, "books have changed") != 1 || strings.Count(log, "taking no bets") != 1 {
		t.Error("each server should have logged the change once")
	}
}

func TestRoundsKeepTheirCost(t *testing.T) {
	c := connect(t, nil)
	before := c.bet().Round
	c.editBooks("index.json", func(index string) string {
		return regexp.MustCompile(`"cost": *[\d.]+`).ReplaceAllString(index, `"cost":3.5`)
	})
	after := c.bet().Round
	if after.Fair.BookDigest != before.Fair.BookDigest || after.Fair.ServerSeedHash == before.Fair.ServerSeedHash {
		t.Errorf("%+v, and then %+v", before, after)
	}
	for version, want := range map[string]string{before.Fair.BookDigest: "2", before.Fair.BookVersion: "2", after.Fair.BookVersion + "0": "3.5", "1": "3.5"} {
		got := c.call("GET /bet/replay/g/"+version+"/base/1", "")
		if got.CostMultiplier.String() != want || got.BookDigest != before.Fair.BookDigest {
			t.Errorf("version %s replays as %+v", version, got)
		}
	}
	c.refused(c.call("GET /bet/replay/g/"+before.Fair.BookDigest+"-7/base/1", ""), 404, "NOT_FOUND")
	public, history := c.call("GET /fair/books", "").Modes[0], c.post("/player/history").Rounds
	if public.CostMultiplier != "3.5" || c.call("GET "+public.IndexURL, "").Modes[0].Cost != "3.5" ||
		history[1].CostMultiplier != "2" {
		t.Errorf("%+v is public, and the first round is %+v", public, history[1])
	}
}
