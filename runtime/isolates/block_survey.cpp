#include "runtime/isolates/block_survey.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "vm/bytecode/effects.h"
#include "vm/code/fusions.h"

namespace spyglass::isolates {
namespace {

/// The names of the registers that hold variables from outside the outermost block.
using OuterVariables = std::map<unsigned, std::string>;

/// A method that is never called, and that makes the block.
MethodPointer wrapperOf(const Code& block) {
    const MethodDefinition& original = *block.method.definition;
    const auto wrapper =
        std::make_shared<MethodDefinition>(MethodDefinition{.selector = original.selector,
                                                            .pragmas = original.pragmas,
                                                            .file = original.file,
                                                            .sourceStart = original.sourceStart,
                                                            .sourceSize = original.sourceSize});
    Function& function = wrapper->function;
    function.registerCount = block.maker->function.registerCount;
    function.position = original.function.position;
    function.instructions = {{.op = Opcode::MakeClosure}, {.op = Opcode::Return}};
    function.positions.assign(function.instructions.size(), function.position);
    function.blocks = {block.function};
    return wrapper;
}

class Surveyor {
public:
    Surveyor(Vm& vm, const Code& block) : vm_(vm), block_(block) {}

    BlockSurvey survey(const ClassKey* owner) && {
        OuterVariables outer;
        for (unsigned index = 0; index < block_.captureCount; ++index) {
            const unsigned place = 1U + block_.argumentCount + index;
            const auto note =
                std::ranges::find(block_.function.variables, place, &VariableNote::place);
            outer[place] = note == block_.function.variables.end() ? "" : note->name;
            survey_.captureNames.push_back(outer[place]);
        }
        visit(block_, outer);
        survey_.code = std::make_shared<BlockCode>(
            BlockCode{wrapperOf(block_), owner, block_.method.scope, std::move(variables_)});
        return std::move(survey_);
    }

private:
    void visit(const Code& code, const OuterVariables& outer) {
        const Function& function = code.function;
        for (std::size_t index = 0; index < function.instructions.size(); ++index) {
            const Instruction& each = function.instructions[index];
            const SourcePosition position = function.positions[index];
            if (each.op == Opcode::ReturnFromHome)
                refuse(position, "has a ^, and its method stays here");
            if (each.op == Opcode::StoreBox && outer.contains(each.a))
                refuseAssignment(position, outer.at(each.a));
            if (each.op == Opcode::LoadName || each.op == Opcode::StoreName) {
                visitName(code, index);
                survey_.needsWholeSelf |= each.op == Opcode::StoreName && each.b == kSelfRegister;
            } else if (each.op == Opcode::MakeClosure) {
                visitInner(function.blocks[static_cast<std::size_t>(each.x)], outer);
            } else {
                forEachRead(function, each, [&](unsigned read) {
                    survey_.needsWholeSelf |= read == kSelfRegister;
                });
            }
        }
    }

    void visitInner(const Function& inner, const OuterVariables& outer) {
        OuterVariables passed;
        for (unsigned place = 1U + inner.argumentCount; const Register each : inner.captures) {
            if (outer.contains(each)) passed[place] = outer.at(each);
            survey_.needsWholeSelf |= each == kSelfRegister;
            place += 1;
        }
        for (const auto& code : block_.method.codes) {
            if (&code->function == &inner) return visit(*code, passed);
        }
    }

    /// A class variable is each isolate's own, so a block may read and assign it there.
    void visitName(const Code& code, std::size_t index) {
        const Instruction& compiled = code.function.instructions[index];
        const std::string& name = code.function.names[static_cast<std::size_t>(compiled.x)];
        const Class* owner = block_.method.owner;
        const bool isField = owner != nullptr && owner->slotOf(name);
        if (isField && owner->isMeta()) survey_.needsWholeSelf = true;
        if (isField ? owner->isMeta()
                    : isClassVariable(name) || block_.method.scope == Scope::Library)
            return;
        if (compiled.op == Opcode::StoreName)
            refuseAssignment(code.function.positions[index], name);
        if (isField) {
            survey_.fields.push_back(name);
        } else if (code.entry[index].op != Opcode::LoadName &&
                   std::ranges::count(variables_, name) == 0 && isCell(code.entry[index])) {
            variables_.push_back(name);
            survey_.cells.push_back(linkedOperand<Value>(code.entry + index));
        }
    }

    static bool isCell(const Instruction& linked) { return plain(linked.op) == Opcode::LoadGlobal; }

    [[nodiscard]] bool isClassVariable(const std::string& name) const {
        const auto declares = [&](const Class* start) {
            while (start != nullptr && !start->classVariables.contains(name)) {
                start = start->superclass;
            }
            return start != nullptr;
        };
        const Class* owner = block_.method.owner;
        for (const Class* each = owner == nullptr ? nullptr : &owner->instanceSide();
             each != nullptr; each = each->superclass) {
            const auto isInPool = [&](const std::string& pool) {
                return declares(vm_.globals.findClass(each->scope, pool));
            };
            if (each->classVariables.contains(name) || std::ranges::any_of(each->pools, isInPool))
                return true;
        }
        return false;
    }

    [[noreturn]] void refuseAssignment(SourcePosition position, const std::string& name) const {
        refuse(
            position,
            fmt::format("assigns to {}, and only its copy would change. Answer the value instead",
                        name.empty() ? "an outer variable" : name));
    }

    [[noreturn]] void refuse(SourcePosition position, std::string_view why) const {
        throw CopyError(fmt::format("The block at {}:{} cannot go to another isolate: it {}",
                                    block_.method.definition->file->path(), position.line, why));
    }

    Vm& vm_;
    const Code& block_;
    BlockSurvey survey_;
    std::vector<std::string> variables_;
};

}  // namespace

BlockSurvey surveyBlock(Vm& vm, const Code& block, const ClassKey* owner) {
    if (block.maker == nullptr) throw CopyError("A whole script cannot go to another isolate");
    return Surveyor(vm, block).survey(owner);
}

}  // namespace spyglass::isolates
