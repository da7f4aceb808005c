#include "runtime/loader/script_outline.h"

#include <algorithm>

#include "runtime/loader/revision.h"

namespace spyglass {
namespace {

/// Whether it brings a new class variable whose value is more than a literal.
bool computesNewValue(Vm& vm, const ClassDefinition& definition) {
    const Class* target =
        isExtension(definition) ? findBase(vm, definition) : findRedefined(vm, definition);
    return std::ranges::any_of(definition.classVariables, [&](const ClassVariableDefinition& each) {
        return each.initializer && !each.initializer->function.names.empty() &&
               (target == nullptr || !target->classVariables.contains(each.name));
    });
}

}  // namespace

ScriptOutline::ScriptOutline(const SourceUnit& script) {
    const Function& function = script.script->function;
    Part part;
    for (std::size_t index = 0; index < function.instructions.size(); ++index) {
        const Instruction& instruction = function.instructions[index];
        if (instruction.op == Opcode::LoadConstant) {
            part.definition =
                function.constants[static_cast<std::size_t>(instruction.x)].definition;
        }
        if (part.definition) {
            parts_.push_back(std::exchange(part, {}));
            ++index;  // The send of #install.
        } else {
            part.note(function, instruction);
        }
    }
}

void ScriptOutline::Part::note(const Function& function, const Instruction& instruction) {
    hasStatements = true;
    const auto index = static_cast<std::size_t>(instruction.x);
    const Operands operands = infoOf(instruction.op).operands;
    if (instruction.op == Opcode::StoreName) {
        mayDefine.insert(function.names[index]);
    } else if (operands == Operands::Constant) {
        mayDefine.insert(function.constants[index].text);
    } else if (operands == Operands::Send || operands == Operands::SendInPlace) {
        loads = loads || function.names[index] == "load:";
    } else if (operands == Operands::Closure) {
        for (const Instruction& each : function.blocks[index].instructions) {
            note(function.blocks[index], each);
        }
    }
}

std::size_t ScriptOutline::endOfStep(Vm& vm, std::size_t first) const {
    std::set<std::string> aboveStatements;  // The classes of this step that a statement has seen.
    std::set<std::string> belowStatements;  // The rest of them.
    std::set<std::string> mayBeDefined;
    const auto awaitsBase = [&](const ClassDefinition& definition) {
        const std::string& base = baseNameOf(definition);
        return !base.empty() && !aboveStatements.contains(base) &&
               !belowStatements.contains(base) &&
               (mayBeDefined.contains(base) || findBase(vm, definition) == nullptr);
    };
    for (std::size_t index = first; index < parts_.size(); ++index) {
        const Part& part = parts_[index];
        const ClassDefinition& definition = *part.definition;
        if (index > first && part.hasStatements) {
            if (part.loads) return index;
            aboveStatements.merge(belowStatements);
            mayBeDefined.insert(part.mayDefine.begin(), part.mayDefine.end());
        }
        const bool followsStatements = !aboveStatements.empty();
        if (followsStatements && (aboveStatements.contains(definition.name) ||
                                  awaitsBase(definition) || computesNewValue(vm, definition))) {
            return index;
        }
        belowStatements.insert(definition.name);
    }
    return parts_.size();
}

}  // namespace spyglass
