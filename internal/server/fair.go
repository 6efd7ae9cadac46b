package server

import (
	"cmp"
	"context"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"time"

	"example.com/downbeat/fair"
	"example.com/downbeat/internal/ledger"
)

// The names under which an edition's files make a book folder.
const (
	indexFile  = "index.json"
	tableFile  = "table.csv"
	eventsFile = "events.jsonl.zst"
)

func (s *server) fairBooks(*http.Request) (any, error) {
	var modes []object
	for _, b := range s.Books.Books {
		modes = append(modes, editionJSON(b.Edition()))
	}
	return object{"modes": modes}, nil
}

func (s *server) fairBook(r *http.Request) (any, error) {
	known, err := s.editions(r.Context(), r.PathValue("digest"))
	if err != nil || known == nil {
		return nil, cmp.Or(err, notFound("no book has that digest"))
	}
	return editionJSON(known[0]), nil
}

func editionJSON(e ledger.Edition) object {
	folder := "/fair/books/" + e.Digest + "/"
	return object{
		"name": e.Mode, "digest": e.Digest, "tableSha256": e.TableSHA256, "eventsSha256": e.EventsSHA256,
		"indexURL": folder + indexFile, "tableURL": folder + tableFile, "eventsURL": folder + eventsFile,
	}
}

var digestForm = regexp.MustCompile(`^[0-9a-fA-F]{64}$`)

func (s *server) editions(ctx context.Context, digest string) ([]ledger.Edition, error) {
	if !digestForm.MatchString(digest) {
		return nil, nil
	}
	return s.Ledger.Editions(ctx, strings.ToLower(digest))
}

// download sends the very bytes that a digest commits to, of present books or past.
func (s *server) download(w http.ResponseWriter, r *http.Request) error {
	known, err := s.editions(r.Context(), r.PathValue("digest"))
	if err != nil || known == nil {
		return cmp.Or(err, notFound("no book has that digest"))
	}
	e := known[0]
	sum, kind := e.TableSHA256, "text/csv"
	switch r.PathValue("file") {
	case indexFile:
		respond(w, http.StatusOK, indexOf(known))
		return nil
	case eventsFile:
		sum, kind = e.EventsSHA256, "application/zstd"
	case tableFile:
	default:
		return notFound("a book's files are %s, %s and %s", indexFile, tableFile, eventsFile)
	}

	const longestDownload = 30 * time.Minute
	ctx, cancel := context.WithTimeout(context.WithoutCancel(r.Context()), longestDownload)
	defer cancel()
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(longestDownload)) // failing that, the usual one holds
	w.Header().Set("Content-Type", kind)
	w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	if err := s.Ledger.CopyFile(ctx, w, sum); err != nil {
		s.Log.Warn("download cut short", "digest", e.Digest, "error", err)
		panic(http.ErrAbortHandler) // the only way left to tell the client that it has half a file
	}
	return nil
}

// indexOf lists each mode that has been served from the same two files.
func indexOf(editions []ledger.Edition) object {
	var modes []object
	for i, e := range editions {
		if !slices.ContainsFunc(editions[:i], func(newer ledger.Edition) bool { return strings.EqualFold(newer.Mode, e.Mode) }) {
			modes = append(modes, object{"name": e.Mode, "cost": plain(e.Cost), "events": eventsFile, "weights": tableFile})
		}
	}
	return object{"modes": modes}
}

func commitmentJSON(c ledger.Commitment) object {
	return object{"serverSeedHash": c.ServerSeedHash, "nextServerSeedHash": c.NextServerSeedHash, "clientSeed": c.ClientSeed, "nonce": c.Nonce}
}

func (s *server) fairSeeds(ctx context.Context, caller ledger.Caller, _ session) (any, error) {
	commitment, err := s.Ledger.Seeds(ctx, caller)
	return commitmentJSON(commitment), err
}

type rotateRequest struct {
	session
	ClientSeed *string `json:"clientSeed"`
}

func (s *server) fairRotate(ctx context.Context, caller ledger.Caller, request rotateRequest) (any, error) {
	var clientSeed string
	if request.ClientSeed != nil {
		clientSeed = *request.ClientSeed
		if err := fair.CheckClientSeed(clientSeed); err != nil {
			return nil, invalid("%v", err)
		}
	}
	rotation, err := s.Ledger.Rotate(ctx, caller, clientSeed)
	answer := commitmentJSON(rotation.Commitment)
	answer["revealed"] = object{"serverSeed": rotation.Revealed.Server, "clientSeed": rotation.Revealed.Client}
	return answer, err
}
