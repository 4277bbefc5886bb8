### Model-written translation of ../en/page.ftl.

page-language = 语言
page-your-name = 你的名字
page-join = 加入
page-cancel = 取消
page-close = 关闭
page-rules = 规则
page-cards = { $count }张牌
page-points-short = { $count }分
page-seconds-short = { $count }秒
page-percent = { $number }%
page-quoted = “{ $text }”
page-sentence = { $clause }。

page-welcome = 一起玩UNO吧
page-join-room = 加入房间 { $code }
page-play-bots = 和机器人玩
page-open-room = 开个房间，和朋友玩
page-enter-code = 或输入房间号
page-watch = 只旁观
page-another-game = 玩别的
page-earlier-games = 之前的游戏
page-carry-on = 以{ $name }的身份继续
page-room-code = 房间 { $code }
page-need-code = 请输入房间号，或换一种玩法。
page-need-name = 请先输入你的名字。
page-default-name = 牌友
page-practice = { $set }规则，{ $level }机器人 · 更改
page-practice-title = 和机器人玩
page-practice-bots = 机器人
page-set-classic = 经典版
page-set-official = 官方版
page-set-simple = 入门版
page-set-party = 派对版
page-set-no-mercy = 无情版
page-set-flip = 翻转版
page-level-easy = 简单
page-level-medium = 中等
page-level-hard = 困难
page-level-expert = 专家

page-connecting = 正在连接游戏…
page-unreachable = 连不上服务器。它还开着吗？
page-room-gone = 房间已关闭，或你的座位已经不在了。
page-not-through = 还没发送成功…
page-offline-sent = 现在没有连接。恢复后，请看看刚才的操作成功了没有。
page-offline-unsent = 现在没有连接。恢复后请再试一次。
page-stale = 有人比你快了一步，再看看吧。
page-after-kicked = 你可以在这里自己开一场。
page-after-replaced = 在这里继续，就能拿回座位。
page-after-room-closed = 你可以在这里开个新房间。
page-after-gone = 找房主要链接，或在这里开一场。

page-show-room = 房间
page-show-chat = 聊天
page-sound = 声音和振动
page-round = 第{ $round }局
page-watching = 旁观中
page-your-turn = 轮到你了！
page-their-turn = 轮到{ $name }
page-bot-plays-for-you = 机器人在替你出牌

page-now-host = 现在你是房主了。
page-queued = { $name }将在下一局加入。你也可以在“房间”里让对方马上加入。
page-rematch-asked = { $name }想重新开始。你可以在“房间”里同意。

page-players = 玩家
page-note-you = 你
page-note-host = 房主
page-note-acting-host = 代理房主
page-note-away = 暂离
page-note-waiting = 等候中
page-note-bot = { $level }机器人
page-bot-kind = 机器人难度
page-add-bot = 添加机器人
page-admit = 马上加入
page-let-bot-play = 让机器人代打
page-make-host = 设为房主
page-remove-bot = 移除
page-send-out = 请出房间
page-host-keeps-seat = { $name }是房主，座位会保留
page-ask-lock = 要锁定房间，不让{ $name }再进来吗？
page-lock = 锁定
page-watching-locked = 你正在旁观。房主锁定了房间。
page-watching-full = 你正在旁观。房间已满。
page-take-seat = 入座

page-invite = 邀请朋友
page-qr = 链接的二维码
page-scan = 扫一扫，或输入房间号
page-link = 房间链接
page-copy = 复制
page-copied = 链接已复制。
page-room = 房间
page-clock = 每回合限时
page-clock-off = 不限
page-clock-seconds = { $count }秒
page-clock-minutes = { $count }分钟
page-pace = 机器人速度
page-pace-slow = 慢
page-pace-normal = 正常
page-pace-fast = 快
page-hints = 提示
page-hints-off = 关
page-hints-on = 开
page-newcomers = 新玩家
page-newcomers-welcome = 欢迎加入
page-newcomers-locked = 不能加入
page-need-number = { $title }：请输入{ $least }到{ $most }的整数。
page-leave-room = 离开房间
page-ask-leave = 要离开房间并让出座位吗？
page-leave = 离开
page-start-over = 重新开始
page-ask-start-over = 要结束这场比赛，重开一场吗？
page-agree-start-over = 同意重新开始
page-others-must-agree = 重新开始需要其他人同意。
page-start = 开始游戏
page-back-to-game = 回到游戏
page-waiting-to-start = 等待{ $name }开始…

page-game = 玩法
page-match = 赛制
page-match-points = 打到{ $count }分
page-match-one-round = 只打一局
page-house-rules = 自定规则
page-more-rules = 更多自定规则
page-more-rules-changed = 更多自定规则（已改{ $count }项）
page-rules-dropped = 这套规则对{ $titles }有自己的设置。
page-box-dropped = 你对牌的改动已取消。
page-how-to-play = 怎么玩
page-how-to-win = 最先出完牌就赢。轮到你时，点一张凸起的牌，或摸一张。
page-how-to-call = 出到只剩一张之前，先点“{ $call }”，不然可能被抓到。

