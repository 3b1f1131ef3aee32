package store

// Tidy does a chore in the background, after those before it. List and Close wait for it, so it must call neither.
func (s *Store) Tidy(chore func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	earlier, done := s.tidied, make(chan struct{})
	s.tidied = done
	go func() {
		defer close(done)
		if earlier != nil {
			<-earlier
		}
		chore()
	}()
}

func (s *Store) awaitChores() {
	s.mu.Lock()
	tidied := s.tidied
	s.mu.Unlock()
	if tidied != nil {
		<-tidied
	}
}
