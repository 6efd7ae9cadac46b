package book

import (
	"bufio"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math/bits"
	"os"
	"strconv"
	"strings"

	"example.com/downbeat/internal/textfile"
)

// Row is one round's line in a table.
type Row struct {
	ID     uint64
	Weight uint64
	Payout Multiple
}

// ReadTable reads a mode's table. The weights of the rows that it returns have
// a sum that is positive and fits in 64 bits.
func (m Mode) ReadTable() ([]Row, error) {
	file, err := os.Open(m.TablePath)
	if err != nil {
		return nil, err
	}
	defer file.Close()

	records := csv.NewReader(textfile.NewReader(file))
	records.FieldsPerRecord, records.ReuseRecord = -1, true
	var rows []Row
	var total, carry uint64
	for {
		record, err := records.Read()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, fmt.Errorf("%s: %w", m.TablePath, err)
		}
		if strings.TrimSpace(strings.Join(record, "")) == "" {
			continue
		}
		row, err := parseRow(record)
		if total, carry = bits.Add64(total, row.Weight, 0); carry > 0 {
			err = errors.New("the sum of the weights passes 64 bits")
		} else if len(rows) == MaxRounds {
			err = fmt.Errorf("a mode may have at most %d rounds", MaxRounds)
		}
		if err != nil {
			line, _ := records.FieldPos(0)
			return nil, fmt.Errorf("%s line %d: %w", m.TablePath, line, err)
		}
		rows = append(rows, row)
	}
	if total == 0 {
		return nil, fmt.Errorf("%s: no round has any weight", m.TablePath)
	}
	return rows, nil
}

func parseRow(record []string) (Row, error) {
	columns := [...]string{"id", "weight", "payout"}
	if len(record) != len(columns) {
		return Row{}, fmt.Errorf("%.60q is not id,weight,payout, separated by commas", strings.Join(record, ","))
	}
	var values [len(columns)]uint64
	for i, field := range record {
		var err error
		if values[i], err = strconv.ParseUint(strings.TrimSpace(field), 10, 64); err != nil {
			return Row{}, fmt.Errorf("the %s %.40q is not a whole number in plain digits (a table has no header)", columns[i], field)
		}
	}
	return Row{values[0], values[1], Multiple(values[2])}, nil
}

func writeTable(w io.Writer, rows []Row) error {
	buffered := bufio.NewWriter(w)
	for _, row := range rows {
		fmt.Fprintf(buffered, "%d,%d,%d\n", row.ID, row.Weight, row.Payout)
	}
	return buffered.Flush()
}
