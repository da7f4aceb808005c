// Registers, variables, allocation and indexing.
#pragma once

#include "vm/heap/factory.h"
#include "vm/interpreter/handlers/sends.h"

namespace spyglass::handlers {

template <Handler kThen>
HANDLER(move) {
    ANSWER_THEN(fp[pc->b]);
}

template <Handler kThen>
HANDLER(loadConstant) {
    ANSWER_THEN(constantOf(pc));
}

template <Handler kThen>
HANDLER(loadNils) {
    for (Value *each = &fp[pc->a], *end = each + pc->c; each != end; ++each) {
        *each = Value::nil();
        keepScalar();
    }
    THEN(pc + 1);
}

/// Where each kind of store puts register b.
struct FieldPlace {
    static Object* holder(const Instruction* /*pc*/, Registers fp) {
        return fp[kSelfRegister].asObject();
    }
    static std::size_t slot(const Instruction* pc) { return pc->c; }
};
struct BoxPlace {
    static Object* holder(const Instruction* pc, Registers fp) { return fp[pc->a].asObject(); }
    static std::size_t slot(const Instruction* /*pc*/) { return 0; }
};
struct CellPlace {
    static Object* holder(const Instruction* pc, Registers /*fp*/) {
        return constantOf(pc).asObject();
    }
    static std::size_t slot(const Instruction* /*pc*/) { return 0; }
};
struct ElementPlace : BoxPlace {
    static std::size_t slot(const Instruction* pc) { return 1 + static_cast<std::size_t>(pc->x); }
};

template <typename Place>
SLOW_PATH(remember) {
    Object* holder = Place::holder(pc, fp);
    vm.heap.noteStore(holder, holder->slot(Place::slot(pc)));
    NEXT(pc + 1);
}

template <typename Place>
[[gnu::always_inline]] inline bool storeNeedsRemembering(const Instruction* pc, Registers fp,
                                                         Vm& vm) {
    Object* holder = Place::holder(pc, fp);
    const Value value = fp[pc->b];
    const bool isNeeded = vm.heap.needsRemembering(holder, value);
    holder->slot(Place::slot(pc)) = value;
    return isNeeded;
}

template <typename Place, Handler kThen>
HANDLER(store) {
    if (storeNeedsRemembering<Place>(pc, fp, vm)) [[unlikely]] {
        GOTO(remember<Place>);
    }
    THEN(pc + 1);
}

template <Handler kThen>
HANDLER(loadField) {
    ANSWER_THEN(fp[kSelfRegister].asObject()->slot(pc->c));
}

SLOW_PATH(storeToReadOnly) {
    callOut(pc + 1, fp, vm, codeOf(fp).spareRegister(), symbol(vm, "attemptToAssign:withIndex:"),
            fp[kSelfRegister], fp[pc->b], Value::integer(pc->c + 1));
    GOTO(resume);
}

template <Handler kThen>
HANDLER(storeField) {
    if (fp[kSelfRegister].asObject()->has(Object::ReadOnly)) [[unlikely]] {
        GOTO(storeToReadOnly);
    }
    if (storeNeedsRemembering<FieldPlace>(pc, fp, vm)) [[unlikely]] {
        GOTO(remember<FieldPlace>);
    }
    THEN(pc + 1);
}

inline const std::string& variableAt(const Instruction* pc, const Code& code) {
    const Instruction& compiled = code.function.instructions[code.indexOf(pc)];
    return code.function.names[static_cast<std::size_t>(compiled.x)];
}

[[gnu::noinline]] inline void complainOfVariable(const Instruction* pc, Registers fp, Vm& vm,
                                                 bool loads) {
    const Code& code = codeOf(fp);
    const Value name = vm.symbols.intern(variableAt(pc, code));
    if (loads) {
        callOut(pc + 1, fp, vm, pc->a, symbol(vm, "undefinedVariableRead:"), fp[kSelfRegister],
                name);
    } else {
        callOut(pc + 1, fp, vm, code.spareRegister(), symbol(vm, "undefinedVariableWrite:value:"),
                fp[kSelfRegister], name, fp[pc->b]);
    }
}

/// Binds the cell if the name has been defined since. Otherwise it pushes a send of the error.
[[gnu::noinline]] inline bool bindGlobal(const Instruction* pc, Registers fp, Vm& vm) try {
    const Code& code = codeOf(fp);
    if (vm.globals.find(code.method.scope, variableAt(pc, code))) return true;
    complainOfVariable(pc, fp, vm, plain(pc->op) == Opcode::LoadGlobal);
    return false;
} catch (const std::bad_alloc&) {
    save(pc, fp, vm);
    endClientsProcessOrThrow(vm);
    return false;
}

/// An instance variable of a method whose self may be of any class; see Linker::checkSelf().
[[gnu::noinline]] inline void accessByName(const Instruction* pc, Registers fp, Vm& vm) {
    const Value self = fp[kSelfRegister];
    const auto slot = vm.classes.classOf(self).slotOf(variableAt(pc, codeOf(fp)));
    const bool loads = pc->op == Opcode::LoadName;
    if (!slot || (!loads && self.asObject()->has(Object::ReadOnly))) {
        complainOfVariable(pc, fp, vm, loads);
        return;
    }
    Value& field = self.asObject()->slot(*slot);
    if (loads) {
        fp[pc->a] = field;
    } else {
        vm.heap.store(self.asObject(), field, fp[pc->b]);
    }
    save(pc + 1, fp, vm);
}

SLOW_PATH(namedField) {
    accessByName(pc, fp, vm);
    GOTO(resume);
}

/// It runs the instruction again, except for a watcher, which must not see one twice.
SLOW_PATH(unboundGlobal) {
    if (!bindGlobal(pc, fp, vm)) GOTO(resume);
    if (vm.instrumentation.watcher() == nullptr) NEXT(pc);
    const Cell cell(constantOf(pc));
    if (plain(pc->op) == Opcode::LoadGlobal) {
        fp[pc->a] = cell.get();
    } else {
        cell.set(vm.heap, fp[pc->b]);
    }
    NEXT(pc + 1);
}

template <Handler kThen>
HANDLER(loadGlobal) {
    const Value value = Cell(constantOf(pc)).get();
    if (value == Value::unbound()) [[unlikely]] {
        GOTO(unboundGlobal);
    }
    ANSWER_THEN(value);
}

SLOW_PATH(storeWatched) {
    Cell(constantOf(pc)).set(vm.heap, fp[pc->b]);
    NEXT(pc + 1);
}

template <Handler kThen>
HANDLER(storeGlobal) {
    if (!Cell(constantOf(pc)).isBound()) [[unlikely]] {
        GOTO(unboundGlobal);
    }
    if (Cell(constantOf(pc)).isWatched()) [[unlikely]] {
        GOTO(storeWatched);
    }
    GOTO((store<CellPlace, kThen>));
}

template <Handler kThen>
HANDLER(loadBox) {
    ANSWER_THEN(fp[pc->b].asObject()->slot(0));
}

// Each kind of allocation says its shape and length, and how to fill the object.

struct NewBox {
    static Shape shape(const Instruction* /*pc*/) { return kBoxShape; }
    static std::size_t bytes(const Instruction* /*pc*/) { return kBoxShape.byteSize(); }
    static void fill(Object* box, const Instruction* pc, Registers fp) { box->slot(0) = fp[pc->b]; }
};

struct NewClosure {
    static const Code& code(const Instruction* pc) { return *linkedOperand<Code*>(pc); }
    static Shape shape(const Instruction* pc) { return Closure::shapeFor(code(pc)); }
    static std::size_t bytes(const Instruction* pc) {
        return (1 + Closure::kFixedSlots + code(pc).captureCount) * sizeof(Value);
    }
    static void fill(Object* closure, const Instruction* pc, Registers fp) {
        Closure::initialize(closure, code(pc), fp[kSelfRegister], fp);
    }
};

struct NewArray {
    static Shape shape(const Instruction* /*pc*/) { return kArrayShape; }
    static std::size_t length(const Instruction* pc) { return static_cast<std::size_t>(pc->x); }
    static std::size_t bytes(const Instruction* pc) { return kArrayShape.byteSize(length(pc)); }
    static void fill(Object* array, const Instruction* pc, Registers /*fp*/) {
        array->slot(0) = Value::integer(pc->x);
        for (std::size_t index = length(pc); index > 0; --index) {
            array->slot(index) = Value::nil();
            keepScalar();
        }
    }
};

template <typename Kind>
[[gnu::noinline]] Value allocateFromReserve(const Instruction* pc, Registers fp, Vm& vm) {
    Object* made = vm.heap.allocateUnfilled(Kind::shape(pc), Kind::bytes(pc));
    Kind::fill(made, pc, fp);
    vm.heap.noteStores(made, made->references());
    return made->value();
}

template <typename Kind>
SLOW_PATH(allocateSlowly) {
    fp[pc->a] = allocateFromReserve<Kind>(pc, fp, vm);
    pc += 1;
    if (vm.attention.isNeededAt(fp)) GOTO(pollHere<>);
    NEXT(pc);
}

template <typename Kind, Handler kThen>
HANDLER(allocate) {
    Object* made = vm.heap.tryAllocate(Kind::shape(pc), Kind::bytes(pc));
    if (made == nullptr) [[unlikely]] {
        GOTO(allocateSlowly<Kind>);
    }
    Kind::fill(made, pc, fp);
    ANSWER_THEN(made->value());
}

// at:, at:put: and size, on the three classes that have no named slots and cannot be subclasses.

/// Both words are tagged, and an index below 1 wraps round to a huge one.
inline bool isWithin(Object* object, Value index) {
    return index.bits() - Value::integer(1).bits() < object->slot(0).bits();
}

inline Value& elementAt(Object* array, Value index) {
    return *reinterpret_cast<Value*>(reinterpret_cast<std::byte*>(array->words()) + index.bits());
}

inline std::uint8_t& byteAt(Object* bytes, Value index) {
    return reinterpret_cast<std::uint8_t*>(bytes->words() + 1)[index.asInteger() - 1];
}

[[gnu::always_inline]] inline void noteIndexing(const Instruction* pc, Shape shape) {
    SendSite& site = *atDistance<SendSite>(pc);
    (shape == kArrayShape        ? site.hasSeenArray
     : shape == kByteStringShape ? site.hasSeenString
                                 : site.hasSeenBytes) = true;
}

template <Handler kThen>
HANDLER(at) {
    const Value receiver = fp[pc->c];
    const Value index = fp[pc->d];
    if (!receiver.isObject() || !index.isInteger()) [[unlikely]] {
        GOTO(sendAfterAll<1>);
    }
    Object* object = receiver.asObject();
    const Shape shape = object->shape();
    Value element;
    if (shape == kArrayShape && isWithin(object, index)) [[likely]] {
        element = elementAt(object, index);
    } else if (shape == kByteStringShape && isWithin(object, index)) {
        element = Value::character(byteAt(object, index));
    } else if (shape == kByteArrayShape && isWithin(object, index)) {
        element = Value::integer(byteAt(object, index));
    } else {
        GOTO(sendAfterAll<1>);
    }
    noteIndexing(pc, shape);
    ANSWER_THEN(element);
}

SLOW_PATH(putRemembered) {
    Object* array = fp[pc->c].asObject();
    Value& element = elementAt(array, fp[pc->d]);
    fp[pc->a] = element = fp[pc->e];
    vm.heap.noteStore(array, element);
    NEXT(pc + 1);
}

[[gnu::always_inline]] inline bool canPutDirectly(Value receiver, Value index, Value value) {
    if (!receiver.isObject() || !index.isInteger() || receiver.asObject()->has(Object::ReadOnly))
        [[unlikely]] {
        return false;
    }
    Object* object = receiver.asObject();
    const Shape shape = object->shape();
    if (shape == kArrayShape) [[likely]] {
        return isWithin(object, index);
    }
    const bool fitsString =
        shape == kByteStringShape && value.isCharacter() && value.asCharacter() <= UINT8_MAX;
    const bool fitsBytes = shape == kByteArrayShape && value.isInteger() &&
                           value.bits() <= Value::integer(UINT8_MAX).bits();
    return (fitsString || fitsBytes) && isWithin(object, index);
}

template <Handler kThen>
HANDLER(atPut) {
    const Value receiver = fp[pc->c];
    const Value index = fp[pc->d];
    const Value value = fp[pc->e];
    if (!canPutDirectly(receiver, index, value)) [[unlikely]] {
        GOTO(sendAfterAll<2>);
    }
    Object* object = receiver.asObject();
    noteIndexing(pc, object->shape());
    if (object->shape() != kArrayShape) [[unlikely]] {
        byteAt(object, index) = value.isCharacter() ? static_cast<std::uint8_t>(value.asCharacter())
                                                    : static_cast<std::uint8_t>(value.asInteger());
    } else if (vm.heap.needsRemembering(object, value)) [[unlikely]] {
        GOTO(putRemembered);
    } else {
        elementAt(object, index) = value;
    }
    ANSWER_THEN(value);
}

template <Handler kThen>
HANDLER(size) {
    const Value receiver = fp[pc->c];
    if (receiver.isObject()) [[likely]] {
        const Shape shape = receiver.asObject()->shape();
        if (shape == kArrayShape || shape == kByteStringShape || shape == kByteArrayShape) {
            noteIndexing(pc, shape);
            ANSWER_THEN(receiver.asObject()->slot(0));
        }
    }
    GOTO(sendAfterAll<0>);
}

}  // namespace spyglass::handlers
