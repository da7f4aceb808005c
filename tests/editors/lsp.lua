-- Drives `spyglass lsp` from headless Neovim, in a folder that has "my bank/account.st".

local function same(found, wanted)
  assert(vim.deep_equal(found, wanted), vim.inspect(found) .. ' is not ' .. vim.inspect(wanted))
end

local function diagnostics()
  return vim.tbl_map(function(each) return string.format('%d:%d %s', each.lnum, each.col, each.message) end, vim.diagnostic.get(0))
end

local function expectDiagnostics(wanted)
  vim.wait(60000, function() return vim.deep_equal(diagnostics(), wanted) end, 10)
  same(diagnostics(), wanted)
end

local function open(name, lines)
  vim.fn.writefile(lines, name)
  vim.cmd('edit! ' .. name)
end

-- Asks about the place just after some text of a line, which counts from 0.
local function ask(method, line, text)
  local content = vim.api.nvim_buf_get_lines(0, line, line + 1, true)[1]
  local _, last = assert(content:find(text, 1, true))
  local _, units = vim.str_utfindex(content, last)
  local params = { textDocument = { uri = vim.uri_from_bufnr(0) }, position = { line = line, character = units }, query = text }
  local _, reply = next(vim.lsp.buf_request_sync(0, method, params, 60000))
  return assert(reply.result, method .. ' answered ' .. vim.inspect(reply))
end

local function places(locations)
  return vim.tbl_map(function(each)
    local file = vim.uri_to_fname(each.uri)
    assert(vim.fn.filereadable(file) == 1, file)
    return vim.fn.fnamemodify(file, ':t') .. ':' .. each.range.start.line
  end, locations)
end

local function labels(list) return vim.tbl_map(function(each) return each.label end, list.items) end

local function names(symbols) return vim.tbl_map(function(each) return each.name end, symbols) end

local function inScript()
  open('main.st', { 'a := Account new.', "'𝄞é' size. a depost: 5.", '#(1) inject: 0 into: [:x :y | a feeFor: x]' })
  expectDiagnostics({ '1:17 nothing implements #depost:' })
  vim.api.nvim_buf_set_lines(0, 1, 2, true, { "'𝄞é' size. a depo (" })
  vim.wait(60000, function() return not diagnostics()[1]:find('depost') end, 10)
  assert(diagnostics()[1]:find('expected'), diagnostics()[1])
  same(labels(ask('textDocument/completion', 1, 'a depo')), { 'deposit:' })
  vim.api.nvim_buf_set_lines(0, 1, 2, true, { "'𝄞é' size. a deposit: 5." })
  expectDiagnostics({})

  same(labels(ask('textDocument/completion', 0, 'Accou')), { 'Account' })
  same(places(ask('textDocument/definition', 1, 'a dep')), { 'account.st:4' })
  same(places(ask('textDocument/definition', 0, 'Acc')), { 'account.st:0' })
  same(places(ask('textDocument/references', 2, 'feeF')), { 'main.st:2', 'account.st:6' })
  assert(#places(ask('textDocument/implementation', 2, 'int')) > 0)
  assert(ask('textDocument/hover', 2, 'int').contents.value:find('Collection >> inject:'))
  same(names(ask('workspace/symbol', 2, 'feeFor')), { 'Account>>feeFor:' })
end

local function inTonel()
  open('Savings.class.st', {
    '"Earns interest."', "Class { #name : #Savings, #superclass : #Account, #instVars : [ 'rate' ] }", '',
    'Savings >> feeFor: amount [', '\t^ amount * rate + self total + balanse', ']' })
  expectDiagnostics({ '4:32 balanse is not declared' })
  same(labels(ask('textDocument/completion', 4, 'bal')), { 'balance' })
  same(labels(ask('textDocument/completion', 4, 'self tot')), { 'total' })
  same(places(ask('textDocument/implementation', 3, 'fee')), { 'account.st:11', 'Savings.class.st:3' })
  same(places(ask('textDocument/definition', 4, 'rat')), { 'Savings.class.st:1' })
  assert(ask('textDocument/hover', 3, 'Sav').contents.value:find('Savings < Account < Object.*Earns interest'))
  local outline = ask('textDocument/documentSymbol', 0, 'E')
  same({ names(outline), names(outline[1].children) }, { { 'Savings' }, { 'feeFor:' } })
end

local hasPassed, problem = xpcall(function() inScript() inTonel() end, debug.traceback)
io.stdout:write(hasPassed and 'all passed\n' or problem)
vim.cmd(hasPassed and 'qall!' or 'cquit!')
