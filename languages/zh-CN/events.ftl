### Model-written translation of ../en/events.ftl.

event-cut = 抽牌定庄，{ $player }抽到{ $card }。
event-round-started = 第{ $round }局，{ $player }发牌。
event-holds = { $player }的手牌：{ $cards }。
event-buried = { $card }不能用来开局，放回牌堆底。
event-first-card = 第一张牌是{ $card }。

event-color-named = { $player }选了{ $color }。
event-jumped-in = { $player }抢出！
event-played = { $player }出了{ $card }。
event-drew-cards = { $player }摸到{ $cards }。
event-drew-count = { $player }摸了{ $count }张牌。
event-drew-nothing = 牌堆空了，{ $player }没摸到牌。
event-drew-misfit = { $player }摸到{ $cards }，{ $count ->
    [1] 不能出
   *[other] 都不能出
}。
event-passed = { $player }不出。
event-uno = { $player }喊：UNO！
event-exposed = { $player }没喊UNO。
event-caught = { $player }抓到{ $other }没喊UNO。
event-challenged = { $player }质疑{ $other }：{ $guilty ->
    [yes] 果然是诈牌
   *[no] 不是诈牌
}。
event-challenged-shown = { $player }质疑{ $other }：{ $guilty ->
    [yes] 果然是诈牌
   *[no] 不是诈牌
}。{ $other }亮出{ $cards }。
event-left = { $player }离开了，交回{ $count }张牌。
event-joined = { $player }加入了比赛。

event-skipped = { $player }被跳过。
event-skipped-all = 其他人都被跳过，{ $player }接着出。
event-reversed = 现在{ $direction ->
    [forward] 正向
   *[reversed] 反向
}出牌。
event-direction-changed = 出牌方向反转了。
event-threatened = { $player }面临{ $count }张罚牌。
event-threatened-until-color = { $player }要一直摸到那个颜色为止。
event-swapped = { $player }跟{ $other }交换了手牌。
event-rotated = 每个人都把手牌传给下家。
event-shuffled = 所有手牌洗在一起，重新发给大家。
event-received = { $player }拿到{ $cards }。
event-discarded = { $player }一并弃掉{ $card }。
event-revealed = { $player }翻开{ $card }。
event-turned-over = 所有牌都翻到{ $side ->
    [light] 浅色
   *[dark] 深色
}面。顶牌是{ $card }。
event-refilled = { $count }张弃牌补进了牌堆。

event-round-won = { $player }赢了这一局。
event-blocked-no-cards = 没人出牌也没人摸牌，本局成了僵局。
event-blocked-turn-limit = 回合数到了上限，本局成了僵局。
event-scored = { $player }得{ $points }分，总分{ $total }。
event-placed = { $player }出完了，第{ $place }名。
event-knocked-out = { $player }手里有{ $count }张牌，本局出局。
event-eliminated = { $player }被淘汰了。
event-match-drawn = 比赛结束，没有赢家。
event-match-won = { $player }赢得了比赛！
event-match-won-by-team = { $player-who ->
    [you] 你们队赢得了比赛！
   *[other] { $player }的队伍赢得了比赛！
}

notice-rules = 规则：{ $rules }。
notice-rules-changed = 规则：{ $rules }，另设 { $changes }。
notice-rules-replace = 之前对 { $options } 的设置已被替换。
notice-cards-help = 输入 `帮助` 可查看每张牌的作用。
notice-option = 选项 { $option } 设为 { $value }。
notice-box-dropped = 你对牌盒的改动已取消。
notice-seeded = 已用新的随机种子洗牌。

notice-seated = 玩家：{ $players }。
notice-left = { $player }离开了。
notice-joined = { $player }加入了。
notice-renamed = { $player }改名为{ $other }。
notice-dealer = 将由{ $player }发牌。
notice-dealer-by-cut = 谁抽的牌最大，谁发牌。
notice-bot-plays = { $bot }机器人替{ $player }出牌。
notice-human-plays = 由真人替{ $player }出牌。
notice-bots-on = 机器人已开启。
notice-bots-held = 机器人已暂停。
notice-view-of = 视角：{ $player }。
notice-view = 视角：{ $view ->
    [all] 全部
    [public] 公开信息
    [turn] 当前玩家
   *[other] { $view }
}。

notice-hand = { $player }将有{ $count }张牌。
notice-hand-replaced = { $player }将改为有{ $count }张牌；原来的手牌已放回牌堆底。
notice-top = 第一张牌将是{ $card }。
notice-score = { $player }将从{ $points }分开始。
notice-detail = 已设置局面的 `{ $field }`。
notice-deck = 牌堆有{ $count }张牌。
notice-reset = 牌桌已清空。

notice-pace = 机器人每步之前等{ $ms }毫秒。
notice-sort = 手牌按{ $order ->
    [color] 颜色
   *[number] 数字
}排序。
notice-name = 下次 `新游戏` 时，你就叫{ $name }。
notice-undone = 撤销了{ $count }条命令。
notice-saved = 已保存 { $file }。
notice-loaded = 已载入 { $file }。

notice-fault-start = { $player }的程序没能启动。
notice-fault-timeout = { $player }的程序出错了（超时）；由 random 打完本局。
notice-fault-crash = { $player }的程序出错了（崩溃）；由 random 打完本局。
notice-fault-malformed = { $player }的程序出错了（回答格式不对）；由 random 打完本局。
notice-fault-illegal = { $player }的程序出错了（违规出牌）；由 random 打完本局。
notice-timed-out = { $player }超时了。
notice-interrupted = 机器人已停下；输入 `bots 开` 让它们继续。
notice-interrupted-enter = 机器人已停下；按回车让它们继续。
