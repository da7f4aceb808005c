#include "vm/code/linker.h"

#include <algorithm>

#include "vm/code/carriers.h"
#include "vm/code/fusions.h"
#include "vm/code/literals.h"

namespace spyglass {
namespace {

constexpr auto kInstructionBytes = static_cast<std::int32_t>(sizeof(Instruction));

bool hasSite(const Instruction& instruction) {
    const Operands operands = infoOf(instruction.op).operands;
    return operands == Operands::Send || operands == Operands::SendInPlace;
}

bool hasPragma(const MethodDefinition& definition, std::string_view selector) {
    return std::ranges::count(definition.pragmas, selector, &Pragma::selector) > 0;
}

Code::Role roleOf(const MethodDefinition& definition) {
    if (hasPragma(definition, "protect")) return Code::Role::Protect;
    if (hasPragma(definition, "cleanup")) return Code::Role::Cleanup;
    if (hasPragma(definition, "handlerScope")) return Code::Role::HandlerScope;
    return Code::Role::None;
}

Value alwaysFail(Vm& /*vm*/, Value* /*arguments*/) noexcept {
    return Value::failed();
}

std::optional<Cell> classVariable(const Class* start, std::string_view name) {
    for (const Class* each = start; each != nullptr; each = each->superclass) {
        const auto found = each->classVariables.find(name);
        if (found != each->classVariables.end()) return Cell(found->second);
    }
    return std::nullopt;
}

bool usesCell(const Instruction& instruction) {
    const Opcode opcode = plain(instruction.op);
    return opcode == Opcode::LoadGlobal || opcode == Opcode::StoreGlobal;
}

/// Calls `visit` with each instruction that names a variable, as it is now and as it was compiled.
/// It may change their opcodes, so the runs are fused afresh.
template <typename Visitor>
void forEachName(Code& code, const Visitor& visit) {
    for (Instruction& instruction : code.instructions()) {
        const Instruction& compiled = code.function.instructions[code.indexOf(&instruction)];
        if (compiled.op != Opcode::LoadName && compiled.op != Opcode::StoreName) continue;
        visit(instruction, compiled.op, code.function.names[static_cast<std::size_t>(compiled.x)]);
    }
    fuse(code.instructions());
}

/// If no slot number can be trusted, the instruction looks the name up in the class of self.
void aimAtSlot(const LinkedMethod& method, Instruction& instruction, Opcode byName,
               std::optional<std::size_t> slot) {
    instruction.op = byName;
    if (!slot || method.mayHaveForeignSelf) return;
    instruction.op = byName == Opcode::LoadName ? Opcode::LoadField : Opcode::StoreField;
    instruction.c = static_cast<Register>(*slot);
}

/// Whether its class no longer has the method, so that it lives only in frames and blocks.
bool isReplaced(const LinkedMethod& method) {
    return std::ranges::none_of(method.owner->methods, [&](const auto& entry) {
        return entry.second.code == method.codes.front().get();
    });
}

/// In running code, a name that meant a slot never comes to mean a cell, nor the other way round.
void followSlots(LinkedMethod& method) {
    for (const auto& code : method.codes) {
        forEachName(*code, [&](Instruction& instruction, Opcode byName, const std::string& name) {
            if (usesCell(instruction)) return;
            aimAtSlot(method, instruction, byName, method.owner->slotOf(name));
        });
    }
}

}  // namespace

Code& Linker::link(MethodPointer definition, Class* owner, Scope scope) {
    auto method = std::make_unique<LinkedMethod>();
    method->definition = std::move(definition);
    method->owner = owner;
    method->scope = scope;
    method->mark = heap_.cycle();  // So the marker passes it by, and what it holds is marked here.
    if (owner != nullptr) heap_.keepAlive(owner->object);
    method->isPiece = scope == Scope::Library && hasPragma(*method->definition, "piece");
    method->isHidden = method->isPiece || hasPragma(*method->definition, "hidden");
    Code& code = link(*method, method->definition->function);
    if (scope == Scope::Library) code.role = roleOf(*method->definition);
    methods_.push_back(std::move(method));
    return code;
}

Value Linker::keep(LinkedMethod& method, Value literal) {
    if (literal.isObject()) method.literals.push_back(literal);
    heap_.keepAlive(literal);
    return literal;
}

Code& Linker::codeOf(FoundMethod found) {
    Method& method = *found.method;
    if (method.code == nullptr) method.code = &link(method.definition, found.owner, method.scope);
    return *method.code;
}

Code& Linker::link(LinkedMethod& method, const Function& function) {
    const auto siteCount =
        static_cast<std::size_t>(std::ranges::count_if(function.instructions, hasSite));
    Code& code = *method.codes.emplace_back(std::make_unique<Code>(method, function, siteCount));
    code.serial = linkedCount_++;
    code.machineEntry = machineEntry_;
    heap_.noteExternal(code.byteSize());

    std::vector<Value> constants;
    constants.reserve(function.constants.size());
    for (const Constant& constant : function.constants) {
        constants.push_back(keep(method, makeLiteral(heap_, symbols_, constant)));
    }
    SendSite* site = code.sites().data();
    for (Instruction& instruction : code.instructions()) {
        const auto index = static_cast<std::size_t>(instruction.x);
        switch (infoOf(instruction.op).operands) {
            case Operands::Constant:
            case Operands::BinaryK:
            case Operands::ReturnConstant: setLinkedOperand(instruction, constants[index]); break;
            case Operands::Jump:
            case Operands::Branch: instruction.x *= kInstructionBytes; break;
            case Operands::Step:
                instruction.x *= kInstructionBytes;
                if (instruction.c == 1) instruction.op = Opcode::StepByOne;
                break;
            case Operands::Send:
            case Operands::SendInPlace:
                site->selector = keep(method, symbols_.intern(function.names[index]));
                instruction.x =
                    static_cast<std::int32_t>(reinterpret_cast<std::byte*>(site++) -
                                              reinterpret_cast<std::byte*>(&instruction));
                break;
            case Operands::Primitive: linkPrimitive(code, instruction); break;
            case Operands::Closure: linkClosure(code, instruction); break;
            default: break;
        }
    }
    findCarriers(code);
    resolveNames(code);
    return code;
}

void Linker::linkPrimitive(const Code& code, Instruction& instruction) const {
    const Primitive found =
        findPrimitive_(code.function.names[static_cast<std::size_t>(instruction.x)]);
    const bool fits = found.function != nullptr && found.argumentCount == code.argumentCount;
    setLinkedOperand<PrimitiveFunction>(instruction, fits ? found.function : alwaysFail);
    if (fits) code.method.primitive = found;
}

void Linker::linkClosure(Code& code, Instruction& instruction) {
    const Function& function = code.function.blocks[static_cast<std::size_t>(instruction.x)];
    Code& block = link(code.method, function);
    block.maker = &code;
    if (function.needsSelf || !function.captures.empty()) {
        setLinkedOperand(instruction, &block);
    } else {
        instruction.op = Opcode::LoadConstant;
        setLinkedOperand(instruction, keep(code.method, makeClosure(block, Value::nil())));
    }
}

Value Linker::makeClosure(const Code& code, Value self) {
    Object* closure = heap_.allocate(Closure::shapeFor(code), 0, Age::Old);
    closure->set(Object::Pinned);
    Closure::initialize(closure, code, self, &self);
    heap_.noteStores(closure, closure->slots());
    return closure->value();
}

void Linker::resolveNames(Code& code) {
    LinkedMethod& method = code.method;
    forEachName(code, [&](Instruction& instruction, Opcode byName, const std::string& name) {
        if (const auto slot = method.owner ? method.owner->slotOf(name) : std::nullopt) {
            aimAtSlot(method, instruction, byName, slot);
            return;
        }
        const Value cell = cellFor(method, name).value();
        if (usesCell(instruction) && linkedOperand<Value>(&instruction) == cell) return;
        instruction.op = byName == Opcode::LoadName ? Opcode::LoadGlobal : Opcode::StoreGlobal;
        setLinkedOperand(instruction, keep(method, cell));
    });
}

Cell Linker::cellFor(const LinkedMethod& method, std::string_view name) {
    const Class* owner = method.owner == nullptr ? nullptr : &method.owner->instanceSide();
    if (const auto cell = classVariable(owner, name)) return *cell;
    for (const Class* each = owner; each != nullptr; each = each->superclass) {
        for (const std::string& pool : each->pools) {
            if (const auto cell = classVariable(globals_.findClass(each->scope, pool), name)) {
                return *cell;
            }
        }
    }
    return globals_.cell(method.scope, name);
}

void Linker::resolveAgain(const std::function<bool(const Class&)>& hasChanged) {
    for (const auto& method : methods_) {
        if (method->owner == nullptr || isDead(*method) || !hasChanged(*method->owner)) continue;
        if (isReplaced(*method)) {
            followSlots(*method);
            continue;
        }
        for (const auto& code : method->codes) {
            resolveNames(*code);
        }
    }
}

bool Linker::dropUnmarked(std::size_t& cursor, Budget& budget, std::size_t& heldBytes) {
    return eraseSome(methods_, cursor, budget, [&](const std::unique_ptr<LinkedMethod>& method) {
        const bool isUnwanted = isDead(*method);
        budget.spend(Budget::kWorkOfAMiss * method->codes.size() * (isUnwanted ? 16 : 1));
        if (isUnwanted || method->scope == Scope::Library) return isUnwanted;
        for (const auto& code : method->codes) {
            heldBytes += code->byteSize();
        }
        return false;
    });
}

void Linker::setMachineEntry(const void* address) {
    machineEntry_ = address;
    for (const auto& method : methods_) {
        for (const auto& code : method->codes) {
            code->machineEntry = address;
        }
    }
}

bool Linker::checkSelf(Code& code, const Class& selfClass) {
    LinkedMethod& method = code.method;
    if (!code.function.needsSelf || method.owner == nullptr || method.mayHaveForeignSelf ||
        selfClass.isOrInheritsFrom(*method.owner)) {
        return false;
    }
    method.mayHaveForeignSelf = true;
    followSlots(method);
    return true;
}

}  // namespace spyglass
