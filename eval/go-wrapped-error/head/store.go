package users

import (
	"errors"
	"fmt"
)

var ErrNotFound = errors.New("not found")

type Store map[string]string

func (s Store) Name(id string) (string, error) {
	name, ok := s[id]
	if !ok {
		return "", fmt.Errorf("user %q: %w", id, ErrNotFound)
	}
	return name, nil
}
