package check_test

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/downbeat/internal/rgs/wallet"
	"example.com/downbeat/internal/rgs/wallet/check"
	"example.com/downbeat/internal/rgs/wallet/demo"
)

const stake, smallBalance = 100_000, 5_000_000

func plan(t *testing.T, handler http.Handler) check.Plan {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	client, _ := wallet.New(server.URL, func() []string { return []string{wallet.TestSecret} }, time.Minute)
	t.Cleanup(client.Close)
	return check.Plan{Client: client, Secret: wallet.TestSecret, Player: "ann", Game: "tops", Currency: "EUR", StakeMicros: stake}
}

// run returns the names of the cases that got each verdict, and the report's text.
func run(t *testing.T, handler http.Handler) (names map[check.Verdict][]string, text string) {
	report, err := check.Run(t.Context(), plan(t, handler))
	var written strings.Builder
	if err := errors.Join(err, report.WriteText(&written)); err != nil {
		t.Error(err)
	}
	names = map[check.Verdict][]string{}
	for _, c := range report.Cases {
		names[c.Verdict] = append(names[c.Verdict], c.Name)
	}
	if report.Passed != (names[check.Failed] == nil) {
		t.Errorf("passed is %v of\n%s", report.Passed, &written)
	}
	return names, written.String()
}

func TestTheDemoPassesEveryCase(t *testing.T) {
	handler, _ := demo.NewHandler(demo.NewAccounts(smallBalance), wallet.TestSecret, slog.New(slog.DiscardHandler))
	names, text := run(t, handler)
	if len(names) != 1 || names[check.Passed] == nil || !strings.Contains(text, "is 5000000 millionths, as it was") {
		t.Error(text)
	}
}

func TestOtherWaysOfFollowingTheProtocolPass(t *testing.T) {
	t.Parallel()
	var running sync.WaitGroup // they mostly wait, so there may be more of them than processors
	for quirk, warnings := range map[string]int{
		"nothing unusual":                              0,
		"adds keys of its own":                         0,
		"answers a repeat with the present balance":    0,
		"answers a forgery with 400":                   0,
		"answers a forgery with 403":                   0,
		"answers a barred debit with 200":              0,
		"answers a barred debit with 409":              0,
		"refuses a debit that it has rolled back":      0,
		"turns away a call while another is under way": 0,
		"has a limit on bets":                          1,
		"keeps each path's ids apart":                  1,
		"has a tolerance of an hour":                   1,
		"rejects unknown keys":                         1,
		"refunds a debit again under a new id":         1,
		"forgets refusals":                             1,
		"answers 409 to a repeated debit":              3,
	} {
		running.Go(func() {
			honest := newQuirky(quirk, smallBalance)
			names, text := run(t, honest)
			if names[check.Failed] != nil || len(names[check.Warned]) != warnings || honest.balance != smallBalance {
				t.Errorf("a wallet that %s:\n%s", quirk, text)
			}
		})
	}
	running.Wait()
}

