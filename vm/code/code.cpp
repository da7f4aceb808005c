#include "vm/code/code.h"

#include <algorithm>
#include <memory>

namespace spyglass {

Code::Code(LinkedMethod& itsMethod, const Function& itsFunction, std::size_t siteCount)
    : frameBytes((itsFunction.registerCount + 1U + kFrameHeaderSize + 3U) * 8U),
      argumentCount(itsFunction.argumentCount),
      captureCount(static_cast<std::uint8_t>(itsFunction.captures.size())),
      captures(itsFunction.captures.data()),
      method(itsMethod),
      function(itsFunction),
      siteCount_(siteCount),
      storage_((function.instructions.size() * (sizeof(Instruction) + sizeof(Feedback))) +
               (siteCount * sizeof(SendSite))) {
    entry = reinterpret_cast<Instruction*>(storage_.data());
    std::ranges::uninitialized_copy(function.instructions, instructions());
    std::ranges::uninitialized_default_construct(sites());
    feedback_ = reinterpret_cast<Feedback*>(sites().data() + siteCount);
    std::uninitialized_default_construct_n(feedback_, function.instructions.size());
    if (method.owner != nullptr && !isBlock()) {
        methodStart = entry->op == Opcode::Primitive ? entry + 2 : entry;
    }
}

std::string Code::name() const {
    const MethodDefinition& definition = *method.definition;
    const std::string prefix = isBlock() ? "[] in " : "";
    if (method.owner != nullptr) {
        return prefix + method.owner->fullName() + ">>" + definition.selector;
    }
    const std::string& path = definition.file->path();
    return prefix + path.substr(path.rfind('/') + 1);
}

std::string Code::describeRegister(std::size_t index) const {
    if (index == kSelfRegister) return "the receiver";
    const auto named = std::ranges::find(function.variables, index, &VariableNote::place);
    const bool isNamed = index < function.pinnedCount && named != function.variables.end();
    return isNamed ? "the variable " + named->name : "a temporary";
}

const RootMap& Code::roots() {
    if (!roots_) roots_.emplace(function);
    return *roots_;
}

}  // namespace spyglass
