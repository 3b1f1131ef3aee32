package solitaire

import (
	"time"

	"mulligan/internal/cards"
	"mulligan/internal/learn"
	"mulligan/internal/locale"
	"mulligan/internal/settings"
	cardgame "mulligan/internal/solitaire"
	"mulligan/internal/solitaire/fair"
	"mulligan/internal/timeline"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/solitaire/table"
	"mulligan/internal/ui/theme"
	"mulligan/internal/ui/widget"
)

// Setting is a game's own part of its view: where its piles lie, and what the table's requests mean under its rules.
type Setting[P any, A cards.Action[A]] interface {
	// State declares a position to the table.
	State(*P) table.State
	// ActionOf is the action meant by a move on the table, and MoveOf an action as the table shows it.
	ActionOf(*P, table.Move) A
	MoveOf(*P, A) table.Move
	Allows(*P, A) bool
	// Lift returns the refusal for a card that cannot be picked up.
	Lift(*P, cards.Piece) error
	// Best is what a tap on a card does.
	Best(*P, cards.Piece) (A, bool)
	// Step is an action with all that follows it under the player's settings.
	Step(*P, A, settings.Values) cards.Move[A]
	// Indicator is when the player wants to be told whether the game can be won.
	Indicator(settings.Values) When
}

// Drawer is a Setting with a stock.
type Drawer[A any] interface{ Draw() A }

// Sender is a Setting whose safe cards can all be sent home at once.
type Sender[P any, A cards.Action[A]] interface {
	SafeHome(*P) (cards.Move[A], bool)
}

// Placer is a Setting with piles that its rules do not tell apart. It is told where each card was meant to go, before it does.
type Placer[P any] interface{ Place(*P, table.Move) }

// Follower is a Setting whose actions set off cards besides those that they name. Those go one after another.
type Follower[P any] interface {
	Followers(before, after *P) []cards.Piece
}

// Reminder is a Setting whose player has seen cards that are out of sight again. A drill has to say which.
type Reminder[P any] interface {
	Remind(*locale.Printer, *P) string
}

// Facts is what a game shows above its table, such as a score.
type Facts interface {
	FactsWidth() float64
	DrawFacts(f *widget.Frame, area scene.Rect, shown timeline.Node)
}

// View is most of a board.View for any game of cards. A game's view embeds it, and adds its Result.
type View[P cardgame.Position[P, A], A cards.Action[A]] struct {
	stage[P, A]
	facts Facts
	coach coach[P, A]
	tally tally[A]
	exact bool // nothing follows the player's action by itself, whatever their settings
}

// stage is a game and the table that shows it.
type stage[P cardgame.Position[P, A], A cards.Action[A]] struct {
	game    *cardgame.Game[P, A]
	host    board.Host
	setting Setting[P, A]
	table   table.Table
}

func (s *stage[P, A]) printer() *locale.Printer { return s.host.Printer() }

func (s *stage[P, A]) words() cardgame.Words[P, A] { return s.game.Rules.Words(s.printer()) }

// withLesson adds a slip's theme to a status's title, as the way to its lesson.
func (s *stage[P, A]) withLesson(status widget.Status, theme fair.Theme) widget.Status {
	if name := cardgame.ThemeName(s.printer(), s.game.Header.Game, theme); name != "" {
		status.Title, status.Link = locale.Details(name, status.Title), board.LessonLink(s.host, s.game.Header.Game, learn.Topic(theme), name)
	}
	return status
}

// stateAt is what lies on the table at a step.
func (s *stage[P, A]) stateAt(step timeline.Node) table.State {
	state := s.setting.State(s.game.At(step))
	state.Undealt = !s.game.Started()
	if step == timeline.Root {
		return state
	}
	for _, a := range s.game.Move(step).Actions() {
		if move := s.setting.MoveOf(s.game.Before(step), a); move.To.Kind != table.Stock {
			state.Moved = append(state.Moved, move.Card)
		}
	}
	if follower, ok := s.setting.(Follower[P]); ok {
		state.Moved = append(state.Moved, follower.Followers(s.game.Before(step), s.game.At(step))...)
	}
	return state
}

// NewView returns the view of a game.
func NewView[P cardgame.Position[P, A], A cards.Action[A]](game *cardgame.Game[P, A], host board.Host, setting Setting[P, A], facts Facts) *View[P, A] {
	v := &View[P, A]{stage: stage[P, A]{game: game, host: host, setting: setting}, facts: facts}
	v.resetCoach()
	return v
}

// Palette implements board.View.
func (v *View[P, A]) Palette(p *theme.Palette) *theme.Palette {
	return Look(v.host.Settings()).Palette(p)
}

// Draw implements board.View.
func (v *View[P, A]) Draw(f *widget.Frame, room board.Room, shown timeline.Node, mode board.Mode) board.Areas {
	l := Arrange(room, v.facts.FactsWidth())
	if mode != board.Playing {
		v.table.PutDown()
	} else if v.coach.pointing() { // picking a card up leaves the table as it lies
		l.FitStatus(f, v.coaching())
	}
	if !l.Facts.Empty() {
		v.facts.DrawFacts(f, l.Facts, shown)
	}
	if mode == board.Hidden {
		return l.Areas
	}
	state, lesson := v.stateAt(shown), v.coach.lesson
	if mode == board.Playing && lesson.stepping() {
		state = v.setting.State(lesson.position())
	}
	v.table.Draw(f, l.Board, state, Look(v.host.Settings()))
	v.table.Describe(f, v.printer())
	l.SettlesAt = v.table.SettlesAt()
	if mode != board.Playing {
		return l.Areas
	}
	open := l.Board
	open.H = min(open.H, l.Status.Y-open.Y-4)
	v.drawCoach(f, open)
	f.OnKey(v.shortcut)
	if lesson.stepping() {
		f.Add(widget.Control{ID: "board", Label: lesson.status(&v.stage).Text, Rect: l.Board, DefaultFocus: true, Press: lesson.next})
	} else {
		v.table.TakeInput(f, v.printer(), v.requests())
	}
	return l.Areas
}

func (v *View[P, A]) shortcut(key input.Key) bool {
	switch {
	case key == "a":
		v.finish()
	case key == input.Escape && v.coach.lesson.stepping():
		v.coach.lesson.stop()
	case key == input.Escape && v.coach.pointing():
		v.clearCoach()
	default:
		return false
	}
	return true
}

// Celebrate implements board.Celebrator.
func (v *View[P, A]) Celebrate(f *widget.Frame, elapsed time.Duration) { v.table.Cascade(f, elapsed) }
