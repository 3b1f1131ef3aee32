package fonts

// Chinese and ChineseBold are files of the site, and empty until a program that needs them has fetched them.
var Chinese, ChineseBold []byte
