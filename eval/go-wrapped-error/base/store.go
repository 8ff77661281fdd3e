package users

import "errors"

var ErrNotFound = errors.New("not found")

type Store map[string]string

func (s Store) Name(id string) (string, error) {
	name, ok := s[id]
	if !ok {
		return "", ErrNotFound
	}
	return name, nil
}
