# A deck of numbers has `copies` of each rank in each colour.
set cards numbers
set ranks 2
set copies 1
deck sort
deck show
expect deck 8
