// Natsconf prints the configuration of the Dockerfile's NATS image. It holds no
// secret: the server takes each user's password from NATS_<USER>_PASSWORD. So
// an upgrade brings new permissions with it, and leaves the passwords alone.
package main

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/embedded"
	"github.com/hindsight-anticheat/hindsight/internal/stack"
)

// operator takes backups and sets streams' limits. No service runs as it.
var operator = broker.Role{User: "operator", Publish: []string{">"}, Subscribe: []string{">"}}

// To the server, a variable in quotes is plain text.
var quotedVariable = regexp.MustCompile(`"(\$NATS_\w+_PASSWORD)"`)

func main() {
	var users []embedded.NATSUser
	for _, role := range append(broker.Roles(), operator) {
		users = append(users, stack.NATSUser(role, "$NATS_"+strings.ToUpper(role.User)+"_PASSWORD"))
	}
	fmt.Print(quotedVariable.ReplaceAllString(embedded.NATSConfigFile(users), "$1"))
}
