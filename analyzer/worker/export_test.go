package worker

// Sweep is otherwise reached only after an hour.
var Sweep = sweep
