package embedded

import (
	"errors"
	"strings"

	"github.com/nats-io/nats-server/v2/server"
)

const (
	// mainAccount owns the streams. Its name is part of their path on disk.
	mainAccount = "HINDSIGHT"
	// jetStreamAPI is imported whole or not at all: an account that lacks this
	// exact import gets the server's own, which answers that JetStream is off.
	// The user's permissions narrow it.
	jetStreamAPI = "$JS.API.>"
)

func addUsers(options *server.Options, users []NATSUser) error {
	if len(users) == 0 {
		return nil
	}
	main := server.NewAccount(mainAccount)
	options.Accounts = []*server.Account{main}
	for _, user := range users {
		account := main
		if user.Apart {
			account = server.NewAccount(user.Name)
			options.Accounts = append(options.Accounts, account)
			if err := bridge(account, main, user.Publish); err != nil {
				return err
			}
		}
		options.Users = append(options.Users, &server.User{
			Username: user.Name, Password: user.Password, Account: account,
			Permissions: &server.Permissions{Publish: only(user.Publish), Subscribe: only(user.Subscribe)},
		})
	}
	return nil
}

// only allows the given subjects. To the server an empty list allows them all.
func only(subjects []string) *server.SubjectPermission {
	if len(subjects) == 0 {
		return &server.SubjectPermission{Deny: []string{">"}}
	}
	return &server.SubjectPermission{Allow: subjects}
}

// bridge carries requests on the given subjects from one account to another.
func bridge(from, to *server.Account, subjects []string) error {
	carry := func(subject string) error {
		return errors.Join(to.AddServiceExport(subject, nil), from.AddServiceImport(to, subject, subject))
	}
	err := carry(jetStreamAPI)
	for _, subject := range subjects {
		if !strings.HasPrefix(subject, "$JS.API.") {
			err = errors.Join(err, carry(subject))
		}
	}
	return err
}

func enableJetStream(s *server.Server) error {
	account, err := s.LookupAccount(mainAccount)
	if err != nil {
		return err
	}
	return account.EnableJetStream(nil, nil)
}
