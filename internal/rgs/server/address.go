package server

import (
	"fmt"
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

// proxies are the networks whose word on a client's address is believed.
type proxies []netip.Prefix

// Trust adds proxies to the settings, each an address or a network.
func (s *Settings) Trust(networks []string) error {
	for _, text := range networks {
		network, err := netip.ParsePrefix(text)
		if address, notOne := netip.ParseAddr(text); notOne == nil {
			network, err = address.Prefix(address.BitLen())
		}
		switch {
		case err != nil || network.Addr().Is4In6():
			return fmt.Errorf("%.60q must be an address or a network, such as 10.0.0.7 or 10.0.0.0/8", text)
		case network.Bits() == 0:
			return fmt.Errorf("%s is every address, so any client could choose its own", text)
		}
		s.proxies = append(s.proxies, network)
	}
	return nil
}

func (p proxies) has(address netip.Addr) bool {
	return slices.ContainsFunc(p, func(network netip.Prefix) bool { return network.Contains(address) })
}

// client returns who sent a request. Each proxy adds its own peer to the end of X-Forwarded-For,
// so that is read from the right, and only as far as the first address that is no trusted proxy.
// Whatever is to the left of that, the client may have made up.
func (p proxies) client(r *http.Request) netip.Addr {
	address := parseAddress(r.RemoteAddr)
	if !p.has(address) {
		return address
	}
	hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
	for _, hop := range slices.Backward(hops) {
		peer := parseAddress(strings.TrimSpace(hop))
		if !peer.IsValid() || !p.has(address) {
			break
		}
		address = peer
	}
	return address
}

// parseAddress takes one with or without a port. It returns the zero address for any other text.
func parseAddress(text string) netip.Addr {
	withPort, err := netip.ParseAddrPort(text)
	address := withPort.Addr()
	if err != nil {
		address, _ = netip.ParseAddr(text)
	}
	return address.Unmap().WithZone("")
}

// addressOf returns whose a request is, by its network. One IPv6 subscriber has a whole /64.
func (s *Server) addressOf(r *http.Request) string {
	address := s.Settings.proxies.client(r)
	network, _ := address.Prefix(min(address.BitLen(), 64))
	return network.String()
}
