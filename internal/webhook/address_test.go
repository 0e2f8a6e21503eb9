package webhook

import (
	"net/netip"
	"strings"
	"testing"
)

// These are values only. Nothing here is dialled.
func TestOnlyPublicAddressesAreAdmitted(t *testing.T) {
	t.Parallel()
	const (
		public = `1.1.1.1 9.255.255.255 11.0.0.0 100.63.255.255 100.128.0.0 172.15.255.255 172.32.0.0 223.255.255.255
			2606:4700::1111 2001:200::1 ::ffff:1.1.1.1 64:ff9b::1.1.1.1`
		refused = `0.0.0.0 0.1.2.3 10.0.0.1 100.64.0.0 100.127.255.255 127.0.0.1 127.255.255.254 168.63.129.16 169.254.169.254
			172.16.0.0 172.31.255.255 192.0.0.192 192.0.2.1 192.88.99.1 192.168.1.1 198.19.255.255 198.51.100.1 203.0.113.1
			224.0.0.1 240.0.0.1 255.255.255.255
			:: ::1 ::1%lo ::127.0.0.1 ::ffff:127.0.0.1 ::ffff:0:10.0.0.1 64:ff9b::10.0.0.1 64:ff9b:1::1 100::1 2001::1
			2001:db8::1 2001:db8::1%eth0 2002:7f00:1:: 3fff::1 5f00::1 fc00::1 fd00:ec2::254 fe80::1 fe80::1%eth0 fec0::1 ff02::1`
	)
	var some Networks
	if err := some.Set("10.1.0.0/16, 127.0.0.1,fd00::/64"); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		allowed   Networks
		addresses string
		admitted  bool
	}{
		{nil, public, true},
		{nil, refused, false},
		{some, public + " 10.1.255.255 ::ffff:10.1.0.1 127.0.0.1 fd00::5", true},
		{some, "10.2.0.0 127.0.0.2 ::1 169.254.169.254 fd00:1::5", false},
	} {
		for text := range strings.FieldsSeq(c.addresses) {
			if err := c.allowed.Admit(netip.MustParseAddr(text)); (err == nil) != c.admitted {
				t.Errorf("%s with %v allowed: %v", text, c.allowed, err)
			}
		}
	}
	if some.Admit(netip.Addr{}) == nil || some.Set("localhost") == nil || some.Set("10.0.0.0/33") == nil {
		t.Error("nonsense was taken")
	}
}
