// Package udp carries a match over UDP, which suits it best: a lost packet holds up no other.
package udp

import (
	"encoding/binary"
	"errors"
	"net"
	"net/netip"

	"example.com/downbeat/internal/engine/packetqueue"
	"example.com/downbeat/netplay"
)

// Socket is a [netplay.Transport].
type Socket struct {
	conn   *net.UDPConn
	dialed bool
	inbox  *packetqueue.Queue
}

// Listen returns a relay's socket, at an address such as ":7000".
func Listen(address string) (*Socket, error) {
	local, err := net.ResolveUDPAddr("udp", address)
	if err != nil {
		return nil, err
	}
	conn, err := net.ListenUDP("udp", local)
	return start(conn, false, err)
}

// Dial returns a session's socket to a relay, at an address such as "example.com:7000".
func Dial(address string) (*Socket, error) {
	remote, err := net.ResolveUDPAddr("udp", address)
	if err != nil {
		return nil, err
	}
	conn, err := net.DialUDP("udp", nil, remote)
	return start(conn, true, err)
}

func start(conn *net.UDPConn, dialed bool, err error) (*Socket, error) {
	if err != nil {
		return nil, err
	}
	s := &Socket{conn, dialed, packetqueue.New(1024)}
	go s.read()
	return s, nil
}

// read goes on past errors, such as the one for a relay that is not up yet.
func (s *Socket) read() {
	buffer := make([]byte, netplay.MaxPacket+1)
	for {
		length, from, err := s.conn.ReadFromUDPAddrPort(buffer)
		if errors.Is(err, net.ErrClosed) {
			return
		}
		var addr netplay.Addr
		if !s.dialed {
			*(*[16]byte)(addr[:]) = from.Addr().As16()
			binary.BigEndian.PutUint16(addr[16:], from.Port())
		}
		if err == nil {
			s.inbox.Put(addr, buffer[:length])
		}
	}
}

// Send implements [netplay.Transport]. A packet that cannot be sent is simply lost.
func (s *Socket) Send(to netplay.Addr, packet []byte) {
	if s.dialed {
		_, _ = s.conn.Write(packet)
		return
	}
	host := netip.AddrFrom16([16]byte(to[:16])).Unmap()
	_, _ = s.conn.WriteToUDPAddrPort(packet, netip.AddrPortFrom(host, binary.BigEndian.Uint16(to[16:])))
}

// Receive implements [netplay.Transport].
func (s *Socket) Receive() (from netplay.Addr, packet []byte) { return s.inbox.Receive() }

// Addr returns the socket's own address.
func (s *Socket) Addr() net.Addr { return s.conn.LocalAddr() }

// Close closes the socket.
func (s *Socket) Close() error { return s.conn.Close() }
