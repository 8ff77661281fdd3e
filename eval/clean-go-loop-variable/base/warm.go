package warm

// All runs every warmer. Warmers share no state.
func All(warmers []func()) {
	for _, warm := range warmers {
		warm()
	}
}
