// Sends each instruction to its part of the builder, and does those for variables and allocation.
#include "vm/bytecode/effects.h"
#include "vm/code/fusions.h"
#include "vm/jit/builder/builder.h"
#include "vm/jit/graph/routines.h"

namespace spyglass::jit {
namespace {

constexpr std::size_t kMostWordsInLine = 260;

}  // namespace

void Builder::buildInstruction() {
    using enum Opcode;
    const Instruction& each = instruction();
    const Opcode opcode = plain(each.op);
    const auto operand = [&] { return linkedOperand<Value>(&each); };
    const auto routine = [&](Routine function) {
        return add(Op::Routine, {}, std::bit_cast<std::int64_t>(function));
    };
    switch (opcode) {
        case Move: reg(each.a) = reg(each.b); break;
        case LoadConstant: reg(each.a) = constant(operand()); break;
        case LoadNils: std::fill_n(&reg(each.a), each.c, constant(Value::nil())); break;
        case LoadField:
            reg(each.a) = load(reg(kSelfRegister), each.c, each.c, scope_->anchor);
            break;
        case StoreField:
            checkHeader(Test::IsWritable, reg(kSelfRegister), Cause::ReadOnly, scope_->anchor);
            store(reg(kSelfRegister), each.c, each.c, reg(each.b));
            break;
        case LoadGlobal: reg(each.a) = loadGlobal(Cell(operand())); break;
        case StoreGlobal: storeGlobal(Cell(operand()), reg(each.b)); break;
        case MakeBox: reg(each.a) = allocate(kBoxShape, {reg(each.b)}); break;
        case LoadBox: reg(each.a) = load(reg(each.b), 0, kBoxAlias, nullptr); break;
        case StoreBox: store(reg(each.a), 0, kBoxAlias, reg(each.b)); break;
        case MakeArray:
            reg(each.a) = instantiate(kArrayShape, static_cast<std::size_t>(each.x));
            break;
        case StoreElement: store(reg(each.a), 1 + each.x, kElementAlias, reg(each.b)); break;
        case MakeClosure: reg(each.a) = makeClosure(*linkedOperand<Code*>(&each)); break;
        case MakeHome: reg(each.a) = scope_->home = add(Op::NewHome); break;
        case IsTracing:
            reg(each.a) =
                compare(Test::Same, routine(isTracing), constant(Value::boolean(each.n != 0)));
            break;
        case EnterAtomic: routine(enterAtomic); break;
        case LeaveAtomic:
            routine(leaveAtomic);
            add(Op::Poll)->state = stateAt(scope_->index + 1);
            break;
        case Jump:
            flowTo(targetOf(scope_->code.function.instructions[scope_->index], scope_->index));
            break;
        case Loop:
            goBack(targetOf(scope_->code.function.instructions[scope_->index], scope_->index));
            break;
        case JumpIfTrue:
        case JumpIfFalse:
        case JumpIfNil:
        case JumpIfNotNil: buildBranch(each, opcode); break;
        case Step:
        case StepByOne: buildStep(each); break;
        case Primitive: buildPrimitive(); break;
        case Return: returnFrom(*scope_, reg(each.a)); break;
        case ReturnConstant: returnFrom(*scope_, constant(operand())); break;
        case ReturnFromHome: buildReturnFromHome(each); break;
        case LoadName:
        case StoreName:
        case Resume: throw Refusal{"finds its variables by name"};
        default:
            if (hasWindow({.op = opcode})) return buildSend(opcode);
            buildOperator(opcode);
    }
}

Node* Builder::load(Node* object, std::int64_t word, Alias alias, Node* anchor) {
    Node* node = add(Op::Load, {object}, word);
    node->alias = alias;
    node->anchor = anchor;
    return node;
}

void Builder::store(Node* object, std::int64_t word, Alias alias, Node* value) {
    Node* node = add(Op::Store, {object, value}, word);
    node->alias = alias;
    node->needsBarrier = mayBeInHeap(typeOf(value));
}

Node* Builder::allocate(Shape shape, const Values& words) {
    Node* node = add(Op::Allocate, words, std::bit_cast<std::uint32_t>(shape));
    node->type = shape.classIndex();
    relyOn(node->type);
    return node;
}

/// Any elements must be pointers.
Node* Builder::instantiate(Shape shape, std::size_t length) {
    const std::size_t count = (shape.byteSize(length) / sizeof(Value)) - 1;
    if (count > kMostWordsInLine) throw Refusal{"makes a long array of values"};
    Values words(count, constant(Value::nil()));
    if (shape.isIndexable())
        words[shape.slotCount()] = graph_.integer(static_cast<std::int64_t>(length));
    return allocate(shape, words);
}

/// A class is taken for a constant.
Node* Builder::loadGlobal(Cell cell) {
    if (!cell.isBound() && options_.betsOnUnreached) exit(Cause::Unreached);
    if (const Class* side = cell.isBound() ? vm_.classes.fromObject(cell.get()) : nullptr) {
        if (cell.watch()) {
            compiled_.cells.push_back(cell.value());
            relyOn(classIndexOf(side->object));
            relyOn(side->index);
            return constant(side->object);
        }
    }
    Node* object = constant(cell.value());
    Node* value = load(object, 0, object->number, nullptr);
    check(Test::NotSame, {value, constant(Value::unbound())}, Cause::Unbound);
    return value;
}

/// The interpreter sees to a cell that is being watched.
void Builder::storeGlobal(Cell cell, Node* value) {
    Node* object = constant(cell.value());
    check(Test::NotSame, {load(object, 0, object->number, nullptr), constant(Value::unbound())},
          Cause::Unbound);
    checkHeader(Test::IsWritable, object, Cause::Global, nullptr);
    store(object, 0, object->number, value);
}

Node* Builder::makeClosure(Code& code) {
    Values words{address(&code), reg(kSelfRegister)};
    for (const Register each : code.function.captures) {
        words.push_back(reg(each));
    }
    Node* closure = allocate(Closure::shapeFor(code), words);
    closure->anchor = scope_->anchor;
    return closure;
}

}  // namespace spyglass::jit
