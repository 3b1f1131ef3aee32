// Package plans finds good ways to the next unseen card of a game of Spider. It reads only the cards that show.
//
// A run is a stretch of one suit, and a group is runs that lie on one another in order of rank. A shift moves the
// top of a group to another column, through empty columns and other parents if it has several runs (shift.go).
// A plan is shifts that end as a card is about to turn up, with a deal, or with the win. The Planner finds plans by a
// beam search (planner.go), over columns that are stored once each (column.go). A small network gives the odds at
// each end, from features that name no suit (features.go, network.go). It learns by playing against itself (learner.go).
//
// All sums are integers and work is counted, so every machine finds the same plans.
package plans
