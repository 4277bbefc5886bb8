### Model-written translation of ../en/table.ftl.

todo-turn = 轮到{ $player }了。
todo-turn-paused = 轮到{ $player }了；没人抢出就输入 `等待`。
todo-must-name-color = { $player }要选颜色。
todo-must-play-more = { $player }还要出一张相同数字的牌。
todo-may-play-drawn = { $player }可以出刚摸的牌。
todo-may-play-drawn-or-pass = 刚摸的牌如果接得上，{ $player }可以出，也可以过。
todo-chance = 机器人在等：{ $player }可以 { $commands }。
todo-in-next-deal = 下一局就给你发牌。
todo-waiting-for-seat = 一有空位就给你发牌。

todo-marked-card = 带*号的牌
todo-play-or-draw = 出{ $cards }，或 `摸牌`。
todo-play = 请出{ $cards }。
todo-draw = 没有能出的牌，请 `摸牌`。
todo-play-or-keep = { $card }能出，要出吗？{ $room ->
    [yes] 请输入
   *[no] 请回答
} `是` 或 `否`。
todo-play-drawn = { $card }能出，而且必须出，请输入 `出牌`。
todo-pass = 这张牌不能出，请输入 `过`。
todo-play-more = 接着出{ $cards }。
todo-jump-in = 你可以用{ $cards } `抢出`。
todo-color = 请选颜色：{ $colors }。
todo-color-to-draw = 请选一种颜色，你要一直摸到它为止：{ $colors }。
todo-take = 输入 `摸牌`，摸{ $count }张。
todo-take-or-stack = 输入 `摸牌` 摸{ $count }张，或出{ $cards }转给下家。
todo-take-until = 输入 `摸牌`，一直摸到{ $color }为止。
todo-challenge = 也可以 `质疑`：如果{ $player }当时有{ $color }牌，就改由对方摸；如果没有，你要{ $more ->
    [yes] 多摸{ $count }张
   *[no] 摸{ $count }张
}。
todo-challenge-unnamed = 也可以 `质疑`：如果对方当时有{ $color }牌，就改由对方摸；如果没有，你要{ $more ->
    [yes] 多摸{ $count }张
   *[no] 摸{ $count }张
}。

todo-tap-seat-back = 机器人正在替你出牌。点任意位置拿回座位。
todo-tap-uno = 快点UNO按钮！
todo-tap-turn = 轮到{ $player }
todo-tap-play-or-draw = 轮到你了！点一张凸起的牌，或摸牌。
todo-tap-play = 轮到你了！点一张凸起的牌。
todo-tap-draw = 轮到你了。没有能出的牌，摸牌吧。
todo-tap-play-or-keep = 新摸的牌能出！出掉它，或点“不出”。
todo-tap-play-drawn = 新摸的牌能出，出吧！
todo-tap-pass = 新摸的牌不能出，请点“不出”。
todo-tap-play-more = 再点下一张牌。
todo-tap-jump-in = 你可以抢出！
todo-tap-take = 请摸{ $count }张牌。
todo-tap-take-or-stack = 摸{ $count }张牌，或出凸起的牌转给下家。
todo-tap-take-until = 一直摸到{ $color }为止。
todo-tap-challenge = 也可以质疑：对方当时有{ $color }牌，就改由对方摸；没有的话，你要{ $more ->
    [yes] 多摸{ $count }张
   *[no] 摸{ $count }张
}。

ask-color = 选什么颜色？
ask-who-draws = 让谁摸牌？
ask-swap = 跟谁换牌？
ask-card = 出哪张牌？
ask-move = 走哪一步？

look-peek = （偷看）{ $answer }
look-refused = 不行（{ $code }）：{ $error }
look-removed = 已拿掉{ $card }。
look-hand-points = { $player }：{ $cards }（{ $points }分）
look-no-moves = 当前视角下没有可做的行动。
look-cancelled = 没有出牌。
look-empty-log = 还没有记录。
look-card = { $card }：动作代码 { $code }，数值 { $value }
look-by-symbol = 按符号：
look-by-color = 按颜色：
look-by-both = 按两者：
look-scores-single = 分数（只打一局）：{ $scores }
look-scores-rounds = 分数（共{ $rounds }局）：{ $scores }
look-scores-target = 分数（目标{ $target }分）：{ $scores }
look-scores-target-or-rounds = 分数（目标{ $target }分，或打满{ $rounds }局）：{ $scores }
look-no-players = 没有玩家
look-rules = 规则：{ $rules }，适合{ $least }到{ $most }人。
look-box-changed = 牌盒改动过，输入 `牌盒` 查看。

