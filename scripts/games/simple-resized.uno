# Options that were set stay in force for `new`.
set hand-size 2
set ranks 3
set copies 1
new simple 4
expect phase match-over
