package exchange

var Signed = signed
