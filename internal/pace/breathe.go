//go:build !js

package pace

// breathe has nothing to do where goroutines are preempted.
func breathe() {}
