-- For Neovim's init.lua.
local spyglass
vim.api.nvim_create_autocmd('FileType', { pattern = 'st', callback = function(event)
  spyglass = spyglass or vim.lsp.start_client({ name = 'spyglass', cmd = { 'spyglass', 'lsp' }, root_dir = vim.fn.getcwd() })
  vim.lsp.buf_attach_client(event.buf, spyglass)
  vim.bo.omnifunc = 'v:lua.vim.lsp.omnifunc'
end })
