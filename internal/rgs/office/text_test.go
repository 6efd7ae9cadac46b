package office

import (
	"errors"
	"math"
	"math/big"
	"math/rand/v2"
	"net/http/httptest"
	"os/exec"
	"strings"
	"testing"
	"time"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/rgs/ledger"
)

func TestAmountsAreReadExactlyOrRefused(t *testing.T) {
	for text, want := range map[string]ledger.Micros{
		"0": 0, "250": 250e6, "4.10": 4_100_000, "4,1": 4_100_000, ".5": 500_000, "0.125": 125_000, "1234,567": 1_234_567_000,
		"1,000.50": 1_000_500_000, "1.000,50": 1_000_500_000, "1\u202f000,5": 1_000_500_000, "1'000": 1000e6, "1.000.000": 1e12,
		"1.0000": 1e6, "0.0000010": 1, "9223372036854.775807": math.MaxInt64,
	} {
		if got, err := parseAmount(text); got != want || err != nil {
			t.Errorf("%q: got %d, %v", text, got, err)
		}
	}
	for _, text := range []string{
		"", ".", "1,000", "12.500", "-5", "1e3", "€5", "1,00,0", "1 00", "5.", "0.0000001", "9223372036854.775808", "1.000.50",
	} {
		if got, err := parseAmount(text); err == nil {
			t.Errorf("%q was read as %d", text, got)
		}
	}
}

