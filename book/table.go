package book

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"math/bits"
	"regexp"
	"strconv"

	"example.com/downbeat/internal/support/textfile"
)

// Row is one round's line in a table.
type Row struct {
	ID     uint64
	Weight uint64
	Payout Multiple
}

// ReadTable reads a mode's table. The weights of the rows that it returns have
// a sum that is positive and fits in 64 bits. An error is a [Fault].
func (m Mode) ReadTable() ([]Row, error) {
	count, err := m.countRows()
	if err != nil {
		return nil, err
	}
	rows := make([]Row, 0, count)
	for row, err := range m.rows() {
		if err != nil {
			return nil, err
		}
		rows = append(rows, row.Row)
	}
	return rows, nil
}

type numberedRow struct {
	Row
	line int
}

// tableLines streams the table unparsed. An error ends it.
func (m Mode) tableLines() iter.Seq2[textfile.Line, error] {
	return readLines(m.TablePath, func(file io.Reader) (io.ReadCloser, error) { return io.NopCloser(file), nil })
}

// countRows is a quick pass that refuses a table past the limits before any of it is kept.
func (m Mode) countRows() (count int, err error) {
	for line, err := range m.tableLines() {
		if count++; err != nil {
			return 0, Fault{m.TablePath, line.Number, err}
		}
	}
	return count, nil
}

// rows streams the table, and goes on past a row that cannot be read.
func (m Mode) rows() iter.Seq2[numberedRow, error] {
	return func(yield func(numberedRow, error) bool) {
		fault := func(line int, err error) bool { return yield(numberedRow{}, Fault{m.TablePath, line, err}) }
		var total, carry uint64
		sound := true
		for line, err := range m.tableLines() {
			if err == nil && len(bytes.Trim(line.Text, ",;\" \r")) == 0 {
				continue // a spreadsheet's empty row
			}
			var row Row
			if err == nil {
				row, err = parseRow(line.Text)
			}
			total, carry = bits.Add64(total, row.Weight, 0)
			if carry > 0 {
				err = errors.New("the sum of the weights overflows 64 bits")
			}
			sound = sound && err == nil
			if err != nil && !fault(line.Number, err) || err == nil && !yield(numberedRow{row, line.Number}, nil) {
				return
			}
		}
		if sound && total == 0 {
			fault(0, errors.New("no round has any weight"))
		}
	}
}

func parseRow(line []byte) (Row, error) {
	const maxFieldBytes = 1 << 10 // parsing copies a field, and its error does so again
	var values [3]uint64
	if bytes.Count(line, []byte(",")) != len(values)-1 {
		return Row{}, damage(line)
	}
	rest := line
	for i := range values {
		var field []byte
		var err error
		field, rest, _ = bytes.Cut(rest, []byte(","))
		field = bytes.Trim(field, "\" \t\r")
		if len(field) > maxFieldBytes {
			return Row{}, damage(line)
		}
		if values[i], err = strconv.ParseUint(string(field), 10, 64); err != nil {
			return Row{}, damage(line)
		}
	}
	return Row{values[0], values[1], Multiple(values[2])}, nil
}

// damages are the ways in which a row goes wrong, mostly in a spreadsheet, and their signs.
var damages = []struct {
	sign  *regexp.Regexp
	cause string
}{
	{regexp.MustCompile(`\r.`), "its lines end in a bare carriage return, and must end in a line feed"},
	{regexp.MustCompile(`;`), "its columns are separated by semicolons, and must be separated by commas"},
	{regexp.MustCompile(`\d"?\t"?\d`), "its columns are separated by tabs, and must be separated by commas"},
	{
		regexp.MustCompile(`\d[eE][-+]?\d`),
		"a number is in scientific notation, in which a spreadsheet drops digits; go back to the original file",
	},
	{regexp.MustCompile(`^\W*\pL`), "it is a header or a title, and a table has none"},
	{regexp.MustCompile(`"\d+,\d|\d[ '\x{a0}\x{202f}]\d|\.\d{3}\.`), "a number has separators among its digits"},
	{regexp.MustCompile(`\d\.\d`), "a number has a decimal point; weights are whole, and payouts are whole hundredths"},
	{regexp.MustCompile(`^\s*,|,\s*(,|$)`), "a column is empty, and a row is id,weight,payout with no more"},
	{regexp.MustCompile(`-\d`), "a number is negative"},
	{regexp.MustCompile(`\d{20}`), "a number overflows 64 bits"},
}

func damage(line []byte) error {
	line = line[:min(len(line), 200)]
	for _, known := range damages {
		if known.sign.Match(line) {
			return fmt.Errorf("%.60q: %s", line, known.cause)
		}
	}
	return fmt.Errorf("%.60q is not id,weight,payout as three whole numbers", line)
}

func writeTable(w io.Writer, rows []Row) error {
	var line []byte
	for _, row := range rows {
		line = append(strconv.AppendUint(line[:0], row.ID, 10), ',')
		line = append(strconv.AppendUint(line, row.Weight, 10), ',')
		line = append(strconv.AppendUint(line, uint64(row.Payout), 10), '\n')
		if _, err := w.Write(line); err != nil {
			return err
		}
	}
	return nil
}
