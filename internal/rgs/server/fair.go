package server

import (
	"context"

	"example.com/downbeat/fair"
	"example.com/downbeat/internal/rgs/ledger"
)

func commitmentJSON(c ledger.Commitment) object {
	return object{
		"serverSeedHash": c.ServerSeedHash, "nextServerSeedHash": c.NextServerSeedHash,
		"clientSeed": c.ClientSeed, "nonce": c.Nonce,
	}
}

func (s *Server) fairSeeds(ctx context.Context, p player, _ session) (any, error) {
	commitment, err := s.Ledger.Seeds(ctx, p.caller)
	return commitmentJSON(commitment), err
}

type rotateRequest struct {
	session
	ClientSeed *string `json:"clientSeed"`
	// It is left out when empty, so that the request of an older key still hashes the same.
	Expected struct {
		NextServerSeedHash string `json:"nextServerSeedHash"`
	} `json:"expected,omitzero"`
}

func (s *Server) fairRotate(ctx context.Context, p player, request rotateRequest) (any, error) {
	var clientSeed string
	if request.ClientSeed != nil {
		clientSeed = *request.ClientSeed
		if err := fair.CheckClientSeed(clientSeed); err != nil {
			return nil, invalid("%v", err)
		}
	}
	rotation, err := s.Ledger.Rotate(ctx, p.caller, clientSeed, request.Expected.NextServerSeedHash)
	answer := commitmentJSON(rotation.Commitment)
	answer["revealed"] = object{"serverSeed": rotation.Revealed.Server, "clientSeed": rotation.Revealed.Client}
	return answer, err
}
