### Model-written translation of ../en/options.ftl.

set-official-title = 官方版
set-official = 按盒里的说明书玩，打到500分。
set-classic-title = 经典版
set-classic = 同官方版，但只有下家能抓你，万能牌算20分。
set-party-title = 派对版
set-party = 一局定胜负，可以叠加、换牌和抢出。
set-no-mercy-title = 无情版
set-no-mercy = 牌更狠，罚得更多。手牌到25张就出局。
set-flip-title = 翻转版
set-flip = 每张牌都有浅色面和更狠的深色面。
set-simple-title = 入门版
set-simple = 只有数字1到5，适合小小孩。

bot-easy = 随便出牌，有时忘喊UNO。适合孩子。
bot-medium = 出牌稳当，从不诈牌。默认的对手。
bot-hard = 会记牌，会算分，还会诈牌。
bot-expert = 最强。会往后推算，但仅限一对一。

option-stacking = 能否用加牌回应加牌。
option-stacking-off = 罚牌不能转给下家。
option-stacking-same = 可以用同符号的加牌把罚牌转给下家。
option-stacking-any = 同 `same`，另外+4可接+2，当前颜色的+2可接+4。
option-stacking-twos = 同 `same`，但不能用万能牌。
option-stacking-up = 可以用张数相同或更多的加牌把罚牌转给下家。
label-stacking = 叠加+2或+4，转给下家
label-stacking-off = 不行
label-stacking-same = +2接+2，+4接+4
label-stacking-any = 可以互相接
label-stacking-twos = 只能+2接+2
label-stacking-up = 用一样大或更大的接

option-draw = 一次摸几张牌。
option-draw-one = 一次摸一张。
option-draw-until-playable = 一直摸到能出为止。
label-draw = 摸牌时
label-draw-one = 只摸一张
label-draw-until-playable = 摸到能出为止

option-seven-zero = 7和0是否换牌。
option-seven-zero-off = 7和0都是普通数字。
option-seven-zero-on = 出7两人换牌；出0所有人把手牌传给下家。
option-seven-zero-seven = 出7两人换牌；0是普通数字。
option-seven-zero-zero = 出0所有人把手牌传给下家；7是普通数字。
label-seven-zero = 出7换牌，出0传牌
label-seven-zero-off = 否
label-seven-zero-on = 是
label-seven-zero-seven = 只用7
label-seven-zero-zero = 只用0

option-jump-in = 没轮到时能否出牌。
option-jump-in-off = 只能轮到时出牌。
option-jump-in-on = 和顶牌完全相同的牌，没轮到也能出。
label-jump-in = 完全相同的牌可以抢出
label-jump-in-off = 否
label-jump-in-on = 是

option-four = 手里有当前颜色时出万能加四，怎么处理。
option-four-challenge = 万能加四可以诈出，也可以被质疑。
option-four-strict = 万能加四不许诈出。
option-four-free = 万能加四随时能出，不能质疑。
label-four = 有当前颜色时出+4
label-four-challenge = 可以被质疑
label-four-strict = 不允许
label-four-free = 随时可以

option-target = 打到多少分结束比赛；0表示只打一局。
label-target = 打到多少分（0为只打一局）

option-rounds = 打满几局后按分数定胜负；0表示不限。
label-rounds = 最多打几局（0为不限）

option-hand-size = 每人发几张牌。
label-hand-size = 每人发几张

option-multiples = 相同数字能否一起出。
option-multiples-off = 每回合出一张牌。
option-multiples-on = 相同数字的牌可以一次出：`红色5和蓝色5`。
label-multiples = 相同数字一起出
label-multiples-off = 否
label-multiples-on = 是

option-deflect = 能否用跳过或反转挡开叠加的罚牌。
option-deflect-off = 只有加牌能回应叠加的罚牌。
option-deflect-on = 允许叠加时，接得上的跳过或反转能把罚牌全部转走。
label-deflect = 跳过或反转能转走罚牌
label-deflect-off = 否
label-deflect-on = 是

option-teams = 隔位而坐的人是否组队。
option-teams-off = 各打各的。
option-teams-on = 隔位而坐的人是一队；需要4、6、8或10人，以及 `scoring winner`。
label-teams = 分成两队
label-teams-off = 否
label-teams-on = 是

option-scoring = 每局怎么计分。
option-scoring-winner = 先出完的人得到其他人手牌的分。
option-scoring-lowest = 各自累计手牌的分；总分最低者胜。
option-scoring-elimination = 各自累计手牌的分，到目标分就淘汰。
label-scoring = 计分方式
label-scoring-winner = 赢家得分
label-scoring-lowest = 总分最低者胜
label-scoring-elimination = 到目标分淘汰

