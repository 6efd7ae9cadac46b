package netplay

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"

	"example.com/downbeat/internal/engine/schema"
	"example.com/downbeat/internal/engine/wire"
)

// greet answers a hello. It keeps nothing, and sends nothing long, until the
// sender has shown that it receives at its address.
func (r *Relay[Setup, State, Input, Pulse]) greet(from Addr, packet []byte) {
	_, body := open(packet, 0)
	opening, body, ok := r.greeting.read(body)
	if ok && opening.Protocol != protocol {
		r.refuse(from, opening.Nonce, fmt.Sprintf("it speaks protocol %d", protocol))
		return
	}
	switch h, _, ok := r.hello.read(body); {
	case !ok || len(h.Key) > maxKeyBytes:
	case h.Challenge != r.challengeFor(from, opening.Nonce, h.Challenge.Serial):
		r.challenges++
		r.send(from, r.challenge.append(r.begin(challengeKind), r.challengeFor(from, opening.Nonce, r.challenges)), opening.Nonce)
	default:
		newcomer := &peer{addr: from, nonce: opening.Nonce, challenge: h.Challenge, key: h.Key, seat: Spectator, heardAt: r.now}
		if reason := r.admit(newcomer, h); reason != "" {
			r.refuse(from, opening.Nonce, reason)
		}
	}
}

func (r *Relay[Setup, State, Input, Pulse]) challengeFor(addr Addr, nonce, serial uint64) challenge {
	mac := hmac.New(sha256.New, []byte(r.secret))
	mac.Write(binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(addr[:], nonce), serial))
	return challenge{serial, binary.LittleEndian.Uint64(mac.Sum(nil)) | 1} // never zero, which seals a hello
}

func (r *Relay[Setup, State, Input, Pulse]) refuse(to Addr, nonce uint64, reason string) {
	r.send(to, append(r.begin(refusalKind), reason...), nonce)
}

// admit connects a peer, or returns the reason why not.
func (r *Relay[Setup, State, Input, Pulse]) admit(p *peer, h hello) (reason string) {
	if mismatch := h.Label.Mismatch(r.self.Label); mismatch != "" {
		return "this peer has " + mismatch
	}
	if h.Seats != r.self.Seats {
		return fmt.Sprintf("this peer has %d seats, not %d", h.Seats, r.self.Seats)
	}
	replaces := func(old *peer) bool { return old.addr == p.addr || old.key == p.key }
	if slices.ContainsFunc(r.peers, func(old *peer) bool { return replaces(old) && old.challenge.Serial >= p.challenge.Serial }) {
		return "" // a repeat, or a straggler from an earlier connection
	}
	for _, old := range slices.Clone(r.peers) {
		if replaces(old) {
			r.refuse(old.addr, old.nonce, "another session has taken this one's place")
			r.dismiss(old, nil)
		}
	}

	switch {
	case h.SetupHash != r.self.SetupHash && len(r.peers) < 2*len(r.seats)+max(r.options.Spectators, 0):
		r.sendMessage(p, setupMessage, schema.Must[Setup]().Append(nil, r.world.Setup()))
	case h.SetupHash != r.self.SetupHash:
		return "this peer has other settings"
	case h.Spectate && r.spectators() >= r.options.Spectators:
		return "there is no room for another spectator"
	case !h.Spectate && !r.giveSeat(p):
		return "no seat is free for this player"
	case r.canResume(int(h.Tick), h.Check):
		p.rows = sendWindow{acked: int(h.Tick), sent: int(h.Tick)}
	default:
		r.shipWorld(p)
	}
	r.peers = append(r.peers, p)
	return ""
}

// canResume reports whether a peer's world is one that the relay's has been, lately enough to go on from.
func (r *Relay[Setup, State, Input, Pulse]) canResume(tick int, check wire.Check) bool {
	return tick >= r.checkpoints[0].Tick() && r.finals.holds(tick) && r.finals.at(tick).Check == check
}

// giveSeat prefers the seat that a key had, and then one that nobody may want back.
func (r *Relay[Setup, State, Input, Pulse]) giveSeat(p *peer) bool {
	if r.options.Keys != nil {
		p.seat = slices.Index(r.options.Keys, p.key)
	} else {
		for _, suits := range []func(seat[Input]) bool{
			func(s seat[Input]) bool { return s.holder == nil },
			func(s seat[Input]) bool { return s.holder == nil && s.key == "" },
			func(s seat[Input]) bool { return s.holder == nil && s.key == p.key },
		} {
			if i := slices.IndexFunc(r.seats, suits); i >= 0 {
				p.seat = i
			}
		}
	}
	if p.seat != Spectator {
		r.seats[p.seat].key, r.seats[p.seat].holder = p.key, p
	}
	return p.seat != Spectator
}

func (r *Relay[Setup, State, Input, Pulse]) dismiss(p *peer, bye []byte) {
	r.peers = slices.DeleteFunc(r.peers, func(other *peer) bool { return other == p })
	if p.seat != Spectator {
		r.seats[p.seat].holder, r.seats[p.seat].from = nil, 0
	}
	r.reportDesync(p, bye)
}

func (r *Relay[Setup, State, Input, Pulse]) spectators() (count int) {
	for _, p := range r.peers {
		if p.seat == Spectator {
			count++
		}
	}
	return count
}

func (r *Relay[Setup, State, Input, Pulse]) peerAt(addr Addr) *peer {
	if i := slices.IndexFunc(r.peers, func(p *peer) bool { return p.addr == addr }); i >= 0 {
		return r.peers[i]
	}
	return nil
}
