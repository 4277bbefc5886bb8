### Model-written translation of ../en/files.ftl.

file-cannot-read = 无法读取 { $path }：{ $cause }
file-cannot-write = 无法写入 { $path }：{ $cause }
file-cause = { $missing ->
    [yes] 没有这个文件或文件夹
   *[no] { $cause }
}
file-too-large = 超过了存档 { $most } MiB 的上限
file-not-regular = 这不是普通文件
file-read-only = 文件是只读的
file-link-loop = 符号链接形成了循环

file-save-in-load = 被载入的文件不能再写文件；请删掉其中的 `保存`
file-not-a-save = { $path } 不是存档，所以没有动它；请换个文件名
file-nothing-to-save = 还没有可保存的内容，而 { $path } 里有一份存档；你是想 `读档` 吗？
file-of-another-game = { $path } 不是这场游戏之前的存档，所以没有动它；请换个文件名，或输入 `保存 { $path } 覆盖`

file-too-deep = `读档` 最多嵌套{ $most }层
file-too-deep-fix = 是不是有文件载入了自己？
file-no-game = { $path } 里没有游戏
file-load-stopped = 读档已中止，游戏保持原样

negation-allowed = 这条命令是允许的，但 `!` 要求它被拒绝
negation-wrong-code = 这条命令被拒绝的代码是 `{ $code }`，不是 `{ $wanted }`：{ $error }
negation-not-understood = 单独的 `!` 后面得是能看懂的命令；如果你确实要这样写，请用 `! ({ $code })`。
negation-unknown-code = 没有 `{ $code }` 这个错误代码
negation-unknown-code-fix = 只写 `!` 就能看到被拒绝的代码
