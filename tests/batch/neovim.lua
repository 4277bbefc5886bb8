-- Uses `uno lsp` on the open buffer, and writes what Neovim then shows to seen.json.

local PATIENCE = 60000

local function ask(method, line, character)
  local place = { line = line, character = character }
  local params = { textDocument = { uri = vim.uri_from_bufnr(0) }, position = place }
  local _, answer = next(vim.lsp.buf_request_sync(0, method, params, PATIENCE))
  return answer.result
end

local function wait_for_errors(count)
  return vim.wait(PATIENCE, function()
    return #vim.diagnostic.get(0) == count
  end)
end

local function use()
  vim.lsp.buf_attach_client(0, vim.lsp.start_client({ name = "uno", cmd = { vim.env.UNO, "lsp" } }))
  wait_for_errors(1)
  local seen = { marked = {} }
  for _, found in ipairs(vim.diagnostic.get(0)) do
    table.insert(seen.marked, vim.fn.getline(found.lnum + 1):sub(found.col + 1, found.end_col))
  end
  seen.hover = ask("textDocument/hover", 5, 0).contents.value
  seen.offer = ask("textDocument/completion", 5, 1)[1].label
  vim.fn.setline(5, "")
  seen.mended = wait_for_errors(0)
  vim.fn.writefile({ vim.fn.json_encode(seen) }, "seen.json")
end

local is_done, cause = pcall(use)
io.stderr:write(cause or "")
vim.cmd(is_done and "qall!" or "cquit")