look-state = 第{ $round }局，阶段：{ $phase ->
    [color] 选颜色
    [turn] 出牌
    [drawn] 已摸牌
    [more] 连出
    [penalty] 罚牌
    [round-over] 本局结束
    [match-over] 比赛结束
   *[other] { $phase }
}，方向：{ $direction ->
    [forward] 正向
   *[reversed] 反向
}。顶牌是{ $card }；牌堆{ $deck }张，弃牌{ $discards }张。
look-setup = 准备阶段；牌堆{ $deck }张。
look-side = 现在用的是{ $side ->
    [light] 浅色
   *[dark] 深色
}面。
look-side-and-back = 现在用的是{ $side ->
    [light] 浅色
   *[dark] 深色
}面；牌堆上露出的是{ $card }。
look-row-out = { $points }分，已出局
look-row-count = { $points }分，{ $count }张牌
look-row-cards = { $points }分，{ $count }张牌：{ $cards }
look-row-backs = 牌背：{ $cards }
look-at-stake = 待摸罚牌：{ $count }张。
look-places = 名次：{ $players }。
look-exposed = 没喊UNO：{ $player }。
look-winner = 上一局的赢家：{ $player }。
look-champion = 冠军：{ $player }。

panel-face-reverse = 反转
panel-face-skip-everyone = 全跳过
panel-face-discard-all = 全弃牌
panel-face-reverse-draw-four = 反转+4
panel-face-roulette = 轮盘
panel-face-shuffle-hands = 洗牌
panel-face-wild = 万能
panel-face-any = 任意

panel-top = 顶牌：{ $card }
panel-deck = 牌堆：{ $count }张
panel-deck-back = 牌堆：{ $count }张，背面{ $card }
panel-round-to = 第{ $round }局，打到{ $target }分
panel-round-of = 第{ $round }局，共{ $rounds }局

panel-counts = 张数：{ $counts }
panel-last-card = { $player } 1！
panel-last-card-no-call = { $player } 1（没喊）
panel-backs = { $player }的牌背：{ $cards }
panel-team = 队伍：{ $player }和{ $partners }
panel-partner = { $player }
panel-hand = { $player }的手牌
panel-own-hand = 你的手牌
panel-near-mercy = 你有{ $count }张牌，到{ $limit }张就出局。
panel-call-now = 趁还没被抓到，{ $room ->
    [yes] 快输入
   *[no] 快喊
} `uno`！
panel-catch = { $player }没喊UNO，快 `抓`！
panel-multiples = 相同数字可以一起出：`{ $command }`。
panel-call-due = 出牌时加上 `uno`，不然可能被抓到。
panel-or-enter = 或按回车继续。
panel-or-wait = 或输入 `等待`。
panel-bots-held = 按回车让机器人继续。

summary-places = 名次：{ $players }
summary-holds = { $player }还剩{ $cards }
summary-knocked-out = { $player }已出局
summary-knocked-out-points = { $player }已出局：{ $points }分
summary-points = { $points }分
summary-sum = { $parts } = { $points }分
summary-scorer = { $player }得{ $sum }。
summary-team-scorer = { $player-who ->
    [you] 你们队得{ $sum }。
   *[other] { $player }的队伍得{ $sum }。
}
summary-eliminated = { $player } { $points }（淘汰）
summary-final = 最终分数：{ $scores }
summary-after-round = 第{ $round }局后的分数（共{ $rounds }局）：{ $scores }
summary-first-to = 分数（先到{ $target }分者胜）：{ $scores }
summary-lowest-wins = 分数（有人到{ $target }分时，最低者胜）：{ $scores }
summary-out-at = 分数（到{ $target }分淘汰）：{ $scores }
summary-review = 输入 `复盘`，看看你打得怎么样。
summary-review-named = 输入 `复盘 名字`，看看某位玩家打得怎么样。
summary-next-round = 按回车开始下一局。
summary-rematch = 输入 `重赛` 再来一场。

undone-list = 已撤销：{ $what }。
undone-play = { $player }出的{ $card }
undone-color = { $player }选的{ $color }
undone-draw = { $player }摸牌
undone-pass = { $player }结束回合
undone-uno = { $player }喊UNO
undone-catch = { $player }抓人
undone-challenge = { $player }的质疑
undone-leave = { $player }离开
undone-wait = 放过机会
undone-with-replies = { $item }（及之后的{ $count }步）
undone-game = 更换游戏
undone-deal = 发牌
undone-abandon = 结束比赛
undone-seating = 座位变动
undone-arrangement = 预先的安排
undone-rules = 规则变动
undone-seed = 新的随机种子
undone-bots = 开关机器人
undone-repeat = 重复喊UNO
undone-earlier = 更早的{ $count }条命令
