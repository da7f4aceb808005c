#include "vm/scheduler/backtrace.h"

#include <fmt/core.h>

#include <algorithm>

#include "vm/code/fusions.h"

namespace spyglass {
namespace {

constexpr std::size_t kInnermostShown = 20;
constexpr std::size_t kOutermostShown = 8;

/// A frame resumes just after the instruction that it is in, unless a jump has asked for a Boolean.
SourcePosition positionOf(const Code& code, const Instruction* resumePc, const Frame* callee) {
    const bool isRetried = callee != nullptr && callee->result == code.spareRegister() &&
                           infoOf(plain(resumePc->op)).operands == Operands::Branch &&
                           callee->code->method.definition->selector == "mustBeBoolean";
    const std::size_t index = code.indexOf(resumePc);
    if (index >= code.function.positions.size()) return code.function.position;
    return code.function.positions[index == 0 || isRetried ? index : index - 1];
}

}  // namespace

Backtrace::Backtrace(const Process& process, const Frame* from, std::size_t limit) {
    const Frame* callee = nullptr;
    for (Frame* frame = &process.stack.top(); frame != nullptr && calls_.size() < limit;
         callee = std::exchange(frame, frame->caller())) {
        if (frame == from) from = nullptr;
        if (from != nullptr || frame->code->method.isHidden) continue;
        const Instruction* pc = callee == nullptr ? process.stack.pc : callee->returnPc;
        calls_.push_back({frame, positionOf(*frame->code, pc, callee)});
    }
}

std::string Backtrace::lines() const {
    std::string text;
    for (std::size_t index = 0; index < calls_.size(); ++index) {
        if (index == kInnermostShown && calls_.size() > index + kOutermostShown + 1) {
            const std::size_t skipped = calls_.size() - kOutermostShown - index;
            text += fmt::format("    ... {} more calls ...\n", skipped);
            index += skipped;
        }
        const Call& call = calls_[index];
        text += fmt::format("    {} ({}:{})\n", call.code().name(), call.file().path(),
                            call.position.line);
    }
    return text;
}

std::string Backtrace::report(std::string_view message) const {
    if (calls_.empty()) return fmt::format("{}\n", message);
    const auto user = std::ranges::find_if_not(calls_, &Call::isLibrary);
    const Call& blamed = user == calls_.end() ? calls_.front() : *user;
    return describeAt(blamed.file(), blamed.position, message) + lines();
}

}  // namespace spyglass
