package fix

// Checked tells the tests which build they are in.
const Checked = checked
