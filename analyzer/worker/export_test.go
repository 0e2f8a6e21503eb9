package worker

// Sweep is otherwise reached only after an hour.
var Sweep = sweep

// Footprint is the memory that a worker sets aside for a file.
var Footprint = footprint
