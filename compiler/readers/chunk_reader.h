// File-outs and change sets: pieces of text that each end in `!`, where `!!` stands for one `!`.
#pragma once

#include "compiler/compiler.h"

namespace spyglass {

bool isChunkFile(const SourceFile& file, YieldHook hook = {});

/// The do-its that define nothing become the unit's script, which is null if there are none.
SourceUnit readChunks(const SourceFile& file, YieldHook hook = {});

}  // namespace spyglass
