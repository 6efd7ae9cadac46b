package office

import (
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"mime"
	"net/http"
	"regexp"
	"strconv"
	"time"
	"unicode"
	"unicode/utf8"
)

// ErrCutShort wraps the error of a download that had begun. Its handler must
// then panic with [http.ErrAbortHandler], so that the file is not taken for whole.
var ErrCutShort = errors.New("a download was cut short")

const (
	// byteOrderMark tells Excel that a file is UTF-8.
	byteOrderMark = "\ufeff"
	// longestStall is how long a download may take over rowsPerStall rows. It has no limit as a whole.
	longestStall = time.Minute
	rowsPerStall = 500
)

// column is one of a file's.
type column[Row any] struct {
	name string
	cell func(Row) string
}

// download streams rows as CSV.
func download[Row any](w http.ResponseWriter, name string, columns []column[Row], rows iter.Seq2[Row, error]) error {
	file, cells := csv.NewWriter(w), make([]string, len(columns))
	file.UseCRLF = true
	// A failure to write is kept by the writer, and stops the next row.
	begin := func() {
		w.Header().Set("Content-Type", "text/csv; charset=utf-8")
		w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name + ".csv"}))
		w.Header().Set("Cache-Control", "no-store")
		_, _ = io.WriteString(w, byteOrderMark)
		for i, c := range columns {
			cells[i] = c.name
		}
		_ = file.Write(cells)
	}
	control, written := http.NewResponseController(w), 0
	for row, err := range rows {
		switch {
		case err != nil && written == 0:
			return err
		case err != nil:
			// A proxy may hide a broken connection, so the file says so too.
			_ = file.WriteAll([][]string{{"INCOMPLETE: the server failed here. Download this file again."}})
			return errors.Join(ErrCutShort, err, control.Flush())
		case written == 0:
			begin()
		}
		if written%rowsPerStall == 0 {
			_ = control.SetWriteDeadline(time.Now().Add(longestStall)) // a writer that has none needs none
		}
		for i, c := range columns {
			cells[i] = c.cell(row)
		}
		if err := file.Write(cells); err != nil {
			return errors.Join(ErrCutShort, err)
		}
		written++
	}
	if written == 0 {
		begin()
	}
	file.Flush()
	if err := file.Error(); err != nil {
		return errors.Join(ErrCutShort, err)
	}
	return nil
}

var (
	// converted is what a spreadsheet may read as a number, a date, a time or a truth value, such as 007, 1e5 or MAR1.
	converted = regexp.MustCompile(`(?i)^(?:[\d.,]+e[+-]?\d+|true|false|(?:[\pN\s.,:/+%()-]|\dt\d|\dz|\d ?[ap]m?|` +
		`jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|` +
		`nov(?:ember)?|dec(?:ember)?)+)$`)
	// innerFormula would begin a cell in a spreadsheet that splits lines at semicolons or tabs, as many in Europe do.
	innerFormula = regexp.MustCompile(`([;\t\r\n])([\s"]*[=+@-])`)
)

// textCell puts an apostrophe before text that a spreadsheet would run or convert.
func textCell(text string) string {
	if text == "" {
		return ""
	}
	text = innerFormula.ReplaceAllString(text, "$1'$2")
	first, _ := utf8.DecodeRuneInString(text)
	if !unicode.IsLetter(first) && !unicode.IsDigit(first) || converted.MatchString(text) {
		return "'" + text
	}
	return text
}

// idCell is empty for 0. It is text if it has more digits than a spreadsheet keeps.
func idCell(id int64) string {
	switch {
	case id == 0:
		return ""
	case id >= 1e15:
		return "'" + numberCell(id)
	}
	return numberCell(id)
}

func numberCell(n int64) string { return strconv.FormatInt(n, 10) }

func timeCell(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.UTC().Format("2006-01-02T15:04:05.000Z")
}
