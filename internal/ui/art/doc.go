// Package art draws the playing cards, the icons and the logo.
//
// Everything is made of outlines and rasterised on the CPU at the size asked for, so it is sharp on any screen.
// Nothing is cached: the caller keeps the images. All functions are safe for concurrent use.
//
// Cards are designed on a grid of 100 by 140 units, icons on one of 24 by 24, and y points down.
// Outlines are written in the small notation that [shape] describes.
package art
