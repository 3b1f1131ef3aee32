package cards

// Verdict says whether a position can be won by a player who knows every card.
type Verdict uint8

// The verdicts. Only a proof gives Unwinnable; a search that stops early gives Unknown.
const (
	Unknown Verdict = iota
	Winnable
	Unwinnable
)

func (v Verdict) String() string { return [...]string{"unknown", "winnable", "unwinnable"}[v] }
