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

    /// A statement starts at the next instruction. One that turns out to have none is forgotten.
    void beginStatement(SourcePosition position);
    void endStatement();

    /// The variable's range starts at the next instruction. Answers its number.
    std::size_t openVariable(VariableNote note);
    void closeVariable(std::size_t number);

    /// Also threads jumps, and drops the instructions that nothing reaches.
    Function finish() &&;

private:
    using ConstantKey = std::tuple<Constant::Kind, std::int64_t, std::uint64_t, std::string>;

    void threadJumps();
    [[nodiscard]] std::vector<bool> findNeeded() const;
    void keepOnly(const std::vector<bool>& needed);
    void copyStatements(std::size_t from, std::size_t to);
    [[nodiscard]] std::uint32_t next() const {
        return static_cast<std::uint32_t>(function_.instructions.size());
    }

    Function function_;
    std::vector<std::int32_t> labels_;
    std::vector<StatementNote> copiedStatements_;
    std::map<ConstantKey, std::int32_t> constants_;
    std::unordered_map<std::string, std::int32_t> names_;
};

}  // namespace spyglass