func TestAnAmbiguousAmountIsAnsweredWithBothReadings(t *testing.T) {
	for text, want := range map[string]string{
		"1,000":  "comma could mark thousands or decimals. Write 1000 if you mean thousands, or 1 if",
		"12.500": "point could mark thousands or decimals. Write 12500 if you mean thousands, or 12.5 if",
		"10,000": "or 10 if", "1,234": "or 1.2340, with the extra 0, if",
	} {
		if _, err := parseAmount(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestMoneyIsShownExactly(t *testing.T) {
	for want, got := range map[string]string{
		"1,234.50 EUR": money(ledger.Micros(1_234_500_000), "EUR"), "0.000001 XGC": money(new(ledger.Micros(1)), "XGC"),
		"−100 JPY":                      money(big.NewInt(-100e6), "JPY"),
		"18,446,744,073,709.551616 EUR": money(new(big.Int).Lsh(big.NewInt(1), 64), "EUR"),
	} {
		if strings.ReplaceAll(got, "\u00a0", " ") != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestASpreadsheetRunsAndConvertsNoText(t *testing.T) {
	for _, text := range []string{
		"=A1", "+A1", "-A1", "@A1", "\tA1", " =A1", "＝A1", "'a", "007", "1e5", "12-3", "MAR1", "1-dec", "10:30", "5pm", "True",
		"12345678901234567890", "2027-01-31T10:00:00Z",
	} {
		if got := textCell(text); got != "'"+text {
			t.Errorf("%q became %q", text, got)
		}
	}
	for _, text := range []string{
		"", "p1", "ann@example.com", "Zoë 山田", "tops-96", "mark", "550e8400-e29b-41d4-a716-446655440000",
	} {
		if got := textCell(text); got != text {
			t.Errorf("%q became %q", text, got)
		}
	}
}

func TestADownloadThatFailsSaysSo(t *testing.T) {
	failure := errors.New("the database has gone")
	for _, before := range []int{0, 3} {
		answer := httptest.NewRecorder()
		err := download(answer, "file", []column[int64]{{"n", numberCell}}, func(yield func(int64, error) bool) {
			for range before {
				yield(1, nil)
			}
			yield(0, failure)
		})
		begun := before > 0
		saysSo := strings.Contains(answer.Body.String(), "INCOMPLETE")
		if !errors.Is(err, failure) || errors.Is(err, ErrCutShort) != begun || saysSo != begun {
			t.Errorf("after %d rows: %v, and the file is %q", before, err, answer.Body)
		}
	}
}

func TestAShellReadsASeedAsItWas(t *testing.T) {
	if _, err := exec.LookPath("bash"); err != nil {
		t.Skip(err)
	}
	for _, seed := range []string{"default", `it's $(echo a) "b" \ !`, "two\r\nlines\x1b[0m'", "Zoë\u202e"} {
		got, err := exec.CommandContext(t.Context(), "bash", "-c", "printf %s "+shellWord(seed)).Output()
		if string(got) != seed || err != nil {
			t.Errorf("%q was read as %q: %v", seed, got, err)
		}
	}
}

func TestAPassIsGoodOnlyAsItWasSigned(t *testing.T) {
	now, tokens := time.Unix(1000, 0), map[string][]string{"acme": {"new", "old"}, "brava": {"other"}}
	own := pass{Operator: "acme", Person: "Sam", Expires: 1001}.signed("old")
	renamed, _, _ := strings.Cut(pass{Operator: "acme", Person: "Kim", Expires: 1001}.signed("old"), ".")
	_, signed, _ := strings.Cut(own, ".")
	for value, want := range map[string]bool{
		own: true, renamed + "." + signed: false,
		pass{Operator: "acme", Expires: 1000}.signed("old"):   false,
		pass{Operator: "acme", Expires: 1001}.signed("other"): false,
		pass{Operator: "nobody", Expires: 1001}.signed(""):    false,
	} {
		if p, valid := readPass(value, tokens, now); valid != want {
			t.Errorf("%s gave %+v, %v", value, p, valid)
		}
	}
}

func TestTheBandHoldsNinetyNineReportsInAHundred(t *testing.T) {
	const reports, rounds = 4000, 500
	rows := []book.Row{{ID: 1, Weight: 4}, {ID: 2, Weight: 1, Payout: 960}}
	o, random := oddsOf(book.Describe(rows, 200)), rand.New(rand.NewPCG(1, 2))
	verdicts := map[string]int{}
	for range reports {
		var bets, wins, squares, cubes int64
		for range rounds {
			cost := 100 * (1 + random.Int64N(10))
			bets, squares, cubes = bets+cost, squares+cost*cost, cubes+cost*cost*cost
			if random.IntN(5) == 0 {
				wins += cost * 480 / 100
			}
		}
		p := newPlay(ledger.Turnover{})
		turnover := ledger.Turnover{Rounds: rounds, Bet: big.NewInt(bets), Won: big.NewInt(wins)}
		p.add(ledger.Total{Turnover: turnover, BetSquares: float64(squares), BetCubes: float64(cubes)}, o)
		verdicts[p.Verdict()]++
	}
	if outside := verdicts["above"] + verdicts["below"]; outside < 25 || outside > 55 || verdicts["inside"] != reports-outside {
		t.Errorf("got %v, want about 40 outside", verdicts)
	}

	// One round's skew is 1.5, so Cochran's rule asks for 25 times 2.25.
	few := newPlay(ledger.Turnover{})
	turnover := ledger.Turnover{Rounds: 40, Bet: big.NewInt(40), Won: big.NewInt(0)}
	few.add(ledger.Total{Turnover: turnover, BetSquares: 40, BetCubes: 40}, o)
	if few.Verdict() != "few" || few.RoundsNeeded() != 56 {
		t.Errorf("40 rounds are %s, and it takes %d", few.Verdict(), few.RoundsNeeded())
	}
}

func TestOneLargeBetAmongManyLeavesNoVerdict(t *testing.T) {
	o := oddsOf(book.Describe([]book.Row{{ID: 1, Weight: 4}, {ID: 2, Weight: 1, Payout: 960}}, 200))
	// 100,000 bets of 1 and one of 1,000 have a skew of 1.3, which is nearly that of the large one alone.
	turnover := ledger.Turnover{Rounds: 100_001, Bet: big.NewInt(101_000), Won: big.NewInt(96_000)}
	p := newPlay(ledger.Turnover{})
	p.add(ledger.Total{Turnover: turnover, BetSquares: 1e5 + 1e6, BetCubes: 1e5 + 1e9}, o)
	if p.Verdict() != "few" || p.RoundsNeeded()/100_000 != 42 {
		t.Errorf("they are %s, and it takes %d", p.Verdict(), p.RoundsNeeded())
	}
}