option-drawn = 摸到能出的牌怎么办。
option-drawn-may-play = 摸到能出的牌，可出可留。
option-drawn-must-play = 摸到能出的牌，必须出。
option-drawn-keep = 摸到的牌一律留下。
option-drawn-ask = 同 `may-play`，但不管摸到什么都要等你说 `过`，别人就看不出它能不能出。
label-drawn = 摸到能出的牌
label-drawn-may-play = 可以出；不能出就自动过
label-drawn-must-play = 必须出
label-drawn-keep = 必须留下
label-drawn-ask = 可以出；不能出也不让人知道

option-must-play = 有牌能出时是否必须出。
option-must-play-off = 有牌能出时也可以摸牌。
option-must-play-on = 有牌能出时不许摸牌。
label-must-play = 能出就必须出
label-must-play-off = 否
label-must-play-on = 是

option-catch = 谁能抓没喊UNO的人。
option-catch-next = 只有当前轮到的玩家能抓。
option-catch-anyone = 谁都能抓没喊UNO的人。
option-catch-off = 自动喊UNO。
label-catch = 谁能抓没喊UNO的人
label-catch-next = 下家
label-catch-anyone = 谁都能
label-catch-off = 谁都不能

option-uno-penalty = 被抓到要摸几张牌。
label-uno-penalty = 被抓到罚几张

option-last-card = 最后一张可以出什么牌。
option-last-card-any = 什么牌都能最后出。
option-last-card-no-wild = 万能牌不能最后出。
option-last-card-number = 最后一张只能是数字牌。
label-last-card = 最后一张可以是
label-last-card-any = 任何牌
label-last-card-no-wild = 万能牌以外的牌
label-last-card-number = 仅限数字牌

option-last-draw = 最后一张是加牌时，是否照样罚牌。
option-last-draw-drawn = 最后一张是加牌，下家照样要摸。
option-last-draw-void = 最后一张不罚牌，叠加的罚牌也作废。
label-last-draw = 最后一张是+2或+4，下家照样摸
label-last-draw-drawn = 是
label-last-draw-void = 否

option-places = 有人出完后，本局是否继续。
option-places-off = 有人出完，本局就结束。
option-places-on = 继续争后面的名次，直到只剩一人。
label-places = 继续争第二名
label-places-off = 否
label-places-on = 是

option-mercy = 手牌到几张就本局出局；0表示不限。
label-mercy = 手牌到几张出局（0为不限）

option-extra-wilds = 在标准牌之外，加入哪些换手牌的万能牌。
option-extra-wilds-none = 没有换手牌的万能牌。
option-extra-wilds-swap = 加入一张万能换牌。
option-extra-wilds-shuffle = 加入一张万能洗牌。
option-extra-wilds-both = 万能换牌和万能洗牌各加一张。
label-extra-wilds = 额外的万能牌
label-extra-wilds-none = 不加
label-extra-wilds-swap = 换牌
label-extra-wilds-shuffle = 洗牌
label-extra-wilds-both = 都加

option-first-card = 什么牌可以用来开局。
option-first-card-apply = 翻开的牌照常生效。
option-first-card-number = 一直翻到数字牌为止。
label-first-card = 第一张牌
label-first-card-apply = 照常生效
label-first-card-number = 必须是数字牌

option-wild-points = 万能牌和万能加四算几分。
label-wild-points = 万能牌的分值

option-refill = 弃牌怎么变成新牌堆。
option-refill-shuffle = 弃牌洗过后补进牌堆。
option-refill-in-order = 弃牌按顺序补进牌堆，最后出的在最上面。
label-refill = 牌堆摸完后，弃牌
label-refill-shuffle = 重新洗过
label-refill-in-order = 保持原顺序

option-turn-limit = 打满多少回合算僵局。
label-turn-limit = 每局最多几回合

option-cards = 牌堆里有哪些牌。
option-cards-standard = 标准的108张牌。
option-cards-numbers = 只有数字牌，由 `ranks` 和 `copies` 决定。
option-cards-no-mercy = UNO无情版（No Mercy）的168张牌。
option-cards-flip = UNO翻转版（Flip）的112张双面牌。
label-cards = 用哪副牌
label-cards-standard = 标准108张
label-cards-numbers = 只用数字牌
label-cards-no-mercy = 无情版
label-cards-flip = 翻转版

option-ranks = `cards numbers` 下最大的数字。
label-ranks = 只用数字牌时，最大到几

option-copies = `cards numbers` 下每种牌的张数。
label-copies = 只用数字牌时，每种几张
