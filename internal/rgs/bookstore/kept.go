package bookstore

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"example.com/downbeat/book"
	"example.com/downbeat/internal/rgs/ledger"
	"example.com/downbeat/internal/support/atomicfile"
)

// This file makes things again from the books that the ledger keeps.

// keptSuffix ends the name of a file that waits in the cache folder to be downloaded.
const keptSuffix = ".kept"

// await runs one job for all who ask for it at once. The job may outlast a
// request. It then goes on, and a later request finds it done.
func (s *Store) await(ctx context.Context, name string, job func(context.Context) error) error {
	done := s.jobs.DoChan(name, func() (any, error) {
		s.open.RLock()
		defer s.open.RUnlock()
		if err := cmp.Or(s.life.Err(), os.MkdirAll(s.cacheDir, 0o755)); err != nil {
			return nil, err
		}
		return nil, job(s.life)
	})
	select {
	case result := <-done:
		return result.Err
	case <-ctx.Done():
		return fmt.Errorf("still %s: %w", name, ctx.Err())
	}
}

// mending runs use. If that meets damage in a book's cache, it has the cache built again, and runs it once more.
func (s *Store) mending(ctx context.Context, b *Book, use func() error) error {
	err := use()
	found, isDamage := errors.AsType[damage](err)
	if !isDamage {
		return err
	}
	err = s.await(ctx, fmt.Sprint("rebuilding the cache of edition ", b.edition.ID), func(ctx context.Context) error {
		if b.cache.Load() != found.cache {
			return nil
		}
		s.log.Warn("rebuilding a damaged cache", "error", found)
		return s.withFiles(ctx, b.edition, func(files book.Mode) error { return s.attachCache(ctx, b, files) })
	})
	if err != nil {
		return errors.Join(found, err)
	}
	return use()
}

// pastBook opens a book that is no longer in the folder.
func (s *Store) pastBook(ctx context.Context, edition ledger.Edition) (*Book, error) {
	if b, done := s.past.Load(edition.Digest); done {
		return b.(*Book), nil
	}
	err := s.await(ctx, "opening the book "+edition.Digest, func(ctx context.Context) error {
		if _, done := s.past.Load(edition.Digest); done { // by a job that has just ended
			return nil
		}
		return s.withFiles(ctx, edition, func(files book.Mode) error {
			b, err := s.openBook(ctx, files, edition)
			if err == nil {
				s.past.Store(edition.Digest, b)
			}
			return err
		})
	})
	if err != nil {
		return nil, err
	}
	b, _ := s.past.Load(edition.Digest)
	return b.(*Book), nil
}

func (s *Store) withFiles(ctx context.Context, edition ledger.Edition, use func(book.Mode) error) error {
	dir, err := os.MkdirTemp(s.cacheDir, "restoring")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	files := book.Mode{TablePath: filepath.Join(dir, "table"), EventsPath: filepath.Join(dir, "events")}
	err = errors.Join(fetch(ctx, s.archive, edition.TableSHA256, files.TablePath),
		fetch(ctx, s.archive, edition.EventsSHA256, files.EventsPath))
	if err != nil {
		return err
	}
	return use(files)
}

func fetch(ctx context.Context, archive *ledger.Ledger, sum, path string) error {
	return atomicfile.Write(path, func(w io.Writer) error { return archive.CopyFile(ctx, w, sum) })
}

// CopyFile writes out one of an edition's files. It goes by way of the cache
// folder, so that a slow w holds a small buffer and not one of the ledger's parts.
func (s *Store) CopyFile(ctx context.Context, w io.Writer, sum string) error {
	path := filepath.Join(s.cacheDir, sum+keptSuffix)
	err := s.await(ctx, "copying out the file "+sum, func(ctx context.Context) error {
		if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return atomicfile.Replace(path, func(w io.Writer) error { return s.archive.CopyFile(ctx, w, sum) })
	})
	if err != nil {
		return err
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	hash := sha256.New()
	if _, err := io.Copy(w, io.TeeReader(file, hash)); err != nil {
		return err
	}
	if hex.EncodeToString(hash.Sum(nil)) != sum {
		return errors.Join(fmt.Errorf("%s was damaged, and will be copied out again", path), os.Remove(path))
	}
	return nil
}

// Prove checks a ledger against the books that it keeps. See [ledger.Ledger.Check].
func Prove(ctx context.Context, accounts *ledger.Ledger) (ledger.Proof, error) {
	dir, err := os.MkdirTemp("", "downbeat")
	if err != nil {
		return ledger.Proof{}, err
	}
	defer os.RemoveAll(dir)
	return accounts.Check(ctx, func(edition ledger.Edition) (ledger.Drawer, error) {
		files := book.Mode{TablePath: filepath.Join(dir, "table")}
		if err := fetch(ctx, accounts, edition.TableSHA256, files.TablePath); err != nil {
			return nil, err
		}
		table, err := ReadTable(files)
		return table.Row, err
	})
}
