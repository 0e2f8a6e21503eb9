//go:build race

package doctor

func init() { racing = true }
