// Tonel: one class a file, as a comment, a header such as `Class { #name : 'Point' }`, and methods.
#pragma once

#include "compiler/compiler.h"

namespace spyglass {

bool isTonel(const SourceFile& file);
SourceUnit readTonel(const SourcePointer& file, YieldHook hook = {});

}  // namespace spyglass
