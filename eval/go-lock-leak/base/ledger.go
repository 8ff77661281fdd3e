package bank

import "sync"

type Ledger struct {
	mu       sync.Mutex
	balances map[string]int64
	onChange func(account string)
}

// Transfer moves a positive amount. onChange runs without the lock, because it reads the ledger.
func (l *Ledger) Transfer(from, to string, cents int64) bool {
	l.mu.Lock()
	l.balances[from] -= cents
	l.balances[to] += cents
	l.mu.Unlock()
	l.onChange(from)
	l.onChange(to)
	return true
}
