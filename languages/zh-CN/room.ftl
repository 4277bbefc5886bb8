### Model-written translation of ../en/room.ftl.

lobby-unknown-room = 没有房间号为 { $code } 的房间
lobby-unknown-room-advice = 请和房主核对一下
lobby-bad-token = 没有座位对应这个凭证：可能输错了、座位已让出，或房间已关闭
lobby-too-many-guesses = 这个地址输错房间号的次数太多；请等一分钟
lobby-server-full = 服务器已满，共有{ $count }个房间
lobby-server-full-fix = 你仍然可以 `加入`
lobby-server-full-advice = 请加入已有的房间，或稍后再试
lobby-too-many-rooms = 这个地址开的房间太多了
lobby-too-many-rooms-fix = 所有人都 `离开` 后，房间就会关闭
lobby-too-many-rooms-advice = 请回到其中一个，或离开它让它关闭
lobby-no-random-numbers = 服务器取不到随机数：{ $error }
lobby-cannot-save = 服务器无法保存新房间（{ $error }）

room-welcome =
    你是{ $player }，在房间 { $code }。朋友输入 `加入 { $code } 名字` 就能进来。
    如果掉线了，请重新连接并输入 `返回 { $token }`。
room-welcome-watcher = 你正在旁观房间 { $code }。输入 `加入 名字` 入座。
room-locked = 房主锁定了房间
room-locked-advice = 请房主解锁，或者先旁观
room-full = 房间已满，共有{ $count }位玩家
room-full-advice = 请房主移除一个人，或者先旁观
room-can-watch = 你可以用 `watch { $code }` 旁观
room-too-many-watchers = 一个房间最多{ $count }人旁观
room-too-many-watchers-advice = 请稍后再试
room-joined-already = 你已经加入了
room-joined-already-fix = 用 `改名 名字` 换个名字
room-called-you = 房间里不能用 You 当名字
room-called-you-advice = 请填你的名字
room-cannot-read = 服务器无法读取这个房间的日志

room-refused = 不行：{ $error }
room-question = { $label }{ $answers }？
room-not-utf8 = 这一行不是 UTF-8 文本
room-several-lines = 每条消息只能发一行
room-bad-json = JSON 有误：{ $error }
room-bad-json-fix = 请发送 { $example }
room-too-fast = 太快了；服务器每秒只接收{ $count }行
room-too-much-chat = 发言太快了；请稍等一下
room-stale = 第{ $number }次推送之后，牌局已经变了
room-stale-advice = 请再看看
room-move-limit = 房间里一场比赛最多{ $count }步
room-move-limit-fix = 输入 `重赛` 再来一场
room-move-limit-advice = 请新开一场比赛
room-unwritable = 这条内容无法写进日志
room-cannot-save = 服务器无法保存游戏（{ $error }），所以这次操作没有生效
room-cannot-save-advice = 请过一会儿再试

room-has-a-seat = { $player }已经有座位了
room-has-left = { $player }已经离开了
room-is-a-bot = { $player }是机器人
room-is-here = { $player }正在这里玩
room-is-here-fix = 用一个新名字就能添加机器人
room-briefly-away = { $player }暂离还不到一分钟
room-briefly-away-advice = 请再等一会儿
room-heir-away = { $player }暂时不在
room-heir-away-advice = 请选一个在场的人
room-stays-host = 你只是代理，房主仍然是{ $player }
room-cannot-kick-host = 你只是代理，不能把房主{ $player }请出去
room-cannot-kick-host-advice = 可以让机器人代打
room-too-many-playouts = 在房间里，`expert` 最多模拟{ $count }次

room-no-hints = 这个房间关闭了提示
room-no-hints-fix = 房主可以用 `提示功能 开` 打开
room-study-dropped = 断开连接后，提示或复盘就会取消
room-study-dropped-fix = 请保持连接，等待结果
room-retry-not-alone = 只有独自和机器人玩时才能重试
room-retry-unreviewed = 只能重试刚复盘过的那一局里的步骤
room-retry-unreviewed-fix = 请在本局结束后 `复盘`
room-retry-unmarked = 复盘标出了{ $count }步
room-retry-other-players = 那一步之后，玩家已经变了

room-away = { $player }暂时离开了。
room-returned = { $player }回来了。
room-queued = { $player }来了，正在等候发牌。
room-renamed = { $other }改名为{ $player }。
room-rematch-asked = { $player }想重赛。所有玩家都同意后就开始。
room-deal-opened = 现在谁都可以发下一局的牌。
room-kicked = 房主把{ $player }请出了房间。
room-left = { $player }离开了房间。
room-host-changed = 现在{ $player }是房主。
room-lock-on = 房间已锁定，别人不能再入座。
room-lock-off = 房间已开放，欢迎新玩家。
room-clock-set = 每回合限时{ $seconds }秒。
room-clock-off = 计时已关闭。
room-pace-set = 机器人每步之前等{ $ms }毫秒。
room-hints-on = 提示已开启。
room-hints-off = 提示已关闭。
room-clock-warning = { $player }还剩{ $seconds }秒。
room-timed-out = { $player }超时了。
room-retried = 回到第{ $turn }回合，再试一次。
room-reseated = 牌桌已清空，准备新比赛。

