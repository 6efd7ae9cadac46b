package server

import (
	"context"
	"net/http"

	"example.com/downbeat/fair"
	"example.com/downbeat/internal/ledger"
)

func (s *server) fairBooks(*http.Request) (any, error) {
	var modes []object
	for _, b := range s.Books.Books {
		modes = append(modes, object{"name": b.Name, "digest": b.Digest, "tableSha256": b.TableSHA256, "eventsSha256": b.EventsSHA256})
	}
	return object{"modes": modes}, nil
}

func commitmentJSON(c ledger.Commitment) object {
	return object{"serverSeedHash": c.ServerSeedHash, "nextServerSeedHash": c.NextServerSeedHash, "clientSeed": c.ClientSeed, "nonce": c.Nonce}
}

func (s *server) fairSeeds(ctx context.Context, request caller) (any, error) {
	commitment, err := s.Ledger.Seeds(ctx, request.SessionID)
	return commitmentJSON(commitment), err
}

type rotateRequest struct {
	caller
	ClientSeed *string `json:"clientSeed"`
}

func (s *server) fairRotate(ctx context.Context, request rotateRequest) (any, error) {
	var clientSeed string
	if request.ClientSeed != nil {
		clientSeed = *request.ClientSeed
		if err := fair.CheckClientSeed(clientSeed); err != nil {
			return nil, invalid("%v", err)
		}
	}
	commitment, revealed, err := s.Ledger.Rotate(ctx, request.SessionID, clientSeed)
	answer := commitmentJSON(commitment)
	answer["revealed"] = object{"serverSeed": revealed.Server, "clientSeed": revealed.Client}
	return answer, err
}
