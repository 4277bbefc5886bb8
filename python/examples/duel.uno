# You against the pupil.
rules official
players You Pupil
bot Pupil pupil
start
