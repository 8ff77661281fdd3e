package users

import "net/http"

func (s Store) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name, err := s.Name(r.PathValue("id"))
	switch err {
	case nil:
		w.Write([]byte(name))
	case ErrNotFound:
		http.NotFound(w, r)
	default:
		http.Error(w, "internal error", http.StatusInternalServerError)
	}
}
