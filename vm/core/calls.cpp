#include "vm/core/calls.h"

#include <array>

#include "vm/core/unfolding.h"
#include "vm/heap/factory.h"

namespace spyglass {
namespace {

Value makeMessage(VmCore& vm, Value selector, std::span<const Value> arguments,
                  const Class& lookedIn) {
    Object* message = vm.heap.allocate(vm.classes.at(ClassIndex::Message).shape);
    message->slot(librarySlot("Message", "selector")) = selector;
    message->slot(librarySlot("Message", "arguments")) = makeArray(vm.heap, arguments).value();
    message->slot(librarySlot("Message", "lookupClass")) = lookedIn.object;
    vm.heap.noteStores(message, message->slots());
    return message->value();
}

/// A class with no superclass may lack doesNotUnderstand:, and then the library's is used.
Code& notUnderstoodCode(VmCore& vm, Class& receiverClass) {
    constexpr LibraryName kSelector = "doesNotUnderstand:";
    const Value selector = vm.symbols.intern(kSelector);
    if (const FoundMethod found = vm.classes.lookup(&receiverClass, selector)) {
        return vm.linker.codeOf(found);
    }
    Class& root = *vm.classes.libraryClass(LibraryName("ProtoObject"));
    return vm.linker.link(
        vm.classes.library().readMethod(root.libraryEntry.value(), Side::Instance, kSelector),
        &root, Scope::Library);
}

}  // namespace

void pushSend(VmCore& vm, Process& process, Value selector,
              std::span<const Value> receiverAndArguments, ReturnPoint back) {
    pushSend(vm, process, &vm.classes.classOf(receiverAndArguments.front()), selector,
             receiverAndArguments, back);
}

void pushSend(VmCore& vm, Process& process, Class* start, Value selector,
              std::span<const Value> receiverAndArguments, ReturnPoint back) {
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
        process.stack.push(*code, receiverAndArguments, back);
        return;
    }
    const NotUnderstood instead = notUnderstood(vm, process, selector, receiverAndArguments);
    process.stack.push(instead.code, std::array{receiver, instead.message}, back);
}

NotUnderstood notUnderstood(VmCore& vm, const Process& process, Value selector,
                            std::span<const Value> receiverAndArguments) {
    Class& receiverClass = vm.classes.classOf(receiverAndArguments.front());
    if (probes::isOn(probes::Event::NotUnderstood)) {
        vm.probes.fire<probes::Event::NotUnderstood>(process.pid, receiverClass.fullName().c_str(),
                                                     String(selector).utf8().c_str());
    }
    const Value message = makeMessage(vm, selector, receiverAndArguments.subspan(1), receiverClass);
    return {notUnderstoodCode(vm, receiverClass), message};
}

void interpose(VmCore& vm, LibraryName selector, Value receiver) {
    Process& process = vm.process();
    unfold(vm, process, process.stack.top(), Cause::Interrupt);
    pushSend(vm, process, vm.symbols.intern(selector), {&receiver, 1}, process.stack.here());
}

Value answerBySending(VmCore& vm, Class* start, Value selector,
                      std::span<const Value> receiverAndArguments) {
    Process& process = vm.process();
    pushSend(vm, process, start, selector, receiverAndArguments, process.stack.primitiveAnswer());
    return Value::transferred();
}

Value answerByCalling(VmCore& vm, Closure block, std::span<const Value> arguments) {
    Stack& stack = vm.process().stack;
    stack.pushBlock(block, arguments, stack.primitiveAnswer());
    return Value::transferred();
}

}  // namespace spyglass
