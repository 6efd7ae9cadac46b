package load

import "github.com/go-faster/jx"

// answer holds what a load needs of any route's answer. It is read with jx,
// which passes over a round's events far faster than encoding/json.
type answer struct {
	Error, SessionID string
	Balance          int64
	RevealedSeed     string
	Round            round
	Rounds           []round
	Next             int64
}

type round struct {
	Active         bool
	Amount, Payout int64
	Fair           proof
}

type proof struct {
	draw
	BookDigest string
}

// draw names a round in a way that a restore cannot give to another.
type draw struct {
	ServerSeedHash string
	Nonce          int
}

func (a *answer) decode(d *jx.Decoder) error {
	return d.ObjBytes(func(d *jx.Decoder, key []byte) (err error) {
		if d.Next() == jx.Null {
			return d.Null()
		}
		switch string(key) {
		case "error":
			a.Error, err = d.Str()
		case "sessionID":
			a.SessionID, err = d.Str()
		case "balance":
			a.Balance, err = member(d, "amount", (*jx.Decoder).Int64)
		case "revealed":
			a.RevealedSeed, err = member(d, "serverSeed", (*jx.Decoder).Str)
		case "round":
			err = a.Round.decode(d)
		case "rounds":
			err = d.Arr(func(d *jx.Decoder) error {
				a.Rounds = append(a.Rounds, round{})
				return a.Rounds[len(a.Rounds)-1].decode(d)
			})
		case "next":
			a.Next, err = d.Int64()
		default:
			err = d.Skip()
		}
		return err
	})
}

func (r *round) decode(d *jx.Decoder) error {
	return d.ObjBytes(func(d *jx.Decoder, key []byte) (err error) {
		switch string(key) {
		case "active":
			r.Active, err = d.Bool()
		case "amount":
			r.Amount, err = d.Int64()
		case "payout":
			r.Payout, err = d.Int64()
		case "fair":
			err = r.Fair.decode(d)
		default:
			err = d.Skip()
		}
		return err
	})
}

func (p *proof) decode(d *jx.Decoder) error {
	return d.ObjBytes(func(d *jx.Decoder, key []byte) (err error) {
		switch string(key) {
		case "serverSeedHash":
			p.ServerSeedHash, err = d.Str()
		case "nonce":
			p.Nonce, err = d.Int()
		case "bookDigest":
			p.BookDigest, err = d.Str()
		default:
			err = d.Skip()
		}
		return err
	})
}

// member reads an object for the sake of one of its members.
func member[Value any](d *jx.Decoder, name string, read func(*jx.Decoder) (Value, error)) (value Value, err error) {
	err = d.ObjBytes(func(d *jx.Decoder, key []byte) (err error) {
		if string(key) != name {
			return d.Skip()
		}
		value, err = read(d)
		return err
	})
	return value, err
}
