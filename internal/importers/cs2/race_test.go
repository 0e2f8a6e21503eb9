//go:build race

package cs2

func init() { racing = true }
