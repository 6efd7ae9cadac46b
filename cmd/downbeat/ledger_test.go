package main

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// table is a served data folder, with one demo player.
type table struct {
	*testing.T
	books, data, session string
	url                  string
	stop                 func()
}

type seeds struct{ ServerSeedHash, NextServerSeedHash string }

func newTable(t *testing.T) *table {
	at := &table{T: t, books: "testdata/v1/books", data: t.TempDir()}
	at.start()
	var opened struct{ SessionID string }
	post(t, at.url+"/demo/session", "{}", &opened)
	at.session = fmt.Sprintf(`{"sessionID":%q,"amount":1000000,"mode":"duel_attack"}`, opened.SessionID)
	return at
}

func (t *table) start() { t.url, t.stop = serve(t.T, "--books", t.books, "--data", t.data) }

func (t *table) ledger() string { return filepath.Join(t.data, "ledger.db") }

func (t *table) bet(times int) {
	for range times {
		var bet struct{ Round struct{ Active bool } }
		if post(t.T, t.url+"/wallet/play", t.session, &bet); bet.Round.Active {
			post(t.T, t.url+"/wallet/end-round", t.session, new(any))
		}
	}
}

func (t *table) seeds() (now seeds) {
	post(t.T, t.url+"/fair/seeds", t.session, &now)
	return now
}

func (t *table) backUp() string {
	out := filepath.Join(t.TempDir(), "a backup?#%'.db")
	succeed(t.T, "ledger", "backup", "--data", t.data, "--out", out)
	return out
}

// expectNew fails unless the player's seeds are none of some earlier ones.
func (t *table) expectNew(earlier ...seeds) seeds {
	t.Helper()
	now := t.seeds()
	if old := fmt.Sprint(earlier); strings.Contains(old, now.ServerSeedHash) || strings.Contains(old, now.NextServerSeedHash) {
		t.Errorf("%v has a seed of %v", now, earlier)
	}
	return now
}

func (t *table) expectRounds(data string, rounds int) {
	t.Helper()
	if got := succeed(t.T, "ledger", "check", "--data", data); !strings.HasSuffix(got, fmt.Sprintf(" %d rounds.\n", rounds)) {
		t.Errorf("got %s, want %d rounds", got, rounds)
	}
}

