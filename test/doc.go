// Package test holds the end-to-end tests. They build the real programs, run
// them as processes, and look at them only as a user can.
package test