room-played-by-a-bot = 机器人正在替你出牌。按回车拿回座位。
room-waiting-list = 等候加入：{ $names }。
room-you-start = 用 `开始` 发牌，用 `机器人 豆豆 简单` 添加机器人，其余请看 `帮助`。
room-host-starts = 等待{ $player }发牌。用 `说 你好` 聊天，用 `帮助` 看说明。
room-enter-deals = 按回车开始下一局。
room-next-deals = 输入 `下一局` 发牌。
room-host-deals = 等待{ $player }发下一局的牌。
room-you-rematch = 用 `重赛` 再来一场，用 `规则 规则名` 换玩法。
room-host-rematches = 比赛结束了；{ $player }可以再开一场。

room-heading = 房间 { $code }：
room-heading-locked = 房间 { $code }（已锁定）：
room-note-you = 你
room-note-host = 房主
room-note-away = 暂离
room-note-waiting = 等候中
room-note-left = 已离开
room-note-bot = { $kind }机器人
room-note-stand-in = 由{ $kind }机器人代打
room-settings = 限时{ $seconds }秒，机器人间隔{ $ms }毫秒，提示{ $hints ->
    [yes] 开启
   *[no] 关闭
}。
room-settings-no-clock = 不限时，机器人间隔{ $ms }毫秒，提示{ $hints ->
    [yes] 开启
   *[no] 关闭
}。
room-watchers = { $count }人正在旁观。

room-farewell-quit = 再见。
room-farewell-left = 你已离开房间。
room-farewell-kicked = 房主把你请出了房间。
room-farewell-replaced = 你的座位已转到另一个屏幕上。
room-farewell-closed = 房间已关闭。
room-farewell-stopping = 服务器正在关闭。
room-farewell-too-late = 你没有及时进入房间；请重新连接。
room-farewell-too-many = 这个地址的连接太多了；请先关掉一个。
room-farewell-too-fast = ping 发得太多了；请重新连接。
room-farewell-wrong-codes = 房间号输错太多次了；请向房主问清楚，再重新连接。
room-farewell-not-http = 这个端口只接收UNO命令；网页在另一个端口。

join-welcome = 你是{ $player }，在房间 { $code }。
join-question = { $answers }？
join-not-sent = 没发出去：连接还没恢复。输入 `退出` 不再重连。
join-lost = 连接断了：{ $cause }。
join-no-answer = 服务器没有响应
join-hung-up = 服务器断开了连接
join-strange-server = 对方不像是UNO房间服务器，它回复的是 `{ $text }`
join-not-back = 服务器一直没有恢复
join-may-be-lost = `{ $line }` 可能没有送到。
join-trying-again = 正在重新连接……
join-connected-again = 已重新连上。
join-cannot-play = 无法在 { $server } 上玩：{ $cause }
join-can-watch = { $cause }；把名字换成 `--watch` 就能旁观
join-needs-a-name = 请在命令末尾加上你的名字
join-host-chooses = 随机种子、规则和机器人都由房主决定
join-no-json = 这里是命令提示符；要用 JSON，请连接房间的端口并发送 `json`
join-no-network = 无法启动网络：{ $error }
join-seat-kept = 座位给你留着，再运行同一条命令就能回来。
join-seat-not-kept = `退出` 之后无法保留你的座位：{ $error }。
join-no-home = 找不到主文件夹
join-seat-damaged = { $path } 已损坏，或来自更新的版本；没有动它。

host-open-here = 房间 { $code } 已开放，仅限本机。进入方法：
host-open = 房间 { $code } 已开放，局域网内都能连上。进入方法：
host-by-uno = uno join { $server }/{ $code } 名字
host-by-nc = nc { $address } { $port }    然后输入    join { $code } 名字
host-other-addresses = 如果这个地址连不上，本机的地址还有 { $addresses }。
host-stays-open = 房间会一直开着，直到你按 Ctrl-C。
host-room-kept = 房间已保留，用 `{ $command }` 可以重新打开。
host-room-not-kept = 无法为 `--resume` 保留这个房间：{ $error }。
host-no-folder = 无法为房间创建文件夹：{ $error }
host-unusable-folder = 无法把房间存到 { $path }：{ $error }
host-nothing-to-resume = 没有可恢复的房间；用 `uno host` 开个新的