func put(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestARestoreBringsBackNoSeed(t *testing.T) {
	at := newTable(t)
	at.bet(3)
	known, backup := []seeds{at.seeds()}, at.backUp()
	if info, err := os.Stat(backup); err != nil || info.Mode().Perm() != 0o600 && runtime.GOOS != "windows" {
		t.Errorf("the backup is %v, %v", info, err)
	}
	whole := read(t, backup)
	post(t, at.url+"/fair/rotate", at.session, new(any))
	at.bet(2)
	known = append(known, at.seeds())
	fail(t, 1, "in use", "ledger", "restore", backup, "--data", at.data, "--force")

	var setAside string
	for _, roundsThere := range []int{5, 4} {
		at.stop()
		fail(t, 1, "--force", "ledger", "restore", backup, "--data", at.data)
		at.expectRounds(at.data, roundsThere)
		said := succeed(t, "ledger", "restore", backup, "--data", at.data, "--force")
		aside, _, _ := strings.Cut(strings.TrimPrefix(said, "The ledger that was there is now in "), ".\n")
		at.expectRounds(aside, roundsThere)
		at.expectRounds(at.data, 3)
		at.start()
		at.bet(1)
		known = append(known, at.expectNew(known...))
		setAside = aside
	}
	at.stop()
	at.data = setAside // undoing a restore is one too
	at.start()
	now := at.expectNew(known...)
	at.stop()
	if at.start(); at.seeds() != now {
		t.Error("its seeds were retired twice")
	}
	at.stop()
	if left, _ := filepath.Glob(filepath.Join(filepath.Dir(backup), "*")); len(left) != 1 || read(t, backup) != whole {
		t.Errorf("the backup has changed, or is not alone: %v", left)
	}
}

func TestARawCopyIsRestoredWithNewSeedsToo(t *testing.T) {
	at := newTable(t)
	old := at.seeds()
	at.stop()
	copied := write(t, "copy.db", read(t, at.ledger()))
	at.data = filepath.Join(t.TempDir(), "new")
	succeed(t, "ledger", "restore", copied, "--data", at.data)
	at.start()
	defer at.stop()
	at.expectNew(old)
}

func TestABackupPutInPlaceByHand(t *testing.T) {
	at := newTable(t)
	at.bet(3)
	old, backup := at.seeds(), at.backUp()
	at.bet(2)
	staleLog := read(t, at.ledger()+"-wal")
	at.stop()
	put(t, at.ledger(), read(t, backup))
	put(t, at.ledger()+"-wal", staleLog)
	fail(t, 1, "the log of another ledger", "serve", "--addr", "127.0.0.1:0", "--books", at.books, "--data", at.data)
	fail(t, 1, "the log of another ledger", "ledger", "check", "--data", at.data)
	fail(t, 1, "not a whole backup", "ledger", "restore", at.ledger(), "--data", t.TempDir())

	if err := os.Remove(at.ledger()); err != nil {
		t.Fatal(err)
	}
	fail(t, 1, "is missing", "serve", "--addr", "127.0.0.1:0", "--books", at.books, "--data", at.data)
	fail(t, 1, "ledger.db-wal exists already", "ledger", "restore", backup, "--data", at.data)
	succeed(t, "ledger", "restore", backup, "--data", at.data, "--force")
	at.expectRounds(at.data, 3)

	put(t, at.ledger(), read(t, backup))
	at.start()
	defer at.stop()
	at.expectNew(old)
}

func TestWhatIsNoWholeLedgerIsNeitherSoundNorRestored(t *testing.T) {
	at := newTable(t)
	at.bet(3)
	whole := read(t, at.backUp())
	at.stop()
	for name, text := range map[string]string{
		"empty":       "",
		"text":        "not a database",
		"cut short":   whole[:len(whole)/2],
		"one page":    whole[:4096],
		"a page less": whole[:len(whole)-4096],
		"half zeros":  whole[:len(whole)/2] + strings.Repeat("\x00", len(whole)/2),
	} {
		t.Run(name, func(t *testing.T) {
			path := write(t, "ledger.db", text)
			fail(t, 1, "ledger", "ledger", "check", "--data", filepath.Dir(path))
			fail(t, 1, "was not restored", "ledger", "restore", path, "--data", at.data, "--force")
			if read(t, path) != text {
				t.Error("it was changed")
			}
		})
	}
	fail(t, 1, "not a plain file", "ledger", "restore", t.TempDir(), "--data", at.data, "--force")
	at.expectRounds(at.data, 3)
}

func TestARestoreThatWasKilledIsNotTakenForAFirstStart(t *testing.T) {
	at := newTable(t)
	backup := at.backUp()
	at.stop()
	// The old ledger has been moved aside, and the new one is not yet in place.
	succeed(t, "ledger", "restore", backup, "--data", at.data, "--force")
	if err := errors.Join(os.Remove(at.ledger()), os.Mkdir(at.ledger()+".unfinished-restore", 0o700)); err != nil {
		t.Fatal(err)
	}
	fail(t, 1, "was not restored", "ledger", "restore", write(t, "empty", ""), "--data", at.data)
	fail(t, 1, "is missing", "serve", "--addr", "127.0.0.1:0", "--books", at.books, "--data", at.data)
	succeed(t, "ledger", "restore", backup, "--data", at.data)
	if left, _ := filepath.Glob(filepath.Join(at.data, "*unfinished*")); len(left) > 0 {
		t.Errorf("it left %v", left)
	}
}

func TestALedgerMayBeALinkToAnotherVolume(t *testing.T) {
	at := newTable(t)
	at.bet(1)
	backup, target := at.backUp(), filepath.Join(t.TempDir(), "money.db")
	at.stop()
	if err := errors.Join(os.Rename(at.ledger(), target), os.Symlink(target, at.ledger())); err != nil {
		t.Skip(err)
	}
	at.start()
	at.bet(1)
	fail(t, 1, "not a whole backup", "ledger", "restore", at.ledger(), "--data", t.TempDir())
	at.stop()
	succeed(t, "ledger", "restore", backup, "--data", at.data, "--force")
	aside, _ := filepath.Glob(filepath.Join(filepath.Dir(target), "replaced-*"))
	at.expectRounds(aside[0], 2)
	at.expectRounds(at.data, 1)
	if err := os.Remove(target); err != nil {
		t.Fatal(err)
	}
	fail(t, 1, "leads nowhere", "serve", "--addr", "127.0.0.1:0", "--books", at.books, "--data", at.data)
}

func TestARestoreWaitsForAnyProgramThatHasTheLedgerOpen(t *testing.T) {
	at := newTable(t)
	backup := at.backUp()
	at.stop()
	other, err := sql.Open("sqlite", at.ledger())
	if err == nil {
		_, err = other.Exec("SELECT 1 FROM players")
	}
	if err != nil {
		t.Fatal(err)
	}
	defer other.Close()
	fail(t, 1, "in use", "ledger", "restore", backup, "--data", at.data, "--force")
}

func TestABackupReplacesOnlyWhatItIsToldTo(t *testing.T) {
	at := newTable(t)
	defer at.stop()
	out := write(t, "taken", "precious")
	backup := []string{"ledger", "backup", "--data", at.data, "--out"}
	if fail(t, 1, "--force", append(backup, out)...); read(t, out) != "precious" {
		t.Error("the file was replaced")
	}
	succeed(t, append(backup, out, "--force")...)
	fail(t, 1, "the ledger's own files", append(backup, at.ledger(), "--force")...)
	fail(t, 1, "the ledger's own files", append(backup, at.ledger()+"-journal")...)
	fail(t, 1, "not a plain file", append(backup, t.TempDir(), "--force")...)
	put(t, out+"-wal", "a log")
	fail(t, 1, "part of another database", append(backup, out, "--force")...)
}

func TestRetiringSeedsNeedsNoStop(t *testing.T) {
	at := newTable(t)
	defer at.stop()
	at.bet(1)
	old := at.seeds()
	succeed(t, "ledger", "retire-seeds", "--data", at.data)
	at.bet(1)
	at.expectNew(old)
	at.expectRounds(at.data, 2)
}

func TestALedgerThatIsNotThereIsNotMade(t *testing.T) {
	data := t.TempDir()
	for _, command := range [][]string{{"check"}, {"retire-seeds"}, {"backup", "--out", filepath.Join(data, "out")}} {
		fail(t, 1, "there is no ledger", slices.Concat([]string{"ledger"}, command, []string{"--data", data})...)
	}
	if left, _ := os.ReadDir(data); len(left) > 0 {
		t.Errorf("they left %v", left)
	}
	fail(t, 2, "postgres://", "ledger", "check", "--db", "ledger.db")
}