func TestEachBrokenWalletIsCaughtByTheRightCase(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	t.Parallel()
	const dropsCredits = "tells repeats by roundID" // so it cannot be given its money back
	var running sync.WaitGroup
	for quirk, firstFailure := range map[string]string{
		"gives balances as strings":                             "balance",
		dropsCredits:                                            "a win",
		"ignores rollbacks":                                     "a rollback",
		"rejects a credit of 0":                                 "a credit of 0",
		"keeps whole cents":                                     "one millionth",
		"answers with the balance before":                       "the balance in an answer",
		"trusts an unsigned call":                               "a missing signature",
		"does not verify a balance":                             "a missing signature",
		"does not verify a rollback":                            "a missing signature",
		"acts before it verifies":                               "a missing signature",
		"trusts any signature":                                  "a wrong signature",
		"ignores the timestamp":                                 "a stale signature",
		"has a tolerance of 23 hours":                           "a stale signature",
		"trusts any time to come":                               "a signature from the future",
		"reads only the first signature":                        "two signatures",
		"verifies JSON that it has written again":               "a signature of the raw body",
		"repeats a debit":                                       "a repeated debit",
		"refuses a repeated debit":                              "a repeated debit",
		"repeats a credit":                                      "a repeated credit",
		"answers 409 to a repeated credit":                      "a repeated credit",
		"answers 500 to a repeated credit of 0":                 "a repeated credit of 0",
		"repeats a rollback":                                    "a repeated rollback",
		"remembers only the last transaction":                   "repeats after the balance has fallen",
		"has a gap after looking for a repeated debit":          "racing repeats of a debit",
		"has a gap after looking for a repeated credit":         "racing repeats of a credit",
		"has a gap after looking for a repeated rollback":       "racing repeats of a rollback",
		"answers 404 to the rollback of an unseen debit":        "a rollback of an unseen debit",
		"refunds an unseen debit":                               "a rollback of an unseen debit",
		"answers 500 to a repeated rollback of an unseen debit": "a repeated rollback of an unseen debit",
		"refunds a debit that it refused":                       "a rollback of a refused debit",
		"charges for a refusal":                                 "a rollback of a refused debit",
		"bars nothing":                                          "a debit after its rollback",
		"remembers only the last debit that it barred":          "several debits after their rollbacks",
		"deletes a debit to roll it back":                       "a repeated debit after its rollback",
		"allows an overdraft":                                   "a debit over the balance",
		"refuses with 402":                                      "a debit over the balance",
		"fails on an amount past 31 bits":                       "amounts past 32 bits",
		"fails on an amount past 32 bits":                       "amounts past 32 bits",
		"keeps 32 bits of an amount":                            "amounts past 32 bits",
		"looks at the balance before it looks for a repeat":     "a repeat of the debit that took the last of the money",
	} {
		running.Go(func() {
			broken := newQuirky(quirk, smallBalance)
			names, text := run(t, broken)
			if slices.Index(names[check.Failed], firstFailure) != 0 {
				t.Errorf("a wallet that %s should first fail %q:\n%s", quirk, firstFailure, text)
			}
			restored := broken.balance == smallBalance
			if restored == (quirk == dropsCredits) || restored == strings.Contains(text, "could not be put back") {
				t.Errorf("a wallet that %s was left with %d:\n%s", quirk, broken.balance, text)
			}
		})
	}
	running.Wait()
}

// These are wrong in several races, of which chance decides the first.
func TestWalletsThatDoNotLockAreCaught(t *testing.T) {
	for quirk, failures := range map[string][]string{
		"writes back a balance that it read earlier": {"racing debits and credits"},
		"has a gap after judging a debit":            {"a debit racing its rollback", "racing debits for the last of the money"},
	} {
		t.Run(quirk, func(t *testing.T) {
			t.Parallel()
			names, text := run(t, newQuirky(quirk, smallBalance))
			for _, name := range failures {
				if !slices.Contains(names[check.Failed], name) {
					t.Errorf("it should fail %q:\n%s", name, text)
				}
			}
		})
	}
}

func TestAFailureIsExplained(t *testing.T) {
	_, text := run(t, newQuirky("bars nothing", smallBalance))
	for _, want := range []string{
		"FAILED: a debit after its rollback", "the balance was 4900000, and should have been 5000000", "bars that debit",
		"would take a player's money", `Sent     /debit {"amount":100000,`, `Got    status 200: {"balance":4900000}`, "as it was",
	} {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in\n%s", want, text)
		}
	}
}

func TestOnlySmallAmountsOfALargeBalanceMove(t *testing.T) {
	const largeBalance = 1000_000_000
	rich := newQuirky("forgets refusals", largeBalance)
	names, text := run(t, rich)
	if len(names[check.Skipped]) != 3 || names[check.Failed] != nil || rich.balance != largeBalance {
		t.Error(text)
	}
	for _, amount := range rich.taken {
		if amount > 3*stake {
			t.Errorf("a debit took %d", amount)
		}
	}
}

func TestAPlayerWithTooLittleIsNamedAsTheCause(t *testing.T) {
	names, text := run(t, newQuirky("nothing unusual", 9*stake))
	if len(names[check.Failed]) != 1 || !strings.Contains(text, "Give them more") {
		t.Error(text)
	}
}

func TestAnInterruptedCheckPutsTheBalanceBack(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	honest := newQuirky("nothing unusual", smallBalance)
	_, err := check.Run(ctx, plan(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/debit" {
			interrupt()
		}
		honest.ServeHTTP(w, r)
	})))
	if !errors.Is(err, context.Canceled) || len(honest.taken) == 0 || honest.balance != smallBalance {
		t.Error(err, honest.taken, honest.balance)
	}
}
