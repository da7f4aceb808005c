#include "vm/interpreter/calls.h"

#include <algorithm>
#include <array>

#include "vm/heap/factory.h"

namespace spyglass {
namespace {

Value makeMessage(Vm& vm, Value selector, std::span<const Value> arguments, const Class& lookedIn) {
    Object* message = vm.heap.allocate(vm.classes.at(ClassIndex::Message).shape);
    const std::array slots{selector, makeArray(vm.heap, arguments).value(), lookedIn.object};
    std::ranges::copy(slots, message->words());
    vm.heap.noteStores(message, message->slots());
    return message->value();
}

/// A class with no superclass may lack even this, and then it borrows the library's.
Code& notUnderstoodCode(Vm& vm, Class& receiverClass) {
    constexpr std::string_view kSelector = "doesNotUnderstand:";
    const Value selector = vm.symbols.intern(kSelector);
    if (const FoundMethod found = vm.classes.lookup(&receiverClass, selector)) {
        return vm.linker.codeOf(found);
    }
    Class& root = *vm.classes.libraryClass("ProtoObject");
    return vm.linker.link(
        vm.classes.library().readMethod(root.libraryEntry.value(), Side::Instance, kSelector),
        &root, Scope::Library);
}

}  // namespace

void pushBlock(Stack& stack, Closure block, std::span<const Value> arguments, Register result,
               const Instruction* returnPc) {
    stack.push(block.code(), {}, result, returnPc);
    std::ranges::copy(arguments, stack.fp + 1);
    block.unpack(stack.fp, arguments.size());
}

void pushSend(Vm& vm, Process& process, Value selector, std::span<const Value> receiverAndArguments,
              Register result, const Instruction* returnPc) {
    pushSend(vm, process, &vm.classes.classOf(receiverAndArguments.front()), selector,
             receiverAndArguments, result, returnPc);
}

void pushSend(Vm& vm, Process& process, Class* start, Value selector,
              std::span<const Value> receiverAndArguments, Register result,
              const Instruction* returnPc) {
    const Value receiver = receiverAndArguments.front();
    Class& receiverClass = vm.classes.classOf(receiver);
    const CallTarget* cached =
        start == &receiverClass ? vm.sendCache.find(receiverClass.index, selector) : nullptr;
    Code* code = nullptr;
    if (cached != nullptr && cached->kind < CallTarget::Kind::Instantiate) {
        code = cached->code;
    } else if (const FoundMethod found = vm.classes.lookup(start, selector)) {
        code = &vm.linker.codeOf(found);
    }
    if (code != nullptr && code->argumentCount + 1U == receiverAndArguments.size()) {
        process.stack.push(*code, receiverAndArguments, result, returnPc);
        return;
    }
    if (probes::isOn(probes::Event::NotUnderstood)) {
        vm.probes.fire<probes::Event::NotUnderstood>(process.pid, receiverClass.fullName().c_str(),
                                                     String(selector).utf8().c_str());
    }
    const std::array values{
        receiver, makeMessage(vm, selector, receiverAndArguments.subspan(1), receiverClass)};
    process.stack.push(notUnderstoodCode(vm, receiverClass), values, result, returnPc);
}

void interpose(Vm& vm, std::string_view selector,
               std::initializer_list<Value> receiverAndArguments) {
    Process& process = vm.process();
    pushSend(vm, process, vm.symbols.intern(selector), receiverAndArguments,
             process.stack.top().code->spareRegister(), process.stack.pc);
}

// While a primitive runs, the saved pc is at the Return that follows it.

Value answerBySending(Vm& vm, Class* start, Value selector,
                      std::span<const Value> receiverAndArguments) {
    Process& process = vm.process();
    const Instruction* returnPc = process.stack.pc;
    pushSend(vm, process, start, selector, receiverAndArguments, returnPc->a, returnPc);
    return Value::transferred();
}

Value answerByCalling(Vm& vm, Closure block, std::span<const Value> arguments) {
    Stack& stack = vm.process().stack;
    pushBlock(stack, block, arguments, stack.pc->a, stack.pc);
    return Value::transferred();
}

}  // namespace spyglass
