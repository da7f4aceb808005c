// Blocks, merges and loops.
#include <algorithm>

#include "vm/bytecode/effects.h"
#include "vm/code/fusions.h"
#include "vm/jit/builder/builder.h"

namespace spyglass::jit {
namespace {

std::size_t jumpTarget(const Code& code, std::size_t index) {
    return targetOf(code.function.instructions[index], index);
}

/// Where a conditional jump goes for a value, if that is certain.
std::optional<bool> isTaken(Opcode opcode, Type type) {
    const bool isTruth = type == ClassIndex::True || type == ClassIndex::False;
    if (isTruth && (opcode == Opcode::JumpIfTrue || opcode == Opcode::JumpIfFalse)) {
        return (type == ClassIndex::True) == (opcode == Opcode::JumpIfTrue);
    }
    if (type != kUnknown && (opcode == Opcode::JumpIfNil || opcode == Opcode::JumpIfNotNil)) {
        return (type == ClassIndex::UndefinedObject) == (opcode == Opcode::JumpIfNil);
    }
    return opcode == Opcode::Jump ? std::optional(true) : std::nullopt;
}

bool hasSeenOnlyIntegers(const Code& code, std::size_t index) {
    const Instruction* pc = code.entry + index;
    const Feedback& feedback = code.feedbackAt(pc);
    const bool hasConstant = operandsOf(code.function.instructions[index]) == Operands::BinaryK;
    return feedback.flags == 0 && feedback.sendCount == 0 &&
           (hasConstant ? floatMarkOf<true>(pc) : floatMarkOf<false>(pc)) == 0;
}

}  // namespace

void Builder::place(Block* block) {
    if (!std::exchange(block->isPlaced, true)) graph_.blocks.push_back(block);
}

/// Code goes on at the end of the graph, wherever the path was left.
void Builder::resume(Path path) {
    path_ = path;
    if (path.block == nullptr) return;
    if (path.block->isPlaced && path.block != graph_.blocks.back()) {
        path_.block = graph_.makeBlock();
        jump(path.block, path_.block);
    }
    place(path_.block);
}

void Builder::jump(Block* from, Block* to) {
    place(from);
    Node* node = graph_.make(Op::Jump);
    node->block = from;
    node->position = position_;
    from->nodes.push_back(node);
    from->targets[0] = to;
    to->predecessors.push_back(from);
}

/// Goes on in a new block that they all lead to, with the facts that they share.
void Builder::join(std::span<const Path> paths) {
    Block* block = graph_.makeBlock();
    const Fact* shared = paths.front().facts;
    for (const Path& each : paths) {
        jump(each.block, block);
        const Fact* other = each.facts;
        while (shared != other && shared != nullptr && other != nullptr) {
            const Fact*& longer = shared->count > other->count ? shared : other;
            longer = longer->earlier;
        }
        if (other == nullptr) shared = nullptr;
    }
    resume({block, shared});
}

/// Code that takes over inside a loop first runs to the end of that loop's turn. Then comes the
/// whole loop, and the rest of a turn of the next one out, and so on. So each loop has one way in.
void Builder::run(std::size_t start) {
    const std::vector<Instruction>& instructions = scope_->code.function.instructions;
    std::vector<OpenLoop>& loops = scope_->loops;
    for (std::size_t index = 0; index < instructions.size(); ++index) {
        if (instructions[index].op != Opcode::Loop && instructions[index].op != Opcode::Step)
            continue;
        const std::size_t first = jumpTarget(scope_->code, index);
        std::erase_if(loops, [&](const OpenLoop& each) { return each.start == first; });
        loops.push_back({first, index});
    }
    for (;;) {
        const auto around = std::ranges::find_if(
            loops, [&](const OpenLoop& each) { return each.start < start && each.end >= start; });
        if (around == loops.end()) break;
        runStretch(start, around->end);
        start = around->start;
    }
    runStretch(start, instructions.size() - 1);
}

void Builder::runStretch(std::size_t start, std::size_t end) {
    Scope& scope = *scope_;
    for (OpenLoop& each : scope.loops) {
        each.header = nullptr;
    }
    for (std::size_t index = start; index <= end; ++index) {
        scope.index = index;
        scope.before = nullptr;
        if (scope.pending.contains(index)) merge(index);
        if (path_.block == nullptr) continue;
        if (const auto line = scope.code.function.positions[index].line; line != scope.line) {
            scope.line = line;
            scope.position = addPosition(scope.code, scope.callerPosition, index);
        }
        position_ = scope.position;
        const auto loop = std::ranges::find(scope.loops, index, &OpenLoop::start);
        if (loop != scope.loops.end()) openLoop(*loop);
        buildInstruction();
        if (path_.block != nullptr && scope.pending.contains(index + 1)) flowTo(index + 1);
    }
}

void Builder::merge(std::size_t index) {
    std::vector<Edge> edges = std::move(scope_->pending.extract(index).mapped());
    if (path_.block != nullptr) edges.push_back({path_, scope_->registers});
    scope_->registers = edges.front().registers;
    if (edges.size() == 1) return resume(edges.front().path);

    std::vector<Path> paths(edges.size());
    std::ranges::transform(edges, paths.begin(), &Edge::path);
    join(paths);
    const Path joined = path_;
    for (Register each = 0; each < scope_->code.function.registerCount; ++each) {
        const auto isSame = [&](const Edge& edge) { return edge.registers[each] == reg(each); };
        if (!scope_->code.roots().has(index, each)) reg(each) = nullptr;
        if (reg(each) == nullptr || std::ranges::all_of(edges, isSame)) continue;
        Node* phi = reg(each) = graph_.makePhi(joined.block, edges.size());
        for (std::size_t place = 0; place < edges.size(); ++place) {
            path_ = edges[place].path;
            const Type type = typeOf(phi->inputs[place] = edges[place].registers[each]);
            phi->type = place == 0 || phi->type == type ? type : kUnknown;
        }
    }
    path_ = joined;
}

void Builder::openLoop(OpenLoop& loop) {
    const std::vector<Instruction>& instructions = scope_->code.function.instructions;
    mayExit(add(Op::LoopEntry), Cause::Hoisted);
    scope_->before = nullptr;
    join(std::array{path_});
    loop.header = path_.block;
    loop.phis.assign(scope_->registers.size(), nullptr);
    for (std::size_t index = loop.start; index <= loop.end; ++index) {
        const Instruction& writer = instructions[index];
        const auto past = static_cast<Register>(writer.a + writtenCount(writer));
        for (Register each = writer.a; each < past; ++each) {
            if (loop.phis[each] != nullptr || !scope_->code.roots().has(loop.start, each)) continue;
            loop.phis[each] = graph_.makePhi(loop.header, 1);
            loop.phis[each]->inputs[0] = std::exchange(reg(each), loop.phis[each]);
        }
    }
}

void Builder::closeLoop(OpenLoop& loop) {
    add(Op::Poll)->state = stateAt(loop.start);
    for (std::size_t each = 0; each < loop.phis.size(); ++each) {
        if (Node* phi = loop.phis[each]) {
            Values inputs(phi->inputs.begin(), phi->inputs.end());
            inputs.push_back(reg(each));
            phi->inputs = graph_.copy(inputs);
        }
    }
    jump(std::exchange(path_, {}).block, loop.header);
}

/// Ends the path. It passes whatever jumps it is sure of, so that a call which answers true on one
/// path and false on another leads straight to the two branches of its caller.
void Builder::flowTo(std::size_t index) {
    if (path_.block == nullptr) return;
    const Code& code = scope_->code;
    while (std::ranges::count(scope_->loops, index, &OpenLoop::start) == 0) {
        const Instruction& next = code.function.instructions[index];
        if (next.op == Opcode::Return && scope_->caller != nullptr) {
            return returnFrom(*scope_, reg(next.a));
        }
        const bool isBranch = operandsOf(next) == Operands::Branch;
        const auto taken = isTaken(next.op, isBranch ? typeOf(reg(next.a)) : kUnknown);
        if (!taken) break;
        index = *taken ? jumpTarget(code, index) : index + 1;
    }
    scope_->pending[index].push_back({std::exchange(path_, {}), scope_->registers});
}

void Builder::goBack(std::size_t index) {
    if (path_.block == nullptr) return;
    OpenLoop& loop = *std::ranges::find(scope_->loops, index, &OpenLoop::start);
    if (loop.header == nullptr) return flowTo(index);
    closeLoop(loop);
}

void Builder::end(Endings& endings, Node* value) {
    if (path_.block != nullptr) endings.push_back({std::exchange(path_, {}), value});
}

void Builder::conclude(const Endings& endings) {
    const Register result = instruction().a;
    if (endings.size() == 1) {
        resume(endings.front().path);
        reg(result) = endings.front().value;
        return;
    }
    for (const Ending& each : endings) {
        path_ = each.path;
        reg(result) = each.value;
        flowTo(scope_->index + 1);
    }
}

void Builder::returnFrom(Scope& scope, Node* value) {
    if (scope.returns != nullptr) return end(*scope.returns, value);
    add(Op::Return, {value});
    path_ = {};
}

void Builder::buildBranch(const Instruction& jump, Opcode opcode) {
    Node* value = reg(jump.a);
    Path otherwise;
    if (opcode == Opcode::JumpIfNil || opcode == Opcode::JumpIfNotNil) {
        otherwise = fork(Test::Same, {value, constant(Value::nil())});
    } else if (value->is(Op::Compare)) {
        otherwise = fork(value->test, value->inputs);
    } else {
        check(Test::HasType, {value}, Cause::Class, testFor(kBoolean));
        otherwise = fork(Test::Same, {value, constant(Value::boolean(true))});
    }
    if (opcode == Opcode::JumpIfFalse || opcode == Opcode::JumpIfNotNil)
        std::swap(path_, otherwise);
    flowTo(jumpTarget(scope_->code, scope_->index));
    resume(otherwise);
}

/// The two instructions that follow do the same for any numbers.
void Builder::buildStep(const Instruction& step) {
    const Code& code = scope_->code;
    const std::size_t index = scope_->index;
    const std::size_t body = jumpTarget(code, index);
    if (hasLost() || !hasSeenOnlyIntegers(code, index + 1) ||
        !hasSeenOnlyIntegers(code, jumpTarget(code, index + 2))) {
        return;
    }
    Node* count = reg(step.a);
    Node* limit = reg(step.b);
    checkType(count, kInteger);
    checkType(limit, kInteger);
    const auto stride = static_cast<std::int16_t>(step.c);
    if (stride != 1) reg(step.a) = arithmetic(Op::Add, count, graph_.integer(stride));
    const Test goesOn = stride == 1  ? Test::Less
                        : stride > 0 ? Test::LessEqual
                                     : Test::GreaterEqual;
    const Path done = fork(goesOn, {reg(step.a), limit});
    Node* const lastCount = reg(step.a);
    if (stride == 1) {
        reg(step.a) = add(Op::Increment, {count});
        reg(step.a)->anchor = add(Op::Known);

        const OpenLoop& loop = *std::ranges::find(scope_->loops, body, &OpenLoop::start);
        const bool isCounter = loop.header != nullptr && loop.phis[step.a] == count &&
                               loop.end == index && count->inputs.size() == 1;
        if (isCounter && loop.phis[step.b] == nullptr) count->limit = limit;
    }
    goBack(body);
    path_ = done;
    reg(step.a) = lastCount;
    flowTo(index + 3);
}

void Builder::buildReturnFromHome(const Instruction& instruction) {
    Node* token = reg(instruction.c);
    for (Scope* each = scope_; each != nullptr; each = each->caller) {
        const auto& instructions = each->code.function.instructions;
        if (each->home == token &&
            std::ranges::count(instructions, Opcode::EnterAtomic, &Instruction::op) == 0) {
            return returnFrom(*each, reg(instruction.b));
        }
    }
    mayExit(add(Op::ReturnFromHome, {reg(instruction.b), token}), Cause::Unwinding);
    path_ = {};
}

}  // namespace spyglass::jit
