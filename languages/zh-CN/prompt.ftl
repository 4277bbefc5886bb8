### Model-written translation of ../en/prompt.ftl.

prompt-welcome = 欢迎来玩UNO！
prompt-rules = 规则：{ $rules }。
prompt-rules-changed = 规则：{ $rules }，另设 { $changes }。
prompt-how-to-begin = 输入 `新游戏` 和机器人玩，输入 `帮助` 了解玩法。
prompt-how-to-start = 输入 `开始` 给{ $players }发牌，输入 `帮助` 了解玩法。
prompt-player-called-and = 有位玩家名叫“and”：在文件里请写成 `玩家 小明 小芳 小刚`。
prompt-unfinished = 你有一场没打完的游戏，输入 `继续` 接着玩。
prompt-unfinished-round = 你有一场没打完的游戏（{ $players }，第{ $round }局），输入 `继续` 接着玩。
prompt-without-init = 这次启动没有用你的 init.uno：{ $error }

prompt-label-fetch = { $player }，请按回车
prompt-label-anyone = 任何人
prompt-label-unseat = 让他们离座吗？（是/否）

prompt-question = { $question }？
prompt-would-unseat = { $players }还在牌桌上，而 `新游戏` 是一个人和机器人玩。
prompt-seats-kept-rematch = 座位都保留了；输入 `重赛` 再开一场。
prompt-seats-kept-start = 座位都保留了；输入 `开始` 发牌。
prompt-say-uno = 只剩一张牌了……快喊 `uno`！
prompt-pass-keyboard = 请把键盘交给{ $player }。
prompt-chance = 现在可以抓人或抢出，或按回车继续。
prompt-hands-hidden = 请先按一下回车。手牌隐藏时，只能用 `uno`、`抓`、`抢出`、`撤销`、`保存`、`分数`、`帮助` 和 `退出`。
prompt-earlier = 刚才：{ $event }

prompt-resumed = 你的游戏已恢复。
prompt-game-kept = 游戏已保留，用 `uno --resume{ $flags }` 可以接着玩。
prompt-nothing-to-resume = 没有可继续的游戏；在命令提示符下输入 `新游戏` 开一场
prompt-autosave-damaged = 自动存档 { $path } 已损坏，没有动它。
prompt-autosave-unloadable = 有一份自动存档无法载入，没有动它：{ $error }
prompt-autosave-failed = 无法自动存档：{ $error }。{ $advice }
prompt-autosave-failed-in = 无法自动存档到 { $path }：{ $error }。{ $advice }
prompt-autosave-stays = 上一份自动存档还在。
prompt-autosave-elsewhere = 用 `保存 文件` 可以存到别处。
prompt-no-home = 找不到主文件夹

prompt-terminal-unusable = 无法使用终端：{ $error }
prompt-not-utf8 = 输入的不是 UTF-8；请检查终端的编码。
prompt-history-moved = { $path } 里的输入历史已损坏，现已改名为 { $aside }。
prompt-history-damaged = { $path } 里的输入历史已损坏，这次不再记录。
prompt-history-not-kept = 无法把输入历史存到 { $path }：{ $error }。

replay-nothing-dealt = { $path } 里没发过牌，没有可回放的内容
replay-how-to-step = 按回车或输入 `前进` 走下一步，`返回` 退一步，`跳到 回合` 直接跳转。
replay-how-to-view = `view 名字` 只显示一个人的牌。输入一步行动，就能从那里接着玩。
replay-heading = 第{ $place }步，共{ $last }步：第{ $round }局，第{ $turn }回合。
replay-at-end = 游戏到这里就结束了。
replay-at-start = 这里是第一次发牌。
replay-no-such-turn = 第{ $round }局只到第{ $turn }回合。
replay-no-such-round = 这场游戏只有第{ $first }到第{ $last }局。
replay-not-open = 用 `uno replay 文件` 可以逐步回放；在这里要退一步，请用 `撤销`。
replay-offer-retry = 输入 `重试 1` 可以重走那一步。
replay-review-first = 请先 `复盘`，标出值得重试的几步。
replay-marked = 复盘标出了{ $count }步。
replay-impossible = 这场游戏无法回放。
replay-retry-heading = 重来第{ $round }局第{ $turn }回合。输入 `撤销` 可回到原来的游戏。

stats-title = { $player }的胜绩：
stats-title-of-text = { $name }的胜绩：
stats-against = 对手
stats-rounds = 单局
stats-matches = 比赛
stats-wins = { $played }战{ $won }胜
stats-none = 还没和机器人打完过一局。
stats-unreadable = { $path } 里有{ $count }行无法读取。
stats-not-kept = 无法把你的战绩存到 { $path }：{ $error }。
stats-nowhere = 这台电脑上无法保存你的战绩

written-file = 已写入 { $path }。
written-starts = `uno { $path }` 会按这些规则、座位和偏好启动，并重新洗牌。
written-always-starts = 以后 `uno` 都会按这些规则、座位和偏好启动，并重新洗牌。
written-earlier = 原来的文件已改名为 { $path }。
written-holds-other = { $path } 里有别的内容，所以没有动它；请换个文件名
written-exists = { $path } 已经存在；请换个文件名
written-nothing-dealt = 还没发牌，没有可测试的游戏
written-golden = 已写入 { $path } 及其对局记录，里面能看到所有手牌。用 `uno test { $quoted }` 运行。
written-lost = 其中不含{ $parts }；用 `保存 文件` 可以全部保存。
written-lost-deck = 对牌堆的修改
written-lost-hands = 安排好的手牌
written-lost-position = 局面
written-lost-top = 第一张牌
written-lost-scores = 起始分数
written-lost-dealer = 庄家
written-lost-bots = 外部机器人
written-lost-bots-off = `bots 关`
