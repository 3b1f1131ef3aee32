package fonts

// These are files of the site, and empty until a program that needs them has fetched them.
var (
	Chinese     []byte
	ChineseBold []byte
)
