package netplay

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"

	"example.com/downbeat/internal/engine/schema"
	"example.com/downbeat/internal/engine/wire"
	"example.com/downbeat/sim"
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
	case !ok || len(h.Key) > maxTextBytes:
	case h.Challenge != r.challengeFor(from, opening.Nonce, h.Challenge.Serial):
		r.challenges++
		r.send(from, r.challenge.append(r.begin(challengeKind), r.challengeFor(from, opening.Nonce, r.challenges)), opening.Nonce)
	default:
		newcomer := &peer[Input]{addr: from, nonce: opening.Nonce, challenge: h.Challenge, key: h.Key, keyless: h.Keyless, heardAt: r.now}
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
	r.send(to, append(r.begin(refusalKind), clip(reason, maxTail)...), nonce)
}

// mismatch says how a peer's program is not the relay's, in words that follow "this peer has", or returns "".
func (h hello) mismatch(relay hello) string {
	switch label := h.Label.Mismatch(relay.Label); {
	case h.Label.Game == relay.Label.Game && h.Version != relay.Version:
		return fmt.Sprintf("version %d of the game, not %d", h.Version, relay.Version)
	case label != "":
		return label
	case h.Build != relay.Build:
		return fmt.Sprintf("the build %.64q, not %q", h.Build, relay.Build)
	case h.Seats != relay.Seats:
		return fmt.Sprintf("%d seats, not %d", h.Seats, relay.Seats)
	}
	return ""
}

// admit connects a peer, or returns the reason why not.
func (r *Relay[Setup, State, Input, Pulse]) admit(p *peer[Input], h hello) (reason string) {
	if mismatch := h.mismatch(r.self); mismatch != "" {
		return "this peer has " + mismatch
	}
	replaces := func(old *peer[Input]) bool { return old.addr == p.addr || old.key == p.key }
	if slices.ContainsFunc(r.peers, func(old *peer[Input]) bool { return replaces(old) && old.challenge.Serial >= p.challenge.Serial }) {
		return "" // a repeat, or a straggler from an earlier connection
	}
	// An address has one session, but a key's loses its place only to one that is let in.
	var former *peer[Input]
	if i := slices.IndexFunc(r.peers, func(old *peer[Input]) bool { return old.key == p.key && old.seats != 0 }); i >= 0 {
		former = r.peers[i]
	}
	r.evict(func(old *peer[Input]) bool { return old.addr == p.addr })
	seats, resumes := r.seatsFor(p.key, int(h.Players)), r.canResume(int(h.Tick), h.Check)
	switch {
	case r.crash != nil && !resumes:
		return r.obituary()
	case h.SetupHash != r.self.SetupHash:
		return r.showSetup(p)
	case h.Players == 0 && r.spectatorsBut(p.key) >= r.options.Spectators:
		return "there is no room for another spectator"
	case countOf(seats) < int(h.Players):
		return r.whyNoSeats(int(h.Players))
	}

	r.evict(replaces)
	r.giveSeats(p, seats)
	r.peers = append(r.peers, p)
	if !resumes {
		r.shipWorld(p)
		return ""
	}
	p.rows = sendWindow{acked: int(h.Tick), sent: int(h.Tick)}
	if former != nil && former.seats == seats {
		p.party = former.party // it has only mended its connection, and stays in play
	}
	return ""
}

func (r *Relay[Setup, State, Input, Pulse]) evict(replaced func(*peer[Input]) bool) {
	for _, old := range slices.Clone(r.peers) {
		if replaced(old) {
			for range farewells { // or it would come back, and take its place again
				r.refuse(old.addr, old.nonce, "another session has taken this one's place")
			}
			r.dismiss(old, nil)
		}
	}
}

// showSetup lets in a peer with other settings only so that it can say which they are.
func (r *Relay[Setup, State, Input, Pulse]) showSetup(p *peer[Input]) (reason string) {
	reason = "this peer has other settings"
	if len(r.peers) >= 2*len(r.seats)+max(r.options.Spectators, 0) {
		return reason
	}
	setup := schema.Must[Setup]().Append(nil, r.world.Setup())
	if len(setup) > maxMessageBytes {
		return reason
	}
	r.sendMessage(p, setupMessage, setup)
	r.peers = append(r.peers, p)
	return ""
}

// canResume reports whether a peer's world is one that the relay's has been, lately enough to go on from.
// That keeps its pulses and its recording whole, but after longer a snapshot is likely to be quicker.
func (r *Relay[Setup, State, Input, Pulse]) canResume(tick int, check wire.Check) bool {
	const resumeTicks = 30 * sim.TicksPerSecond
	if !r.finals.holds(tick) { // the match's first tick has no row
		return tick == r.checkpoints[0].Tick() && r.finals.have-tick < checkpointTicks && wire.CheckOf(r.checkpoints[0].Fingerprint()) == check
	}
	return r.finals.have-tick <= resumeTicks && r.finals.at(tick).Check == check
}

func (r *Relay[Setup, State, Input, Pulse]) dismiss(p *peer[Input], bye []byte) {
	r.peers = slices.DeleteFunc(r.peers, func(other *peer[Input]) bool { return other == p })
	r.vacate(p)
	r.reportDesync(p, bye)
}

func (r *Relay[Setup, State, Input, Pulse]) spectatorsBut(key string) (count int) {
	for _, p := range r.peers {
		if p.seats == 0 && p.key != key {
			count++
		}
	}
	return count
}

func (r *Relay[Setup, State, Input, Pulse]) peerAt(addr Addr) *peer[Input] {
	if i := slices.IndexFunc(r.peers, func(p *peer[Input]) bool { return p.addr == addr }); i >= 0 {
		return r.peers[i]
	}
	return nil
}
