package play

const (
	CacheFile     = cacheFile
	ClockInterval = clockInterval
)

// StopSaving lets a benchmark leave saving out.
func (s *Session) StopSaving() { s.journal = nil }
