package klondike

import "mulligan/internal/analysis"

// Verdict says whether a position can be won by a player who knows the face-down cards.
type Verdict = analysis.Verdict

// The verdicts.
const (
	Unknown    = analysis.Unknown
	Winnable   = analysis.Winnable
	Unwinnable = analysis.Unwinnable
)
