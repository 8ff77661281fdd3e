package warm

import "sync"

// All runs every warmer. Warmers share no state.
func All(warmers []func()) {
	var done sync.WaitGroup
	for _, warm := range warmers {
		done.Add(1)
		go func() {
			defer done.Done()
			warm()
		}()
	}
	done.Wait()
}
