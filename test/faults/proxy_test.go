//go:build linux

package faults

import (
	"io"
	"net"
	"sync"
	"sync/atomic"
	"testing"
)

// A proxy gives a server one address across its restarts, and can cut its connections.
type proxy struct {
	address string
	target  atomic.Pointer[string]
	// era rises with each cut, which dooms the connections of earlier ones.
	era atomic.Int64
	// severed counts the connections that cuts have ended.
	severed atomic.Int64
}

func newProxy(t *testing.T) *proxy {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	t.Cleanup(func() { _ = listener.Close() })
	p := &proxy{address: listener.Addr().String()}
	p.aim("")
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			go p.carry(client)
		}
	}()
	return p
}

// aim names the server. With none, the proxy hangs up on whoever calls.
func (p *proxy) aim(target string) {
	if p != nil {
		p.target.Store(&target)
	}
}

// cut ends each open connection at the worst moment: when the server has acted on a
// request, and its answer is on the way.
func (p *proxy) cut() { p.era.Add(1) }

func (p *proxy) carry(client net.Conn) {
	defer client.Close()
	era, target := p.era.Load(), *p.target.Load()
	if target == "" {
		return
	}
	server, err := net.Dial("tcp", target)
	if err != nil {
		return
	}
	var requests sync.WaitGroup
	defer requests.Wait()
	defer client.Close()
	requests.Go(func() {
		defer server.Close()
		_, _ = io.Copy(server, client)
	})
	for answer := make([]byte, 64<<10); ; {
		n, err := server.Read(answer)
		if err != nil {
			return
		}
		if p.era.Load() != era {
			p.severed.Add(1)
			return
		}
		if _, err := client.Write(answer[:n]); err != nil {
			return
		}
	}
}
