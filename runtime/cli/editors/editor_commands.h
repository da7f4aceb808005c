// The servers that editors talk to, on standard input and output. Each answers an exit status.
#pragma once

namespace spyglass {

int dapCommand();
int lspCommand();

}  // namespace spyglass
