# The box can be shown and explained, and a new rule set or deck drops the changes.
rules official
define wild gift = others draw 2
copies gift = 3
points wild gift = 40
define Storm = reverse then next draws 1
copies wild +10 = 1
box
help wild gift
help effects
# A second definition keeps the copies and the points.
define wild gift = others draw 1 then again
undo
save box
rules party
expect deck 108
load box
expect deck 116
set cards standard
expect deck 108
