package ledger

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"example.com/downbeat/book"
)

// Edition is one mode of one set of books. The ledger keeps its two files for
// good, so any server can show and prove its rounds after the folder has changed.
type Edition struct {
	ID           int64         `json:"id"`
	Digest       string        `json:"digest"`
	Mode         string        `json:"mode"`
	Cost         book.Multiple `json:"cost"`
	TableSHA256  string        `json:"tableSHA256"`
	EventsSHA256 string        `json:"eventsSHA256"`
}

const (
	editionColumns = `e.id, e.digest, e.mode, e.cost_multiple, e.table_sha256, e.events_sha256`
	partBytes      = 1 << 20
)

// Version names a book and its cost. A digest covers only the files, which may be served at several costs.
func (e Edition) Version() string { return e.Digest + "-" + e.Cost.String() }

// Matches reports whether a text is the edition's digest or its version, in any letter case.
func (e Edition) Matches(text string) bool {
	digest, costText, hasCost := strings.Cut(text, "-")
	cost, err := book.ParseMultiple(costText)
	return strings.EqualFold(digest, e.Digest) && (!hasCost || err == nil && cost == e.Cost)
}

func (e *Edition) fields() []any {
	return []any{&e.ID, &e.Digest, &e.Mode, &e.Cost, &e.TableSHA256, &e.EventsSHA256}
}

func (c *call) editions(condition string, args ...any) (editions []Edition, err error) {
	var e Edition
	err = c.each(`SELECT `+editionColumns+` FROM editions e WHERE `+condition+` ORDER BY id`, args, e.fields(), func() error {
		editions = append(editions, e)
		return nil
	})
	return editions, err
}

// Editions returns those with a digest, oldest first. Modes with the same files share one, whatever they cost.
func (l *Ledger) Editions(ctx context.Context, digest string) ([]Edition, error) {
	return l.read(ctx).editions(`digest = $1`, digest)
}

// Publish keeps an edition and its files, unless it has them, and returns it with its ID.
func (l *Ledger) Publish(ctx context.Context, e Edition, files book.Mode) (Edition, error) {
	const same = `digest = $1 AND mode = $2 AND cost_multiple = $3`
	known, err := l.read(ctx).editions(same, e.Digest, e.Mode, e.Cost)
	if err != nil {
		return e, err
	}
	if len(known) > 0 {
		return known[0], nil
	}
	for _, file := range [][2]string{{e.TableSHA256, files.TablePath}, {e.EventsSHA256, files.EventsPath}} {
		if err := l.write(ctx, func(c *call) error { return c.keep(file[0], file[1]) }); err != nil {
			return e, err
		}
	}
	return change(ctx, l, needs{}, func(c *call) (Edition, error) {
		err := c.exec(`INSERT INTO editions (digest, mode, cost_multiple, table_sha256, events_sha256) SELECT $1, $2, $3, $4, $5
			WHERE NOT EXISTS (SELECT 1 FROM editions WHERE `+same+`)
			ON CONFLICT DO NOTHING`, e.Digest, e.Mode, e.Cost, e.TableSHA256, e.EventsSHA256)
		if err == nil {
			err = c.row(`SELECT id FROM editions WHERE `+same, e.Digest, e.Mode, e.Cost).Scan(&e.ID)
		}
		return e, err
	})
}

func (c *call) keep(sum, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	hash, buffer := sha256.New(), make([]byte, partBytes)
	for part := 0; ; part++ {
		n, err := io.ReadFull(io.TeeReader(file, hash), buffer)
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil && !errors.Is(err, io.ErrUnexpectedEOF) {
			return err
		}
		err = c.exec(`INSERT INTO files (sha256, part, bytes) SELECT $1, $2, $3
			WHERE NOT EXISTS (SELECT 1 FROM files WHERE sha256 = $1 AND part = $2) ON CONFLICT DO NOTHING`, sum, part, buffer[:n])
		if err != nil {
			return err
		}
	}
	if hex.EncodeToString(hash.Sum(nil)) != sum {
		return fmt.Errorf("%s changed while it was being read", path)
	}
	return nil
}

// CopyFile writes out one of an edition's files. It holds no connection between parts, so w may be slow.
func (l *Ledger) CopyFile(ctx context.Context, w io.Writer, sum string) error {
	return l.read(ctx).copyFile(w, sum)
}

func (c *call) copyFile(w io.Writer, sum string) error {
	hash := sha256.New()
	for part := 0; ; part++ {
		var bytes []byte
		err := c.row(`SELECT bytes FROM files WHERE sha256 = $1 AND part = $2`, sum, part).Scan(&bytes)
		if errors.Is(err, sql.ErrNoRows) {
			break
		} else if err != nil {
			return err
		}
		if _, err := io.MultiWriter(hash, w).Write(bytes); err != nil {
			return err
		}
	}
	if hex.EncodeToString(hash.Sum(nil)) != sum {
		return fmt.Errorf("the ledger's copy of the file %s is damaged", sum)
	}
	return nil
}
