package webhook

import (
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/pflag"
)

var (
	// special holds the blocks of IANA's special-purpose registries that lie
	// in IPv4 or in global IPv6, with multicast and the reserved rest.
	special = prefixes(
		"0.0.0.0/8", "10.0.0.0/8", "100.64.0.0/10", "127.0.0.0/8", "169.254.0.0/16", "172.16.0.0/12",
		"192.0.0.0/24", "192.0.2.0/24", "192.88.99.0/24", "192.168.0.0/16", "198.18.0.0/15",
		"198.51.100.0/24", "203.0.113.0/24", "224.0.0.0/3",
		"168.63.129.16/32", // Azure's platform services, on an address that looks public
		"2001::/23", "2001:db8::/32", "2002::/16", "3fff::/20",
	)
	globalIPv6 = netip.MustParsePrefix("2000::/3")
	// nat64 holds an IPv4 address in its last four bytes, and leads there.
	nat64 = netip.MustParsePrefix("64:ff9b::/96")
)

func prefixes(blocks ...string) (parsed Networks) {
	for _, block := range blocks {
		parsed = append(parsed, netip.MustParsePrefix(block))
	}
	return parsed
}

// Networks are those that webhooks may reach beside the public internet. A
// pointer to them is a flag's value.
type Networks []netip.Prefix

// AddFlag lets the operator name the networks.
func (n *Networks) AddFlag(flags *pflag.FlagSet) {
	flags.Var(n, "webhook-networks", "private networks that webhooks may reach, such as 10.1.0.0/16,127.0.0.1")
}

// Set adds a list of addresses and CIDR blocks, separated by commas.
func (n *Networks) Set(list string) error {
	for text := range strings.SplitSeq(list, ",") {
		text = strings.TrimSpace(text)
		block, err := netip.ParsePrefix(text)
		if address, notOne := netip.ParseAddr(text); notOne == nil {
			block, err = address.Unmap().Prefix(address.Unmap().BitLen())
		}
		if err != nil {
			return fmt.Errorf("%q is neither an address nor a network such as 10.0.0.0/8", text)
		}
		*n = append(*n, block)
	}
	return nil
}

func (n *Networks) String() string {
	blocks := make([]string, len(*n))
	for i, block := range *n {
		blocks[i] = block.String()
	}
	return strings.Join(blocks, ",")
}

// Type names the value in a command's help.
func (*Networks) Type() string { return "networks" }

func (n Networks) contain(address netip.Addr) bool {
	return slices.ContainsFunc(n, func(block netip.Prefix) bool { return block.Contains(address) })
}

// Admit returns an error unless the address is public or in the networks.
func (n Networks) Admit(address netip.Addr) error {
	// No prefix contains an address that has a zone or is mapped.
	address = address.WithZone("").Unmap()
	if nat64.Contains(address) {
		address = netip.AddrFrom4([4]byte(address.AsSlice()[12:]))
	}
	if public := (address.Is4() || globalIPv6.Contains(address)) && !special.contain(address); public || n.contain(address) {
		return nil
	}
	return privateError{address}
}

// control runs before each connection is made, so it sees the address that a
// name led to this time.
func (n Networks) control(_, address string, _ syscall.RawConn) error {
	dialled, err := netip.ParseAddrPort(address)
	if err != nil {
		return err
	}
	return n.Admit(dialled.Addr())
}

type privateError struct{ address netip.Addr }

func (e privateError) Error() string {
	return fmt.Sprintf("%s is not a public address; the operator can allow it with --webhook-networks", e.address)
}
