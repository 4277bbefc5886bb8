version 1
rules official
copies +4 = 1
copies wild +10 = 1
define wild gift = others draw 2
copies wild gift = 3
points wild gift = 40
define storm = reverse then next draws 1
define wild 嵐 = target draws 3 then again
define wild card-shark = discard color then you draw 1
seed 8153846463474554356
bots off
players Ann Bob Cy
hand Ann = red storm, wild gift, wild 嵐, wild card-shark, red 1, red 2, green 3
hand Bob = green storm, wild gift
top = red 9
start
Ann: play wild 嵐 red at Bob
Ann: play wild card-shark red
bots on
