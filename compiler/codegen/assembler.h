#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "vm/bytecode/function.h"

namespace spyglass {

enum class Label : std::int32_t {};

/// Collects one function's instructions and tables, and resolves its jumps.
class Assembler {
public:
    void emit(Instruction instruction, SourcePosition position);
    void emitJump(Instruction jump, Label target, SourcePosition position);

    Label newLabel();
    void bind(Label label);

    std::int32_t constant(const Constant& value);
    std::int32_t name(std::string_view text);
    std::int32_t block(Function code);

    /// Also threads jumps, and drops the instructions that nothing reaches.
    Function finish() &&;

private:
    using ConstantKey = std::tuple<Constant::Kind, std::int64_t, std::uint64_t, std::string>;

    void threadJumps();
    [[nodiscard]] std::vector<bool> findNeeded() const;
    void keepOnly(const std::vector<bool>& needed);

    Function function_;
    std::vector<std::int32_t> labels_;
    std::map<ConstantKey, std::int32_t> constants_;
    std::unordered_map<std::string, std::int32_t> names_;
};

}  // namespace spyglass
