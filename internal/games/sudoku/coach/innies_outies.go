package coach

// findInniesAndOuties is the rule of 45 where two to four cells are left over. Their sum is known, as
// a cage's is, though those that do not see each other may repeat a digit.
func findInniesAndOuties(s *search) {
	s.eachLeftOver(2, 4, func(step Step) {
		if unfit, _ := s.fillings(*step.Sum); unfit != nil {
			s.add(s.keepFit(step, unfit))
		}
	})
}
