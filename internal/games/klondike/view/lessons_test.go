package view_test

import (
	"testing"

	"mulligan/internal/games/klondike/view"
	"mulligan/internal/ui/apptest"
)

func TestEachThemeHasALesson(t *testing.T) { apptest.ExpectCardLessons(apptest.New(t, kits), view.Kit) }

func TestTheLessonsLookRight(t *testing.T) {
	apptest.Tour(t, kits, func(p *apptest.Player, look func(string)) { apptest.TourCardLessons(p, view.Kit, look) })
}
