# A set-up command never silently undoes an earlier one.
set stacking same
rules official
players Ann Bob
hand Ann = red 0
! hand Bob = red 0
! seed 1
! rules party
! set cards numbers
! players Bob Cy
set hand-size 2
players Cy Ann
expect hand Ann = red 0
start
! set hand-size 3
! start
reset
expect phase setup
