// What a block needs of its surroundings, and whether it may leave them.
#pragma once

#include "runtime/isolates/parcel.h"
#include "vm/vm.h"

namespace spyglass::isolates {

struct BlockSurvey {
    std::shared_ptr<const BlockCode> code;
    std::vector<Value>
        cells;  ///< One for each of the code's variables. They last as its Code does.
    std::vector<std::string> captureNames;
    bool needsWholeSelf = false;
    std::vector<std::string> fields;  ///< Otherwise, the instance variables that it reads.
};

/// Throws CopyError for a block that assigns to a variable outside it, or has a `^`.
BlockSurvey surveyBlock(Vm& vm, const Code& block, const ClassKey* owner);

}  // namespace spyglass::isolates
