// Messages that become jumps.
#include "compiler/codegen/generator.h"

namespace spyglass {
namespace {

bool isShortCircuit(const Node& node) {
    return node.inlined == Inlined::And || node.inlined == Inlined::Or;
}

/// Any object may answer `not` in its own way, so only a sure Boolean's is folded into a branch.
bool isNegatedBoolean(const Node& node) {
    if (!node.is(Node::Kind::Send) || node.name != "not") return false;
    const Node& operand = *node.operand;
    return operand.is(Node::Kind::Send) && !operand.operand->is(Node::Kind::Super) &&
           (operand.name == "==" || operand.name == "~~");
}

Constant boolean(bool value) {
    return {.kind = value ? Constant::Kind::True : Constant::Kind::False};
}

Constant integer(std::int64_t value) {
    return {.kind = Constant::Kind::SmallInteger, .integer = value};
}

}  // namespace

void Generator::compileInlined(const Node& send, Target target) {
    switch (send.inlined) {
        case Inlined::NilTest: compileNilTest(send, target); break;
        case Inlined::While:
        case Inlined::Repeat: compileLoop(send, target); break;
        case Inlined::Count: compileCount(send, target); break;
        default: compileConditional(send, target);
    }
}

/// The caller has already placed the block's argument.
void Generator::compileInlinedBlock(const Node& block, Target target) {
    const Scratch scratch(*this);
    declare(block.temporaries);
    initialize(block.temporaries, block.position);
    const Visible variables(*this, block);
    compileStatements(block, target);
}

void Generator::compileConditional(const Node& send, Target target) {
    const bool runsFirstOn = send.inlined == Inlined::And || send.name.starts_with("ifTrue:");
    const Label otherwise = code_.newLabel();
    const Label end = code_.newLabel();

    branch(*send.operand, !runsFirstOn, otherwise, send.position);
    compileInlinedBlock(*send.children[0], target);
    code_.emitJump({.op = Opcode::Jump}, end, send.position);
    code_.bind(otherwise);
    if (send.children.size() == 2) {
        compileInlinedBlock(*send.children[1], target);
    } else {
        deliver(isShortCircuit(send) ? boolean(!runsFirstOn) : Constant{}, target, send.position);
    }
    code_.bind(end);
}

void Generator::compileNilTest(const Node& send, Target target) {
    const Label otherwise = code_.newLabel();
    const Label end = code_.newLabel();
    const Register firstFree = top_;

    const bool isNamed =
        !send.children.front()->arguments.empty() || !send.children.back()->arguments.empty();
    const Register subject = isNamed ? operand(*send.operand, send) : value(*send.operand);
    const Register afterSubject = top_;
    const auto compileBranch = [&](const Node& block) {
        top_ = block.arguments.empty() ? firstFree : afterSubject;
        if (!block.arguments.empty()) block.arguments[0]->place = subject;
        compileInlinedBlock(block, target);
    };

    const Opcode skip = send.name.starts_with("ifNil:") ? Opcode::JumpIfNotNil : Opcode::JumpIfNil;
    code_.emitJump({.op = skip, .a = subject}, otherwise, send.position);
    compileBranch(*send.children[0]);
    code_.emitJump({.op = Opcode::Jump}, end, send.position);
    code_.bind(otherwise);
    if (send.children.size() == 2) {
        compileBranch(*send.children[1]);
    } else {
        deliver(subject, target, send.position);
    }
    code_.bind(end);
}

void Generator::compileLoop(const Node& send, Target target) {
    const Label start = code_.newLabel();
    const Label exit = code_.newLabel();

    code_.bind(start);
    if (send.inlined == Inlined::Repeat) {
        compileInlinedBlock(*send.operand, kNowhere);
    } else {
        branchOnBlock(*send.operand, send.name.starts_with("whileFalse"), exit, send.position);
    }
    if (!send.children.empty()) compileInlinedBlock(*send.children[0], kNowhere);
    code_.emitJump({.op = Opcode::Loop}, start, send.position);
    code_.bind(exit);
    deliver(Constant{}, target, send.position);
}

/// Step does all the counting for SmallIntegers. For other numbers it falls through to the AddK.
void Generator::compileCount(const Node& send, Target target) {
    const SourcePosition position = send.position;
    const Node& receiver = *send.operand;
    const Node& block = *send.children.back();
    const std::int64_t step = send.children.size() == 3 ? send.children[1]->constant.integer : 1;

    const bool keepsReceiver = !target.isNowhere() && !receiver.is(Node::Kind::Literal);
    const Register kept = keepsReceiver ? operand(receiver, send) : kSelfRegister;
    const Register counter = top_;
    const bool isTimesRepeat = block.arguments.empty();
    if (isTimesRepeat) {
        deliver(integer(1), into(counter), position);
    } else if (keepsReceiver) {
        deliver(kept, into(counter), position);
    } else {
        compile(receiver, into(counter));
    }
    take(position);
    const Register limit = operand(isTimesRepeat ? receiver : *send.children[0], send);
    if (!isTimesRepeat) block.arguments[0]->place = counter;

    const Label test = code_.newLabel();
    const Label body = code_.newLabel();
    const Label exit = code_.newLabel();
    code_.bind(test);
    const Opcode compare = step > 0 ? Opcode::TestLessEqual : Opcode::TestGreaterEqual;
    produce({.op = compare, .b = counter, .c = limit}, into(top_), position);
    jumpIf(top_, false, exit, position);
    code_.bind(body);
    compileInlinedBlock(block, kNowhere);
    code_.emitJump({.op = Opcode::Step, .a = counter, .b = limit, .c = static_cast<Register>(step)},
                   body, position);
    produce({.op = Opcode::AddK, .b = counter, .x = code_.constant(integer(step))}, into(counter),
            position);
    code_.emitJump({.op = Opcode::Loop}, test, position);
    code_.bind(exit);

    if (keepsReceiver) {
        deliver(kept, target, position);
    } else {
        deliver(receiver.constant, target, position);
    }
}

void Generator::branch(const Node& condition, bool sense, Label target, SourcePosition position) {
    const Scratch scratch(*this);
    if (condition.is(Constant::Kind::True) || condition.is(Constant::Kind::False)) {
        if (condition.is(Constant::Kind::True) == sense) {
            code_.emitJump({.op = Opcode::Jump}, target, position);
        }
    } else if (isShortCircuit(condition)) {
        branchOnShortCircuit(condition, sense, target, position);
    } else if (isNegatedBoolean(condition)) {
        branch(*condition.operand, !sense, target, position);
    } else if (condition.is(Node::Kind::Return)) {
        compileReturn(condition);
    } else if (!condition.is(Node::Kind::Send) || !branchOnTest(condition, sense, target)) {
        jumpIf(value(condition), sense, target, position);
    }
}

void Generator::branchOnBlock(const Node& block, bool sense, Label target,
                              SourcePosition position) {
    const Scratch scratch(*this);
    declare(block.temporaries);
    initialize(block.temporaries, block.position);
    const Visible variables(*this, block);
    if (const Node* last = compileAllButLast(block)) {
        branch(*last, sense, target, position);
        code_.endStatement();
    } else {
        deliver(Constant{}, into(top_), position);
        jumpIf(top_, sense, target, position);
    }
}

void Generator::branchOnShortCircuit(const Node& send, bool sense, Label target,
                                     SourcePosition position) {
    const bool decidingValue = send.inlined == Inlined::Or;
    const Label fallThrough = code_.newLabel();
    branch(*send.operand, decidingValue, decidingValue == sense ? target : fallThrough,
           send.position);
    branchOnBlock(*send.children[0], sense, target, position);
    code_.bind(fallThrough);
}

void Generator::jumpIf(Register condition, bool sense, Label target, SourcePosition position) {
    code_.emitJump({.op = sense ? Opcode::JumpIfTrue : Opcode::JumpIfFalse, .a = condition}, target,
                   position);
}

}  // namespace spyglass
