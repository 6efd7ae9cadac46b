//go:build unix

package soak

import (
	"net/http"
	"testing"
	"time"

	"example.com/downbeat/fair"
	"example.com/downbeat/internal/testing/load"
	"example.com/downbeat/internal/testing/pgtest"
)

func TestAFailoverToASynchronousStandbyLosesNoBet(t *testing.T) {
	t.Parallel()
	primary := pgtest.Start(t)
	database := primary.NewDatabase()
	standby := primary.NewStandby()
	standby.MakeSynchronous()
	// The standby comes first, so that a server which took the first host to answer would fail.
	c := openCasino(t, pgtest.FailoverURL(database, standby.Server, primary))

	repeats := c.playThrough(load.Plan{Addresses: c.addresses(), Stubborn: true, RotateEvery: 10}, func() {
		// On loopback even an asynchronous standby would seldom lack a bet. This way it lacks any that did not wait for it.
		standby.CutOff()
		time.Sleep(300 * time.Millisecond)
		primary.Crash()
		standby.Promote()
	})
	if repeats == 0 {
		t.Error("no request met the failover")
	}
}

func TestServersLeaveASilentPrimaryForItsStandby(t *testing.T) {
	if *length == 1 {
		t.Skip("it waits for time-outs, so it needs -length")
	}
	primary := pgtest.Start(t)
	database := primary.NewDatabase()
	standby := primary.NewStandby()
	standby.MakeSynchronous()
	t.Setenv("PGCONNECT_TIMEOUT", "1")
	c := openCasino(t, pgtest.FailoverURL(database, primary, standby.Server))
	c.playThrough(load.Plan{Addresses: c.addresses(), Stubborn: true}, func() {
		primary.Freeze()
		standby.Promote()
		promoted := time.Now()
		c.servers[0].awaitHealth(http.StatusOK)
		c.servers[1].awaitHealth(http.StatusOK)
		t.Log("both servers were healthy after", time.Since(promoted))
	})
}

// docs/postgresql.md says what this shows.
func TestWhatAnAsynchronousStandbyLoses(t *testing.T) {
	t.Parallel()
	primary := pgtest.Start(t)
	database := primary.NewDatabase()
	standby := primary.NewStandby()
	c := openCasino(t, pgtest.FailoverURL(database, primary, standby.Server))
	ann, bob := c.admit("ann"), c.admit("bob")
	ann.bet()
	kept := 2 // rounds: that one, bob's open win, and his losses before it
	for !bob.play().Round.Active {
		kept++
	}
	standby.CatchUp()
	standby.CutOff()

	// More than 32, which is how far a sequence may skip after a crash.
	var lost []reply
	for range 40 {
		lost = append(lost, ann.bet())
	}
	revealed := fair.Hash(ann.ask("/fair/rotate").Revealed.ServerSeed)
	annHas, bobHas := ann.ask("/wallet/balance").Balance, bob.ask("/wallet/end-round").Balance
	c.prove(kept + len(lost))
	primary.Crash()
	standby.Promote()
	c.servers[0].awaitHealth(http.StatusOK)

	c.prove(kept) // the check cannot see what is missing
	expectMoney(t, "the lost rounds' money stays in the wallet", ann.ask("/wallet/balance").Balance, annHas)
	expectMoney(t, "a win that is open again is paid once", bob.ask("/wallet/end-round").Balance, bobHas)
	foreseen, highestLost := ann.bet().Round, lost[len(lost)-1].Round.BetID
	if foreseen.Fair.ServerSeedHash != revealed || foreseen.Fair != lost[0].Round.Fair {
		t.Errorf("the revealed seed should draw %+v again, and the draw was %+v", lost[0].Round.Fair, foreseen.Fair)
	}
	if foreseen.BetID > highestLost {
		t.Errorf("the ledger should have forgotten the ids up to %d, and gave %d", highestLost, foreseen.BetID)
	}

	downbeat(t, "ledger", "retire-seeds", "--db", c.database)
	fresh := ann.bet().Round
	if fresh.Fair.ServerSeedHash == revealed || fresh.BetID <= highestLost {
		t.Errorf("retire-seeds left the revealed seed, or the ids up to %d, in use: %+v", highestLost, fresh)
	}
	c.prove(kept + 2)
}

func expectMoney(t *testing.T, why string, got, want money) {
	t.Helper()
	if got != want {
		t.Errorf("%s, so the balance should be %d, and is %d", why, want.Amount, got.Amount)
	}
}

func (p *process) awaitHealth(want int) {
	p.t.Helper()
	await(p.t, "a server's health", func() bool {
		status, _ := fetch(p.t, "http://"+p.address+"/healthz", "")
		return status == want
	})
}

func await(t testing.TB, what string, holds func() bool) {
	t.Helper()
	deadline := time.Now().Add(time.Minute)
	for !holds() {
		if time.Now().After(deadline) {
			t.Fatal("gave up waiting for", what)
		}
		time.Sleep(20 * time.Millisecond)
	}
}