page-own-cards = 自制牌
page-box-name = 牌的名字
page-box-name-hint = 起个名字
page-box-colors = 颜色
page-box-each-color = 每种颜色都有
page-box-effect-1 = 效果
page-box-effect-2 = 第二个效果
page-box-effect-3 = 第三个效果
page-box-effect-4 = 第四个效果
page-box-effect-number = { $effect }：N
page-box-and-then = 然后…
page-box-put = 放进牌盒
page-box-how-to-change = 想改自制牌的效果，用同样的名字再放一次就行。
page-box-need-name = 请用汉字或字母给这张牌起名。
page-box-added = “{ $card }”已放进牌盒。
page-box-card = 牌
page-box-then = { $first }，然后{ $next }
page-box-no-effect = 没有效果
page-box-copies = 张数
page-box-copies-each = 每种颜色的张数
page-box-points = 分值

page-call = UNO!
page-catch = 抓！
page-draw = 摸牌
page-draw-count = 摸{ $count }张
page-pass = 不出
page-challenge = 质疑
page-hint = 提示
page-take-back = 拿回座位

page-deck = 牌堆 { $count }
page-new-card = 新
page-tag-place = 第{ $place }名
page-tag-out = 出局
page-tag-bot-plays = 机器人代打
page-tag-away = 暂离
page-tag-partner = 队友
page-tag-bot = 机器人
page-tag-no-call = 没喊！
page-tag-called = UNO
page-seat-facts = { $cards }张牌，{ $points }分
page-seat-backs = { $facts }。牌背如下：

page-table = 牌桌
page-ring = 玩家
page-hand = 你的手牌
page-top-card = 顶牌
page-color-in-force = 颜色：
page-after-count = { $count ->
   *[other] 张牌
}
page-after-stake = 张罚牌待摸
page-on-turn = 正在出牌
page-clockwise = 顺时针出牌
page-anticlockwise = 逆时针出牌

page-bubble-uno = UNO!
page-bubble-caught = 被抓到了！
page-bubble-skipped = 被跳过
page-bubble-jumped-in = 抢出！
page-bubble-knocked-out = 出局！
page-bubble-timed-out = 超时了
page-bubble-swapped = 换牌！
page-bubble-bluff = 是诈牌！
page-bubble-no-bluff = 不是诈牌

page-ask-more = 要再跟一张{ $kind }吗？
page-one-more = 要，再出一张
page-no-more = 不了，就这些
page-ask-color = 选什么颜色？
page-ask-who-draws = 让谁摸牌？
page-ask-swap = 跟谁换牌？
page-no-one = 谁也不选
page-too-late = 来不及出这张牌了
page-cannot-draw = 现在不能摸牌。
page-cannot-play = 这张不能出。
page-wait-for-turn = 还没轮到你。
page-hint-equal = 这样也差不多：{ $move }。
page-held-bluff = 是诈牌！{ $name }当时的手牌：
page-held-no-bluff = 不是诈牌。{ $name }当时的手牌：

page-kind-skip = 跳过
page-kind-skip-all = 全跳过
page-kind-reverse = 反转
page-kind-discard-all = 全弃牌
page-kind-flip = 翻面
page-kind-roulette = 轮盘
page-kind-swap = 换牌
page-kind-shuffle = 洗牌
page-spoken-draw = 加{ $count }
page-spoken-draw-color = 加色
page-sign-wild = 万
page-caption-skip-all = 全跳过
page-caption-reverse = 反转
page-caption-discard-all = 全弃牌
page-caption-flip = 翻面
page-caption-roulette = 轮盘
page-caption-swap = 换牌
page-caption-shuffle = 洗牌
page-caption-color = 颜色

page-scores = 分数
page-no-one-wins-match = 这场比赛没有赢家
page-no-one-wins-round = 第{ $round }局没有赢家
page-you-win-match = 你赢得了比赛！
page-you-win-round = 你赢了第{ $round }局！
page-team-wins-match = 你们队赢得了比赛！
page-team-wins-round = 你们队赢了第{ $round }局！
page-wins-match = { $name }赢得了比赛
page-wins-round = { $name }赢了第{ $round }局
page-last-at-table = 牌桌上只剩你了
page-ending-last-in = 其他人本局都出局了。
page-ending-blocked = 这一局打不下去了。
page-ending-others-left = 其他人都离开了，比赛结束。
page-ending-abandoned = 有玩家被请出房间，比赛结束。
page-goal-points = 打到{ $points }分{ $best ->
    [low] ；分数越低越好。
   *[high] 。
}
page-goal-rounds = 共打{ $rounds }局{ $best ->
    [low] ；分数越低越好。
   *[high] 。
}
page-goal-both = 打到{ $points }分或打满{ $rounds }局{ $best ->
    [low] ；分数越低越好。
   *[high] 。
}
page-column-player = 玩家
page-column-round = 本局
page-column-total = 总分
page-place = 第{ $place }名
page-went-out = 已出完
page-knocked-out = 已出局
page-left = 已离开
page-out-of-match = 已淘汰
page-waiting-for-seats = 等候加入：{ $names }
page-waiting-to-deal = 等待{ $name }发牌…
page-next-round = 下一局
page-go-to-room = 回到房间
page-play-again = 再来一场
page-other-rules = 换个规则
page-review = 复盘

page-reviewing = 正在分析你的出牌…
page-chance-round = 你赢下本局的机会
page-chance-match = 你赢下比赛的机会
page-review-top = 顶牌
page-review-hand = 手牌
page-retry = 再试一次

page-side = 记录和聊天
page-log = 记录
page-chat = 聊天
page-chat-hint = 说点什么吧
page-chat-needs-seat = 入座后才能聊天
page-command = 命令
page-command-hint = 输入命令，或“帮助”
page-say = 发送
page-run = 执行
page-question = { $question }{ $answers }？
