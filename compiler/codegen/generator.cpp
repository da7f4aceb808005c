#include "compiler/codegen/generator.h"

#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "compiler/compiler.h"

namespace spyglass {
namespace {

using Kind = Node::Kind;

bool livesInRegister(const Variable* variable) {
    return variable != nullptr && !variable->isBoxed;
}

/// The variable whose own register holds the node's value, if there is one.
const Variable* holderOf(const Node& node) {
    const Node* inner = &node;
    while (inner->is(Kind::Assignment) && !livesInRegister(inner->variable)) {
        inner = inner->operand;
    }
    const bool isVariable = inner->is(Kind::Name) || inner->is(Kind::Assignment);
    return isVariable && livesInRegister(inner->variable) ? inner->variable : nullptr;
}

/// A send's own position is that of its selector.
SourcePosition startOf(const Node& statement) {
    SourcePosition start = statement.position;
    for (const Node* part = &statement; part != nullptr;) {
        const SourcePosition each = part->position;
        if (std::pair(each.line, each.column) < std::pair(start.line, start.column)) start = each;
        part = part->is(Kind::Send) || part->is(Kind::Cascade) ? part->operand : nullptr;
    }
    return start;
}

/// The script's reader adds these, to install a definition and to answer nil after the last.
bool isWrittenByReader(const Node& script, const Node& statement) {
    const auto installs = [](const Node& each) {
        return each.is(Kind::Send) && each.operand->is(Constant::Kind::Definition);
    };
    const std::size_t count = script.children.size();
    return installs(statement) || (statement.is(Constant::Kind::Nil) && count > 1 &&
                                   installs(*script.children[count - 2]));
}

/// One of Pharo's goes by its number and its count of arguments.
std::optional<std::string> primitiveNamedIn(std::span<const Pragma> pragmas,
                                            std::size_t argumentCount) {
    for (const Pragma& pragma : pragmas) {
        if (pragma.selector != "primitive:" && pragma.selector != "primitive:error:") continue;
        const Constant& name = pragma.arguments[0];
        if (name.kind == Constant::Kind::String) return name.text;
        if (name.kind == Constant::Kind::SmallInteger) {
            return std::to_string(name.integer) + '/' + std::to_string(argumentCount);
        }
    }
    return std::nullopt;
}

}  // namespace

Function Generator::generate(Ending ending, std::span<const Pragma> pragmas) && {
    const FunctionScope& scope = *body_.scope;
    declare(body_.arguments);
    top_ = static_cast<Register>(top_ + scope.captures.size());
    reach(top_, body_.position);
    if (scope.home != nullptr) home_ = take(body_.position);
    declare(body_.temporaries);
    const Register pinnedCount = top_;

    if (const Visible variables(*this, body_); ending == Ending::AnswersSelf) {
        emitPrologue(pragmas);
        compileStatements(body_, kNowhere);
        const Node& last = body_.children.empty() ? body_ : *body_.children.back();
        deliver(kSelfRegister, kCaller, last.position);
    } else {
        emitPrologue(pragmas);
        compileStatements(body_, kCaller);
    }

    Function function = std::move(code_).finish();
    function.argumentCount = static_cast<std::uint8_t>(body_.arguments.size());
    function.registerCount = registerCount_;
    function.pinnedCount = pinnedCount;
    function.keepsVariables = scope.keepsVariables;
    if (scope.home != nullptr) function.homeRegister = home_;
    function.needsSelf = scope.needsSelf || scope.outer == nullptr;
    function.position = body_.position;
    return function;
}

Generator::Visible::Visible(Generator& generator, const Node& block) : code_(generator.code_) {
    const auto open = [&](const auto& variables, VariableNote::Kind kind) {
        for (const Variable* each : variables) {
            if (each->name.empty()) continue;  // The token of a home.
            count_ += 1;
            end_ = 1 + code_.openVariable({std::string(each->name), each->position, kind,
                                           each->isBoxed, each->isCaptured && !each->isBoxed,
                                           each->isRead, generator.placeOf(*each)});
        }
    };
    if (&block == &generator.body_) open(block.scope->captures, VariableNote::Kind::Captured);
    open(block.arguments, VariableNote::Kind::Argument);
    open(block.temporaries, VariableNote::Kind::Temporary);
}

Generator::Visible::~Visible() {
    for (std::size_t number = end_ - count_; number < end_; ++number) {
        code_.closeVariable(number);
    }
}

void Generator::emitPrologue(std::span<const Pragma> pragmas) {
    const SourcePosition position = body_.position;
    if (const auto primitive = primitiveNamedIn(pragmas, body_.arguments.size())) {
        produce({.op = Opcode::Primitive, .x = code_.name(*primitive)}, kCaller, position);
    }
    if (body_.scope->home != nullptr) code_.emit({.op = Opcode::MakeHome, .a = home_}, position);
    isAtomic_ = std::ranges::find(pragmas, "atomic", &Pragma::selector) != pragmas.end();
    if (isAtomic_) code_.emit({.op = Opcode::EnterAtomic}, position);
    initialize(body_.temporaries, position);
}

/// Those that start as nil come first, so that one instruction fills them all.
void Generator::declare(const std::vector<Variable*>& variables) {
    for (const bool startsAsNil : {true, false}) {
        for (Variable* variable : variables) {
            if ((variable->needsNil || variable->isBoxed) == startsAsNil) {
                variable->place = take(variable->position);
            }
        }
    }
}

void Generator::initialize(const std::vector<Variable*>& temporaries, SourcePosition position) {
    Instruction fill{.op = Opcode::LoadNils};
    for (const Variable* variable : temporaries) {
        if ((variable->needsNil || variable->isBoxed) && fill.c++ == 0) fill.a = variable->place;
    }
    if (fill.c > 0) code_.emit(fill, position);
    for (const Variable* variable : temporaries) {
        if (!variable->isBoxed) continue;
        code_.emit({.op = Opcode::MakeBox, .a = variable->place, .b = variable->place}, position);
    }
}

/// Answers the last statement, or null if there are none.
const Node* Generator::compileAllButLast(const Node& block) {
    if (block.children.empty()) return nullptr;
    for (const Node* statement : std::span(block.children).first(block.children.size() - 1)) {
        beginStatement(block, *statement);
        compile(*statement, kNowhere);
        if (block.is(Kind::Block)) code_.endStatement();
    }
    beginStatement(block, *block.children.back());
    return block.children.back();
}

void Generator::beginStatement(const Node& block, const Node& statement) {
    if (block.is(Kind::Block) && !isWrittenByReader(block, statement)) {
        code_.beginStatement(startOf(statement));
    }
}

void Generator::compileStatements(const Node& block, Target target) {
    if (const Node* last = compileAllButLast(block)) {
        compile(*last, target);
        if (block.is(Kind::Block)) code_.endStatement();
    } else {
        deliver(Constant{}, target, block.position);
    }
}

void Generator::compile(const Node& node, Target target) {
    hook_.offer();
    const Scratch scratch(*this);
    switch (node.kind) {
        case Kind::Literal: deliver(node.constant, target, node.position); break;
        case Kind::Self:
        case Kind::Super: deliver(kSelfRegister, target, node.position); break;
        case Kind::Name: compileName(node, target); break;
        case Kind::Assignment: deliver(compileAssignment(node), target, node.position); break;
        case Kind::Return: compileReturn(node); break;
        case Kind::Send: compileSend(node, target); break;
        case Kind::Cascade: compileCascade(node, target); break;
        case Kind::Chain: compileChain(node, target); break;
        case Kind::Brace: compileBrace(node, target); break;
        case Kind::Block: compileClosure(node, target); break;
        case Kind::IsTracing:
            if (target.isNowhere()) break;
            produce({.op = Opcode::IsTracing, .n = node.constant.kind == Constant::Kind::True},
                    target, node.position);
    }
}

void Generator::compileName(const Node& node, Target target) {
    if (target.isNowhere()) return;
    if (node.variable == nullptr) {
        produce({.op = Opcode::LoadName, .x = code_.name(node.name)}, target, node.position);
    } else if (node.variable->isBoxed) {
        produce({.op = Opcode::LoadBox, .b = placeOf(*node.variable)}, target, node.position);
    } else {
        deliver(placeOf(*node.variable), target, node.position);
    }
}

Register Generator::compileAssignment(const Node& node) {
    if (livesInRegister(node.variable)) {
        compile(*node.operand, into(node.variable->place));
        return node.variable->place;
    }
    const Register source = value(*node.operand);
    if (node.variable == nullptr) {
        code_.emit({.op = Opcode::StoreName, .b = source, .x = code_.name(node.name)},
                   node.position);
    } else {
        code_.emit({.op = Opcode::StoreBox, .a = placeOf(*node.variable), .b = source},
                   node.position);
    }
    return source;
}

void Generator::compileReturn(const Node& node) {
    const FunctionScope* method = body_.scope;
    if (method->outer == nullptr) {
        compile(*node.operand, kCaller);
        return;
    }
    while (method->outer != nullptr) {
        method = method->outer;
    }
    produce({.op = Opcode::ReturnFromHome, .b = value(*node.operand), .c = placeOf(*method->home)},
            kCaller, node.position);
}

void Generator::compileCascade(const Node& node, Target target) {
    node.variable->place = operand(*node.operand, node);
    compileStatements(node, target);
}

void Generator::compileChain(const Node& node, Target target) {
    const Register place = node.variable->place = take(node.position);
    for (const Node* part : node.children) {
        compile(*part, into(place));
    }
    deliver(place, target, node.position);
}

void Generator::compileBrace(const Node& node, Target target) {
    if (target.isNowhere()) {
        compileStatements(node, kNowhere);
        return;
    }
    const Register array = take(node.position);
    const auto size = static_cast<std::int32_t>(node.children.size());
    code_.emit({.op = Opcode::MakeArray, .a = array, .x = size}, node.position);
    for (std::int32_t index = 0; const Node* element : node.children) {
        const Scratch scratch(*this);
        code_.emit({.op = Opcode::StoreElement, .a = array, .b = value(*element), .x = index++},
                   element->position);
    }
    deliver(array, target, node.position);
}

void Generator::compileClosure(const Node& node, Target target) {
    if (target.isNowhere()) return;
    // On the heap, because blocks nest deeply and a generator is large.
    Function block = std::move(*std::make_unique<Generator>(file_, node, hook_))
                         .generate(Ending::AnswersLastValue);
    for (const Variable* captured : node.scope->captures) {
        block.captures.push_back(placeOf(*captured));
    }
    produce({.op = Opcode::MakeClosure, .x = code_.block(std::move(block))}, target, node.position);
}

Register Generator::value(const Node& node) {
    if (node.is(Kind::Self) || node.is(Kind::Super)) return kSelfRegister;
    if (node.is(Kind::Assignment)) return compileAssignment(node);
    if (const Variable* holder = holderOf(node)) return placeOf(*holder);
    return valueInScratch(node);
}

Register Generator::valueInScratch(const Node& node) {
    compile(node, into(top_));
    return take(node.position);
}

Register Generator::operand(const Node& node, const Node& user) {
    if (const Variable* holder = holderOf(node)) {
        // An assignment inside `user` ends before a closing bracket, so strictly within its range.
        const auto next = std::ranges::upper_bound(holder->assignments, node.end);
        if (next != holder->assignments.end() && *next < user.end) return valueInScratch(node);
    }
    return value(node);
}

void Generator::deliver(Register source, Target target, SourcePosition position) {
    if (target.kind == Target::Kind::Caller) {
        emitReturn({.op = Opcode::Return, .a = source}, position);
    } else if (!target.isNowhere() && target.place != source) {
        produce({.op = Opcode::Move, .b = source}, target, position);
    }
}

void Generator::deliver(const Constant& constant, Target target, SourcePosition position) {
    if (target.kind == Target::Kind::Caller) {
        emitReturn({.op = Opcode::ReturnConstant, .x = code_.constant(constant)}, position);
    } else if (!target.isNowhere()) {
        produce({.op = Opcode::LoadConstant, .x = code_.constant(constant)}, target, position);
    }
}

/// Emits an instruction whose register `a` is its result.
void Generator::produce(Instruction instruction, Target target, SourcePosition position) {
    instruction.a = target.kind == Target::Kind::InRegister ? target.place : top_;
    reach(instruction.a + 1U, position);
    code_.emit(instruction, position);
    if (target.kind == Target::Kind::Caller) deliver(instruction.a, target, position);
}

void Generator::emitReturn(Instruction instruction, SourcePosition position) {
    if (isAtomic_) code_.emit({.op = Opcode::LeaveAtomic}, position);
    code_.emit(instruction, position);
}

Register Generator::placeOf(const Variable& variable) const {
    const FunctionScope& scope = *body_.scope;
    if (&variable == scope.home) return home_;
    if (variable.owner == &scope) return variable.place;
    const auto index = std::ranges::find(scope.captures, &variable) - scope.captures.begin();
    return static_cast<Register>(1 + std::ssize(body_.arguments) + index);
}

Register Generator::take(SourcePosition position) {
    reach(top_ + 1U, position);
    return top_++;
}

void Generator::reach(unsigned registerCount, SourcePosition position) {
    if (registerCount > kMaxRegisters) {
        throw CompileError(file_, position,
                           fmt::format("a method or a block can hold at most {} variables and "
                                       "unfinished values at once",
                                       kMaxRegisters));
    }
    registerCount_ = std::max(registerCount_, static_cast<Register>(registerCount));
}

}  // namespace spyglass
