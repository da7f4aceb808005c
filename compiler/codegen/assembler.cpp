#include "compiler/codegen/assembler.h"

#include <algorithm>
#include <bit>
#include <tuple>
#include <utility>

#include "vm/bytecode/effects.h"

namespace spyglass {
namespace {

template <typename T>
std::int32_t nextIndex(const std::vector<T>& table) {
    return static_cast<std::int32_t>(table.size());
}

std::int32_t distance(std::size_t from, std::size_t to) {
    return static_cast<std::int32_t>(to) - static_cast<std::int32_t>(from);
}

}  // namespace

void Assembler::emit(Instruction instruction, SourcePosition position) {
    function_.instructions.push_back(instruction);
    function_.positions.push_back(position);
}

void Assembler::emitJump(Instruction jump, Label target, SourcePosition position) {
    jump.x = static_cast<std::int32_t>(target);
    emit(jump, position);
}

Label Assembler::newLabel() {
    labels_.push_back(0);
    return Label{nextIndex(labels_) - 1};
}

void Assembler::bind(Label label) {
    labels_[static_cast<std::size_t>(label)] = nextIndex(function_.instructions);
}

std::int32_t Assembler::constant(const Constant& value) {
    const std::int32_t index = nextIndex(function_.constants);
    if (value.elements.empty() && value.definition == nullptr) {
        const auto bits = std::bit_cast<std::uint64_t>(value.real);
        const auto [entry, isNew] =
            constants_.try_emplace({value.kind, value.integer, bits, value.text}, index);
        if (!isNew) return entry->second;
    }
    function_.constants.push_back(value);
    return index;
}

std::int32_t Assembler::name(std::string_view text) {
    const auto [entry, isNew] = names_.try_emplace(std::string(text), nextIndex(function_.names));
    if (isNew) function_.names.emplace_back(text);
    return entry->second;
}

std::int32_t Assembler::block(Function code) {
    function_.blocks.push_back(std::move(code));
    return nextIndex(function_.blocks) - 1;
}

void Assembler::beginStatement(SourcePosition position) {
    function_.statements.push_back({next(), position});
}

void Assembler::endStatement() {
    std::vector<StatementNote>& all = function_.statements;
    if (!all.empty() && all.back().instruction == next()) all.pop_back();
}

std::size_t Assembler::openVariable(VariableNote note) {
    note.first = next();
    function_.variables.push_back(std::move(note));
    return function_.variables.size() - 1;
}

void Assembler::closeVariable(std::size_t number) {
    function_.variables[number].end = next();
}

Function Assembler::finish() && {
    for (std::int32_t here = 0; Instruction & instruction : function_.instructions) {
        if (isJump(instruction)) {
            instruction.x = labels_[static_cast<std::size_t>(instruction.x)] - here;
        }
        ++here;
    }
    threadJumps();
    keepOnly(findNeeded());
    return std::move(function_);
}

/// Works from the end, so the instruction that a forward jump lands on is already final.
void Assembler::threadJumps() {
    std::vector<Instruction>& code = function_.instructions;
    for (std::size_t here = code.size(); here-- > 0;) {
        Instruction& jump = code[here];
        if (!isJump(jump) || jump.x <= 0) continue;
        const std::size_t there = targetOf(jump, here);
        if (there == code.size()) continue;  // It follows a return, so nothing reaches it.
        const Instruction& landing = code[there];
        if (landing.op == Opcode::Jump) {
            jump.x += landing.x;
        } else if (jump.op != Opcode::Jump || jump.x == 1) {
            continue;
        } else if (landing.op == Opcode::Loop && jump.x + landing.x <= 0) {
            jump = {.op = Opcode::Loop, .x = jump.x + landing.x};
        } else if (landing.op == Opcode::Return || landing.op == Opcode::ReturnConstant) {
            jump = landing;
            function_.positions[here] = function_.positions[there];
            copyStatements(there, here);
        }
    }
}

void Assembler::copyStatements(std::size_t from, std::size_t to) {
    const auto starting =
        std::ranges::equal_range(function_.statements, from, {},
                                 [](const auto& each) { return std::size_t{each.instruction}; });
    for (const StatementNote& each : starting) {
        copiedStatements_.push_back({static_cast<std::uint32_t>(to), each.position});
    }
    for (std::size_t index = copiedStatements_.size(); index-- > 0;) {
        if (copiedStatements_[index].instruction > from) return;
        if (copiedStatements_[index].instruction != from) continue;
        copiedStatements_.push_back(
            {static_cast<std::uint32_t>(to), copiedStatements_[index].position});
        return;
    }
}

std::vector<bool> Assembler::findNeeded() const {
    const std::vector<Instruction>& code = function_.instructions;
    std::vector<bool> needed(code.size());
    needed[0] = true;
    for (std::size_t here = 0; here < code.size(); ++here) {
        if (!needed[here]) continue;
        forEachSuccessor(code[here], here, [&](std::size_t next) { needed[next] = true; });
    }
    // A jump over nothing but dropped instructions goes too.
    std::size_t nextNeeded = code.size();
    for (std::size_t here = code.size(); here-- > 0;) {
        if (code[here].op == Opcode::Jump && targetOf(code[here], here) <= nextNeeded) {
            needed[here] = false;
        }
        if (needed[here]) nextNeeded = here;
    }
    return needed;
}

void Assembler::keepOnly(const std::vector<bool>& needed) {
    std::vector<Instruction>& code = function_.instructions;
    std::vector<std::uint32_t> moved(code.size() + 1);
    std::uint32_t count = 0;
    for (std::size_t here = 0; here < code.size(); ++here) {
        moved[here] = count;
        if (needed[here]) ++count;
    }
    for (std::size_t here = 0; here < code.size(); ++here) {
        if (!needed[here]) continue;
        Instruction instruction = code[here];
        if (isJump(instruction)) {
            instruction.x = distance(moved[here], moved[targetOf(instruction, here)]);
        }
        code[moved[here]] = instruction;
        function_.positions[moved[here]] = function_.positions[here];
    }
    moved.back() = count;
    std::vector<StatementNote>& statements = function_.statements;
    if (!copiedStatements_.empty()) {
        statements.insert(statements.end(), copiedStatements_.begin(), copiedStatements_.end());
        std::ranges::sort(statements, {}, [](const StatementNote& each) {
            return std::tuple(each.instruction, each.position.line, each.position.column);
        });
    }
    std::erase_if(statements, [&](const StatementNote& each) { return !needed[each.instruction]; });
    for (StatementNote& each : statements) {
        each.instruction = moved[each.instruction];
    }
    for (VariableNote& each : function_.variables) {
        each.first = moved[each.first];
        each.end = moved[each.end];
    }
    code.resize(count);
    function_.positions.resize(count);
}

}  // namespace spyglass
